// What the server has to tell the player: its warnings, and what the map waits for.
import { element, focusPicture, textElement } from "./page.ts";

const KEPT_WARNINGS = 50;

export class Messages {
  readonly #warnings = element("warnings");
  readonly #warningList = element("warning-list");
  readonly #waiting = element("waiting");
  readonly #waitingList = element("waiting-list");
  #waitingText = "";

  constructor() {
    element("dismiss").onclick = () => {
      this.clearWarnings();
      focusPicture();
    };
    this.#waiting.onclick = () => this.#expand(Boolean(this.#waitingList.hidden));
  }

  /** A warning stays until it is dismissed, or the files are read again. One that comes again moves to the end. */
  warn(text: string): void {
    const list = this.#warningList;
    [...list.children].find(({ textContent }) => textContent === text)?.remove();
    if (list.childElementCount >= KEPT_WARNINGS) list.firstElementChild!.remove();
    this.#warnings.hidden = false;
    list.appendChild(textElement("div", text)).scrollIntoView({ block: "nearest" });
  }

  clearWarnings(): void {
    this.#warnings.hidden = true;
    this.#warningList.replaceChildren();
  }

  /** The bar shows the first line, and a click on it lists them all. */
  showWaiting(lines: readonly string[]): void {
    if (lines.join("\n") === this.#waitingText) return;
    this.#waitingText = lines.join("\n");
    this.#waiting.hidden = lines.length === 0;
    this.#waitingList.replaceChildren(...lines.map((line) => textElement("li", line)));
    if (lines.length === 0) return this.#expand(false);
    this.#waiting.textContent = `Waiting: ${lines[0]}`;
  }

  #expand(open: boolean): void {
    this.#waitingList.hidden = !open;
    this.#waiting.ariaExpanded = String(open);
  }
}

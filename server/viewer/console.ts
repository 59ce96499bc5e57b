import { LONGEST_COMMAND } from "../stream/protocol.ts";
import { element, focusPicture, textElement } from "./page.ts";

const HISTORY_KEY = "intermission-history";
const KEPT_COMMANDS = 100;
const KEPT_ENTRIES = 500;
const HISTORY_STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** The host's line for script commands. Its history is kept over a reload. */
export class CommandConsole {
  readonly #form = element<HTMLFormElement>("console");
  readonly #line = element<HTMLInputElement>("console-line");
  readonly #log = element("console-log");
  #history: string[] = JSON.parse(sessionStorage.getItem(HISTORY_KEY) ?? "[]");
  #recalled = this.#history.length;

  constructor(run: (line: string) => void) {
    new ResizeObserver(() => this.#showNewest()).observe(this.#log);
    this.#line.maxLength = LONGEST_COMMAND;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      const line = this.#line.value.replace(/\p{Cc}/gu, " ").trim();
      this.#line.value = "";
      if (line === "") return;
      this.#remember(line);
      this.print(`> ${line}`, "typed");
      run(line);
    };
    this.#line.onkeydown = (event) => {
      const step = HISTORY_STEPS[event.code];
      if (event.code === "Escape") this.toggle();
      else if (step) this.#recall(step);
      else return;
      event.preventDefault();
    };
  }

  toggle(): void {
    this.#form.hidden = !this.#form.hidden;
    if (this.#form.hidden) focusPicture();
    else this.#line.focus();
  }

  print(text: string, className = ""): void {
    this.#log.append(textElement("div", text, className));
    if (this.#log.childElementCount > KEPT_ENTRIES) this.#log.firstElementChild!.remove();
    this.#showNewest();
  }

  #showNewest(): void {
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  #remember(line: string): void {
    this.#history = [...this.#history.filter((old) => old !== line), line].slice(-KEPT_COMMANDS);
    this.#recalled = this.#history.length;
    sessionStorage.setItem(HISTORY_KEY, JSON.stringify(this.#history));
  }

  #recall(step: number): void {
    this.#recalled = Math.max(0, Math.min(this.#history.length, this.#recalled + step));
    this.#line.value = this.#history[this.#recalled] ?? "";
  }
}

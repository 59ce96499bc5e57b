import type { PlayerStatus } from "../stream/protocol.ts";
import { isPlaying } from "./cover.ts";
import { KeyNames } from "./key_names.ts";
import { element, focusPicture, type SendInput } from "./page.ts";

const MODIFIERS = ["Control", "Shift", "Alt"];

export function pressKey(send: SendInput, code: string): void {
  send({ kind: "keydown", code });
  send({ kind: "keyup", code });
}

/** Passes on the keys that are pressed while the picture has the focus. */
export class KeyboardForwarder {
  /** The latest from the server. It decides what Tab, Pause and a held Backspace do. */
  status?: PlayerStatus;
  readonly names: KeyNames;
  readonly #send: SendInput;
  readonly #held = new Set<string>();

  constructor(send: SendInput) {
    this.#send = send;
    this.names = new KeyNames(send);
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", ({ code, key }) => {
      // macOS sends no key-up for a key that is released while Command is down.
      if (key === "Meta") this.#releaseAll();
      else this.#release(code);
    });
    addEventListener("pointermove", (event) => this.#releaseStuckModifiers(event));
    addEventListener("focusin", () => this.#releaseAll());
    addEventListener("blur", () => {
      this.#held.clear();
      send({ kind: "blur" });
    });
    addEventListener("focus", () => {
      send({ kind: "focus" });
      this.names.announce();
    });
  }

  #keyDown(event: KeyboardEvent): void {
    const { code, key, repeat, altKey, ctrlKey, metaKey, target } = event;
    // Firefox also sends keys while its own window has the focus, and then never their key-up.
    if (!isPlaying() || !document.hasFocus() || event.defaultPrevented || metaKey) return;
    if (target !== element("screen") && target !== document.body) {
      if (code === "Escape") focusPicture();
      return;
    }
    if (!MODIFIERS.includes(key)) this.#releaseStuckModifiers(event);
    if (!this.#isForBrowser(event)) event.preventDefault();
    if (code === "Pause" || (code === "KeyP" && altKey && !ctrlKey)) {
      if (!repeat && this.status?.activity !== "frontend") this.#send({ kind: "pause" });
      return;
    }
    // A repeat of a key that was pressed elsewhere, such as the Escape that closed the console.
    if (repeat && !this.#held.has(code)) return;
    // The server ignores repeats, but in the chat line each one should delete a character.
    if (code === "Backspace" && this.status?.typing) this.#release(code);
    this.names.learn(event);
    if (code) {
      this.#held.add(code);
      this.#send({ kind: "keydown", code });
    }
    // AltGr arrives as Control with Alt.
    if ([...key].length === 1 && (!ctrlKey || altKey)) this.#send({ kind: "type", text: key });
  }

  /** Whether the browser should act on the key too: to move the focus, or to paste. */
  #isForBrowser({ key, shiftKey, ctrlKey }: KeyboardEvent): boolean {
    if (key === "Tab") return this.status?.tabLeaves[shiftKey ? "backward" : "forward"] ?? true;
    const pastes = (ctrlKey && key.toLowerCase() === "v") || (shiftKey && key === "Insert");
    return pastes && this.status?.typing === true;
  }

  /** A browser's own shortcut swallows the modifier's key-up. Later events tell its true state. */
  #releaseStuckModifiers(event: KeyboardEvent | MouseEvent): void {
    for (const name of MODIFIERS.filter((name) => !event.getModifierState(name))) {
      for (const side of ["Left", "Right"]) this.#release(name + side);
    }
  }

  #release(code: string): void {
    if (this.#held.delete(code)) this.#send({ kind: "keyup", code });
  }

  #releaseAll(): void {
    for (const code of this.#held) this.#release(code);
  }
}

import type { SendInput } from "./page.ts";

/** The Keyboard API, which only Chromium has, and only on secure pages. */
export const { keyboard: keyboardApi } = navigator as {
  keyboard?: {
    getLayoutMap(): Promise<ReadonlyMap<string, string>>;
    lock(codes: string[]): Promise<void>;
  };
};

const ONE_CHARACTER = /^[^\p{C}\s]$/u;
const STORAGE_KEY = "intermission-key-names";

/** Tells the server what is printed on the keys, so that an AZERTY player's A is shown as A. */
export class KeyNames {
  readonly #send: SendInput;
  #names: Record<string, string> = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");

  constructor(send: SendInput) {
    this.#send = send;
  }

  /** Sends the browser's table of the layout or, without one, what has been learnt. */
  async announce(): Promise<void> {
    const layout = await keyboardApi?.getLayoutMap().catch(() => undefined);
    const names = [...layout ?? []].filter(([, name]) => ONE_CHARACTER.test(name));
    if (names.length > 0) this.#names = Object.fromEntries(names);
    if (Object.keys(this.#names).length > 0) this.#send({ kind: "layout", names: this.#names });
  }

  /** Without the Keyboard API, each key's name is learnt when it is pressed. */
  learn({ code, key, shiftKey, altKey }: KeyboardEvent): void {
    if (keyboardApi || !code || code.startsWith("Numpad") || !ONE_CHARACTER.test(key)) return;
    if (altKey || (shiftKey && !/\p{L}/u.test(key))) return;
    const known = this.#names[code] ?? code.replace(/^(Key|Digit)/, "");
    if (known.toLowerCase() === key.toLowerCase()) return;
    this.#names = { ...this.#names, [code]: key };
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#names));
    this.#send({ kind: "layout", names: this.#names });
  }
}

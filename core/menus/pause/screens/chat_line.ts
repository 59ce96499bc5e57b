import type { PlayerInput } from "../../../input.ts";
import { CHAT } from "../../../settings/actions.ts";
import { Layout } from "../../../ui/layout.ts";
import type { PauseContext } from "../context.ts";

export const CHAT_WIDTH = 300;
const MAX_BYTES = 63;

/** The line that a player types on the multiplayer screen. */
export class ChatLine {
  /** Whether the chat key has been pressed for this line. The line takes text either way. */
  #opened = false;
  readonly #context: PauseContext;

  constructor(context: PauseContext) {
    this.#context = context;
  }

  get text(): string {
    return this.#context.owner.input.unsentText;
  }

  set text(text: string) {
    this.#context.owner.input.unsentText = text;
  }

  /** True if the input was meant for the line. */
  take(input: PlayerInput): boolean {
    if (input.kind === "type") this.#type(input.text);
    else if (input.kind !== "keydown") return false;
    else if (input.code === "Backspace") this.text = [...this.text].slice(0, -1).join("");
    else if (input.code.endsWith("Enter") && this.text !== "") this.#send();
    // Space types a blank here, and so must not press a button.
    else return input.code === "Space";
    return true;
  }

  #type(typed: string): void {
    const { owner } = this.#context;
    const chatKey = owner.settings.bindings[CHAT]?.key;
    if (this.text === "" && !this.#opened && chatKey && owner.input.keys.has(chatKey)) {
      // The key that opens the line also types a character, which is not part of the message.
      this.#opened = true;
      return;
    }
    const layout = new Layout(owner);
    for (const character of typed.replace(/\p{Cc}/gu, "")) {
      const longer = (this.text + character).trimStart();
      const bytes = new TextEncoder().encode(longer).length;
      if (bytes > MAX_BYTES || layout.widthOf(longer) > CHAT_WIDTH) return;
      this.text = longer;
    }
  }

  #send(): void {
    this.#context.ask({ kind: "chat", text: this.text.trimEnd() });
    this.text = "";
    this.#opened = false;
  }
}

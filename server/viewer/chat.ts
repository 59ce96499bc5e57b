import { LONGEST_TYPED } from "../stream/protocol.ts";
import { pressKey } from "./keyboard.ts";
import { element, type SendInput } from "./page.ts";

/** Two more ways into the chat line: pasting, and a field for a phone's on-screen keyboard. */
export class Chat {
  readonly #form = element<HTMLFormElement>("chat");
  #open = false;

  constructor(send: SendInput) {
    const type = (text: string) => {
      const line = text.slice(0, LONGEST_TYPED).replace(/[\p{Cc}\p{Cs}]+/gu, " ");
      if (line !== "") send({ kind: "type", text: line });
    };
    document.addEventListener("paste", ({ target, clipboardData }) => {
      if (this.#open && !(target instanceof HTMLInputElement)) type(clipboardData!.getData("text"));
    });
    const field = element<HTMLInputElement>("chat-line");
    field.maxLength = LONGEST_TYPED;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      type(field.value);
      pressKey(send, "Enter");
      field.value = "";
    };
  }

  /** Whether the picture shows a chat line. */
  set open(open: boolean) {
    this.#open = open;
    this.#form.hidden = !open || !matchMedia("(pointer: coarse)").matches;
  }
}

/// <reference lib="dom" />
// The parts of the page around the picture: the card that covers it, and the hints over it.
import { type Farewell, LONGEST_NAME } from "../stream/protocol.ts";

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export type PageState = "connecting" | "reconnecting" | "playing" | Farewell;

const CARDS: Record<PageState, { title: string; button?: string }> = {
  connecting: { title: "Connecting" },
  reconnecting: { title: "Reconnecting" },
  playing: { title: "" },
  name: { title: "Who is playing?", button: "Join" },
  empty: { title: "Nobody is playing" },
  stopped: { title: "Reconnecting" },
  finished: { title: "Finished" },
  left: { title: "You have left", button: "Play again" },
  replaced: { title: "Open elsewhere", button: "Play here" },
  refused: { title: "Cannot join", button: "Try again" },
  failed: { title: "The game has stopped", button: "Start again" },
};

const WARNING_MS = 8000;

export function showState(state: PageState, text = ""): void {
  const { title, button } = CARDS[state];
  const name = element<HTMLInputElement>("name");
  document.body.dataset.state = state;
  element("card-title").textContent = title;
  element("card-text").textContent = text;
  Object.assign(element("card-button"), { textContent: button, hidden: !button });
  Object.assign(name, { hidden: state !== "name", required: state === "name" });
  name.maxLength = LONGEST_NAME;
  if (button) (state === "name" ? name : element("card-button")).focus();
}

export function isPlaying(): boolean {
  return document.body.dataset.state === "playing";
}

/** Makes a function that turns something on, and off again once it has not been called for a while. */
export function linger(ms: number, set: (on: boolean) => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  return () => {
    set(true);
    clearTimeout(timer);
    timer = setTimeout(() => set(false), ms);
  };
}

const revealWarning = linger(WARNING_MS, (on) => element("warning").hidden = !on);

export function showWarning(text: string): void {
  element("warning").textContent = text;
  revealWarning();
}

// The cover: it says why there is no game to show, and offers a way back in.
import { type Farewell, LONGEST_NAME } from "../stream/protocol.ts";
import { rememberName, typedName } from "./identity.ts";
import { element, focusPicture } from "./page.ts";

export type PageState = "connecting" | "reconnecting" | "unreachable" | "playing" | Farewell;

const COVERS: Record<PageState, { title: string; button?: string }> = {
  connecting: { title: "Connecting" },
  reconnecting: { title: "Reconnecting" },
  unreachable: { title: "No connection", button: "Try again" },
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

const nameField = element<HTMLInputElement>("name");

export function showState(state: PageState, text = ""): void {
  const { title, button } = COVERS[state];
  const asksName = state === "name";
  document.body.dataset.state = state;
  element("cover-title").textContent = title;
  element("cover-text").textContent = text;
  Object.assign(element("cover-button"), { textContent: button, hidden: !button });
  Object.assign(nameField, { hidden: !asksName, required: asksName, maxLength: LONGEST_NAME });
  nameField.value = typedName().trim().slice(0, LONGEST_NAME);
  if (button) (asksName ? nameField : element("cover-button")).focus();
  if (state === "playing") focusPicture();
}

export function isPlaying(): boolean {
  return document.body.dataset.state === "playing";
}

/** Calls `connect` when the cover's button is pressed. */
export function onCoverSubmit(connect: () => void): void {
  element("cover").onsubmit = (event) => {
    event.preventDefault();
    if (!nameField.hidden) rememberName(nameField.value);
    showState("connecting");
    connect();
  };
}

// The timeline's keys, which are mpv's.
import { isPlaying } from "../cover.ts";
import { element } from "../page.ts";
import type { Transport } from "./transport.ts";

const skip = (seconds: number) => (transport: Transport) =>
  transport.seek(transport.ms + seconds * 1000);

const KEYS: Readonly<Record<string, (transport: Transport) => void>> = {
  " ": (transport) => transport.togglePlay(),
  "p": (transport) => transport.togglePlay(),
  "ArrowLeft": skip(-5),
  "ArrowRight": skip(5),
  "ArrowDown": skip(-60),
  "ArrowUp": skip(60),
  "Shift+ArrowLeft": skip(-1),
  "Shift+ArrowRight": skip(1),
  "Shift+ArrowDown": skip(-5),
  "Shift+ArrowUp": skip(5),
  "Control+ArrowLeft": (transport) => transport.stepLine(-1),
  "Control+ArrowRight": (transport) => transport.stepLine(1),
  "PageDown": (transport) => transport.stepLine(-1),
  "PageUp": (transport) => transport.stepLine(1),
  ",": (transport) => transport.stepFrame(-1),
  ".": (transport) => transport.stepFrame(1),
  "[": (transport) => transport.stepSpeed(-1),
  "]": (transport) => transport.stepSpeed(1),
  "Backspace": (transport) => transport.ask({ speed: 1 }),
  "Home": (transport) => transport.seek(0),
  "End": (transport) => transport.seek(Infinity, true),
};

/** They work in the timeline's own controls, and over the picture when the game has no use for keys. */
export function listenForKeys(transport: Transport): void {
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (!isPlaying() || !transport.place || !Object.hasOwn(KEYS, name)) return;
    if (!isForTimeline(event.target as HTMLElement, name, transport.place.keysFree)) return;
    event.preventDefault();
    if (!event.repeat || (name !== " " && name !== "p")) KEYS[name](transport);
  }, { capture: true });
}

function isForTimeline(target: HTMLElement, name: string, keysFree: boolean): boolean {
  if (target === element("screen") || target === document.body) return keysFree;
  if (target.matches("select") || (target.matches("button") && name === " ")) return false;
  const scrollsList = target.closest("#contents") && /^(Arrow(Up|Down)|Page|Home|End)/.test(name);
  return !scrollsList && target.closest("#timeline, #contents") !== null;
}

/** A character is named as it is typed, with Shift or AltGr if the layout needs them. */
function nameOf({ key, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): string {
  if (metaKey || (altKey && /^(\w|\w\w+| )$/.test(key))) return "";
  if (key.length === 1) return ctrlKey && !altKey ? "" : key;
  return `${ctrlKey ? "Control+" : ""}${shiftKey ? "Shift+" : ""}${key}`;
}

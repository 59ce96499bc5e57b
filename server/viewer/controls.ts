// The buttons under the picture. The server's status decides which of them show.
import type { PlayerStatus, Role } from "../stream/protocol.ts";
import { keyboardApi } from "./key_names.ts";
import { pressKey } from "./keyboard.ts";
import { element, type SendInput } from "./page.ts";

const MUTED_KEY = "intermission-muted";

/** In full screen, the bar fades out when the pointer has rested for this long. */
const AWAKE_MS = 2500;

export interface ControlActions {
  send: SendInput;
  setCaptions(on: boolean): void;
  toggleConsole(): void;
  muteChanged(): void;
}

export class Controls {
  #paused = false;
  #sleepTimer?: ReturnType<typeof setTimeout>;

  constructor({ send, setCaptions, toggleConsole, muteChanged }: ControlActions) {
    const actions: Record<string, () => unknown> = {
      "skip": () => pressKey(send, "Escape"),
      "pause": () => send({ kind: this.#paused ? "resume" : "pause" }),
      "settings": () => send({ kind: "settings" }),
      "captions": () => setCaptions(!isPressed("captions")),
      "open-console": toggleConsole,
      "fullscreen": toggleFullscreen,
      "mute": () => {
        setPressed("mute", !this.muted);
        localStorage.setItem(MUTED_KEY, String(this.muted));
        muteChanged();
      },
    };
    for (const [id, act] of Object.entries(actions)) element(id).onclick = act;
    setPressed("mute", localStorage.getItem(MUTED_KEY) === "true");
    element("fullscreen").hidden = !document.fullscreenEnabled;
    // A click must not take the keyboard from the game.
    for (const id of ["controls", "waiting"]) {
      element(id).onmousedown = (event) => event.preventDefault();
    }
    for (const name of ["pointermove", "pointerdown"]) addEventListener(name, () => this.#wake());
  }

  get muted(): boolean {
    return isPressed("mute");
  }

  show(role: Role, { activity, skippable, multiplayer }: PlayerStatus): void {
    const plays = role !== "spectator";
    const inMission = activity === "mission" || activity === "paused";
    const shown = {
      "watching": !plays,
      "skip": plays && skippable,
      "pause": plays && inMission,
      "settings": plays && inMission && multiplayer,
      "captions": plays && activity === "movie",
      "open-console": role === "host",
    };
    for (const [id, visible] of Object.entries(shown)) element(id).hidden = !visible;
    this.#paused = element("pause").classList.toggle("paused", activity === "paused");
  }

  showCaptions(on: boolean): void {
    setPressed("captions", on);
  }

  #wake(): void {
    const { classList } = element("bar");
    classList.add("awake");
    clearTimeout(this.#sleepTimer);
    this.#sleepTimer = setTimeout(() => classList.remove("awake"), AWAKE_MS);
  }
}

function isPressed(id: string): boolean {
  return element(id).ariaPressed === "true";
}

function setPressed(id: string, pressed: boolean): void {
  element(id).ariaPressed = String(pressed);
}

/** With the keyboard locked, Escape reaches the game, and holding it leaves full screen. */
async function toggleFullscreen(): Promise<void> {
  if (document.fullscreenElement) return await document.exitFullscreen();
  // Firefox and Safari lock it by this option, and Chromium by its Keyboard API.
  await document.documentElement.requestFullscreen(
    { keyboardLock: "browser" } as FullscreenOptions,
  );
  await keyboardApi?.lock(["Escape"]);
}

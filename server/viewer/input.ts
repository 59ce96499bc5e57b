import type { PlayerInput } from "../../core/input.ts";
import type { Display } from "./display.ts";
import { isPlaying } from "./page.ts";

export type SendInput = (input: PlayerInput) => void;

/** One notch of a wheel in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** The Keyboard API, which only Chromium has, and only on secure pages. */
const { keyboard } = navigator as {
  keyboard?: {
    getLayoutMap(): Promise<ReadonlyMap<string, string>>;
    lock(codes: string[]): Promise<void>;
  };
};

export function forwardKeyboard(send: SendInput): void {
  const held = new Set<string>();
  const release = (code: string) => held.delete(code) && send({ kind: "keyup", code });

  addEventListener("keydown", (event) => {
    const { code, key, repeat, altKey, ctrlKey, metaKey } = event;
    if (!isPlaying() || event.defaultPrevented || metaKey) return;
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (code === "Pause" || (code === "KeyP" && altKey && !ctrlKey)) {
      if (!repeat) send({ kind: "pause" });
      return;
    }
    // A repeat of a key that was pressed elsewhere, such as the Escape that closed the console.
    if (repeat && !held.has(code)) return;
    if (code) {
      held.add(code);
      send({ kind: "keydown", code });
    }
    // AltGr arrives as Control with Alt.
    if ([...key].length === 1 && (!ctrlKey || altKey)) send({ kind: "type", text: key });
  });
  addEventListener("keyup", ({ code, key }) => {
    // macOS sends no key-up for a key let go while Command is down.
    if (key === "Meta") held.forEach(release);
    else release(code);
  });
  addEventListener("focusin", () => held.forEach(release));
  addEventListener("blur", () => {
    held.clear();
    send({ kind: "blur" });
  });
  addEventListener("focus", () => {
    send({ kind: "focus" });
    sendLayout(send);
  });
}

/** Tells the server what is printed on the keys, where the browser knows. */
export async function sendLayout(send: SendInput): Promise<void> {
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  const names = [...layout ?? []].filter(([, name]) => /^\P{C}$/u.test(name));
  if (names.length > 0) send({ kind: "layout", names: Object.fromEntries(names) });
}

export function forwardPointer(canvas: HTMLElement, display: Display, send: SendInput): void {
  const move = (event: MouseEvent) => send({ kind: "move", ...display.pixelAt(event) });
  canvas.onpointermove = (event) => event.isPrimary && move(event);
  canvas.onpointerdown = (event) => {
    if (!event.isPrimary) return;
    // A drag goes on outside the window. A finger has not moved to where it lands.
    canvas.setPointerCapture(event.pointerId);
    move(event);
    send({ kind: "press" });
  };
  canvas.onpointerup = canvas.onpointercancel = (event) =>
    event.isPrimary && send({ kind: "release" });
  canvas.oncontextmenu = (event) => event.preventDefault();

  // A touchpad scrolls by fractions of a notch.
  let turned = 0;
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    turned += event.deltaY / NOTCH[event.deltaMode];
    const notches = Math.trunc(turned);
    turned -= notches;
    if (notches !== 0) send({ kind: "wheel", notches });
  }, { passive: true });
}

export async function toggleFullscreen(): Promise<void> {
  if (document.fullscreenElement) return await document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // Escape then reaches the game, and holding it leaves full screen.
  await keyboard?.lock(["Escape"]);
}

import { clamp, type Point, type Size } from "./frame/geometry.ts";

/** Something that one player did. Keys are named by position, as `KeyboardEvent.code` names them. */
export type PlayerInput =
  | { readonly kind: "keydown"; readonly code: string }
  | { readonly kind: "keyup"; readonly code: string }
  | { readonly kind: "type"; readonly text: string }
  | { readonly kind: "move"; readonly x: number; readonly y: number }
  /** `again` marks the second press of a double-click, and any after it. */
  | { readonly kind: "press"; readonly again?: boolean }
  | { readonly kind: "release" }
  /** The pointer is now a finger that is `px` pixels wide, or with 0 a mouse. */
  | { readonly kind: "finger"; readonly px: number }
  /** Whole notches; positive scrolls down. */
  | { readonly kind: "wheel"; readonly notches: number }
  | { readonly kind: "pad-button"; readonly index: number; readonly value: number }
  | { readonly kind: "pad-axis"; readonly index: number; readonly value: number }
  | { readonly kind: "pad"; readonly connected: boolean; readonly rumble: boolean }
  | { readonly kind: "blur" }
  | { readonly kind: "focus" }
  /** The viewer's own control: as Escape, except that a Game cannot claim it. */
  | { readonly kind: "pause" }
  /** The viewer's own control: as CONTINUE, from any screen of the pause menu. */
  | { readonly kind: "resume" }
  /** The viewer's own control: pauses, and in a multiplayer mission opens the settings. */
  | { readonly kind: "settings" }
  | { readonly kind: "resize"; readonly width: number; readonly height: number }
  /** What the keyboard's layout prints on each key, by code. */
  | { readonly kind: "layout"; readonly names: Readonly<Record<string, string>> };

export const PAD_BUTTONS = 32;
export const PAD_AXES = 8;
export const MAX_FINGER_PX = 1000;

/** Buttons in the Gamepad API's standard layout. */
export const PAD = { a: 0, b: 1, select: 8, start: 9 } as const;

/** The current state of a player's keyboard, pointer and gamepad. */
export class InputState {
  readonly keys: Set<string> = new Set();
  pointer: Point;
  pointerDown = false;
  /** A fingertip's width in pixels, or 0 for a mouse. */
  fingerPx = 0;
  readonly padButtons: Set<number> = new Set();
  readonly padAxes: number[] = new Array(PAD_AXES).fill(0);
  pad: { readonly connected: boolean; readonly rumble: boolean } = {
    connected: false,
    rumble: false,
  };
  keyNames: Readonly<Record<string, string>> = {};
  /** Whether the pointer has ever moved. Until then it stays in the middle of the display. */
  #moved = false;
  /** The chat line that they have typed but not sent. It is kept while the menu is closed. */
  unsentText = "";

  constructor(size: Size) {
    this.pointer = middleOf(size);
  }

  /** Applies an input. False if it only repeats what is already held, as a key's auto-repeat does. */
  update(input: PlayerInput, size: Size): boolean {
    switch (input.kind) {
      case "keydown":
        return hold(this.keys, input.code, true);
      case "keyup":
        return hold(this.keys, input.code, false);
      case "move":
        this.#moved = true;
        this.#point(input, size);
        return true;
      case "resize":
        this.#point(this.#moved ? this.pointer : middleOf(input), input);
        return true;
      case "press":
      case "release": {
        const was = this.pointerDown;
        this.pointerDown = input.kind === "press";
        return this.pointerDown !== was;
      }
      case "finger":
        this.fingerPx = input.px;
        return true;
      case "pad-button":
        this.pad = { ...this.pad, connected: true };
        return hold(this.padButtons, input.index, input.value >= 0.5);
      case "pad-axis":
        this.pad = { ...this.pad, connected: true };
        this.padAxes[input.index] = input.value;
        return true;
      case "pad":
        this.pad = { connected: input.connected, rumble: input.connected && input.rumble };
        this.#releasePad();
        return true;
      case "layout":
        this.keyNames = input.names;
        return true;
      case "blur":
        this.keys.clear();
        this.pointerDown = false;
        this.#releasePad();
        return true;
      default:
        return true;
    }
  }

  #point({ x, y }: Point, size: Size): void {
    this.pointer = { x: clamp(x, 0, size.width - 1), y: clamp(y, 0, size.height - 1) };
  }

  #releasePad(): void {
    this.padButtons.clear();
    this.padAxes.fill(0);
  }
}

function middleOf({ width, height }: Size): Point {
  return { x: width >> 1, y: height >> 1 };
}

function hold<T>(held: Set<T>, what: T, down: boolean): boolean {
  if (held.has(what) === down) return false;
  if (down) held.add(what);
  else held.delete(what);
  return true;
}

// The mouse and the finger: which presses are clicks, and which are drags or swipes.
import type { Point } from "../frame/geometry.ts";
import type { InputState, PlayerInput } from "../input.ts";
import { type Item, itemAt, itemNear } from "./item.ts";
import type { Page } from "./screen.ts";

/** As shares of a finger's width: how far a tap may miss an item, and how far it may slide. */
const TAP = { reach: 0.5, slide: 0.25 };

/** A click, on an item or on nothing. */
export interface Click {
  readonly item?: Item;
}

/** Reads the pointer. A new one is made each time that a screen is entered. */
export class PointerReader {
  /** The slider or scroll arrow that is being held. */
  held?: Item;
  hasMoved = false;

  readonly #state: InputState;
  /** Where it was when the screen opened. */
  readonly #start: Point;
  #last: Point;
  #hasPressed = false;
  /** Where a press began, if it acts when it is released. */
  #pendingAt?: Point;
  #swiping = false;

  constructor(state: InputState) {
    this.#state = state;
    this.#start = this.#last = state.pointer;
  }

  get swiping(): boolean {
    return this.#swiping;
  }

  /** Whether a press is waiting for its release. */
  get pressing(): boolean {
    return this.#pendingAt !== undefined;
  }

  /** The item to highlight. A finger has one only while lifting it would press that item. */
  hovered(page: Page): Item | undefined {
    const lifted = this.#state.fingerPx > 0 && (!this.#pendingAt || this.#swiping);
    return lifted ? undefined : this.#itemOn(page);
  }

  /** Whether it is on another item than when the screen opened. */
  hasChangedItem({ items }: Page): boolean {
    return itemAt(items, this.#start) !== itemAt(items, this.#state.pointer);
  }

  /** Returns the click that this input completes, if any. */
  read(input: PlayerInput, page: Page): Click | undefined {
    if (input.kind === "press") return this.#press(page, input.again ?? false);
    if (input.kind === "move") this.#move(page);
    if (this.#state.pointerDown || !this.#pendingAt) return;
    const clicked = input.kind === "release" && !this.#swiping;
    if (this.#swiping) page.list?.settle();
    this.#pendingAt = undefined;
    this.#swiping = false;
    return clicked ? { item: this.#itemOn(page) } : undefined;
  }

  /** Moves the held item, or releases it. */
  drag(): void {
    const { held } = this;
    if (this.#state.pointerDown) return held?.hold?.(this.#state.pointer);
    this.held = undefined;
    held?.release?.();
  }

  #press(page: Page, again: boolean): Click | undefined {
    // The first click of this double-click was on another screen.
    if (again && !this.#hasPressed) return;
    this.#hasPressed = true;
    const item = this.#itemOn(page);
    if (item?.hold) this.held = item;
    if (item?.hold || !(page.dialog || item?.pressed || this.#state.fingerPx > 0)) return { item };
    this.#pendingAt = this.#state.pointer;
  }

  #move({ list }: Page): void {
    const { pointer, fingerPx } = this.#state;
    const last = this.#last;
    this.#last = pointer;
    this.hasMoved = true;
    if (!this.#pendingAt || fingerPx === 0) return;
    const from = this.#swiping ? last : this.#pendingAt;
    this.#swiping ||= Math.hypot(pointer.x - from.x, pointer.y - from.y) > fingerPx * TAP.slide;
    if (this.#swiping) list?.drag(pointer.y - from.y);
  }

  #itemOn({ items }: Page): Item | undefined {
    return itemNear(items, this.#state.pointer, this.#state.fingerPx * TAP.reach);
  }
}

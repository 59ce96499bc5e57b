// The keyboard and the gamepad, as ways to move among a page's items.
import type { Point, Rect } from "../frame/geometry.ts";
import { type InputState, PAD, type PlayerInput } from "../input.ts";
import { modifierIn } from "../settings/actions.ts";
import { KEY_REPEAT } from "./estimated_metrics.ts";
import { isLive, type Item } from "./item.ts";

type Direction = "up" | "down" | "left" | "right";
export type Move =
  | Direction
  | "next"
  | "previous"
  | "page-up"
  | "page-down"
  | "first"
  | "last";
export type Intent = Move | "accept" | "back";

const KEY_INTENTS = new Map<string, Intent>([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["Tab", "next"],
  ["PageUp", "page-up"],
  ["PageDown", "page-down"],
  ["Home", "first"],
  ["End", "last"],
  ["Enter", "accept"],
  ["NumpadEnter", "accept"],
  ["Space", "accept"],
  ["Escape", "back"],
]);

/** By the Gamepad API's standard layout. */
const BUTTON_INTENTS = new Map<number, Intent>([
  [PAD.a, "accept"],
  [PAD.b, "back"],
  [4, "page-up"],
  [5, "page-down"],
  [PAD.start, "back"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
]);

const AXIS_INTENTS = [["left", "right"], ["up", "down"]] as const;
const AXIS_THRESHOLD = 0.5;

const VECTORS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** Turns inputs into intents, and repeats a move while its key, button or stick is held. */
export class IntentReader {
  readonly #state: InputState;
  readonly #tilts: number[];
  #held?: { readonly move: Move; readonly isHeld: () => boolean; ticks: number };

  constructor(state: InputState) {
    this.#state = state;
    // A stick that is already tilted when the menu opens must not move the highlight.
    this.#tilts = AXIS_INTENTS.map((_, axis) => this.#tilt(axis));
  }

  get repeating(): boolean {
    return this.#held?.isHeld() ?? false;
  }

  read(input: PlayerInput): Intent | undefined {
    const { keys, padButtons } = this.#state;
    if (!this.repeating) this.#held = undefined;
    if (input.kind === "pause") return "back";
    if (input.kind === "keydown") {
      const intent = KEY_INTENTS.get(input.code);
      const reversed = intent === "next" && modifierIn(keys) === "Shift";
      return this.#begin(reversed ? "previous" : intent, () => keys.has(input.code));
    }
    if (input.kind === "pad-button" && padButtons.has(input.index)) {
      return this.#begin(BUTTON_INTENTS.get(input.index), () => padButtons.has(input.index));
    }
    if (input.kind === "pad-axis" && input.index < AXIS_INTENTS.length) {
      const [before, now] = [this.#tilts[input.index], this.#tilt(input.index)];
      this.#tilts[input.index] = now;
      if (now === 0 || now === before) return;
      const move = AXIS_INTENTS[input.index][now < 0 ? 0 : 1];
      return this.#begin(move, () => this.#tilt(input.index) === now);
    }
  }

  /** The move to repeat on this tick, if one is due. */
  tick(): Move | undefined {
    if (!this.#held?.isHeld()) return;
    const late = ++this.#held.ticks - KEY_REPEAT.delayTicks;
    return late >= 0 && late % KEY_REPEAT.periodTicks === 0 ? this.#held.move : undefined;
  }

  #begin(intent: Intent | undefined, isHeld: () => boolean): Intent | undefined {
    if (intent === "accept" || intent === "back") this.#held = undefined;
    else if (intent) this.#held = { move: intent, isHeld, ticks: 0 };
    return intent;
  }

  #tilt(axis: number): number {
    const value = this.#state.padAxes[axis];
    return Math.abs(value) < AXIS_THRESHOLD ? 0 : Math.sign(value);
  }
}

/** The items that can take the keyboard's focus (the tab stops), in order. */
export function tabStopsOf(items: readonly Item[]): Item[] {
  return items.filter((item) => isLive(item) && !item.pointerOnly);
}

/** The first item to take the focus: the top one in view, and then the leftmost. */
export function firstTabStop(stops: readonly Item[]): Item | undefined {
  return stops.filter(inView).sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x)[0];
}

/** The stop that a move leads to. `pageRows` is how many of the list's rows show. */
export function tabStopAfter(
  stops: readonly Item[],
  from: Item,
  move: Move,
  pageRows: number,
): Item {
  const rows = stops.filter((stop) => stop.row !== undefined);
  const row = rows.indexOf(from);
  switch (move) {
    case "next":
    case "previous":
      return stops.at((stops.indexOf(from) + (move === "next" ? 1 : -1)) % stops.length)!;
    case "first":
      return rows[0] ?? from;
    case "last":
      return rows.at(-1) ?? from;
    case "page-up":
      return rows[Math.max(0, row - pageRows)] ?? from;
    case "page-down":
      return rows[Math.min(rows.length - 1, row + pageRows)] ?? from;
  }
  const { y: rowStep } = VECTORS[move];
  const inList = row >= 0 && rowStep !== 0 ? rows[row + rowStep] : undefined;
  const others = stops.filter((stop) => inView(stop) && (row < 0 || stop.row === undefined));
  return inList ?? nearest(others, from, VECTORS[move]) ?? from;
}

/** The nearest item in a direction, preferring those straight ahead. It wraps at the edge. */
function nearest(items: readonly Item[], from: Item, way: Point): Item | undefined {
  const origin = centerOf(from);
  const scored = items.map((item) => {
    const center = centerOf(item);
    const [x, y] = [center.x - origin.x, center.y - origin.y];
    const [ahead, aside] = [x * way.x + y * way.y, Math.abs(x * way.y + y * way.x)];
    return { item, ahead, cost: ahead + 2 * gapBeside(from.extent, item.extent, way) + aside / 8 };
  }).sort((a, b) => a.cost - b.cost);
  return (scored.find(({ ahead }) => ahead > 1) ?? scored.find(({ ahead }) => ahead < -1))?.item;
}

/** The gap between two rectangles, at right angles to a direction. */
function gapBeside(a: Rect, b: Rect, way: Point): number {
  const [start, length] = way.x === 0 ? ["x", "width"] as const : ["y", "height"] as const;
  return Math.max(0, a[start] - b[start] - b[length], b[start] - a[start] - a[length]);
}

function inView(item: Item): boolean {
  return item.targets.length > 0;
}

function centerOf({ box }: Item): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

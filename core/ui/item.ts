import type { Placement } from "../frame/frame.ts";
import { clamp, contains, type Point, type Rect } from "../frame/geometry.ts";
import type { Align, Layout, Spot, TextLine } from "./layout.ts";
import type { MenuItem } from "./menu.ts";
import type { ShapeName } from "./shapes.ts";

/** What an item was pressed with. */
export type Device = "mouse" | "finger" | "keyboard" | "gamepad";

/** What an item is called and what it does. */
export interface Behaviour {
  /** Its name in `Menu.items`, and so in a script's `click`. */
  readonly label: string;
  /** For items with the same label. Items that share an id are highlighted together. */
  readonly id?: string;
  /** Its value or kind, in words. */
  readonly state?: string;
  /** It is drawn at half brightness, and does nothing. */
  readonly dimmed?: boolean;
  /** The keyboard and the gamepad skip it, because they have another way to do the same. */
  readonly pointerOnly?: boolean;
  /** Its row's number, if it is in the page's list. */
  readonly row?: number;
  /** Clicked, or accepted by key or gamepad. */
  press?(by: Device, pointer: Point): void;
  /** Called on each later step of the menu while the button that pressed it stays down. */
  hold?(pointer: Point): void;
  /** That button was released. */
  release?(): void;
  /** Left or right was pressed on it. */
  adjust?(step: -1 | 1): void;
}

/** A row of a screen's table. */
export interface ItemRow extends Behaviour {
  readonly at: Spot;
  readonly shape?: ShapeName;
  /** How the shape lies across and down from `at`. Centred unless set. */
  readonly placement?: readonly [across: Align, down: Align];
  /** Placed from `at`, whatever the shape's placement. */
  readonly texts?: readonly TextLine[];
}

/** An item laid out in output pixels. */
export interface Item extends Behaviour {
  /** Its shape's, or else its first text's. */
  readonly box: Rect;
  /** The bounds of its shape and its texts. */
  readonly extent: Rect;
  /** Its hit boxes. Empty if it is scrolled out of view. */
  readonly targets: readonly Rect[];
  readonly plain: readonly Placement[];
  /** Highlighted. It matches `plain` one for one, so that a hover changes little of a Frame. */
  readonly lit: readonly Placement[];
  /** While the pointer's button is down on it. An item that has this look acts on the release. */
  readonly pressed?: readonly Placement[];
}

export function layOut(layout: Layout, row: ItemRow): Item {
  const { at, shape, placement = [], texts = [] } = row;
  const pieces = [
    ...shape ? [layout.shape(shape, layout.point(at), ...placement)] : [],
    ...texts.map((textLine) => layout.text(textLine, at)),
  ];
  const boxes = pieces.map(({ box }) => box);
  const extent = boundsOf(boxes);
  return {
    ...row,
    box: boxes[0],
    extent,
    // A slider's label is no part of its track. Elsewhere, the gap up to the label counts too.
    targets: [row.hold ? boxes[0] : extent],
    plain: pieces.map(({ plain, dimmed }) => row.dimmed ? dimmed : plain),
    lit: pieces.map(({ lit }) => lit),
    pressed: pieces[0].pressed && pieces.map(({ pressed, lit }) => pressed ?? lit),
  };
}

export function idOf(item: Item): string {
  return item.id ?? item.label;
}

export function isLive(item: Item): boolean {
  return !item.dimmed && Boolean(item.press ?? item.hold ?? item.adjust);
}

/** An item as scripts and `render-menu --json` see it. */
export function describe(item: Item, highlighted: boolean): MenuItem {
  const hidden = item.targets.length === 0;
  const states = [item.state, item.dimmed && "dimmed", hidden && "hidden", highlighted && "hover"];
  return { label: item.label, ...item.box, state: states.filter(Boolean).join(", ") || "normal" };
}

/** The item under a point. Where several overlap, the last in the table wins. */
export function itemAt(items: readonly Item[], point: Point): Item | undefined {
  return items.findLast((item) =>
    isLive(item) && item.targets.some((target) => contains(target, point))
  );
}

/** The item under a point, or else the nearest that is at most `reachPx` from it. */
export function itemNear(items: readonly Item[], point: Point, reachPx: number): Item | undefined {
  const distanceTo = ({ x, y, width, height }: Rect) =>
    Math.hypot(
      point.x - clamp(point.x, x, x + width - 1),
      point.y - clamp(point.y, y, y + height - 1),
    );
  return itemAt(items, point) ?? items.filter(isLive)
    .map((item) => ({ item, distance: Math.min(...item.targets.map(distanceTo)) }))
    .filter(({ distance }) => distance <= reachPx)
    .sort((a, b) => a.distance - b.distance)[0]?.item;
}

function boundsOf(boxes: readonly Rect[]): Rect {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

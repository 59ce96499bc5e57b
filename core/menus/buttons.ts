import type { Placement } from "../frame/frame.ts";
import type { Point } from "../frame/geometry.ts";
import { type Device, type Item, layOut } from "../ui/item.ts";
import { type Layout, moved, type Spot } from "../ui/layout.ts";
import { BOTTOM, CENTER, DIALOG, dialog, dialogLines, heightOfLines } from "../ui/panels.ts";
import type { Page } from "../ui/screen.ts";
import type { ListView } from "../ui/scroll_list.ts";
import { gridHeight, touchGrid } from "../ui/touch_grid.ts";
import type { MenuContext } from "./menu.ts";
import { say, type Word } from "./words.ts";

/** A button's word, its offset from the anchor, and what it does. */
export type ButtonRow = readonly [word: Word, offset: Point, press: (by: Device) => void];

/** The middle of the bottom edge of a screen's touch buttons. The version is below it. */
const TOUCH_BOTTOM = moved(BOTTOM, 0, -16);

/** How much of the screen's bottom so many touch buttons take, at 640x480. */
export function touchButtonsHeight(layout: Layout, count: number): number {
  return gridHeight(layout, count) - TOUCH_BOTTOM.y!;
}

/** A button's label is on the side away from the screen's middle. */
export function buttons(
  { owner }: MenuContext,
  layout: Layout,
  rows: readonly ButtonRow[],
  anchor: Spot = layout.finger ? TOUCH_BOTTOM : BOTTOM,
): Item[] {
  if (layout.finger) {
    const cells = rows.toSorted(([, a], [, b]) => a.y - b.y || a.x - b.x)
      .map(([word, , press]) => ({ label: say(owner, word), shape: "button", press } as const));
    return touchGrid(layout, cells, anchor);
  }
  return rows.map(([word, { x, y }, press]) => {
    const label = say(owner, word);
    const side = x < 0 ? { x: -25, align: "end" } as const : { x: 25 };
    const texts = [{ text: label, y: -5, maxWidth: 120, ...side }];
    return layOut(layout, { label, at: moved(anchor, x, y), shape: "button", texts, press });
  });
}

/** A dialog over what lies `behind`. It grows if its text would reach its buttons. */
export function dialogPage(
  context: MenuContext,
  layout: Layout,
  behind: readonly Placement[],
  text: string,
  rows: readonly ButtonRow[],
): Page {
  const lines = dialogLines(layout, text);
  const height = Math.max(
    DIALOG.height,
    heightOfLines(lines) + (layout.finger || DIALOG.linePitch),
  );
  const anchorY = layout.finger ? height / 2 - DIALOG.linePitch / 2 : (height - DIALOG.height) / 2;
  return {
    dialog: true,
    background: [...behind, ...dialog(layout, lines, height)],
    items: buttons(context, layout, rows, moved(CENTER, 0, anchorY)),
  };
}

export function scrollArrows({ owner }: MenuContext, view: ListView, at: Spot): Item[] {
  return view.arrows(at, say(owner, "ScrollUp"), say(owner, "ScrollDown"));
}

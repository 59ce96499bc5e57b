import type { Placement } from "../frame/frame.ts";
import type { Point } from "../frame/geometry.ts";
import { type Item, layOut } from "../ui/item.ts";
import { type Layout, moved, type Spot } from "../ui/layout.ts";
import { BOTTOM, CENTER, DIALOG, dialog, dialogLines, heightOfLines } from "../ui/panels.ts";
import type { Page } from "../ui/screen.ts";
import type { ListView } from "../ui/scroll_list.ts";
import type { MenuContext } from "./menu.ts";
import { say, type Word } from "./words.ts";

/** A button's word, its offset from the anchor, and what it does. */
export type ButtonRow = readonly [word: Word, offset: Point, press: () => void];

/** A button's label is on the side away from the screen's middle. */
export function buttons(
  { owner }: MenuContext,
  layout: Layout,
  rows: readonly ButtonRow[],
  anchor: Spot = BOTTOM,
): Item[] {
  return rows.map(([word, { x, y }, press]) => {
    const label = say(owner, word);
    const side = x < 0 ? { x: -25, align: "end" } as const : { x: 25 };
    const captions = [{ text: label, y: -5, maxWidth: 120, ...side }];
    return layOut(layout, { label, at: moved(anchor, x, y), shape: "button", captions, press });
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
  const height = Math.max(DIALOG.height, heightOfLines(lines) + DIALOG.linePitch);
  return {
    dialog: true,
    background: [...behind, ...dialog(layout, lines, height)],
    items: buttons(context, layout, rows, moved(CENTER, 0, (height - DIALOG.height) / 2)),
  };
}

export function scrollArrows({ owner }: MenuContext, view: ListView, at: Spot): Item[] {
  return view.arrows(at, say(owner, "ScrollUp"), say(owner, "ScrollDown"));
}

import type { Placement } from "../frame/frame.ts";
import { clamp } from "../frame/geometry.ts";
import { type Layout, moved, type Spot } from "../ui/layout.ts";
import { CENTER, DIALOG, dialog, dialogLines, heightOfLines } from "../ui/panels.ts";
import { ListView, ScrollList } from "../ui/scroll_list.ts";
import { scrollArrows } from "./buttons.ts";
import { type Menu, type MenuOwner, openMenu } from "./menu.ts";

/** The rows are as wide as the longest label needs, within these bounds. */
const ROW_WIDTH = { min: 140, max: 340, besidesLabel: 56 };
const ROW_HEIGHT = 24;
const MAX_ROWS = 10;
const MARGIN = 10;

/**
 * A mission's question: a dialog with a button for each answer, one under the other. It would cover
 * the map's `messages`, which often say why it is asked, so it shows them in a box above itself.
 */
export function openChoiceMenu(
  owner: MenuOwner,
  { message, buttons }: { readonly message: string; readonly buttons: readonly string[] },
  messages: () => readonly string[] = () => [],
): Menu {
  const list = new ScrollList();
  return openMenu(owner, (context) => ({
    name: "choice",
    cacheKey: () => messages().join("\n"),
    page(layout) {
      const lines = message === "" ? [] : dialogLines(layout, message);
      const rowHeight = Math.max(ROW_HEIGHT, layout.finger);
      const fitting = Math.floor(
        (layout.size.height / layout.scale - heightOfLines(lines)) / rowHeight,
      );
      const visibleRows = Math.min(buttons.length, layout.finger ? fitting : MAX_ROWS);
      const room = visibleRows * rowHeight;
      const height = heightOfLines(lines) + room;
      // A phone's screen is small, so the dialog moves down to make room for the messages.
      const spare = layout.size.height / layout.scale - height;
      const drop = layout.finger && messages().length > 0
        ? Math.min(spare / 2 - MARGIN, height / 4)
        : 0;
      const boxTop = moved(CENTER, 0, drop - height / 2);
      const top = moved(boxTop, 0, height - MARGIN - room);
      const longest = buttons.reduce((most, label) => Math.max(most, layout.widthOf(label)), 0);
      const width = layout.finger ? ROW_WIDTH.max : clamp(
        Math.ceil(longest) + ROW_WIDTH.besidesLabel,
        ROW_WIDTH.min,
        ROW_WIDTH.max,
      );
      const shape = {
        top,
        panes: [{ x: -width / 2, width }],
        rowHeight,
        room,
        rows: buttons.length,
      };
      const view = new ListView(layout, list, shape);
      const look = layout.finger ? { y: -9, font: "large" } as const : { y: -5 };
      const answers = buttons.map((label, button) => {
        const press = () => context.finish({ kind: "answer", button });
        return view.row(button, { label, id: `${button}`, press }, (row) => ({
          at: moved(row, 20 - width / 2, rowHeight / 2),
          shape: "button",
          texts: [{ text: label, x: 25, ...look, maxWidth: width - 50 }],
        }));
      });
      const scroller = moved(top, width / 2 + 20, 0);
      return {
        dialog: true,
        list,
        background: [
          ...messageBox(layout, messages(), boxTop),
          ...dialog(layout, lines, height, boxTop),
          ...view.scrollBar(scroller),
        ],
        items: [
          ...answers,
          ...buttons.length > visibleRows ? scrollArrows(context, view, scroller) : [],
        ],
      };
    },
  }));
}

/** As many of the last lines as fit between the top of the screen and `above`. */
function messageBox(layout: Layout, messages: readonly string[], above: Spot): Placement[] {
  const room = layout.point(above).y / layout.scale - MARGIN - heightOfLines([]);
  const count = Math.floor(room / DIALOG.linePitch);
  const all = messages.flatMap((text) => dialogLines(layout, text)).filter((line) => line.trim());
  const lines = all.slice(Math.max(0, all.length - count));
  if (lines.length === 0) return [];
  const height = heightOfLines(lines);
  return dialog(layout, lines, height, moved(above, 0, -height - MARGIN / 2));
}

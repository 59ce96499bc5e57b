import { clamp } from "../frame/geometry.ts";
import { moved } from "../ui/layout.ts";
import { CENTER, dialog, dialogLines, heightOfLines } from "../ui/panels.ts";
import { ListView, ScrollList } from "../ui/scroll_list.ts";
import { scrollArrows } from "./buttons.ts";
import { type Menu, type MenuOwner, openMenu } from "./menu.ts";

/** The rows are as wide as the longest label needs, within these bounds. */
const ROW_WIDTH = { min: 140, max: 340, besidesLabel: 56 };
const ROW_HEIGHT = 24;
const MAX_ROWS = 10;
const MARGIN = 10;

/** A mission's question: a dialog with a button for each answer, one under the other. */
export function openChoiceMenu(
  owner: MenuOwner,
  { message, buttons }: { readonly message: string; readonly buttons: readonly string[] },
): Menu {
  const list = new ScrollList();
  return openMenu(owner, (context) => ({
    name: "choice",
    page(layout) {
      const lines = message === "" ? [] : dialogLines(layout, message);
      const rowHeight = Math.max(ROW_HEIGHT, layout.finger);
      const fitting = Math.floor(
        (layout.size.height / layout.scale - heightOfLines(lines)) / rowHeight,
      );
      const visibleRows = Math.min(buttons.length, layout.finger ? fitting : MAX_ROWS);
      const room = visibleRows * rowHeight;
      const height = heightOfLines(lines) + room;
      const top = moved(CENTER, 0, height / 2 - MARGIN - room);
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
          captions: [{ text: label, x: 25, ...look, maxWidth: width - 50 }],
        }));
      });
      const scroller = moved(top, width / 2 + 20, 0);
      return {
        dialog: true,
        list,
        background: [...dialog(layout, lines, height), ...view.scrollBar(scroller)],
        items: [
          ...answers,
          ...buttons.length > visibleRows ? scrollArrows(context, view, scroller) : [],
        ],
      };
    },
  }));
}

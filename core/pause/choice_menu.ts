import type { Choice } from "../session/game.ts";
import { moved } from "./layout.ts";
import type { Menu, MenuOwner } from "./menu.ts";
import { CENTER, dialog, dialogLines, heightOfLines } from "./scenery.ts";
import { ScreenMenu } from "./screen_menu.ts";
import { ListView, ScrollList } from "./scroll_list.ts";

const PANE = { x: -170, width: 340 };
const ROW_HEIGHT = 24;
const MOST_ROWS = 10;
const MARGIN = 10;

/** A mission's question: a dialog with a button for each answer, one under the other. */
export function openChoiceMenu(
  owner: MenuOwner,
  { message, buttons }: Pick<Choice, "message" | "buttons">,
): Menu {
  const list = new ScrollList();
  const room = Math.min(buttons.length, MOST_ROWS) * ROW_HEIGHT;
  return new ScreenMenu(owner, (stage) => ({
    name: "choice",
    page(layout) {
      const lines = message === "" ? [] : dialogLines(layout, message);
      const height = heightOfLines(lines) + room;
      const top = moved(CENTER, 0, height / 2 - MARGIN - room);
      const shape = { top, panes: [PANE], rowHeight: ROW_HEIGHT, room, rows: buttons.length };
      const view = new ListView(layout, list, shape);
      const answers = buttons.map((label, button) => {
        const press = () => stage.finish({ kind: "answer", button });
        return view.row(button, { label, id: `${button}`, press }, (row) => ({
          at: moved(row, PANE.x + 20, ROW_HEIGHT / 2),
          shape: "button",
          captions: [{ text: label, x: 25, y: -6, maxWidth: PANE.width - 50 }],
        }));
      });
      const scroller = moved(top, PANE.x + PANE.width + 20, 0);
      return {
        dialog: true,
        list,
        scenery: [...dialog(layout, lines, height), ...view.gauge(scroller)],
        items: [...answers, ...buttons.length > MOST_ROWS ? view.arrows(owner, scroller) : []],
      };
    },
  }));
}

import { fill, type Placement } from "../../../frame/frame.ts";
import { buttons, dialogPage, leaveButton } from "../../buttons.ts";
import { COLORS, type Layout, moved } from "../../../ui/layout.ts";
import type { RoomStatus } from "../../../ui/menu.ts";
import { ROW_GLOW } from "../../../ui/estimated_metrics.ts";
import { BOTTOM, titled, UNDER_TITLE } from "../../../ui/panels.ts";
import type { MenuContext, Screen } from "../../../ui/screen.ts";
import { say } from "../../../ui/words.ts";
import { CHAT_WIDTH, ChatLine } from "./chat_line.ts";
import { scoreboard } from "./scoreboard.ts";

/** A lag above this, in hundredths of a second, earns a drop button. */
const DROPPABLE_LAG = 100;

const LOG = { x: -110, y: -101, pitch: 11, lines: 4, maxWidth: 400, font: "tiny" } as const;
const CHAT_Y = -57;

export function multiplayerScreen(context: MenuContext, room: () => RoomStatus): Screen {
  const { owner } = context;
  const chat = new ChatLine(context);
  const resume = () => context.finish({ kind: "continue" });
  /** Those whose lag has passed the mark since the screen opened, and who are still here. */
  const laggardsNow = (before: ReadonlySet<string>): ReadonlySet<string> =>
    new Set(
      room().standings
        .filter(({ name, lag }) => name !== owner.name && (lag > DROPPABLE_LAG || before.has(name)))
        .map(({ name }) => name),
    );
  let laggards = laggardsNow(new Set());

  return {
    name: "multiplayer",
    back: resume,
    watch: () => JSON.stringify(room()),
    frame: () => laggards = laggardsNow(laggards),
    intercept: (input) => chat.take(input),
    page(layout) {
      const { standings, pausedBy, log } = room();
      const board = scoreboard(context, layout, standings, laggardsNow(laggards));
      const text = pausedBy === undefined
        ? say(owner, "BadConnection")
        : `${pausedBy}: ${say(owner, "PlayerPaused")}`;
      const reason = { text, y: 32, font: "large", align: "center", maxWidth: 560 } as const;
      return {
        scenery: [
          ...titled(layout, say(owner, "Paused")),
          layout.text(reason, UNDER_TITLE).plain,
          ...board.scenery,
          chatField(layout),
          ...messages(layout, log, chat.text),
        ],
        items: [
          ...buttons(context, layout, [leaveButton(context), [
            "Continue",
            { x: -16, y: -32 },
            resume,
          ]]),
          ...board.items,
        ],
      };
    },
  };
}

export function sessionLostScreen(context: MenuContext): Screen {
  const { owner } = context;
  return {
    name: "session-lost",
    page: (layout) =>
      dialogPage(context, layout, titled(layout, say(owner, "Paused")), say(owner, "SessionLost"), [
        ["Ok", { x: 0, y: 40 }, () => context.finish({ kind: "leave" })],
      ]),
  };
}

/** Shows that there is somewhere to type. */
function chatField(layout: Layout): Placement {
  const width = CHAT_WIDTH + 20;
  const field = layout.rect(moved(BOTTOM, -width / 2, CHAT_Y), width, 14);
  return fill(field, ROW_GLOW.rgb, { opacity: ROW_GLOW.opacity / 2 });
}

/** The log's last lines, and the chat line with its caret. */
function messages(layout: Layout, log: readonly string[], typed: string): Placement[] {
  const lines = log.slice(-LOG.lines).map((message, line) => (
    { ...LOG, text: `- ${message}`, y: LOG.y + line * LOG.pitch, color: COLORS.blue }
  ));
  const look = { y: CHAT_Y, color: COLORS.white, maxWidth: CHAT_WIDTH };
  return [
    ...lines,
    ...typed === "" ? [] : [{ ...look, text: typed, align: "center" } as const],
    { ...look, text: "_", x: layout.widthOf(typed) / 2 },
  ].map((caption) => layout.text(caption, BOTTOM).plain);
}

import { fill, type Placement } from "../../../frame/frame.ts";
import { ROW_GLOW } from "../../../ui/estimated_metrics.ts";
import { COLORS, type Layout, moved } from "../../../ui/layout.ts";
import { BOTTOM, titled, UNDER_TITLE } from "../../../ui/panels.ts";
import type { Screen } from "../../../ui/screen.ts";
import { buttons, dialogPage } from "../../buttons.ts";
import { say } from "../../words.ts";
import type { PauseContext } from "../context.ts";
import { leaveButton } from "../exits.ts";
import { CHAT_WIDTH, ChatLine } from "./chat_line.ts";
import { scoreboard } from "./scoreboard.ts";

/** A player whose lag is above this, in hundredths of a second, can be dropped. */
const DROPPABLE_LAG = 100;

const LOG = { x: -110, y: -101, pitch: 11, lines: 4, maxWidth: 400, font: "tiny" } as const;
const CHAT_Y = -57;

export function multiplayerScreen(context: PauseContext): Screen {
  const { owner, room } = context;
  const chat = new ChatLine(context);
  const resume = () => context.finish({ kind: "continue" });
  /** The players in the room whose lag has been above the limit since the screen opened. */
  const findLagging = (before: ReadonlySet<string>): ReadonlySet<string> =>
    new Set(
      room().standings
        .filter(({ name, lag }) => name !== owner.name && (lag > DROPPABLE_LAG || before.has(name)))
        .map(({ name }) => name),
    );
  let lagging = findLagging(new Set());

  return {
    name: "multiplayer",
    back: resume,
    cacheKey: () => JSON.stringify(room()),
    update: () => lagging = findLagging(lagging),
    intercept: (input) => chat.take(input),
    page(layout) {
      const { standings, pausedBy, log } = room();
      const board = scoreboard(context, layout, standings, findLagging(lagging));
      const text = pausedBy === undefined
        ? say(owner, "BadConnection")
        : `${pausedBy}: ${say(owner, "PlayerPaused")}`;
      const reason = { text, y: 32, font: "large", align: "center", maxWidth: 560 } as const;
      return {
        background: [
          ...titled(layout, say(owner, "Paused")),
          layout.text(reason, UNDER_TITLE).plain,
          ...board.background,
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

export function sessionLostScreen(context: PauseContext): Screen {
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

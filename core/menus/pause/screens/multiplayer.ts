import { fill, type Placement } from "../../../frame/frame.ts";
import { PAD, type PlayerInput } from "../../../input.ts";
import { KEY_CONFIG } from "../../../settings/actions.ts";
import { ROW_GLOW } from "../../../ui/estimated_metrics.ts";
import { COLORS, type Layout, moved, type Spot } from "../../../ui/layout.ts";
import { BOTTOM, titled, UNDER_TITLE } from "../../../ui/panels.ts";
import type { Screen } from "../../../ui/screen.ts";
import { buttons, dialogPage, touchButtonsHeight } from "../../buttons.ts";
import type { MenuOwner } from "../../menu.ts";
import { say } from "../../words.ts";
import type { PauseContext } from "../context.ts";
import { leaveButton, resumeButtons } from "../exits.ts";
import { CHAT_WIDTH, ChatLine } from "./chat_line.ts";
import { settingsScreen } from "./main.ts";
import { scoreboard } from "./scoreboard.ts";

/** A player whose lag is above this, in hundredths of a second, can be dropped. */
const DROPPABLE_LAG = 100;

const LOG = { x: -110, y: -101, pitch: 11, lines: 4, maxWidth: 400, font: "tiny" } as const;
/** For a phone that is held upright, where the other is too small to read. */
const TALL_LOG = { x: -300, y: -150, pitch: 22, lines: 4, maxWidth: 600, font: "large" } as const;
const CHAT_Y = -57;

export function multiplayerScreen(context: PauseContext): Screen {
  const { owner, room } = context;
  const chat = new ChatLine(context);
  const exits = [leaveButton(context), ...resumeButtons(context)];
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
    takesText: true,
    back: () => context.finish({ kind: "continue" }),
    cacheKey: () => JSON.stringify(room()),
    update: () => lagging = findLagging(lagging),
    intercept(input) {
      if (!opensSettings(input, owner)) return chat.take(input);
      context.go(() => settingsScreen(context));
      return true;
    },
    page(layout) {
      const { standings, pausedBy, log } = room();
      const board = scoreboard(context, layout, standings, findLagging(lagging));
      const text = pausedBy === undefined
        ? say(owner, "BadConnection")
        : `${pausedBy}: ${say(owner, "PlayerPaused")}`;
      const reason = { text, y: 32, font: "large", align: "center", maxWidth: 560 } as const;
      const lift = layout.finger && touchButtonsHeight(layout, exits.length) + CHAT_Y + 20;
      const bottom = moved(BOTTOM, 0, -lift);
      return {
        background: [
          ...titled(layout, say(owner, "Paused")),
          layout.text(reason, UNDER_TITLE).plain,
          ...board.background,
          chatField(layout, bottom),
          ...logLines(layout, bottom, log),
        ],
        secret: chatText(layout, bottom, chat.text),
        items: [...buttons(context, layout, exits), ...board.items],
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

/** The viewer's control, the key of KEY CONFIG unless it could be typing, or the gamepad's Select. */
function opensSettings(input: PlayerInput, { settings }: MenuOwner): boolean {
  if (input.kind === "pad-button") return input.index === PAD.select && input.value >= 0.5;
  if (input.kind !== "keydown") return input.kind === "settings";
  return input.code === settings.bindings[KEY_CONFIG]?.key && /^F\d/.test(input.code);
}

/** Shows that there is somewhere to type. */
function chatField(layout: Layout, bottom: Spot): Placement {
  const width = CHAT_WIDTH + 20;
  const field = layout.rect(moved(bottom, -width / 2, CHAT_Y), width, 14);
  return fill(field, ROW_GLOW.rgb, { opacity: ROW_GLOW.opacity / 2 });
}

function logLines(layout: Layout, bottom: Spot, log: readonly string[]): Placement[] {
  const look = layout.finger && layout.size.height > layout.size.width ? TALL_LOG : LOG;
  return log.slice(-look.lines).map((message, line) => {
    const y = look.y + line * look.pitch;
    return layout.text({ ...look, text: `- ${message}`, y, color: COLORS.blue }, bottom).plain;
  });
}

/** What the player has typed, and the caret. */
function chatText(layout: Layout, bottom: Spot, typed: string): Placement[] {
  const look = { y: CHAT_Y, color: COLORS.white, maxWidth: CHAT_WIDTH };
  return [
    ...typed === "" ? [] : [{ ...look, text: typed, align: "center" } as const],
    { ...look, text: "_", x: layout.widthOf(typed) / 2 },
  ].map((textLine) => layout.text(textLine, bottom).plain);
}

// The line of dialogue and the message area. Lengths are in ems of their font.
import { fill, place, type Placement } from "../frame/frame.ts";
import type { Size } from "../frame/geometry.ts";
import { cssColor } from "../frame/pixels.ts";
import { type MeasureText, textSprite, type TextStyle } from "../frame/sprite.ts";
import { wrapText } from "../frame/wrap.ts";
import type { DrawContext } from "./layouts.ts";
import type { ColorChange, DialogueState, MessageState } from "./state.ts";

const GOLD = 0xffcc33;
const WHITE = 0xffffff;
const RED = 0xe0382c;
const SMALLEST_EM_PX = 8;
/** The game's panel is 36.7 em wide, in a font that is 1.058 times as wide as ours. */
const DIALOGUE = { width: 36.7 / 1.058, padding: 0.45, indent: 0.9, rule: 0.15, opacity: 0.72 };
const MESSAGES = { width: 36, padding: 0.4, gap: 0.25, opacity: 0.5, fadeFrames: 15 };
/** The message area's bottom left corner, in shares of the display. */
const MESSAGE_CORNER = { x: 0.05, y: 0.68 };

/** The rows of dialogue that the game's panel holds. More run off the bottom of its screen. */
export const MAX_DIALOGUE_ROWS = 5;
/** About how many characters fit in a row. English averages under half an em for each. */
export const DIALOGUE_ROW_CHARACTERS = Math.floor(DIALOGUE.width / 0.48);

/** Dialogue is wrapped at this one size, so that it has the same rows on every display. */
const PANEL_LOOK: TextStyle = { font: { family: "Arial", sizePx: 100 }, color: cssColor(WHITE) };
const PANEL_WIDTH = DIALOGUE.width * PANEL_LOOK.font.sizePx;

/** The rows into which the game's panel wraps a text that has no colour codes. */
export function dialogueRows(text: string, measureText: MeasureText): string[] {
  const widthOf = (piece: string) => measureText(piece, PANEL_LOOK.font).width;
  return wrapText(text.replaceAll("\t", " "), PANEL_WIDTH, widthOf);
}

/** The text style for a display. A speaker and two rows of it just fill the letterbox's bar. */
function lookOf({ width, height }: Size, rgb: number, bold = false): TextStyle {
  const sizePx = Math.max(SMALLEST_EM_PX, Math.floor(Math.min(height / 36, width / 44)));
  return {
    font: { family: "Arial", sizePx, bold },
    color: cssColor(rgb),
    shadowPx: Math.ceil(sizePx / 24),
  };
}

/**
 * Draws the dialogue in the lower bar, which grows as needed. Rows that the game would not show are
 * marked in red.
 */
export function drawDialogue(
  { speaker, text, colors, speakerColors }: DialogueState,
  barHeight: number,
  context: DrawContext,
): Placement[] {
  const { size, layouts, measureText } = context;
  const look = lookOf(size, WHITE);
  const em = look.font.sizePx;
  const width = DIALOGUE.width * em;
  const { lineHeight } = layouts.block("", look, Infinity, measureText);
  const rowsOf = (piece: string) =>
    layouts.block(piece, PANEL_LOOK, PANEL_WIDTH, measureText).lines.map(({ sprite }) =>
      sprite.text
    );
  const nameRows = speaker ? rowsOf(speaker).slice(0, 1) : [];
  const rows = rowsOf(text).slice(0, Math.max(1, Math.floor(size.height / lineHeight) - 2));

  const height = (nameRows.length + rows.length) * lineHeight;
  const bandHeight = Math.max(Math.trunc(size.height / 8), height + 2 * DIALOGUE.padding * em);
  const band = { x: 0, y: size.height - bandHeight, width: size.width, height: bandHeight };
  const top = band.y + (bandHeight - height) / 2;
  const left = (size.width - width) / 2;
  const rule = { x: left - DIALOGUE.indent * em, y: top, width: DIALOGUE.rule * em, height };
  const lostHeight = (rows.length - MAX_DIALOGUE_ROWS) * lineHeight;
  const lost = { ...band, y: top + height - lostHeight, height: lostHeight };
  const textTop = top + nameRows.length * lineHeight;
  return [
    fill(band, 0, { opacity: barHeight > 0 ? 1 : DIALOGUE.opacity }),
    fill(rule, GOLD),
    ...lostHeight > 0 ? [fill(lost, RED, { opacity: 0.55 })] : [],
    ...placeRows(
      { text: speaker, colors: speakerColors, rows: nameRows },
      lookOf(size, GOLD, true),
      { x: left, y: top },
      context,
    ),
    ...placeRows({ text, colors, rows }, look, { x: left, y: textTop }, context),
  ];
}

/** Draws each message on a dark plate, the newest lowest. Those that do not fit are left out. */
export function drawMessages(
  messages: readonly MessageState[],
  context: DrawContext,
): Placement[] {
  const { size, layouts, measureText } = context;
  if (messages.length === 0) return [];
  const look = lookOf(size, WHITE);
  const em = look.font.sizePx;
  const padding = MESSAGES.padding * em;
  const left = size.width * MESSAGE_CORNER.x;
  const width = Math.min(MESSAGES.width * em, size.width - 2 * left);

  let bottom = size.height * MESSAGE_CORNER.y;
  return messages.toReversed().flatMap(({ text, colors, framesLeft }) => {
    const block = layouts.block(text, look, width, measureText);
    const widest = block.lines.reduce((most, line) => Math.max(most, line.width), 0);
    const height = block.lines.length * block.lineHeight + 2 * padding;
    const plate = { x: left - padding, y: bottom - height, width: widest + 2 * padding, height };
    if (widest === 0 || bottom <= 0) return [];
    bottom = plate.y - MESSAGES.gap * em;
    const rows = block.lines.map(({ sprite }) => sprite.text);
    const opacity = Math.min(1, framesLeft / MESSAGES.fadeFrames);
    return [
      fill(plate, 0, { opacity: opacity * MESSAGES.opacity }),
      ...placeRows(
        { text, colors, rows },
        look,
        { x: left, y: plate.y + padding, opacity },
        context,
      ),
    ];
  });
}

interface WrappedText {
  readonly text: string;
  readonly colors?: readonly ColorChange[];
  /** Pieces of `text`, in order. */
  readonly rows: readonly string[];
}

/** Places each row as one sprite for each of its colours, from the top left corner `at`. */
function placeRows(
  { text, colors = [], rows }: WrappedText,
  look: TextStyle,
  at: { x: number; y: number; opacity?: number },
  { layouts, measureText }: DrawContext,
): Placement[] {
  const { ascent, lineHeight } = layouts.block("", look, Infinity, measureText);
  const whole = text.replaceAll("\t", " ");
  let end = 0;
  return rows.flatMap((row, index) => {
    const start = whole.indexOf(row, end);
    const y = at.y + index * lineHeight;
    end = start + row.length;
    if (y < 0) return [];
    const first = { at: start, rgb: colors.findLast((change) => change.at <= start)?.rgb };
    const runs = [first, ...colors.filter((change) => change.at > start && change.at < end)];
    return runs.flatMap(({ at: from, rgb }, run) => {
      const piece = whole.slice(from, runs[run + 1]?.at ?? end);
      if (piece.trim() === "") return [];
      const indent = from > start ? measureText(whole.slice(start, from), look.font).width : 0;
      const sprite = textSprite(
        piece,
        rgb === undefined ? look : { ...look, color: cssColor(rgb) },
      );
      return [place(sprite, at.x + indent, y + ascent, { opacity: at.opacity })];
    });
  });
}

// The line of dialogue and the message area. Lengths are in ems of their font.
import { fill, place, type Placement } from "../frame/frame.ts";
import type { Size } from "../frame/geometry.ts";
import { cssColor } from "../frame/pixels.ts";
import type { TextStyle } from "../frame/sprite.ts";
import type { Block, DrawContext } from "./layouts.ts";
import type { DialogueState, MessageState } from "./state.ts";

const GOLD = 0xffcc33;
const WHITE = 0xffffff;
const SMALLEST_EM_PX = 10;
const DIALOGUE = { measure: 54, padding: 0.45, indent: 0.9, rule: 0.15, veil: 0.72 };
const MESSAGES = { measure: 36, padding: 0.4, gap: 0.25, veil: 0.5, fadeFrames: 15 };
/** The message area's bottom left corner, in shares of the display. */
const MESSAGE_CORNER = { x: 0.05, y: 0.68 };

/** A speaker and two lines just fill the letterbox's bar. */
function lookOf({ width, height }: Size, rgb: number, bold = false): TextStyle {
  const sizePx = Math.max(SMALLEST_EM_PX, Math.floor(Math.min(height / 36, width / 44)));
  return {
    font: { family: "Arial", sizePx, bold },
    color: cssColor(rgb),
    shadowPx: Math.ceil(sizePx / 24),
  };
}

/** In the lower bar, or on a dark band where there is no bar or the words outgrow it. */
export function drawDialogue(
  { speaker, text }: DialogueState,
  barHeight: number,
  { size, layouts, measureText }: DrawContext,
): Placement[] {
  const look = lookOf(size, WHITE);
  const em = look.font.sizePx;
  const width = Math.min(DIALOGUE.measure * em, size.width - 4 * em);
  const name = layouts.block(speaker, lookOf(size, GOLD, true), width, measureText);
  const words = layouts.block(text, look, width, measureText);
  const { ascent, lineHeight } = words;
  const lines = [...name.lines.slice(0, speaker ? 1 : 0), ...words.lines]
    .slice(0, Math.floor(size.height / lineHeight) - 1);

  const height = lines.length * lineHeight;
  const bandHeight = Math.max(Math.trunc(size.height / 8), height + 2 * DIALOGUE.padding * em);
  const band = { x: 0, y: size.height - bandHeight, width: size.width, height: bandHeight };
  const top = band.y + (bandHeight - height) / 2;
  const left = (size.width - width) / 2;
  const rule = { x: left - DIALOGUE.indent * em, y: top, width: DIALOGUE.rule * em, height };
  return [
    fill(band, 0, { opacity: barHeight > 0 ? 1 : DIALOGUE.veil }),
    fill(rule, GOLD),
    ...placeLines({ lines, ascent, lineHeight }, left, top, 1),
  ];
}

/** Each on a dark plate, the newest lowest. Those that no longer fit above it are left out. */
export function drawMessages(
  messages: readonly MessageState[],
  { size, layouts, measureText }: DrawContext,
): Placement[] {
  if (messages.length === 0) return [];
  const look = lookOf(size, WHITE);
  const em = look.font.sizePx;
  const padding = MESSAGES.padding * em;
  const left = size.width * MESSAGE_CORNER.x;
  const width = Math.min(MESSAGES.measure * em, size.width - 2 * left);

  let bottom = size.height * MESSAGE_CORNER.y;
  return messages.toReversed().flatMap(({ text, framesLeft }) => {
    const block = layouts.block(text, look, width, measureText);
    const widest = block.lines.reduce((most, line) => Math.max(most, line.width), 0);
    const height = block.lines.length * block.lineHeight + 2 * padding;
    const plate = { x: left - padding, y: bottom - height, width: widest + 2 * padding, height };
    if (widest === 0 || bottom <= 0) return [];
    bottom = plate.y - MESSAGES.gap * em;
    const opacity = Math.min(1, framesLeft / MESSAGES.fadeFrames);
    return [
      fill(plate, 0, { opacity: opacity * MESSAGES.veil }),
      ...placeLines(block, left, plate.y + padding, opacity),
    ];
  });
}

function placeLines(block: Block, left: number, top: number, opacity: number): Placement[] {
  return block.lines.flatMap(({ sprite, width }, row) => {
    const y = top + row * block.lineHeight;
    return width > 0 && y >= 0 ? [place(sprite, left, y + block.ascent, { opacity })] : [];
  });
}

// Messages as plain lines from a corner down, for a style that asks for that.
import { place, type Placement } from "../frame/frame.ts";
import { cssColor } from "../frame/pixels.ts";
import { gameFont } from "./font.ts";
import type { CinematicStyle } from "./imports.ts";
import type { DrawContext } from "./layouts.ts";
import type { MessageState } from "./state.ts";

const MAX_SHOWN = 6;
const FADE_FRAMES = 15;

/** The oldest is on top. No line is wrapped. */
export function drawPlainMessages(
  messages: readonly MessageState[],
  { font: spec, rgbs, position }: NonNullable<CinematicStyle["messages"]>,
  { size, style, layouts, measureText }: DrawContext,
): Placement[] {
  const font = gameFont(spec, size, style);
  let top = position.y;
  return messages.slice(-MAX_SHOWN).flatMap(({ text, framesLeft, alternate }) => {
    const look = { font, color: cssColor(rgbs[alternate ? 1 : 0]), shadowPx: 1 };
    const { lines, ascent, lineHeight } = layouts.block(text, look, Infinity, measureText);
    const opacity = Math.min(1, framesLeft / FADE_FRAMES);
    return lines.flatMap(({ sprite }) => {
      const baseline = top + ascent;
      top += lineHeight;
      return baseline - ascent < size.height
        ? [place(sprite, position.x, baseline, { opacity })]
        : [];
    });
  });
}

import { fill, place, type Placement } from "../frame/frame.ts";
import { type Size, wholeOf } from "../frame/geometry.ts";
import { drawCaption } from "./draw_caption.ts";
import { drawDialogue, drawMessages } from "./draw_dialogue.ts";
import { drawPlainMessages } from "./draw_plain_messages.ts";
import { gameFont } from "./font.ts";
import type { Fade } from "./imports.ts";
import type { DrawContext } from "./layouts.ts";
import type { DisplayState, TextState } from "./state.ts";

/** The display's two layers. The mission's own HUD goes between them. */
export interface DisplayLayers {
  readonly fade: Placement[];
  readonly overlay: Placement[];
  /** Only the overlay's letterbox, for when a menu is shown in place of the text. */
  readonly bars: Placement[];
}

/** Where cinematic text goes: the top of its first line, and the width at which it wraps. */
export function textArea({ width, height }: Size): { top: number; wrapWidth: number } {
  return { top: Math.trunc(height * 9 / 10), wrapWidth: width - 20 };
}

/** Text lies above the fade, so that it can be read on a black screen. */
export function drawDisplay(state: DisplayState, context: DrawContext): DisplayLayers {
  const barHeight = state.letterbox ? Math.trunc(context.size.height / 8) : 0;
  const bars = barHeight > 0 ? drawBars(barHeight, context.size) : [];
  return {
    bars,
    fade: state.fade ? drawFade(state.fade, context.size) : [],
    overlay: [
      ...context.style.messages
        ? drawPlainMessages(state.messages, context.style.messages, context)
        : drawMessages(state.messages, context),
      ...state.caption ? drawCaption(state.caption, context) : [],
      ...bars,
      ...state.dialogue ? drawDialogue(state.dialogue, barHeight, context) : [],
      ...state.text ? drawText(state.text, context) : [],
    ],
  };
}

function drawFade({ blend, rgb, opacity, once }: Fade, size: Size): Placement[] {
  const pass = fill(wholeOf(size), rgb, { blend, opacity });
  return blend === "saturate" && !once ? [pass, pass] : [pass];
}

function drawBars(barHeight: number, { width, height }: Size): Placement[] {
  return [0, height - barHeight].map((y) => fill({ x: 0, y, width, height: barHeight }, 0));
}

/** Each line is centred, and a block that would leave the bottom of the screen is lifted. */
function drawText({ text, font }: TextState, context: DrawContext): Placement[] {
  const { size, style, layouts, measureText } = context;
  const area = textArea(size);
  const look = { font: gameFont(font, size, style), color: "#ffffff", shadowPx: 1 };
  const { lines, ascent, lineHeight } = layouts.block(text, look, area.wrapWidth, measureText);
  const top = Math.max(0, Math.min(area.top, size.height - lines.length * lineHeight));
  return lines.slice(0, Math.ceil(size.height / lineHeight)).map(({ sprite, width }, row) =>
    place(sprite, Math.trunc((size.width - width) / 2), top + row * lineHeight + ascent)
  );
}

import { fill, place, type Placement } from "../frame/frame.ts";
import type { Point, Size } from "../frame/geometry.ts";
import { cssColor } from "../frame/pixels.ts";
import { BASE_SIZE, gameFont } from "./font.ts";
import type { CinematicStyle, FontSpec } from "./imports.ts";
import type { DrawContext } from "./layouts.ts";
import type { CaptionState } from "./state.ts";
import { FADING_ALPHAS, MAX_CAPTION_LINES } from "./typing.ts";

// The settings that the game ships with.
const DEFAULT_FONT: FontSpec = { face: "Courier New", points: 12, bold: false };
const DEFAULT_POSITION: Point = { x: 10, y: 340 };
const DEFAULT_RGB = 0xffffff;

const CURSOR_ASPECT = 0.8;

/** A caption's top left corner on this display. */
export function captionOrigin(size: Size, style: CinematicStyle): Point {
  const { x, y } = style.captionPosition ?? DEFAULT_POSITION;
  return {
    x: Math.trunc(x * size.width / BASE_SIZE.width),
    y: Math.trunc(y * size.height / BASE_SIZE.height),
  };
}

/** The font of a caption's line. The first is its title. */
export function captionFont(row: number, style: CinematicStyle): FontSpec {
  return row === 0
    ? style.captionTitleFont ?? { ...DEFAULT_FONT, bold: true }
    : style.captionFont ?? DEFAULT_FONT;
}

/** A line is drawn whole and a clip uncovers it, so that typing makes no new sprites. */
export function drawCaption(caption: CaptionState, context: DrawContext): Placement[] {
  const { size, style, layouts } = context;
  const rgb = style.captionRgb ?? DEFAULT_RGB;
  const opacity = (FADING_ALPHAS[Math.max(0, caption.ageFrames - caption.lifeFrames)] ?? 0) / 255;
  const { x, y: top } = captionOrigin(size, style);

  const placements: Placement[] = [];
  let typed = caption.typed;
  let y = top;
  for (const [row, text] of caption.text.split("\n", MAX_CAPTION_LINES).entries()) {
    const font = gameFont(captionFont(row, style), size, style);
    const look = { font, color: cssColor(rgb), shadowPx: 1 };
    const { runs, edges, ascent, lineHeight } = layouts
      .typedLine(text, look, size.width - x, context);
    const right = x + (edges[Math.min(typed, edges.length) - 1] ?? 0);
    const clip = typed < edges.length
      ? { x: 0, y: 0, width: right, height: size.height }
      : undefined;
    for (const { sprite, left } of runs) {
      if (x + left < right) placements.push(place(sprite, x + left, y + ascent, { opacity, clip }));
    }

    typed -= [...text].length + 1;
    if (typed < 0) {
      const block = { x: right, y, width: lineHeight * CURSOR_ASPECT, height: lineHeight };
      if (caption.cursorOn) placements.push(fill(block, rgb, { opacity }));
      break;
    }
    y += lineHeight;
  }
  return placements;
}

import { fill, place, type Placement } from "../frame/frame.ts";
import type { Size } from "../frame/geometry.ts";
import { type Font, type MeasureText, textSprite } from "../frame/sprite.ts";
import { wrapText } from "../frame/wrap.ts";
import type { Cue } from "../text/captions.ts";

const SMALLEST_FONT_PX = 10;
/** The shares of the display that captions may cover, and that is left clear under them. */
const WIDEST = 0.86;
const TALLEST = 0.4;
const BOTTOM_MARGIN = 0.05;
const MAX_AT_ONCE = 4;
/** Enough to read white text over a white picture. */
const PLATE_OPACITY = 0.66;

/** The captions that show at a time: white lines on dark plates, centred at the display's foot. */
export function drawCaptions(
  cues: readonly Cue[],
  atMs: number,
  size: Size,
  measureText: MeasureText,
): Placement[] {
  const showing = cues.filter(({ fromMs, toMs, text }) => text && fromMs <= atMs && atMs < toMs);
  if (showing.length === 0) return [];
  const text = showing.slice(-MAX_AT_ONCE).map((cue) => cue.text).join("\n");
  const { font, lines } = layOut(text, size, measureText);
  const pitch = pitchOf(font);
  const padding = Math.round(font.sizePx * 0.35);
  const top = Math.round(size.height * (1 - BOTTOM_MARGIN)) - lines.length * pitch;

  return lines.flatMap((line, row) => {
    const { width, ascent, descent } = measureText(line, font);
    const x = Math.round((size.width - width) / 2);
    const y = top + row * pitch;
    const plate = { x: x - padding, y, width: width + 2 * padding, height: pitch };
    return [
      fill(plate, 0x000000, { opacity: PLATE_OPACITY }),
      place(textSprite(line, { font, color: "#ffffff" }), x, y + (pitch + ascent - descent) / 2),
    ];
  });
}

/** Whole pixels, so that the plates neither overlap nor part. It leaves room for Hangul and accents. */
function pitchOf(font: Font): number {
  return Math.round(font.sizePx * 1.35);
}

/** Wraps the text, in smaller type if it would otherwise hide too much of the picture. */
function layOut(text: string, size: Size, measureText: MeasureText) {
  const usualPx = Math.min(size.height / 20, size.width / 32);
  for (let sizePx = usualPx;; sizePx *= 0.85) {
    const font: Font = { family: "Arial", sizePx: Math.max(SMALLEST_FONT_PX, Math.round(sizePx)) };
    const widthOf = (run: string) => measureText(run, font).width;
    const lines = text.split("\n").flatMap((line) =>
      wrapEvenly(line, size.width * WIDEST, widthOf)
    );
    const fits = lines.length * pitchOf(font) <= size.height * TALLEST;
    if (fits || font.sizePx === SMALLEST_FONT_PX) return { font, lines };
  }
}

/** Wraps into lines of about one length, so that no word is left alone under a full line. */
function wrapEvenly(text: string, maxWidth: number, widthOf: (run: string) => number): string[] {
  const greedy = wrapText(text, maxWidth, widthOf);
  if (greedy.length === 1) return greedy;
  const even = wrapText(text, Math.min(maxWidth, 1.15 * widthOf(text) / greedy.length), widthOf);
  const wordsOf = (lines: string[]) => lines.join(" ").split(" ").length;
  return even.length === greedy.length && wordsOf(even) <= wordsOf(greedy) ? even : greedy;
}

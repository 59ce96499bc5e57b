import { LRUCache } from "lru-cache";
import type { Canvas, CanvasRenderingContext2D } from "skia-canvas";
import { LARGEST_SIZE } from "../core/frame/geometry.ts";
import { type Font, fontKey, type TextMetrics, type TextSprite } from "../core/frame/sprite.ts";
import { cellOf, cssFont } from "./fonts.ts";
import { newCanvas, type Skia } from "./skia.ts";

/** A character with the marks that sit on it. */
const GLYPH = /\P{M}\p{M}*/gu;

/** Measures and draws single lines of text. */
export class Typesetter {
  readonly #skia: Skia;
  readonly #ruler: CanvasRenderingContext2D;
  readonly #widths = new LRUCache<string, number>({
    maxSize: 2_000_000,
    sizeCalculation: (_, key) => key.length,
  });

  constructor(skia: Skia) {
    this.#skia = skia;
    this.#ruler = newCanvas(skia, { width: 1, height: 1 }).getContext("2d");
  }

  measure(text: string, font: Font): TextMetrics {
    let width = 0;
    for (const run of runsOf(text, font)) width += this.#advance(run, font);
    return { width, ...cellOf(font, this.#skia) };
  }

  /** The line on a canvas of its own, and that canvas's offset from the start of the baseline. */
  draw(
    { text, font, color, shadowPx = 0 }: TextSprite,
  ): { canvas: Canvas; left: number; top: number } {
    const { width, ascent, descent } = this.measure(text, font);
    // Room for what reaches outside the cell: overhangs, stacked accents, a fallback's taller glyphs.
    const margin = Math.ceil(font.sizePx / 4) + shadowPx;
    const canvas = newCanvas(this.#skia, {
      width: Math.min(LARGEST_SIZE.width, Math.ceil(width) + 2 * margin),
      height: Math.min(LARGEST_SIZE.height, ascent + descent + 2 * margin),
    });
    const context = canvas.getContext("2d");
    context.font = cssFont(this.#skia, font);
    const write = (fillStyle: string, offset: number) => {
      context.fillStyle = fillStyle;
      let x = margin + offset;
      for (const run of runsOf(text, font)) {
        if (x > LARGEST_SIZE.width) break;
        context.fillText(run, x, margin + ascent + offset);
        x += this.#advance(run, font);
      }
    };
    if (shadowPx) write("#000", shadowPx);
    write(color, 0);
    return { canvas, left: -margin, top: -margin - ascent };
  }

  #advance(run: string, font: Font): number {
    const key = `${fontKey(font)}|${run}`;
    let width = this.#widths.get(key);
    if (width === undefined) {
      this.#ruler.font = cssFont(this.#skia, font);
      width = this.#ruler.measureText(run).width;
      if (font.wholeAdvances) width = Math.round(width);
      this.#widths.set(key, width);
    }
    return width;
  }
}

function runsOf(text: string, font: Font): readonly string[] {
  return font.wholeAdvances ? text.match(GLYPH) ?? [] : [text];
}

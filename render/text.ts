import { LRUCache } from "lru-cache";
import type { Canvas, CanvasRenderingContext2D } from "skia-canvas";
import { LARGEST_SIZE } from "../core/frame/geometry.ts";
import { type Font, fontKey, type TextMetrics, type TextSprite } from "../core/frame/sprite.ts";
import { cellOf, cssFont } from "./fonts.ts";
import { newCanvas, type Skia } from "./skia.ts";

/** A character with the marks that sit on it. */
const GLYPH = /\P{M}\p{M}*/gu;

/** Unicode promises never to assign it, so it draws as the font's "no such glyph" box. */
const NO_CHARACTER = "\u{10ffff}";

/** Characters that draw nothing, even in a font that has them. */
const BLANK = /^[\p{Zs}\p{Default_Ignorable_Code_Point}]$/u;

/** The font from which macOS draws a different box for each script. */
const LAST_RESORT = /last ?resort/i;

/** All but Latin-1, which the bundled faces have, and control characters, which are not drawn. */
const MAY_BE_MISSING = /[\u{100}-\u{10ffff}]/gu;

/** Measures and draws single lines of text. */
export class Typesetter {
  readonly #skia: Skia;
  readonly #measuring: CanvasRenderingContext2D;
  readonly #widths = new LRUCache<string, number>({
    maxSize: 2_000_000,
    sizeCalculation: (_, key) => key.length,
  });

  readonly #covered = new LRUCache<string, boolean>({ max: 100_000 });

  constructor(skia: Skia) {
    this.#skia = skia;
    this.#measuring = newCanvas(skia, { width: 1, height: 1 }).getContext("2d");
  }

  measure(text: string, font: Font): TextMetrics {
    let width = 0;
    for (const run of runsOf(text, font)) width += this.#advance(run, font);
    return { width, ...cellOf(font, this.#skia) };
  }

  /**
   * Whether any font has a character. It searches as drawing does: the face, Arial, then the rest.
   */
  hasGlyph(character: string, font: Font): boolean {
    if (BLANK.test(character)) return true;
    const key = `${font.family}|${character}`;
    let covered = this.#covered.get(key);
    if (covered === undefined) {
      const context = this.#measuring;
      context.font = cssFont(this.#skia, font);
      const runs = context.measureText(character).lines.flatMap((line) => line.runs);
      covered = !runs.some(({ family }) => LAST_RESORT.test(family)) &&
        context.outlineText(character)?.d !== context.outlineText(NO_CHARACTER)?.d;
      this.#covered.set(key, covered);
    }
    return covered;
  }

  /** The first character of a line that would be drawn as a box. */
  missingIn({ text, font }: TextSprite): string | undefined {
    return text.match(MAY_BE_MISSING)?.find((character) => !this.hasGlyph(character, font));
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
      this.#measuring.font = cssFont(this.#skia, font);
      width = this.#measuring.measureText(run).width;
      if (font.wholeAdvances) width = Math.round(width);
      this.#widths.set(key, width);
    }
    return width;
  }
}

function runsOf(text: string, font: Font): readonly string[] {
  // No font has a control character, so it would be drawn as a box.
  const shown = text.replace(/\p{Cc}/gu, " ");
  return font.wholeAdvances ? shown.match(GLYPH) ?? [] : [shown];
}

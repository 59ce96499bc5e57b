import type { Font } from "../core/frame/sprite.ts";
import type { Fonts } from "../core/proofread/fonts.ts";
import { cssFont, hasFace } from "./fonts.ts";
import { loadSkia, newCanvas } from "./skia.ts";
import { Typesetter } from "./text.ts";

/** Unicode promises never to assign it, so it draws as the font's "no such glyph" box. */
const NO_CHARACTER = "\u{10ffff}";

/** What leaves no mark even in a font that has it. */
const BLANK = /^[\p{Zs}\p{Default_Ignorable_Code_Point}]$/u;

/** The font from which macOS draws a different box for each script. */
const LAST_RESORT = /last ?resort/i;

/** The fonts of this machine, for measuring without drawing. */
export async function loadFonts(): Promise<Fonts> {
  const skia = await loadSkia();
  const typesetter = new Typesetter(skia);
  const context = newCanvas(skia, { width: 1, height: 1 }).getContext("2d");

  // The character goes through the same search as when it is drawn: the face's own character map,
  // then Arial's, then those of every installed font. Only if all lack it does the box come back.
  function hasGlyph(character: string, font: Font): boolean {
    if (BLANK.test(character)) return true;
    context.font = cssFont(skia, font);
    const runs = context.measureText(character).lines.flatMap((line) => line.runs);
    return !runs.some(({ family }) => LAST_RESORT.test(family)) &&
      context.outlineText(character)?.d !== context.outlineText(NO_CHARACTER)?.d;
  }

  return {
    measureText: (text, font) => typesetter.measure(text, font),
    hasFace: (family) => hasFace(skia, family),
    hasGlyph,
  };
}

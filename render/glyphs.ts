import type { Fonts } from "../core/proofread/fonts.ts";
import { hasFace } from "./fonts.ts";
import { loadSkia } from "./skia.ts";
import { Typesetter } from "./text.ts";

/** The fonts of this machine, for measuring without drawing. */
export async function loadFonts(): Promise<Fonts> {
  const skia = await loadSkia();
  const typesetter = new Typesetter(skia);
  return {
    measureText: (text, font) => typesetter.measure(text, font),
    hasFace: (family) => hasFace(skia, family),
    hasGlyph: (character, font) => typesetter.hasGlyph(character, font),
  };
}

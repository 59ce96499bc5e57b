import type { Font, MeasureText } from "../frame/sprite.ts";

/** What proofreading needs to know of the machine's fonts. */
export interface Fonts {
  readonly measureText: MeasureText;
  /** Whether any font has this character, so that it does not draw as a box. */
  hasGlyph(character: string, font: Font): boolean;
  /** Whether a face is installed, and not replaced by another. */
  hasFace(family: string): boolean;
}

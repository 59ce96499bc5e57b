import { fontForCharacter, gameFont } from "../../../cinematic/font.ts";
import type { CinematicStyle, FontSpec } from "../../../cinematic/imports.ts";
import type { Size } from "../../../frame/geometry.ts";
import { type Font, fontKey } from "../../../frame/sprite.ts";
import type { Fonts } from "../../../proofread/fonts.ts";

/** One font on one display, measured as the original game does: a character at a time. */
export class Ruler {
  readonly lineHeight: number;
  readonly #fonts: Fonts;
  readonly #font: Font;
  readonly #style: CinematicStyle;
  readonly #advances = new Map<string, number>();
  readonly #covered = new Map<string, boolean>();

  constructor(fonts: Fonts, font: Font, style: CinematicStyle) {
    this.#fonts = fonts;
    this.#font = font;
    this.#style = style;
    const { ascent, descent } = fonts.measureText(" ", font);
    this.lineHeight = ascent + descent;
  }

  advance(character: string): number {
    return this.#advances.getOrInsertComputed(character, () => {
      const drawn = character === "\t" ? " " : character;
      // The game gives W one more pixel, since it overhangs.
      return this.#fonts.measureText(drawn, this.fontFor(drawn)).width + (drawn === "W" ? 1 : 0);
    });
  }

  width(text: string): number {
    let width = 0;
    for (const character of text) width += this.advance(character);
    return width;
  }

  /** The game draws each half of a surrogate pair alone, and no font has those. */
  canDraw(character: string): boolean {
    return this.#covered.getOrInsertComputed(
      character,
      () =>
        /^[\n\t -~]$/.test(character) ||
        (character.length === 1 && this.#fonts.hasGlyph(character, this.fontFor(character))),
    );
  }

  fontFor(character: string): Font {
    return fontForCharacter(character, this.#font, this.#style);
  }
}

/** Fonts scale as in the original game, unless `Language.ini` chooses another way. */
export function originalStyle(style: CinematicStyle): CinematicStyle {
  return { fontSizeMethod: "CLASSIC", ...style };
}

/** The rulers of one run. Each is kept, so that a folder of maps measures a character once. */
export class Rulers {
  readonly #fonts: Fonts;
  readonly #rulers = new Map<string, Ruler>();
  readonly #faces = new Map<string, boolean>();

  constructor(fonts: Fonts) {
    this.#fonts = fonts;
  }

  for(spec: FontSpec, size: Size, style: CinematicStyle): Ruler {
    const font = gameFont(spec, size, originalStyle(style));
    return this.#rulers.getOrInsertComputed(
      `${fontKey(font)}|${style.unicodeFace}`,
      () => new Ruler(this.#fonts, font, style),
    );
  }

  hasFace(family: string): boolean {
    return this.#faces.getOrInsertComputed(family, () => this.#fonts.hasFace(family));
  }
}

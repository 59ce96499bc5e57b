// An .fnt file: a bitmap font whose glyphs are all as high, with no baseline and no kerning.
import { ByteReader } from "../../bytes.ts";
import type { ArtFont } from "../../ui/art.ts";
import { CLEAR, colored } from "./palette.ts";

const VERSIONS = ["1.\0\0", "2.\0\0"];
const MAX_ENTRIES = 4096;
/** A file may have more entries, but a character is one byte. */
const CODES = 256;
const MAX_GLYPH_PX = 128;
/** Coverage runs from 1 to this. The game's fonts also use 16, which it has no colour for. */
const FULL_COVERAGE = 15;

export interface Glyph {
  /** Also its advance. */
  readonly width: number;
  /** A byte for each pixel, row by row. */
  readonly levels: Uint8Array;
}

export interface BitmapFont {
  readonly height: number;
  /** By character code. */
  readonly glyphs: readonly (Glyph | undefined)[];
}

export function parseFont(bytes: Uint8Array, file: string): BitmapFont {
  const reader = new ByteReader(bytes, file);
  const length = (least: number) => {
    const px = reader.u32();
    if (px >= least && px <= MAX_GLYPH_PX) return px;
    throw reader.error(`A glyph's size of ${px} is not from ${least} to ${MAX_GLYPH_PX} pixels`);
  };
  if (!VERSIONS.includes(reader.tag())) throw reader.error("It is not a font", { offset: 0 });
  const entries = Math.min(reader.u32(), MAX_ENTRIES);
  const height = length(1);
  reader.skip(4);
  const glyphs = Array.from({ length: entries }, () => reader.u32()).map((offset) => {
    if (offset === 0) return undefined;
    reader.offset = 0;
    reader.skip(offset);
    const width = length(0);
    return { width, levels: reader.bytes(width * height) };
  });
  return { height, glyphs };
}

/**
 * A font whose bytes are coverage, for text in `codePage`. Its pixels are opaque: a faint level
 * paints a dark colour, and does not blend.
 */
export function coverageFont({ height, glyphs }: BitmapFont, codePage: string): ArtFont {
  const characters = new TextDecoder(codePage).decode(Uint8Array.from(Array(CODES).keys()));
  const byCharacter = new Map([...characters].map((character, code) => [character, glyphs[code]]));
  const glyphsOf = (text: string) => [...text.normalize()].map((it) => byCharacter.get(it));
  return {
    height,
    widthOf(text) {
      const widths = glyphsOf(text).map((glyph) => glyph?.width ?? 0);
      return widths.includes(0) ? undefined : widths.reduce((sum, width) => sum + width, 0);
    },
    draw(text, rgb, brightness) {
      const line = glyphsOf(text).filter((glyph) => glyph !== undefined);
      const width = Math.max(1, line.reduce((sum, glyph) => sum + glyph.width, 0));
      const indices = new Int16Array(width * height).fill(CLEAR);
      let left = 0;
      for (const glyph of line) {
        glyph.levels.forEach((level, at) => {
          if (level < 1 || level > FULL_COVERAGE) return;
          indices[Math.floor(at / glyph.width) * width + left + at % glyph.width] = level;
        });
        left += glyph.width;
      }
      return colored({ width, height, indices }, ramp(rgb, brightness));
    },
  };
}

/** A palette with a colour for each level of coverage. */
function ramp(rgb: number, brightness: number): Uint8Array {
  const channels = [rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff];
  return Uint8Array.from(
    { length: (FULL_COVERAGE + 1) * 3 },
    (_, at) => Math.round(channels[at % 3] * Math.floor(at / 3) / FULL_COVERAGE * brightness),
  );
}

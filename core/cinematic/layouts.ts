import { LRUCache } from "lru-cache";
import type { Size } from "../frame/geometry.ts";
import {
  type Font,
  fontKey,
  type MeasureText,
  type TextSprite,
  textSprite,
  type TextStyle,
} from "../frame/sprite.ts";
import { wrapText } from "../frame/wrap.ts";
import { fontForCharacter } from "./font.ts";
import type { CinematicStyle } from "./imports.ts";

/** Enough for eight players of different display widths, each showing every kind of text. */
const MAX_LAYOUTS = 128;

/** What is needed to draw any part of the display. */
export interface DrawContext {
  readonly size: Size;
  readonly style: CinematicStyle;
  readonly measureText: MeasureText;
  readonly layouts: Layouts;
}

/** Lines of one font, measured. */
export interface Block {
  readonly lines: readonly { readonly sprite: TextSprite; readonly width: number }[];
  readonly ascent: number;
  readonly lineHeight: number;
}

/** One unwrapped line, as runs of one face each, and where each of its characters ends. */
export interface TypedLine {
  readonly runs: readonly { readonly sprite: TextSprite; readonly left: number }[];
  readonly edges: readonly number[];
  readonly ascent: number;
  readonly lineHeight: number;
}

/** Caches the layouts of one display, by text, style and width. */
export class Layouts {
  readonly #blocks = new LRUCache<string, Block>({ max: MAX_LAYOUTS });
  readonly #typedLines = new LRUCache<string, TypedLine>({ max: MAX_LAYOUTS });

  /** A text wrapped to a width. */
  block(text: string, look: TextStyle, maxWidth: number, measureText: MeasureText): Block {
    return cached(this.#blocks, keyOf(text, look, maxWidth), () => {
      const widthOf = (piece: string) => measureText(piece, look.font).width;
      const lines = wrapText(text.replaceAll("\t", " "), maxWidth, widthOf)
        .map((line) => ({ sprite: textSprite(line, look), width: widthOf(line) }));
      return { lines, ...cellOf(look, measureText) };
    });
  }

  /** Lays out a line that will be typed. Characters that begin beyond `maxWidth` are left out. */
  typedLine(text: string, look: TextStyle, maxWidth: number, context: DrawContext): TypedLine {
    const { style, measureText } = context;
    return cached(this.#typedLines, keyOf(text, look, maxWidth), () => {
      const runs: { text: string; font: Font; left: number }[] = [];
      const edges: number[] = [];
      let edge = 0;
      for (const character of text.replaceAll("\t", " ")) {
        if (edge >= maxWidth) break;
        const font = fontForCharacter(character, look.font, style);
        const run = runs.at(-1);
        if (run?.font.family === font.family) run.text += character;
        else runs.push({ text: character, font, left: edge });
        edges.push(edge += measureText(character, font).width);
      }
      return {
        runs: runs.filter(({ text }) => text.trim() !== "")
          .map(({ text, font, left }) => ({ sprite: textSprite(text, { ...look, font }), left })),
        edges,
        ...cellOf(look, measureText),
      };
    });
  }
}

function cellOf({ font }: TextStyle, measureText: MeasureText) {
  const { ascent, descent } = measureText(" ", font);
  return { ascent: Math.round(ascent), lineHeight: Math.round(ascent + descent) };
}

function keyOf(text: string, { font, color, shadowPx }: TextStyle, maxWidth: number): string {
  return `${fontKey(font)}|${color}|${shadowPx}|${maxWidth}|${text}`;
}

function cached<T extends object>(cache: LRUCache<string, T>, key: string, make: () => T): T {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

import type { Size } from "./geometry.ts";

/** A typeface at one size. */
export interface Font {
  /** `Arial`, `Times New Roman`, `Courier New` and `Menu` are bundled; others are the system's. */
  readonly family: string;
  /** The height of the em. */
  readonly sizePx: number;
  /** Regular unless set. */
  readonly bold?: boolean;
  /** Upright unless set. */
  readonly italic?: boolean;
  /** Sets each character at a whole pixel with no kerning, as Windows games did. */
  readonly wholeAdvances?: boolean;
}

/** The size of one line of text, in pixels. The line pitch is `ascent + descent`. */
export interface TextMetrics {
  /** The sum of the advances. */
  readonly width: number;
  /** From the top of the font's cell to the baseline. */
  readonly ascent: number;
  /** From the baseline to the bottom of the cell. */
  readonly descent: number;
}

/** Measures one line of text. The renderer supplies it, so that layout needs no canvas. */
export type MeasureText = (text: string, font: Font) => TextMetrics;

/** How a run of text looks. */
export interface TextStyle {
  /** Its typeface and size. */
  readonly font: Font;
  /** A CSS colour. */
  readonly color: string;
  /** The offset, right and down, of a black drop shadow. None unless set. */
  readonly shadowPx?: number;
}

/** One line of text. It is placed by the left end of its baseline. */
export interface TextSprite extends TextStyle {
  /** Which member of the union this is. */
  readonly kind: "text";
  /** The same for any two sprites that look the same. */
  readonly key: string;
  /** What it says. */
  readonly text: string;
}

/** A picture that a named painter draws. It is placed by its top left corner. */
export interface ShapeSprite extends Size {
  /** Which member of the union this is. */
  readonly kind: "shape";
  /** The same for any two sprites that look the same. */
  readonly key: string;
  /** The name under which its painter is registered. */
  readonly painter: string;
  /** Plain data that, with the size, decides all that the painter draws. */
  readonly args: unknown;
}

/** Something to draw. Its key is made from its content, so it is rasterised and sent only once. */
export type Sprite = TextSprite | ShapeSprite;

/** Makes the sprite for one line of text. */
export function textSprite(text: string, { font, color, shadowPx = 0 }: TextStyle): TextSprite {
  const key = `${fontKey(font)}|${color}|${shadowPx}|${text}`;
  return { kind: "text", key, text, font, color, shadowPx };
}

/** Makes the sprite for a picture of this size, which `painter` draws from `args`. */
export function shapeSprite(painter: string, size: Size, args: unknown = null): ShapeSprite {
  const width = Math.max(1, Math.round(size.width));
  const height = Math.max(1, Math.round(size.height));
  const key = `${width}x${height}|${painter}|${JSON.stringify(args)}`;
  return { kind: "shape", key, painter, width, height, args };
}

export function fontKey({ family, sizePx, bold, italic, wholeAdvances }: Font): string {
  return `${family}|${sizePx}${bold ? "b" : ""}${italic ? "i" : ""}${wholeAdvances ? "w" : ""}`;
}

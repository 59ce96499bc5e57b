// StarLancer's layout rules. Offsets and sizes are given for 640x480 and multiplied by the scale;
// anchors are fractions of the screen. Results are in output pixels.
import { fill, place, type Placement, type SpritePlacement } from "../frame/frame.ts";
import type { Point, Rect, Size } from "../frame/geometry.ts";
import { roundHalfEven } from "../frame/round.ts";
import { type Font, type MeasureText, shapeSprite, textSprite } from "../frame/sprite.ts";
import { wrapText } from "../frame/wrap.ts";
import { FONTS, MIN_TEXT_SHARE } from "./estimated_metrics.ts";
import type { MenuUser } from "./menu.ts";
import { painterName, type ShapeArgs, type ShapeName, SHAPES } from "./shapes.ts";

export const COLORS = {
  orange: "#fe851a",
  white: "#ffffff",
  yellow: "#ffff00",
  blue: "#40bcff",
} as const;

/** A place on the screen: an anchor, in fractions of it, and an offset from there. */
export interface Spot {
  readonly across: number;
  readonly down: number;
  readonly x?: number;
  readonly y?: number;
}

/** Which part of a shape or a text is at its point. */
export type Align = "start" | "center" | "end";

/** One line of text, by its offset from some point to the top of its font's cell. */
export interface Caption extends Partial<Point> {
  readonly text: string;
  /** Small unless set. */
  readonly font?: keyof typeof FONTS;
  /** `start` unless set. */
  readonly align?: Align;
  /** Orange unless set. */
  readonly color?: string;
  /** A wider text is shrunk, and then cut. */
  readonly maxWidth: number;
}

/** Something laid out: its hit box, and its plain and highlighted looks. */
export interface Piece {
  readonly box: Rect;
  readonly plain: SpritePlacement;
  readonly lit: SpritePlacement;
}

/** No line of the menu has room for more characters, so no more are measured. */
const LONGEST_LINE = 400;

/** The game's buttons, 20 apart, suit a finger narrower than `min`. Above `max`, items would not fit. */
const FINGER = { min: 34, max: 72 };

/** The distance from a length's start to its aligned point. */
const ALIGN_OFFSET: Record<Align, (length: number) => number> = {
  start: () => 0,
  center: (length) => Math.floor(length / 2),
  end: (length) => length,
};

export class Layout {
  readonly size: Size;
  readonly scale: number;
  /** The thickness of a line that is one pixel at 640x480. */
  readonly hairline: number;
  /**
   * A fingertip's width at 640x480, if the game's own layout is too small for the player's finger.
   * Screens then use larger items. Otherwise it is 0.
   */
  readonly finger: number;
  readonly #measureText: MeasureText;

  constructor({ size, scale, input, measureText }: MenuUser) {
    this.size = size;
    this.scale = scale ?? Math.min(size.width / 640, size.height / 480);
    this.hairline = Math.max(1, Math.floor(this.scale));
    const finger = Math.round(input.fingerPx / this.scale);
    this.finger = finger < FINGER.min ? 0 : Math.min(finger, FINGER.max);
    this.#measureText = measureText;
  }

  px(length: number): number {
    return roundHalfEven(length * this.scale);
  }

  point({ across, down, x = 0, y = 0 }: Spot): Point {
    // The game works in 32-bit floats, which decides on which side of a half a product falls.
    const share = (whole: number, part: number) =>
      roundHalfEven(Math.fround(whole * Math.fround(part)));
    return {
      x: share(this.size.width, across) + this.px(x),
      y: share(this.size.height, down) + this.px(y),
    };
  }

  /** How far a spot is above the screen's bottom edge, at 640x480. */
  roomBelow(spot: Spot): number {
    return (this.size.height - this.point(spot).y) / this.scale;
  }

  /** The rectangle whose top left corner is at a spot. */
  rect(corner: Spot, width: number, height: number): Rect {
    const from = this.point(corner);
    const to = this.point(moved(corner, width, height));
    return { ...from, width: to.x - from.x, height: to.y - from.y };
  }

  /** A shape's box is one pixel smaller than its picture, and starts one pixel further in. */
  shape(name: ShapeName, at: Point, across: Align = "center", down: Align = "center"): Piece {
    const size = { width: this.px(SHAPES[name].width), height: this.px(SHAPES[name].height) };
    const [width, height] = [size.width - 1, size.height - 1];
    const [x, y] = [at.x - ALIGN_OFFSET[across](width), at.y - ALIGN_OFFSET[down](height)];
    const look = (args: ShapeArgs) => place(shapeSprite(painterName(name), size, args), x, y);
    const box = { x: x + 1, y: y + 1, width, height };
    return { box, plain: look({ lit: false }), lit: look({ lit: true }) };
  }

  /** An orange text turns white when highlighted. Other colours have a meaning, and stay. */
  text(caption: Caption, from: Spot): Piece {
    const { font: face = "small", align = "start", color } = caption;
    const { text, font } = this.#fit(caption.text, face, caption.maxWidth * this.scale);
    const width = Math.round(this.#measureText(text, font).width);
    const at = this.point(moved(from, caption.x ?? 0, caption.y ?? 0));
    const box = {
      x: at.x - ALIGN_OFFSET[align](width),
      y: at.y,
      width,
      height: this.px(FONTS[face].cell),
    };
    const baseline = box.y + this.px(FONTS[face].baseline);
    const look = (color: string) =>
      place(textSprite(text, { font, color, shadowPx: this.hairline }), box.x, baseline);
    return { box, plain: look(color ?? COLORS.orange), lit: look(color ?? COLORS.white) };
  }

  /** The width of a text in the small font, at 640x480. */
  widthOf(text: string): number {
    return this.#measureText(text, this.#font("small")).width / this.scale;
  }

  /** Breaks a text in the small font, and keeps its first lines. */
  wrap(text: string, maxWidth: number, maxLines: number): string[] {
    const start = text.slice(0, LONGEST_LINE * maxLines);
    return wrapText(start, maxWidth, (piece) => this.widthOf(piece), { hyphenate: true })
      .slice(0, maxLines);
  }

  /** A horizontal line that starts at a point. */
  rule({ x, y }: Point, width: number, rgb: number): Placement {
    return fill({ x, y, width, height: this.hairline }, rgb);
  }

  #font(face: keyof typeof FONTS, share = 1): Font {
    return { family: "Menu", sizePx: Math.floor(FONTS[face].sizePx * this.scale * share * 4) / 4 };
  }

  #fit(whole: string, face: keyof typeof FONTS, roomPx: number): { text: string; font: Font } {
    const text = whole.slice(0, LONGEST_LINE).replace(/\p{Cc}/gu, " ");
    const share = roomPx / this.#measureText(text, this.#font(face)).width;
    if (!(share < 1)) return { text, font: this.#font(face) };
    const font = this.#font(face, Math.max(share, MIN_TEXT_SHARE));
    if (share >= MIN_TEXT_SHARE) return { text, font };
    const [start] = wrapText(text, roomPx, (piece) => this.#measureText(`${piece}…`, font).width);
    return { text: `${start}…`, font };
  }
}

export function moved(spot: Spot, x: number, y: number): Spot {
  return { across: spot.across, down: spot.down, x: (spot.x ?? 0) + x, y: (spot.y ?? 0) + y };
}

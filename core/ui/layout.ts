// StarLancer's layout rules. Offsets and sizes are given for 640x480 and multiplied by the scale;
// anchors are fractions of the screen. Results are in output pixels.
import { fill, place, type Placement, type SpritePlacement } from "../frame/frame.ts";
import type { Point, Rect, Size } from "../frame/geometry.ts";
import { roundHalfEven } from "../frame/round.ts";
import { type Font, type MeasureText, shapeSprite, textSprite } from "../frame/sprite.ts";
import { wrapText } from "../frame/wrap.ts";
import {
  type ArrowBox,
  ART_SHAPE,
  ART_TEXT,
  type ArtShape,
  type ArtShapeArgs,
  type ArtShapeName,
  type ArtTextArgs,
  type Face,
  type Look,
  type MenuArt,
} from "./art.ts";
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
export interface TextLine extends Partial<Point> {
  readonly text: string;
  /** Small unless set. */
  readonly font?: Face;
  /** `start` unless set. */
  readonly align?: Align;
  /** Orange unless set. */
  readonly color?: string;
  /** A wider text is shrunk, and then cut. */
  readonly maxWidth: number;
}

/** Something laid out: its hit box, and its looks. */
export interface Piece {
  readonly box: Rect;
  readonly plain: SpritePlacement;
  readonly lit: SpritePlacement;
  readonly dimmed: SpritePlacement;
  /** While the pointer's button is down on it. Only a game's art has this look. */
  readonly pressed?: SpritePlacement;
}

/** The built-in art is dimmed by making it half transparent. */
const HALF_ALPHA = 128;

/** No line of the menu has room for more characters, so no more are measured. */
const LONGEST_LINE = 400;

/** A finger narrower than `min` can use the game's own buttons. Items wider than `max` do not fit. */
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
  readonly #art?: MenuArt;

  constructor({ size, scale, input, measureText, art }: MenuUser) {
    this.size = size;
    this.scale = scale ?? Math.min(size.width / 640, size.height / 480);
    this.hairline = Math.max(1, Math.floor(this.scale));
    const finger = Math.round(input.fingerPx / this.scale);
    this.finger = finger < FINGER.min ? 0 : Math.min(finger, FINGER.max);
    this.#measureText = measureText;
    this.#art = art;
  }

  px(length: number): number {
    return roundHalfEven(length * this.scale);
  }

  point({ across, down, x = 0, y = 0 }: Spot): Point {
    // The game multiplies in 32-bit floats, which changes how some products are rounded.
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
    const art = this.#art?.shapes[name];
    if (art) return this.#artShape(name, art, at, across, down);
    const size = { width: this.px(SHAPES[name].width), height: this.px(SHAPES[name].height) };
    const [width, height] = [size.width - 1, size.height - 1];
    const [x, y] = [at.x - ALIGN_OFFSET[across](width), at.y - ALIGN_OFFSET[down](height)];
    const look = (args: ShapeArgs) => place(shapeSprite(painterName(name), size, args), x, y);
    const box = { x: x + 1, y: y + 1, width, height };
    return builtInPiece(box, look({ lit: false }), look({ lit: true }));
  }

  /** The box behind a pair of arrows, if the game's art has one. */
  arrowBox(name: ArrowBox, at: Spot, across: Align, down: Align): Placement[] {
    const art = this.#art?.shapes[name];
    return art ? [this.#artShape(name, art, this.point(at), across, down).plain] : [];
  }

  /** An orange text turns white when highlighted. Other colours have a meaning, and stay. */
  text(textLine: TextLine, from: Spot): Piece {
    const { font: face = "small", align = "start", color } = textLine;
    const [plain, lit] = [color ?? COLORS.orange, color ?? COLORS.white];
    const line = textLine.text.slice(0, LONGEST_LINE).replace(/\p{Cc}/gu, " ");
    const at = this.point(moved(from, textLine.x ?? 0, textLine.y ?? 0));
    const boxOf = (width: number, height: number) => (
      { x: at.x - ALIGN_OFFSET[align](width), y: at.y, width, height: this.px(height) }
    );

    const size = this.#sizeInArt(line, face, textLine.maxWidth);
    if (size) {
      const box = boxOf(this.px(size.width), size.height);
      const look = (color: string, brightness: number) => {
        const args: ArtTextArgs = { face, text: line, color, brightness };
        return place(shapeSprite(ART_TEXT, box, args), box.x, box.y);
      };
      return { box, plain: look(plain, 1), lit: look(lit, 1), dimmed: look(plain, 0.5) };
    }

    const { text, font } = this.#fit(line, face, textLine.maxWidth * this.scale);
    const box = boxOf(Math.round(this.#measureText(text, font).width), FONTS[face].cell);
    const baseline = box.y + this.px(FONTS[face].baseline);
    const look = (color: string) =>
      place(textSprite(text, { font, color, shadowPx: this.hairline }), box.x, baseline);
    return builtInPiece(box, look(plain), look(lit));
  }

  /** The width of a text in the small font, at 640x480. */
  widthOf(text: string): number {
    return this.#art?.fonts?.small?.widthOf(text) ??
      this.#measureText(text, this.#font("small")).width / this.scale;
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

  #artShape(name: ArtShapeName, art: ArtShape, at: Point, across: Align, down: Align): Piece {
    const [width, height] = [this.px(art.bounds.width), this.px(art.bounds.height)];
    const x = at.x + this.px(art.origin.x) - ALIGN_OFFSET[across](width);
    const y = at.y + this.px(art.origin.y) - ALIGN_OFFSET[down](height);
    const placed = (look: Look) => {
      const picture = art[look];
      if (!picture) return undefined;
      const size = { width: this.px(picture.width), height: this.px(picture.height) };
      const sprite = shapeSprite(ART_SHAPE, size, { name, look } satisfies ArtShapeArgs);
      return place(sprite, x + this.px(picture.x), y + this.px(picture.y));
    };
    const lit = (placed("lit") ?? placed("plain"))!;
    const plain = placed("plain") ?? { ...lit, alpha: 0 };
    const box = { x, y, width, height };
    return { box, plain, lit, dimmed: placed("dimmed") ?? plain, pressed: placed("pressed") };
  }

  /** A line's size in the game's font, if that has its characters and the line fits. */
  #sizeInArt(line: string, face: Face, maxWidth: number): Size | undefined {
    const font = this.#art?.fonts?.[face];
    const width = font?.widthOf(line);
    if (!font || !width || this.px(width) > this.size.width) return undefined;
    const fits = width <= maxWidth || this.#art?.words?.values().some((word) => word === line);
    return fits ? { width, height: font.height } : undefined;
  }

  #font(face: Face, share = 1): Font {
    return { family: "Menu", sizePx: Math.floor(FONTS[face].sizePx * this.scale * share * 4) / 4 };
  }

  #fit(text: string, face: Face, roomPx: number): { text: string; font: Font } {
    const share = roomPx / this.#measureText(text, this.#font(face)).width;
    if (!(share < 1)) return { text, font: this.#font(face) };
    const font = this.#font(face, Math.max(share, MIN_TEXT_SHARE));
    if (share >= MIN_TEXT_SHARE) return { text, font };
    const [start] = wrapText(text, roomPx, (piece) => this.#measureText(`${piece}…`, font).width);
    return { text: `${start}…`, font };
  }
}

function builtInPiece(box: Rect, plain: SpritePlacement, lit: SpritePlacement): Piece {
  return { box, plain, lit, dimmed: { ...plain, alpha: HALF_ALPHA } };
}

export function moved(spot: Spot, x: number, y: number): Spot {
  return { across: spot.across, down: spot.down, x: (spot.x ?? 0) + x, y: (spot.y ?? 0) + y };
}

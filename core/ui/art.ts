// A game's own pictures, fonts and words for the menus. What it lacks is built in.
// Lengths are at 640x480.
import type { Point, Rect, Size } from "../frame/geometry.ts";
import type { FONTS } from "./estimated_metrics.ts";
import type { ShapeName } from "./shapes.ts";

export type Face = keyof typeof FONTS;

/** Pixels, row by row from the top: red, green, blue and straight alpha. */
export interface Bitmap extends Size {
  readonly rgba: Uint8Array;
}

/** A bitmap, and the rectangle that it fills, from the point at which its shape is drawn. */
export interface ArtPicture extends Rect {
  readonly bitmap: Bitmap;
}

export type Look = "plain" | "lit" | "pressed" | "dimmed";

/** A shape with no plain look shows only while it is highlighted. */
export interface ArtShape extends Readonly<Partial<Record<Look, ArtPicture>>> {
  /** The size of the box that is aligned and can be hit. The shape is drawn at its corner. */
  readonly bounds: Size;
  /** Moves that box. */
  readonly origin: Point;
}

/** The box behind a pair of arrows. The built-in arrows need none. */
export type ArrowBox = "box-across" | "box-down";

export type ArtShapeName = ShapeName | ArrowBox;

export interface ArtFont {
  readonly height: number;
  /** `undefined` if the font lacks one of the text's characters. */
  widthOf(text: string): number | undefined;
  /** The text in the colour `0xRRGGBB`, times `brightness`. */
  draw(text: string, rgb: number, brightness: number): Bitmap;
}

export interface MenuArt {
  readonly shapes: Readonly<Partial<Record<ArtShapeName, ArtShape>>>;
  readonly fonts?: Readonly<Partial<Record<Face, ArtFont>>>;
  /** By the labels of core/menus/words.ts. The game's layout fits these, so they never shrink. */
  readonly words?: ReadonlyMap<string, string>;
}

/** The painters of a game's art, and their `args`. */
export const ART_SHAPE = "intermission:art-shape";
export const ART_TEXT = "intermission:art-text";

export interface ArtShapeArgs {
  readonly name: ArtShapeName;
  readonly look: Look;
}

export interface ArtTextArgs {
  readonly face: Face;
  readonly text: string;
  /** As `#rrggbb`. */
  readonly color: string;
  readonly brightness: number;
}

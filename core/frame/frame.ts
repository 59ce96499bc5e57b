import { clamp, type Point, type Rect, type Size } from "./geometry.ts";
import type { ShapeSprite, Sprite } from "./sprite.ts";
import type { StageSet } from "./stage_set.ts";
import type { Shot } from "./stage_shot.ts";

/** A sprite at whole pixels. */
export interface SpritePlacement extends Point {
  /** Which member of the union this is. */
  readonly kind: "sprite";
  /** What to draw. */
  readonly sprite: Sprite;
  /** From 0 to 255, which is opaque. */
  readonly alpha: number;
  /** Nothing is drawn outside this. */
  readonly clip?: Rect;
}

/** How a fill's colour v is combined with the colour c under it: v, c + v, c - v, c v, or 2 c v. */
export type Blend = "normal" | "add" | "subtract" | "multiply" | "saturate";

/** A rectangle of one colour: a bar, a rule or a fade. */
export interface FillPlacement extends Rect {
  /** Which member of the union this is. */
  readonly kind: "fill";
  /** As `0xRRGGBB`. */
  readonly rgb: number;
  /** From 0 to 255, which is opaque. Only the normal blend uses it. */
  readonly alpha: number;
  /** How it is combined with what is under it. */
  readonly blend: Blend;
}

/** One thing drawn. Later placements cover earlier ones. */
export type Placement = SpritePlacement | FillPlacement;

/** What lies under every placement. The screen is black outside `rect`. */
export type Backdrop =
  | { readonly kind: "color"; readonly rgb: number }
  | { readonly kind: "picture"; readonly sprite: ShapeSprite; readonly at: Point }
  | { readonly kind: "movie"; readonly rect: Rect }
  | { readonly kind: "stage"; readonly set: StageSet; readonly shot: Shot };

/** What one player sees, as data. */
export interface Frame {
  /** The display's size. */
  readonly size: Size;
  /** Drawn first. */
  readonly backdrop: Backdrop;
  /** Drawn in order. */
  readonly placements: readonly Placement[];
  /** Sprites that a hover would show, so that they can be sent to a viewer early. */
  readonly upcoming: readonly Sprite[];
  /** From 0.5 to 2, applied last as a gamma ramp. */
  readonly brightness: number;
  /** Whether the system's cursor shows. It does not over a movie, or a menu that draws its own. */
  readonly systemCursor: boolean;
}

export const BLACK: Backdrop = { kind: "color", rgb: 0 };

/** Places a sprite at the nearest whole pixel. `opacity` runs from 0 to 1. */
export function place(
  sprite: Sprite,
  x: number,
  y: number,
  options?: { opacity?: number; clip?: Rect },
): SpritePlacement {
  const alpha = alphaOf(options?.opacity);
  return { kind: "sprite", sprite, x: Math.round(x), y: Math.round(y), alpha, clip: options?.clip };
}

/** Fills a rectangle with `0xRRGGBB`, to the nearest whole pixel. `opacity` runs from 0 to 1. */
export function fill(
  rect: Rect,
  rgb: number,
  options?: { opacity?: number; blend?: Blend },
): FillPlacement {
  return {
    kind: "fill",
    x: Math.round(rect.x),
    y: Math.round(rect.y),
    width: Math.round(rect.width),
    height: Math.round(rect.height),
    rgb,
    alpha: alphaOf(options?.opacity),
    blend: options?.blend ?? "normal",
  };
}

function alphaOf(opacity = 1): number {
  return Math.round(255 * clamp(opacity, 0, 1));
}

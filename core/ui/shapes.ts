// A menu names its shapes and never draws them, so a Game can replace the art of any of them
// by registering a painter of the same name.
import type { Size } from "../frame/geometry.ts";
import { SHAPE_SIZES } from "./estimated_metrics.ts";

/** Each shape's picture size at 640x480. */
export const SHAPES = {
  button: { width: 25, height: 16 },
  joystick: { width: 120, height: 100 },
  speaker: { width: 120, height: 100 },
  monitor: { width: 120, height: 100 },
  track: { width: 189, height: 13 },
  knob: { width: 18, height: 31 },
  ...SHAPE_SIZES,
} as const satisfies Record<string, Size>;

export type ShapeName = keyof typeof SHAPES;

/** What a shape's painter is given as `args`. */
export interface ShapeArgs {
  readonly lit: boolean;
}

export function painterName(shape: string): string {
  return `menu/${shape}`;
}

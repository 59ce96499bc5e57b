// The demo's sky is a flat sheet whose edges meet, so a ship can turn for ever in any direction.
// Lengths are in screen heights.
import type { Point, Size } from "../game_api.ts";

export const SKY: Size = { width: 4.8, height: 3.2 };
export const ORIGIN: Point = { x: 0, y: 0 };

/** Brings a value into a span that is centred on 0. */
export function wrap(value: number, span: number): number {
  return value - span * Math.round(value / span);
}

/** The shortest way across the sky from one point to another. */
export function between(from: Point, to: Point): Point {
  return { x: wrap(to.x - from.x, SKY.width), y: wrap(to.y - from.y, SKY.height) };
}

export function distance(from: Point, to: Point): number {
  const { x, y } = between(from, to);
  return Math.sqrt(x * x + y * y);
}

export function add(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** Turns a point clockwise about the origin. */
export function rotate({ x, y }: Point, radians: number): Point {
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

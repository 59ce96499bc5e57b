// Distances, directions and areas on a map, seen from above.
import type { Position } from "../frame/stage_set.ts";

export const RADIANS_PER_DEGREE = Math.PI / 180;
/** Points that are each this much further round than the last fill a disc evenly. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function distanceBetween(from: Position, to: Position): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The direction from one place to another, in radians anticlockwise from east. */
export function headingTo(from: Position, to: Position): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The place that is a share of the way from one place to another. */
export function mix(from: Position, to: Position, share: number): Position {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Where the member of a crowd with this index stands, at `radius` from the crowd's middle. */
export function crowdOffset(index: number, radius: number): Position {
  const angle = index * GOLDEN_ANGLE;
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
}

/** A place in an area: its middle or, if that is outside, one between two of its corners. */
export function interiorOf(outline: readonly Position[]): Position {
  const mean = (axis: "x" | "y") => outline.reduce((sum, at) => sum + at[axis], 0) / outline.length;
  const middle = { x: mean("x"), y: mean("y") };
  const shortcuts = outline.map((corner, at) =>
    mix(corner, outline[(at + 2) % outline.length], 0.5)
  );
  return [middle, ...shortcuts].find((place) => encloses(outline, place)) ?? middle;
}

/** A line from a place inside a polygon crosses its edges an odd number of times. */
export function encloses(outline: readonly Position[], { x, y }: Position): boolean {
  let inside = false;
  let from = outline[outline.length - 1];
  for (const to of outline) {
    if (from.y > y !== to.y > y && x < from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)) {
      inside = !inside;
    }
    from = to;
  }
  return inside;
}

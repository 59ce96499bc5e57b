// Water is opaque. It is drawn in bands that follow the depth of the ground under it.
import type { StageSet } from "../../core/frame/stage_set.ts";
import { mixColors, varied } from "../../core/stage/color.ts";
import type { Corner, MeshBuilder } from "./mesh.ts";

/** Each band's greatest depth, in heights of a person, and its shares of foam and of the ground's colour. */
const BANDS = [
  { depth: 0.04, foam: 0.6, ground: 0.3 },
  { depth: 0.25, foam: 0.2, ground: 0.35 },
  { depth: 0.7, foam: 0.12, ground: 0.12 },
  { depth: Infinity, foam: 0, ground: 0 },
];

/** Adds the water that lies over a polygon of the ground. */
export function addWater(
  mesh: MeshBuilder,
  set: StageSet,
  ground: readonly Corner[],
  level: number,
  groundColor: number,
  grain: number,
): void {
  let top = level;
  for (const band of BANDS) {
    const bottom = level - band.depth * set.personHeight;
    const part = partAbove(cut(ground, top, -1), bottom);
    top = bottom;
    if (part.length < 3) continue;
    const color = mixColors(
      mixColors(set.colors.water, groundColor, band.ground),
      0xe4f8ff,
      band.foam,
    );
    mesh.polygon(part.map(([x, y]) => [x, y, level]), varied(color, 0.032 * grain));
  }
}

/** The part of a convex polygon that is at or above a height: the same array, if that is all of it. */
export function partAbove(corners: readonly Corner[], z: number): readonly Corner[] {
  return cut(corners, z, 1);
}

function cut(corners: readonly Corner[], z: number, side: 1 | -1): readonly Corner[] {
  const kept = (corner: Corner) => side > 0 ? corner[2] >= z : corner[2] < z;
  if (corners.every(kept)) return corners;
  const part: Corner[] = [];
  let from = corners[corners.length - 1];
  for (const to of corners) {
    if (kept(from) !== kept(to)) {
      const share = (z - from[2]) / (to[2] - from[2]);
      part.push([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share, z]);
    }
    if (kept(to)) part.push(to);
    from = to;
  }
  return part;
}

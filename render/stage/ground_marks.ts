// What lies on the ground or spans it: roads, bridges and the speaker's ring.
import { clamp } from "../../core/frame/geometry.ts";
import type { Position, Road, StageSet } from "../../core/frame/stage_set.ts";
import { varied } from "../../core/stage/color.ts";
import { groundHeight, standingHeight } from "../../core/stage/ground.ts";
import { type Corner, glowing, type Mesh, MeshBuilder } from "./mesh.ts";
import { around, bothSides, circle, SolidBuilder } from "./solids.ts";

const MAX_PIECES = 256;
const RING_SIDES = 32;
const RING_COLOR = 0xffd45c;

/** A road is a decal, in pieces short enough to follow the ground. A bridge is solid. */
export function roadMesh({ terrain, personHeight }: StageSet, road: Road): Mesh {
  const { from, to, width, color } = road;
  const dx = to.x - from.x, dy = to.y - from.y, length = Math.sqrt(dx * dx + dy * dy);
  const pieces = clamp(Math.ceil(length / (2 * terrain.cellSize)), 1, MAX_PIECES);
  const start = groundHeight(terrain, from.x, from.y);
  const rise = groundHeight(terrain, to.x, to.y) - start;
  const mesh = new SolidBuilder();
  const onMap = ([along, aside, up]: Corner): Corner => {
    const x = from.x + (along * dx - aside * dy) / length,
      y = from.y + (along * dy + aside * dx) / length;
    return [x, y, road.bridge ? start + rise * along / length + up : groundHeight(terrain, x, y)];
  };
  mesh.transformed(onMap, () => {
    for (let piece = 0; piece < pieces; piece++) {
      const near = length * piece / pieces, far = length * (piece + 1) / pieces;
      if (road.bridge) addSpan(mesh, [near, far], road, personHeight, piece % 3 === 1);
      else {
        const half = width / 2;
        mesh.polygon([[near, -half, 0], [far, -half, 0], [far, half, 0], [near, half, 0]], color);
      }
    }
    // Round ends fill the corner where two roads meet.
    if (road.bridge) return;
    const disc = circle(12, width / 2, 0, -0.5);
    const halfDisc = [...disc.slice(9), ...disc.slice(0, 4)];
    mesh.polygon(halfDisc.map(([along, aside]) => [length + along, aside, 0]), color);
    mesh.polygon(halfDisc.map(([along, aside]) => [-along, -aside, 0]), color);
  });
  return mesh.finish();
}

function addSpan(
  mesh: SolidBuilder,
  span: readonly [number, number],
  { width, color }: Road,
  person: number,
  withPier: boolean,
): void {
  mesh.box(span, around(0, width), [-0.3 * person, 0.02 * person], color);
  bothSides((side) =>
    mesh.box(span, around(side * width / 2, 0.15 * person), [0, 0.35 * person], varied(color, 0.25))
  );
  if (!withPier) return;
  mesh.box(
    around(span[0], 0.6 * person),
    around(0, 0.8 * width),
    [-8 * person, -0.3 * person],
    varied(color, -0.1),
  );
}

/** A gold ring, as a decal. */
export function ringMesh(set: StageSet, middle: Position, radius: number): Mesh {
  const [outer, inner] = [radius, 0.86 * radius].map((each) =>
    circle(RING_SIDES, each, 0).map(([dx, dy]): Corner => {
      const x = middle.x + dx, y = middle.y + dy;
      return [x, y, standingHeight(set, x, y)];
    })
  );
  const mesh = new MeshBuilder();
  for (let side = 0; side < RING_SIDES; side++) {
    const next = (side + 1) % RING_SIDES;
    mesh.polygon([inner[side], outer[side], outer[next], inner[next]], glowing(RING_COLOR));
  }
  return mesh.finish();
}

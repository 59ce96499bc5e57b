import { clamp } from "../frame/geometry.ts";
import type { Ground, Position, StageSet, Terrain } from "../frame/stage_set.ts";

/** How deep a figure stands in water, in heights of a person. In deeper water it floats. */
const WADING_DEPTH = 0.2;

/** The height of the ground at a place. Outside the grid it is that of the nearest edge. */
export function groundHeight(ground: Ground, x: number, y: number): number {
  const { columns, rows, origin, cellSize, heights } = ground;
  const across = clamp((x - origin.x) / cellSize || 0, 0, columns - 1);
  const up = clamp((y - origin.y) / cellSize || 0, 0, rows - 1);
  const column = Math.min(Math.floor(across), columns - 2);
  const row = Math.min(Math.floor(up), rows - 2);
  const u = across - column, v = up - row;
  const at = row * columns + column;
  const southWest = heights[at], southEast = heights[at + 1];
  const northWest = heights[at + columns], northEast = heights[at + columns + 1];
  const twist = ground.interpolation === "bilinear" ? u * v : Math.min(u, v);
  return southWest + u * (southEast - southWest) + v * (northWest - southWest) +
    twist * (southWest - southEast - northWest + northEast);
}

/** The index of the corner nearest to a place. */
export function nearestCorner(ground: Ground, x: number, y: number): number {
  const { columns, rows, origin, cellSize } = ground;
  return clamp(Math.round((y - origin.y) / cellSize) || 0, 0, rows - 1) * columns +
    clamp(Math.round((x - origin.x) / cellSize) || 0, 0, columns - 1);
}

/** The height of the ground as it is drawn: a cliff is a step halfway across its cell. */
export function drawnHeight(terrain: Terrain, x: number, y: number): number {
  const half = terrain.cellSize / 2;
  const onCliff = terrain.cliffs?.[nearestCorner(terrain, x - half, y - half)];
  return onCliff ? terrain.heights[nearestCorner(terrain, x, y)] : groundHeight(terrain, x, y);
}

const bridgeLists = new WeakMap<StageSet, StageSet["roads"]>();

/** The height of a figure's feet: on the ground, in water or on a bridge. */
export function standingHeight(set: StageSet, x: number, y: number): number {
  const { terrain } = set;
  let height = drawnHeight(terrain, x, y);
  const water = terrain.water?.[nearestCorner(terrain, x, y)] ?? NaN;
  if (water > height) height = Math.max(height, water - WADING_DEPTH * set.personHeight);

  if (!bridgeLists.has(set)) bridgeLists.set(set, set.roads.filter((road) => road.bridge));
  for (const { from, to, width } of bridgeLists.get(set)!) {
    const dx = to.x - from.x, dy = to.y - from.y, length = Math.sqrt(dx * dx + dy * dy);
    const along = ((x - from.x) * dx + (y - from.y) * dy) / (length * length);
    const aside = Math.abs((x - from.x) * dy - (y - from.y) * dx) / length;
    if (!(along >= 0 && along <= 1 && aside <= width / 2)) continue;
    const start = groundHeight(terrain, from.x, from.y);
    height = Math.max(height, start + along * (groundHeight(terrain, to.x, to.y) - start));
  }
  return height;
}

/** A lake or a river. */
export interface WaterArea {
  /** The corners of a polygon. */
  readonly outline: readonly Position[];
  /** The height of the surface. */
  readonly level: number;
}

/** Makes a Terrain's `water` from polygons. Where two overlap, the higher one counts. */
export function fillWater(ground: Ground, areas: readonly WaterArea[]): Float32Array {
  const { columns, rows, origin, cellSize } = ground;
  const water = new Float32Array(columns * rows).fill(NaN);
  for (const { outline, level } of areas) {
    for (let row = 0; row < rows; row++) {
      const crossings = crossingsAt(outline, origin.y + row * cellSize);
      for (let pair = 0; pair < crossings.length; pair += 2) {
        const first = Math.max(0, Math.ceil((crossings[pair] - origin.x) / cellSize));
        const last = Math.min(columns - 1, Math.floor((crossings[pair + 1] - origin.x) / cellSize));
        for (let at = row * columns + first; at <= row * columns + last; at++) {
          if (!(water[at] > level)) water[at] = level;
        }
      }
    }
  }
  return water;
}

/** The x of each point where a polygon's edges cross the line at `y`, from west to east. */
function crossingsAt(outline: readonly Position[], y: number): number[] {
  const crossings: number[] = [];
  for (const [index, from] of outline.entries()) {
    const to = outline[(index + 1) % outline.length];
    if (from.y > y === to.y > y) continue;
    crossings.push(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
  }
  return crossings.sort((a, b) => a - b);
}

// Turns a block of cells into polygons. A cell whose corners differ in colour, or stand on
// different levels of a cliff, is cut between the middles of its sides.
import { clamp } from "../../core/frame/geometry.ts";
import type { StageSet, Vector } from "../../core/frame/stage_set.ts";
import { mixColors, varied } from "../../core/stage/color.ts";
import { toSunOf } from "./light.ts";
import { type Corner, type Mesh, MeshBuilder, noise, normalOf } from "./mesh.ts";
import { addWater, partAbove } from "./water.ts";

/** Cells from the first column and row up to, but not including, the end ones. */
export interface CellBlock {
  readonly column: number;
  readonly row: number;
  readonly endColumn: number;
  readonly endRow: number;
}

export interface TerrainMeshes {
  readonly ground: Mesh;
  /** The shadows of cliffs, already flat on the ground. */
  readonly shadows: Mesh;
}

/** In a cliff's cell, a side that rises by this share of its length is a step and not a slope. */
const STEP = 0.4;
/** The share of a cliff's face that the ground above hangs over. */
const LIP = 0.14;

/** With a `stride` of n above 1, only every n-th corner is used, and cliffs become slopes. */
export function terrainMeshes(set: StageSet, block: CellBlock, stride: number): TerrainMeshes {
  const mesher = new CellMesher(set);
  const { columns } = set.terrain;
  for (let row = block.row; row < block.endRow; row += stride) {
    for (let column = block.column; column < block.endColumn; column += stride) {
      const east = Math.min(column + stride, block.endColumn);
      const north = Math.min(row + stride, block.endRow);
      const [southRow, northRow] = [row * columns, north * columns];
      const corners = [southRow + column, southRow + east, northRow + east, northRow + column];
      mesher.addCell(corners, stride === 1);
      if (stride === 1) continue;
      const onBorder = [
        row === block.row,
        east === block.endColumn,
        north === block.endRow,
        column === block.column,
      ];
      onBorder.forEach((on, side) =>
        on && mesher.addSkirt(corners[side], corners[(side + 1) % 4], stride)
      );
    }
  }
  return { ground: mesher.ground.finish(), shadows: mesher.shadows.finish() };
}

class CellMesher {
  readonly ground = new MeshBuilder();
  readonly shadows = new MeshBuilder();
  readonly #set: StageSet;
  readonly #toSun: Vector;
  /** The water's surface in the present cell, or -Infinity. */
  #waterLevel = -Infinity;

  constructor(set: StageSet) {
    this.#set = set;
    this.#toSun = toSunOf(set);
  }

  /** `indexes` are those of the corners, anticlockwise from the south-west. */
  addCell(indexes: readonly number[], withCliffs: boolean): void {
    const { colors, cliffs, water, cellSize, columns } = this.#set.terrain;
    const corners = indexes.map((index) => this.#cornerAt(index));
    this.#waterLevel = -Infinity;
    for (const index of indexes) {
      if (water && water[index] > this.#waterLevel) this.#waterLevel = water[index];
    }

    const cliff = withCliffs && Boolean(cliffs?.[indexes[0]]);
    const stepped = (side: number) =>
      cliff && Math.abs(corners[side][2] - corners[(side + 1) % 4][2]) > STEP * cellSize;
    const cuts = [0, 1, 2, 3].filter((side) =>
      stepped(side) || colors[indexes[side]] !== colors[indexes[(side + 1) % 4]]
    );
    if (cuts.length < 2) return this.#addSurface(corners, colors[indexes[0]]);

    /** The middle of a side, at the height that it has for one of its corners. */
    const middleOf = (side: number, corner: Corner): Corner => {
      const [x, y, z] = midpoint(corners[side], corners[(side + 1) % 4]);
      return [x, y, stepped(side) ? corner[2] : z];
    };
    const foot = Math.max(this.#waterLevel, Math.min(...corners.map((corner) => corner[2])));
    for (const [index, before] of cuts.entries()) {
      const after = cuts[(index + 1) % cuts.length];
      const run = Array.from(
        { length: (after - before + 4) % 4 },
        (_, at) => corners[(before + 1 + at) % 4],
      );
      const first = middleOf(before, run[0]), last = middleOf(after, run[run.length - 1]);
      const [x, y, z] = midpoint(corners[0], corners[2]);
      const border: Corner[] = cuts.length === 2
        ? [last, first]
        : [last, [x, y, cliff ? run[0][2] : z], first];
      const color = colors[indexes[after]];
      this.#addSurface([...run, ...border], color);
      for (let at = 1; cliff && at < border.length; at++) {
        this.#addCliff(border[at - 1], border[at], foot, color);
      }
    }
    // Where a step meets a neighbour's slope, such as a ramp, a wall closes the gap between them.
    for (const side of cuts.filter(stepped)) {
      if (cliffs![indexes[0] + [-columns, 1, columns, -1][side]]) continue;
      const from = corners[side], to = corners[(side + 1) % 4], middle = midpoint(from, to);
      this.ground.polygon([from, middle, middleOf(side, from)], this.#set.colors.cliff);
      this.ground.polygon([middle, to, middleOf(side, to)], this.#set.colors.cliff);
    }
  }

  /** Hangs a strip under the side of a block, to hide the crack beside a finer block. */
  addSkirt(fromIndex: number, toIndex: number, stride: number): void {
    const { colors, cellSize } = this.#set.terrain;
    const from = this.#cornerAt(fromIndex), to = this.#cornerAt(toIndex);
    const foot = Math.min(from[2], to[2]) - stride * cellSize;
    this.ground.polygon([from, atHeight(from, foot), atHeight(to, foot), to], colors[fromIndex]);
  }

  #cornerAt(index: number): Corner {
    const { columns, origin, cellSize, heights } = this.#set.terrain;
    const column = index % columns, row = (index - column) / columns;
    return [origin.x + column * cellSize, origin.y + row * cellSize, heights[index]];
  }

  #addSurface(outline: readonly Corner[], groundColor: number): void {
    for (let at = 2; at < outline.length; at++) {
      const triangle = [outline[0], outline[at - 1], outline[at]];
      const grain = this.#grain(outline[0], outline[at]);
      const level = this.#waterLevel;
      const dry = partAbove(triangle, level);
      if (dry !== triangle) addWater(this.ground, this.#set, triangle, level, groundColor, grain);
      if (dry.length < 3) continue;
      const steepness = clamp((0.8 - (normalOf(triangle)?.[2] ?? 1)) * 3, 0, 0.75);
      const color = mixColors(groundColor, this.#set.colors.cliff, steepness);
      this.ground.polygon(dry, varied(color, 0.022 * grain));
    }
  }

  /** A face from an edge of the ground down to `foot`. Seen from the front, `from` is on the left. */
  #addCliff(from: Corner, to: Corner, foot: number, groundColor: number): void {
    const drop = Math.max(from[2], to[2]) - foot;
    if (drop <= 0) return;
    const lowered = (top: Corner, share: number) => atHeight(top, top[2] + (foot - top[2]) * share);
    const rock = this.#set.colors.cliff, grain = this.#grain(from, to);
    const [lipFrom, lipTo] = [lowered(from, LIP), lowered(to, LIP)];
    const [footFrom, footTo] = [lowered(from, 1), lowered(to, 1)];
    this.ground.polygon([from, lipFrom, lipTo, to], varied(groundColor, -0.1));
    this.ground.polygon([lipFrom, footFrom, lipTo], varied(rock, 0.06 * grain));
    this.ground.polygon([footFrom, footTo, lipTo], varied(rock, 0.06 * grain - 0.05));
    const sun = this.#toSun;
    const cast = (
      [x, y, z]: Corner,
    ): Corner => [x - sun.x * (z - foot) / sun.z, y - sun.y * (z - foot) / sun.z, foot];
    this.shadows.polygon([footFrom, cast(from), cast(to), footTo], 0);
  }

  #grain(one: Corner, other: Corner): number {
    const scale = 4 / this.#set.terrain.cellSize;
    return noise((one[0] + 2 * other[0]) * scale | 0, (one[1] + 2 * other[1]) * scale | 0);
  }
}

function midpoint(a: Corner, b: Corner): Corner {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2];
}

function atHeight([x, y]: Corner, z: number): Corner {
  return [x, y, z];
}

// A set, cut into square blocks so that a frame visits only what may be in view. Meshes are made
// when they are first seen.
import type {
  Prop,
  PropShape,
  Road,
  StageSet,
  Terrain,
  Vector,
} from "../../core/frame/stage_set.ts";
import { varied } from "../../core/stage/color.ts";
import { drawnHeight, groundHeight, nearestCorner } from "../../core/stage/ground.ts";
import { roadMesh } from "./ground_marks.ts";
import { type Mesh, noise } from "./mesh.ts";
import type { Instance, Slope } from "./mesh_painter.ts";
import { type CellBlock, type TerrainMeshes, terrainMeshes } from "./terrain_mesh.ts";

/** Cells along the side of a block. */
export const BLOCK_CELLS = 8;

/** Past this, the terrain's meshes are dropped, and made again as they are seen. */
const MAX_MESH_BYTES = 96 * 1024 * 1024;

/** A greater rise for each unit is the edge of a cliff, and a shadow does not follow it. */
const STEEPEST_SLOPE = 0.9;

export interface Sphere extends Vector {
  readonly radius: number;
}

export interface PlacedProp extends Instance {
  /** Its index in the set. */
  readonly index: number;
  readonly shape: PropShape;
  readonly slope: Slope;
}

export interface Block extends CellBlock, Sphere {
  /** The indexes of its props. The sphere holds them too. */
  readonly propIndexes: readonly number[];
  props?: readonly PlacedProp[];
  /** By stride. */
  meshes: TerrainMeshes[];
}

export interface PlacedRoad extends Sphere {
  readonly road: Road;
  mesh?: Mesh;
}

export class SetIndex {
  readonly blocks: Block[] = [];
  readonly roads: readonly PlacedRoad[];
  readonly #set: StageSet;
  #meshBytes = 0;

  constructor(set: StageSet) {
    this.#set = set;
    const { terrain, props } = set, { columns, rows } = terrain;
    const across = Math.ceil((columns - 1) / BLOCK_CELLS);
    const propsByBlock = Map.groupBy(props.keys(), (index) => {
      const corner = nearestCorner(terrain, props[index].x, props[index].y);
      const column = Math.min(corner % columns, columns - 2),
        row = Math.min(corner / columns, rows - 2);
      return Math.floor(row / BLOCK_CELLS) * across + Math.floor(column / BLOCK_CELLS);
    });
    for (let row = 0; row < rows - 1; row += BLOCK_CELLS) {
      for (let column = 0; column < columns - 1; column += BLOCK_CELLS) {
        const endColumn = Math.min(column + BLOCK_CELLS, columns - 1);
        const endRow = Math.min(row + BLOCK_CELLS, rows - 1);
        const propIndexes = propsByBlock.get(this.blocks.length) ?? [];
        const { x, y, z, radius } = sphereOf(set, { column, row, endColumn, endRow }, propIndexes);
        this.blocks.push({
          column,
          row,
          endColumn,
          endRow,
          x,
          y,
          z,
          radius,
          propIndexes,
          props: undefined,
          meshes: [],
        });
      }
    }
    this.roads = set.roads.map((road) => {
      const { from, to, width } = road;
      const x = (from.x + to.x) / 2,
        y = (from.y + to.y) / 2,
        z = groundHeight(terrain, from.x, from.y);
      return {
        road,
        x,
        y,
        z,
        radius: Math.abs(to.x - from.x) + Math.abs(to.y - from.y) + width,
        mesh: undefined,
      };
    });
  }

  meshesOf(block: Block, stride: number): TerrainMeshes {
    if (block.meshes[stride]) return block.meshes[stride];
    if (this.#meshBytes > MAX_MESH_BYTES) {
      for (const each of this.blocks) each.meshes = [];
      this.#meshBytes = 0;
    }
    const meshes = terrainMeshes(this.#set, block, stride);
    this.#meshBytes += meshes.ground.byteLength;
    return block.meshes[stride] = meshes;
  }

  propsOf(block: Block): readonly PlacedProp[] {
    const { props, terrain } = this.#set;
    return block.props ??= block.propIndexes.map((index) => placed(props[index], index, terrain));
  }

  meshOf(placed: PlacedRoad): Mesh {
    return placed.mesh ??= roadMesh(this.#set, placed.road);
  }
}

/** The plane that fits the ground within `reach` of a place. */
export function slopeAt(terrain: Terrain, x: number, y: number, reach: number): Slope {
  const rise = (dx: number, dy: number) => {
    const perUnit = (drawnHeight(terrain, x + dx, y + dy) - drawnHeight(terrain, x - dx, y - dy)) /
      (2 * reach);
    return Math.abs(perUnit) < STEEPEST_SLOPE ? perUnit : 0;
  };
  return { z: drawnHeight(terrain, x, y), perX: rise(reach, 0), perY: rise(0, reach) };
}

export function placed(prop: Prop, index: number, terrain: Terrain): PlacedProp {
  const { shape, x, y, facing, length, width, height, altitude = 0 } = prop;
  const slope = slopeAt(terrain, x, y, terrain.cellSize / 2);
  const color = varied(prop.color, 0.09 * noise(index, 0));
  return { x, y, z: slope.z + altitude, facing, length, width, height, color, index, shape, slope };
}

function sphereOf(
  { terrain, props }: StageSet,
  cells: CellBlock,
  propIndexes: readonly number[],
): Sphere {
  const { columns, heights, water, origin, cellSize } = terrain;
  let lowest = Infinity, highest = -Infinity;
  for (let row = cells.row; row <= cells.endRow; row++) {
    for (let at = row * columns + cells.column; at <= row * columns + cells.endColumn; at++) {
      if (heights[at] < lowest) lowest = heights[at];
      if (heights[at] > highest) highest = heights[at];
      if (water && water[at] > highest) highest = water[at];
    }
  }
  let margin = cellSize;
  for (const index of propIndexes) {
    const { length, width, height, altitude = 0 } = props[index];
    const reach = Math.max(length, width, height) + Math.abs(altitude);
    if (reach > margin) margin = reach;
  }
  return {
    x: origin.x + (cells.column + cells.endColumn) / 2 * cellSize,
    y: origin.y + (cells.row + cells.endRow) / 2 * cellSize,
    z: (lowest + highest) / 2,
    radius: Math.sqrt(2 * (BLOCK_CELLS * cellSize) ** 2 + (highest - lowest) ** 2) / 2 + margin,
  };
}

// war3map.w3e: a map's ground, cliffs and water.
import { ByteReader } from "../../../bytes.ts";
import type { Ground } from "../../../frame/stage_set.ts";
import { checkGridSize } from "../../../stage/limits.ts";

/** The arrays have one entry for each corner. */
export interface WarcraftTerrain extends Ground {
  /** The tileset's letter, such as `L` for Lordaeron Summer. */
  readonly tileset: string;
  /** Such as `Lgrs`. */
  readonly tileIds: readonly string[];
  /** An index into `tileIds`, or `BLIGHTED`. */
  readonly tiles: Uint8Array;
  /** 1 where the cell to the corner's north-east is a cliff. */
  readonly cliffs: Uint8Array;
  /** The water's surface, or NaN. */
  readonly water: Float32Array;
}

export const BLIGHTED = 255;

const CELL_SIZE = 128;
const LAYER_HEIGHT = 128;
const GROUND_LAYER = 2;
const RAMP = 1, BLIGHT = 2, WATER = 4;

const heightOf = (stored: number): number => (stored - 8192) / 4;

export function parseTerrain(bytes: Uint8Array, file: string): WarcraftTerrain {
  const reader = new ByteReader(bytes, file);
  if (reader.tag() !== "W3E!") throw reader.error("It is not a terrain file", { offset: 0 });
  const version = reader.i32();
  if (version !== 11 && version !== 12) {
    throw reader.error(`Its version is ${version}, and only 11 and 12 are known`, { offset: 4 });
  }
  const tileset = String.fromCharCode(reader.u8());
  reader.skip(4); // Whether the list of tiles was edited.
  const tileIds = reader.list(() => reader.tag());
  reader.list(() => reader.tag()); // The cliffs' ids.
  const columns = reader.i32(), rows = reader.i32();
  checkGridSize(columns, rows, file);
  const origin = { x: reader.f32(), y: reader.f32() };
  if (!Number.isFinite(origin.x + origin.y)) throw reader.error("The map's origin is no number");

  const count = columns * rows;
  const [cornerBytes, tileBits] = version === 11 ? [7, 4] : [8, 6];
  const corners = reader.bytes(count * cornerBytes);
  const waterDrop = tileset === "A" ? 76.8 : 89.6;
  const heights = new Float32Array(count), water = new Float32Array(count);
  const tiles = new Uint8Array(count),
    layers = new Uint8Array(count),
    ramps = new Uint8Array(count);
  const u16 = (at: number) => corners[at] | corners[at + 1] << 8;
  for (let corner = 0, at = 0; corner < count; corner++, at += cornerBytes) {
    const flags = u16(at + 4) >> tileBits;
    layers[corner] = corners[at + cornerBytes - 1] & 15;
    heights[corner] = heightOf(u16(at)) + LAYER_HEIGHT * (layers[corner] - GROUND_LAYER);
    water[corner] = flags & WATER ? heightOf(u16(at + 2) & 0x3fff) - waterDrop : NaN;
    tiles[corner] = flags & BLIGHT ? BLIGHTED : corners[at + 4] & (1 << tileBits) - 1;
    ramps[corner] = flags & RAMP;
  }
  const grid = { columns, rows, origin, cellSize: CELL_SIZE, heights };
  const cliffs = shapeRampsAndCliffs(grid, layers, ramps);
  return { ...grid, interpolation: "bilinear", tileset, tileIds, tiles, cliffs, water };
}

/** Raises the foot of each ramp by half a layer, and returns which other uneven cells are cliffs. */
function shapeRampsAndCliffs(
  { columns, rows, heights }: Pick<Ground, "columns" | "rows" | "heights">,
  layers: Uint8Array,
  ramps: Uint8Array,
): Uint8Array {
  const cliffs = new Uint8Array(heights.length);
  const raised = new Set<number>();
  for (let row = 0; row < rows - 1; row++) {
    for (let at = row * columns; at < (row + 1) * columns - 1; at++) {
      const north = at + columns, layer = layers[at];
      if (layers[at + 1] === layer && layers[north] === layer && layers[north + 1] === layer) {
        continue;
      }
      if (!(ramps[at] && ramps[at + 1] && ramps[north] && ramps[north + 1])) {
        cliffs[at] = 1;
        continue;
      }
      const cell = [at, at + 1, north, north + 1];
      const lowest = Math.min(...cell.map((corner) => layers[corner]));
      for (const corner of cell) if (layers[corner] === lowest) raised.add(corner);
    }
  }
  for (const corner of raised) heights[corner] += LAYER_HEIGHT / 2;
  return cliffs;
}

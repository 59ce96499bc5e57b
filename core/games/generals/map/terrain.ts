// A map's heights, textures and light. The arrays are views of the file, so reading copies nothing.
import type { Ground, Position, Vector } from "../../../frame/stage_set.ts";
import { checkGridSize } from "../../../stage/limits.ts";
import type { Chunk, ChunkReader } from "./chunks.ts";

/** The distance between two samples of the height map. */
const CELL_SIZE = 10;
/** The height of one step of a sample's byte. */
const HEIGHT_STEP = 0.625;

export interface HeightMap {
  readonly columns: number;
  readonly rows: number;
  /** The samples that lie west and south of the place 0, 0. */
  readonly border: number;
  /** The north-east corner of the playable part. */
  readonly extent: Position;
  /** Row by row, from the south-west. */
  readonly samples: Uint8Array;
}

export interface Textures {
  /** A little-endian 16-bit tile number for each sample. */
  readonly tiles: Uint8Array;
  /** Each texture, and the range that holds `tile >> 2` for its tiles. */
  readonly classes: readonly {
    readonly name: string;
    readonly first: number;
    readonly count: number;
  }[];
}

export interface Light {
  readonly time: typeof TIMES[number];
  /** Sun plus ambient light, as red, green and blue, where 1 is full. */
  readonly strength: readonly number[];
  /** The direction in which sunlight travels. */
  readonly direction: Vector;
}

const TIMES = ["morning", "afternoon", "evening", "night"] as const;
const LIGHT_BYTES_PER_TIME = 6 * 9 * 4;

/** Gives nothing for a height map with no samples. */
export function readHeights(
  reader: ChunkReader,
  { version }: Chunk,
  file: string,
): HeightMap | undefined {
  const [columns, rows] = [reader.i32(), reader.i32()];
  if (columns === 0 && rows === 0) return undefined;
  checkGridSize(columns, rows, file);
  const border = version >= 3 ? reader.i32() : 0;
  const extents = version >= 4 ? reader.list(() => [reader.i32(), reader.i32()]) : [];
  const [across, up] = extents[0] ?? [columns - 2 * border, rows - 2 * border];
  const samples = reader.bytes(sampleCount(reader, { columns, rows }));
  return { columns, rows, border, extent: { x: across * CELL_SIZE, y: up * CELL_SIZE }, samples };
}

export function readTextures(
  reader: ChunkReader,
  { version }: Chunk,
  heights: HeightMap,
): Textures {
  const { columns, rows } = heights;
  const count = sampleCount(reader, heights);
  const tiles = reader.bytes(2 * count);
  // Blends between tiles, and the marks of cliffs.
  reader.skip(2 * count * (1 + Number(version >= 5) + Number(version >= 6)));
  if (version >= 7) reader.skip(rows * Math.floor((columns + (version === 7 ? 1 : 7)) / 8));
  reader.skip(version >= 5 ? 12 : 8);
  const classes = reader.list(() => {
    const [first, count] = [reader.i32(), reader.i32()];
    reader.skip(8);
    return { first, count, name: reader.string() };
  });
  return { tiles, classes };
}

function sampleCount(
  reader: ChunkReader,
  { columns, rows }: Pick<HeightMap, "columns" | "rows">,
): number {
  const { offset } = reader;
  const count = reader.i32();
  if (count === columns * rows) return count;
  throw reader.error(`The terrain has ${count} samples, not ${columns}x${rows}`, { offset });
}

/** The sun of the map's own time of day. */
export function readLight(reader: ChunkReader, { version }: Chunk): Light | undefined {
  const index = reader.i32() - 1;
  if (version < 3 || !TIMES[index]) return undefined;
  reader.skip(index * LIGHT_BYTES_PER_TIME);
  const [ambient, sun, [x, y, z]] = [0, 1, 2].map(
    () => [reader.real(), reader.real(), reader.real()],
  );
  const strength = ambient.map((value, channel) => value + sun[channel]);
  return { time: TIMES[index], strength, direction: { x, y, z } };
}

/** The height map in the map's own units. */
export function groundOf({ columns, rows, border, samples }: HeightMap): Ground {
  const heights = new Float32Array(samples.length);
  for (let at = 0; at < samples.length; at++) heights[at] = samples[at] * HEIGHT_STEP;
  const origin = { x: -border * CELL_SIZE, y: -border * CELL_SIZE };
  return { columns, rows, origin, cellSize: CELL_SIZE, heights, interpolation: "triangles" };
}

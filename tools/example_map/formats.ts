// Writes the binary files of a Warcraft III map, as the World Editor of patch 1.27 does.
import { Buffer } from "node:buffer";

export const CELL_SIZE = 128;
const LAYER_HEIGHT = 128;
const GROUND_LAYER = 2;
const WATER_FLAG = 4;
/** The game draws water this far below its stored level. */
const WATER_DROP = 89.6;

export interface Corner {
  readonly height: number;
  /** How many cliffs up it is. */
  readonly cliffs: number;
  /** Such as `Lgrs`. */
  readonly tile: string;
  /** The height of the water's surface. */
  readonly water?: number;
}

export interface Doodad {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly degrees: number;
  readonly scale: number;
  /** Its scale upwards, if that is another. */
  readonly height?: number;
  /** Its height above the sea, if it does not stand on the ground. */
  readonly z?: number;
}

export interface UnitType {
  readonly id: string;
  readonly base: string;
  /** By the editor's field id. Numbers are integers. */
  readonly fields: Readonly<Record<string, string | number>>;
}

const text = (value: string) => Buffer.from(value);
const u8 = (...values: number[]) => Buffer.from(values);
const u16 = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
const i32 = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);
const f32 = (...values: number[]) => Buffer.from(Float32Array.from(values).buffer);
const stored = (height: number) => Math.round(8192 + 4 * height);

/** war3map.w3e for a square map whose middle is at 0, 0. */
export function terrainFile(cells: number, cornerAt: (x: number, y: number) => Corner): Buffer {
  const places = Array.from({ length: cells + 1 }, (_, at) => (at - cells / 2) * CELL_SIZE);
  const corners = places.flatMap((y) => places.map((x) => cornerAt(x, y)));
  const tiles = [...new Set(corners.map(({ tile }) => tile))];
  return Buffer.concat([
    ...[text("W3E!"), i32(11), text("L"), i32(1, tiles.length), text(tiles.join(""))],
    ...[i32(1), text("CLgr"), i32(cells + 1, cells + 1), f32(places[0], places[0])],
    ...corners.flatMap(({ height, cliffs, tile, water }) => [
      u16(stored(height - cliffs * LAYER_HEIGHT), stored((water ?? 0) + WATER_DROP)),
      u8(tiles.indexOf(tile) | (water === undefined ? 0 : WATER_FLAG) << 4),
      u8(0, GROUND_LAYER + cliffs),
    ]),
  ]);
}

/** war3map.doo. */
export function doodadFile(doodads: readonly Doodad[]): Buffer {
  const [solid, fullLife] = [2, 100];
  return Buffer.concat([
    ...[text("W3do"), i32(7, 9, doodads.length)],
    ...doodads.flatMap(({ id, x, y, z = 0, degrees, scale, height = scale }, serial) => [
      ...[text(id), i32(0), f32(x, y, z, degrees * Math.PI / 180, scale, scale, height)],
      ...[u8(solid, fullLife), i32(serial)],
    ]),
    i32(0, 0),
  ]);
}

/** war3map.w3u, with the map's own types of unit. */
export function unitFile(types: readonly UnitType[]): Buffer {
  const [integer, string] = [0, 3];
  return Buffer.concat([
    i32(2, 0, types.length),
    ...types.flatMap(({ id, base, fields }) => [
      ...[text(base + id), i32(Object.keys(fields).length)],
      ...Object.entries(fields).flatMap(([field, value]) => [
        text(field),
        ...typeof value === "number" ? [i32(integer, value)] : [i32(string), text(`${value}\0`)],
        i32(0),
      ]),
    ]),
  ]);
}

// The chunks of a small Generals map that hold its terrain and what stands on it.
import { Buffer } from "node:buffer";

export type Bytes = Uint8Array;
export const join = (...parts: Bytes[]): Bytes => new Uint8Array(Buffer.concat(parts));
/** One byte for each character, so that a test can spell out any code page. */
export const raw = (text: string): Bytes => Buffer.from(text, "latin1");
export const u8 = (...values: (number | boolean)[]) => Uint8Array.from(values, Number);
export const u16 = (value: number) => new Uint8Array(Uint16Array.of(value).buffer);
export const u32 = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
export const f32 = (...values: number[]) => new Uint8Array(Float32Array.from(values).buffer);
export const string = (text: string) => join(u16(text.length), raw(text));

export type Keys = Record<string, string | number | boolean>;
type Place = [x: number, y: number];

export interface LayoutPlan {
  /** Samples along each side, with no border. Without it the map has no terrain. */
  size?: number;
  /** The byte of each sample. 16 unless given, which is a height of 10. */
  height?: (column: number, row: number) => number;
  /** The textures. Each column of samples takes the next, and the last goes on to the edge. */
  textures?: string[];
  /** 1 to 4: morning to night. */
  time?: number;
  objects?: { template: string; at: Place; name?: string; team?: string; flags?: number }[];
  waypoints?: Record<string, { at: Place; path?: string; next?: string[] }>;
  areas?: Record<string, { corners: Place[]; waterLevel?: number }>;
  /** The dictionary of each team. The player "Plyr" plays China. */
  teams?: Keys[];
}

/** How the map that takes these chunks writes a chunk and a dictionary. */
interface Writer {
  chunk(name: string, version: number, parts: Bytes[]): Bytes;
  dictionary(keys: Keys): Bytes;
}

export function terrainChunks(
  { size = 0, height = () => 16, textures = ["GrassType1"] }: LayoutPlan,
  { chunk }: Writer,
): Bytes[] {
  if (size === 0) return [chunk("HeightMapData", 4, [new Uint8Array(40)])];
  const count = size * size;
  const samples = Uint8Array.from(
    { length: count },
    (_, at) => height(at % size, Math.floor(at / size)),
  );
  const tiles = Uint16Array.from(
    samples,
    (_, at) => 4 * 4 * Math.min(at % size, textures.length - 1) + 5,
  );
  return [
    chunk("HeightMapData", 4, [u32(size, size, 0, 1, size, size, count), samples]),
    chunk("BlendTileData", 8, [
      u32(count),
      new Uint8Array(tiles.buffer),
      new Uint8Array(6 * count + size * Math.ceil(size / 8)),
      u32(4 * textures.length, 1, 1, textures.length),
      ...textures.map((name, index) => join(u32(4 * index, 4, 2, 0), string(name))),
    ]),
  ];
}

export function objectChunks(plan: LayoutPlan, { chunk, dictionary }: Writer): Bytes[] {
  const [waypoints, areas] = [
    Object.entries(plan.waypoints ?? {}),
    Object.entries(plan.areas ?? {}),
  ];
  const idOf = (name: string) => waypoints.findIndex(([each]) => each === name) + 1;
  const object = (template: string, at: Place, flags: number, keys: Keys) =>
    chunk("Object", 3, [f32(...at, 0, 0), u32(flags), string(template), dictionary(keys)]);
  const links = waypoints.flatMap(([name, { next = [] }]) =>
    next.map((to) => u32(idOf(name), idOf(to)))
  );
  const light = f32(0.2, 0.2, 0.4, 0.3, 0.3, 0.6, 0.5, 0.5, -0.7);
  return [
    chunk("ObjectsList", 3, [
      ...(plan.objects ?? []).map(({ template, at, name = "", team = "team", flags = 0 }) =>
        object(template, at, flags, { objectName: name, originalOwner: team, objectEnabled: true })
      ),
      ...waypoints.map(([name, { at, path = "" }]) =>
        object("*Waypoints/Waypoint", at, 0, {
          waypointID: idOf(name),
          waypointName: name,
          waypointPathLabel1: path,
        })
      ),
    ]),
    chunk("PolygonTriggers", 4, [
      u32(areas.length),
      ...areas.map(([name, { corners, waterLevel }], id) =>
        join(
          ...[
            string(name),
            string("Layer"),
            u32(id),
            u8(waterLevel !== undefined, 0),
            u32(0, corners.length),
          ],
          ...corners.map((corner) => u32(...corner, waterLevel ?? 0)),
        )
      ),
    ]),
    chunk("GlobalLighting", 3, [u32(plan.time ?? 2), ...Array(24).fill(light), u32(0)]),
    chunk("WaypointsList", 1, [u32(links.length), ...links]),
  ];
}

import { InputError } from "../../../errors.ts";
import type { Chunk, ChunkReader } from "./chunks.ts";
import { type Area, linkWaypoints, type Placed, readAreas, readPlaced } from "./objects.ts";
import { readTeams, type Teams } from "./teams.ts";
import {
  type HeightMap,
  type Light,
  readHeights,
  readLight,
  readTextures,
  type Textures,
} from "./terrain.ts";

/** All of a map but its scripts. A part that is absent or damaged is left out. */
export interface Layout {
  readonly heights?: HeightMap;
  readonly textures?: Textures;
  readonly light?: Light;
  readonly placed?: Placed;
  readonly areas?: readonly Area[];
  readonly teams?: Teams;
  /** Why the first damaged part could not be read. */
  readonly damage?: InputError;
}

/** `open` gives a new reader at the start of the map, so that a damaged part does not affect the others. */
export function readLayout(open: () => ChunkReader, file: string): Layout {
  let damage: InputError | undefined;
  function part<T>(name: string, read: (reader: ChunkReader, chunk: Chunk) => T): T | undefined {
    const reader = open();
    let result: T | undefined;
    try {
      reader.children({ [name]: (chunk) => result ??= read(reader, chunk) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      damage ??= error;
    }
    return result;
  }

  const heights = part("HeightMapData", (reader, chunk) => readHeights(reader, chunk, file));
  const placed = part("ObjectsList", (reader) => readPlaced(reader, file));
  if (placed) part("WaypointsList", (reader) => linkWaypoints(reader, placed.waypoints));
  return {
    heights,
    placed,
    textures: heights &&
      part("BlendTileData", (reader, chunk) => readTextures(reader, chunk, heights)),
    light: part("GlobalLighting", readLight),
    areas: part("PolygonTriggers", readAreas),
    teams: part("SidesList", readTeams),
    damage,
  };
}

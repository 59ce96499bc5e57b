// What is placed on a map: objects, waypoints, roads and areas.
import type { Position, Vector } from "../../../frame/stage_set.ts";
import { checkObjectCount } from "../../../stage/limits.ts";
import { type Chunk, type ChunkReader, numberIn, textIn } from "./chunks.ts";

export interface PlacedObject extends Position {
  readonly template: string;
  /** Its height above the ground. */
  readonly altitude: number;
  readonly facing: number;
  /** The name by which scripts know it. May be empty. */
  readonly name: string;
  readonly team: string;
}

export interface Waypoint extends Position {
  readonly name: string;
  /** The paths that it belongs to, in lower case. */
  readonly paths: readonly string[];
  /** Whether its links can be followed backwards. */
  readonly twoWay: boolean;
  readonly next: Waypoint[];
}

export interface RoadPiece {
  readonly template: string;
  readonly from: Position;
  readonly to: Position;
  readonly bridge: boolean;
}

export interface Placed {
  readonly objects: readonly PlacedObject[];
  /** By id, in file order. */
  readonly waypoints: ReadonlyMap<number, Waypoint>;
  readonly roads: readonly RoadPiece[];
  /** How many the file lists, with its waypoints, marks and the ends of its roads. */
  readonly count: number;
}

export interface Area {
  readonly name: string;
  /** Whether it is a lake or a river. Its level is then that of its first corner. */
  readonly water: boolean;
  readonly outline: readonly Vector[];
}

const FLAGS = { roadStart: 2, roadEnd: 4, bridgeStart: 16, bridgeEnd: 32 };
const ROAD_STARTS = FLAGS.roadStart | FLAGS.bridgeStart;
const ROAD_ENDS = FLAGS.roadEnd | FLAGS.bridgeEnd;
const PATH_KEYS = ["waypointPathLabel1", "waypointPathLabel2", "waypointPathLabel3"];
const OBJECT_KEYS = new Set([
  "objectName",
  "originalOwner",
  "scorchType",
  "waypointID",
  "waypointName",
  "waypointPathBiDirectional",
  ...PATH_KEYS,
]);

export function readPlaced(reader: ChunkReader, file: string): Placed {
  const objects: PlacedObject[] = [];
  const waypoints = new Map<number, Waypoint>();
  const roads: RoadPiece[] = [];
  const wanted = (key: string) => OBJECT_KEYS.has(key);
  let count = 0;
  /** The last object, if it began a road or a bridge. */
  let roadStart: { place: Position; flags: number } | undefined;

  const readObject = ({ version }: Chunk) => {
    checkObjectCount(++count, file);
    const [x, y, altitude, facing] = [reader.real(), reader.real(), reader.real(), reader.real()];
    const flags = reader.i32();
    const template = reader.string();
    const keys = version >= 2 ? reader.dictionary(wanted) : new Map();
    const id = numberIn(keys, "waypointID");
    // The flag of an end is twice that of its start.
    if (roadStart && roadStart.flags * 2 & flags) {
      roads.push({
        template,
        from: roadStart.place,
        to: { x, y },
        bridge: (flags & FLAGS.bridgeEnd) !== 0,
      });
    }
    roadStart = flags & ROAD_STARTS ? { place: { x, y }, flags: flags & ROAD_STARTS } : undefined;
    if (flags & (ROAD_STARTS | ROAD_ENDS) || keys.has("scorchType")) return;
    if (id === undefined) {
      const [name, team] = [textIn(keys, "objectName"), textIn(keys, "originalOwner")];
      objects.push({ template, x, y, altitude, facing, name, team });
    } else {
      const paths = PATH_KEYS.map((key) => textIn(keys, key).toLowerCase()).filter(Boolean);
      const twoWay = Boolean(keys.get("waypointPathBiDirectional"));
      waypoints.set(id, { name: textIn(keys, "waypointName"), x, y, paths, twoWay, next: [] });
    }
  };
  reader.children({ Object: readObject });
  return { objects, waypoints, roads, count };
}

/** Joins the waypoints by the links of the WaypointsList chunk. */
export function linkWaypoints(reader: ChunkReader, waypoints: Placed["waypoints"]): void {
  reader.list(() => {
    const [from, to] = [waypoints.get(reader.i32()), waypoints.get(reader.i32())];
    if (!from || !to || from === to) return;
    from.next.push(to);
    if (from.twoWay) to.next.push(from);
  });
}

export function readAreas(reader: ChunkReader, { version }: Chunk): Area[] {
  return reader.list(() => {
    const name = reader.string();
    if (version >= 4) reader.skipString();
    reader.skip(4);
    const water = version >= 2 && reader.flag();
    if (version >= 3) reader.skip(5);
    const outline = reader.list(() => ({ x: reader.i32(), y: reader.i32(), z: reader.i32() }));
    return { name, water, outline };
  });
}

// Locations and rects.
import type { Position } from "../../../frame/stage_set.ts";
import { groundHeight } from "../../../stage/ground.ts";
import type { NativeContext } from "./context.ts";
import { SmallHandle } from "./handles.ts";
import { type Native, native, type Natives } from "./native.ts";

/** Half the side of the largest map. */
const FARTHEST = 32_768;

export class Location extends SmallHandle implements Position {
  x: number;
  y: number;

  constructor({ x, y }: Position) {
    super();
    this.x = x;
    this.y = y;
  }
}

export interface Bounds {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

export class Rect extends SmallHandle {
  bounds: Bounds;

  constructor(bounds: Bounds) {
    super();
    this.bounds = bounds;
  }
}

/** The smallest bounds around some points, given as x, y, x, y and so on. */
export function boundsAround(...coordinates: number[]): Bounds {
  const xs = coordinates.filter((_, index) => index % 2 === 0);
  const ys = coordinates.filter((_, index) => index % 2 === 1);
  return {
    minX: Math.min(...xs),
    minY: Math.min(...ys),
    maxX: Math.max(...xs),
    maxY: Math.max(...ys),
  };
}

export function isInside({ minX, minY, maxX, maxY }: Bounds, { x, y }: Position): boolean {
  return x >= minX && x <= maxX && y >= minY && y <= maxY;
}

export function centerOf({ minX, minY, maxX, maxY }: Bounds): Position {
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
}

export function isNear(a: Position, b: Position, distance: number): boolean {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= distance ** 2;
}

export function worldBounds({ map }: NativeContext): Bounds {
  if (!map.scenery) return boundsAround(-FARTHEST, -FARTHEST, FARTHEST, FARTHEST);
  const { origin: { x, y }, columns, rows, cellSize } = map.scenery.terrain;
  return boundsAround(x, y, x + (columns - 1) * cellSize, y + (rows - 1) * cellSize);
}

/** A map with no terrain is flat. */
export function heightAt({ map }: NativeContext, x: number, y: number): number {
  return map.scenery ? groundHeight(map.scenery.terrain, x, y) : 0;
}

export function newLocation({ handles }: NativeContext, at: Position): Location {
  return handles.add(new Location(at));
}

function moveRect(rect: Rect, x: number, y: number): void {
  const { minX, minY, maxX, maxY } = rect.bounds;
  const [dx, dy] = [(maxX - minX) / 2, (maxY - minY) / 2];
  rect.bounds = { minX: x - dx, minY: y - dy, maxX: x + dx, maxY: y + dy };
}

const edge = (name: keyof Bounds): Native =>
  native([Rect], "real", (_, { bounds }) => bounds[name]);

export const PLACE_NATIVES: Natives = {
  Location: native(["real", "real"], "handle", (context, x, y) => newLocation(context, { x, y })),
  RemoveLocation: native([Location], "nothing", ({ handles }, at) => handles.remove(at)),
  MoveLocation: native([Location, "real", "real"], "nothing", (_, at, x, y) => {
    Object.assign(at, { x, y });
  }),
  GetLocationX: native([Location], "real", (_, { x }) => x),
  GetLocationY: native([Location], "real", (_, { y }) => y),
  GetLocationZ: native([Location], "real", (context, { x, y }) => heightAt(context, x, y)),

  Rect: native(["real", "real", "real", "real"], "handle", ({ handles }, ...corners) => {
    return handles.add(new Rect(boundsAround(...corners)));
  }),
  RectFromLoc: native([Location, Location], "handle", ({ handles }, a, b) => {
    return handles.add(new Rect(boundsAround(a.x, a.y, b.x, b.y)));
  }),
  GetWorldBounds: native([], "handle", (context) => {
    return context.handles.add(new Rect(worldBounds(context)));
  }),
  RemoveRect: native([Rect], "nothing", ({ handles }, rect) => handles.remove(rect)),
  SetRect: native([Rect, "real", "real", "real", "real"], "nothing", (_, rect, ...corners) => {
    rect.bounds = boundsAround(...corners);
  }),
  SetRectFromLoc: native([Rect, Location, Location], "nothing", (_, rect, a, b) => {
    rect.bounds = boundsAround(a.x, a.y, b.x, b.y);
  }),
  MoveRectTo: native([Rect, "real", "real"], "nothing", (_, rect, x, y) => moveRect(rect, x, y)),
  MoveRectToLoc: native([Rect, Location], "nothing", (_, rect, { x, y }) => moveRect(rect, x, y)),
  GetRectCenterX: native([Rect], "real", (_, { bounds }) => centerOf(bounds).x),
  GetRectCenterY: native([Rect], "real", (_, { bounds }) => centerOf(bounds).y),
  GetRectMinX: edge("minX"),
  GetRectMinY: edge("minY"),
  GetRectMaxX: edge("maxX"),
  GetRectMaxY: edge("maxY"),
};

// Regions, and the events of entering or leaving one and of coming near a unit.
import type { Position } from "../../../frame/stage_set.ts";
import { LIMITS } from "../runtime/limits.ts";
import { holds } from "./conditions.ts";
import { CONSTANTS } from "./constants.ts";
import { type NativeContext, topicState } from "./context.ts";
import { isSceneRunning } from "./controls.ts";
import { neutralPlayer, players } from "./players.ts";
import { raise, register } from "./events.ts";
import { Handle } from "./handles.ts";
import { type Native, native, type Natives, response } from "./native.ts";
import { type Bounds, boundsAround, isInside, isNear, Location, Rect } from "./places.ts";
import { Trigger } from "./triggers.ts";
import { findUnits, Unit, units } from "./unit.ts";

const { EVENT_GAME_ENTER_REGION, EVENT_GAME_LEAVE_REGION } = CONSTANTS;

const CELL_SIZE = 32;
/** More than any map has. */
const CELLS_ACROSS = 2 ** 16;
/** What a change to a region holds of the budget. */
const CHANGE_CELLS = 8;

/** Ground that units can enter and leave. */
abstract class Area extends Handle {
  /** The units that were in it when it was last checked. */
  inside: Set<Unit> = new Set();
  /** What one call of `contains` costs, in instructions. */
  abstract readonly work: number;
  abstract contains(unit: Unit): boolean;
}

export class Region extends Area {
  /** Where cells were added or cleared, in order. */
  readonly changes: { readonly cells: Bounds; readonly added: boolean }[] = [];
  /** The handle of the first rect that was added, by which the map's author knows it. */
  firstRect?: number;

  get work(): number {
    return this.changes.length / 8;
  }

  contains(unit: Unit): boolean {
    return this.covers(unit.position);
  }

  covers(point: Position): boolean {
    for (let index = this.changes.length - 1; index >= 0; index--) {
      const { cells, added } = this.changes[index];
      if (isInside(cells, point)) return added;
    }
    return false;
  }
}

/** The ground within some distance of a unit. */
class Range extends Area {
  readonly work = 1 / 8;
  readonly center: Unit;
  readonly #radius: number;

  constructor(center: Unit, radius: number) {
    super();
    this.center = center;
    this.#radius = radius;
  }

  contains(unit: Unit): boolean {
    const { center } = this;
    return unit !== center && unit.isAlive && !unit.isHidden && !center.isRemoved &&
      isNear(unit.position, center.position, this.#radius);
  }
}

/** The areas for which a trigger is registered. */
const watched = topicState(() => new Set<Area>());

/** Those who are already in an area do not enter it. */
function noteWhoIsInside(context: NativeContext, area: Area): void {
  context.budget.spend(area.work * units(context).all.size);
  area.inside = new Set(findUnits(context, (unit) => area.contains(unit)));
}

/** Accepts a unit's new position without raising any event for the move. */
export function ignoreMove(context: NativeContext, unit: Unit): void {
  units(context).moved.delete(unit);
  for (const area of watched(context)) {
    if (area instanceof Range && area.center === unit) noteWhoIsInside(context, area);
    else area.inside[area.contains(unit) ? "add" : "delete"](unit);
  }
}

function watch(
  context: NativeContext,
  trigger: Trigger,
  area: Area,
  { event, filter }: { event: number; filter: number },
): Handle {
  const areas = watched(context);
  if (!areas.has(area)) {
    if (areas.size >= LIMITS.watchedAreas) {
      context.threads.stop(`triggers watch more than ${LIMITS.watchedAreas} regions and ranges`);
    }
    noteWhoIsInside(context, area);
    areas.add(area);
  }
  return register(context, trigger, {
    event,
    source: area.id,
    applies: ({ unit }) => holds(context, filter, { filterUnit: unit }),
  });
}

/**
 * Outside a scene, whether an enemy gets anywhere depends on play. So its walk sets off nothing, or
 * a map that sends attackers or runners would be lost by itself.
 */
function wouldBeOpposed(context: NativeContext, { owner }: Unit): boolean {
  if (isSceneRunning(context)) return false;
  const { user } = players(context);
  if (owner.controller === CONSTANTS.MAP_CONTROL_NONE) {
    return owner === neutralPlayer(context, "AGGRESSIVE");
  }
  return !owner.allies.has(user) || !user.allies.has(owner);
}

/** Raises the events of the units that have moved. As in the game, not from inside a native. */
export function checkAreas(context: NativeContext): void {
  const { all, moved } = units(context);
  if (moved.size === 0) return;
  const movers = [...moved.keys()];
  // A step is much shorter than a cell, so few units can have crossed the edge of a region.
  const inNewCells = movers.filter((unit) => {
    const { x, y } = unit.position;
    const before = unit.cell;
    unit.cell = Math.floor(x / CELL_SIZE) * CELLS_ACROSS + Math.floor(y / CELL_SIZE);
    return unit.cell !== before || unit.isRemoved;
  });
  const crossings: { area: Area; unit: Unit; entered: boolean }[] = [];
  for (const area of watched(context)) {
    const candidates = area instanceof Range
      ? (moved.has(area.center) ? [...all] : movers)
      : inNewCells;
    if (candidates.length === 0) continue;
    context.budget.spend(area.work * candidates.length);
    for (const unit of candidates) {
      const entered = !unit.isRemoved && area.contains(unit);
      if (entered === (area.inside.size > 0 && area.inside.has(unit))) continue;
      area.inside[entered ? "add" : "delete"](unit);
      if (moved.get(unit) === "walked" && wouldBeOpposed(context, unit)) continue;
      crossings.push({ area, unit, entered });
    }
  }
  moved.clear();
  for (const { area, unit, entered } of crossings) {
    if (unit.isRemoved) continue;
    const event = entered ? EVENT_GAME_ENTER_REGION : EVENT_GAME_LEAVE_REGION;
    raise(context, event, area.id, { unit: unit.id, widget: unit.id, region: area.id });
  }
}

/** Adds or clears whole cells, including those under the far edges. */
function change(context: NativeContext, region: Region, bounds: Bounds, added: boolean): void {
  const start = (value: number) => Math.floor(value / CELL_SIZE) * CELL_SIZE;
  const end = (value: number) => start(value) + CELL_SIZE - 1 / 1024;
  const { minX, minY, maxX, maxY } = bounds;
  context.budget.hold(CHANGE_CELLS);
  region.changes.push({
    cells: boundsAround(start(minX), start(minY), end(maxX), end(maxY)),
    added,
  });
  if (watched(context).has(region)) noteWhoIsInside(context, region);
}

function nativesFor(verb: "Add" | "Clear"): Natives {
  const changeCell = (context: NativeContext, region: Region, { x, y }: Position) =>
    change(context, region, boundsAround(x, y), verb === "Add");
  return {
    [`Region${verb}Rect`]: native([Region, Rect], "nothing", (context, region, { id, bounds }) => {
      region.firstRect ??= id;
      change(context, region, bounds, verb === "Add");
    }),
    [`Region${verb}Cell`]: native([Region, "real", "real"], "nothing", (context, region, x, y) => {
      changeCell(context, region, { x, y });
    }),
    [`Region${verb}CellAtLoc`]: native([Region, Location], "nothing", changeCell),
  };
}

function registerFor(event: number): Native {
  return native([Trigger, Region, "handle"], "handle", (context, trigger, region, filter) => {
    return watch(context, trigger, region, { event, filter });
  });
}

function forget(context: NativeContext, area: Area): void {
  watched(context).delete(area);
  context.handles.remove(area);
}

function covers({ budget }: NativeContext, region: Region, point: Position): boolean {
  budget.spend(region.work);
  return region.covers(point);
}

export const REGION_NATIVES: Natives = {
  CreateRegion: native([], "handle", ({ handles }) => handles.add(new Region())),
  RemoveRegion: native([Region], "nothing", (context, region) => {
    context.budget.release(CHANGE_CELLS * region.changes.length);
    forget(context, region);
  }),
  ...nativesFor("Add"),
  ...nativesFor("Clear"),
  IsUnitInRegion: native([Region, Unit], "boolean", (context, region, { position }) => {
    return covers(context, region, position);
  }),
  IsLocationInRegion: native([Region, Location], "boolean", covers),
  IsPointInRegion: native([Region, "real", "real"], "boolean", (context, region, x, y) => {
    return covers(context, region, { x, y });
  }),

  TriggerRegisterEnterRegion: registerFor(EVENT_GAME_ENTER_REGION),
  TriggerRegisterLeaveRegion: registerFor(EVENT_GAME_LEAVE_REGION),
  TriggerRegisterUnitInRange: native(
    [Trigger, Unit, "real", "handle"],
    "handle",
    (context, trigger, unit, radius, filter) => {
      const range = context.handles.add(new Range(unit, radius));
      trigger.unregister.push(() => forget(context, range));
      return watch(context, trigger, range, { event: EVENT_GAME_ENTER_REGION, filter });
    },
  ),
  GetTriggeringRegion: response("region"),
  GetEnteringUnit: response("unit"),
  GetLeavingUnit: response("unit"),
};

import type { Position } from "../../../frame/stage_set.ts";
import type { Budget } from "../runtime/budget.ts";
import { holds } from "./conditions.ts";
import type { NativeContext } from "./context.ts";
import { SmallHandle } from "./handles.ts";
import { native, type Natives, response } from "./native.ts";
import { isInside, isNear, Location, Rect } from "./places.ts";
import { Player } from "./players.ts";
import { findUnits, Unit } from "./unit.ts";

/** Maps seldom destroy their groups, so a member counts for less than other stored values. */
const MEMBER_CELLS = 1 / 8;

export class Group extends SmallHandle {
  readonly #members = new Set<Unit>();
  readonly #budget: Budget;

  constructor(budget: Budget) {
    super();
    this.#budget = budget;
  }

  /** A copy, without the units that have been removed from the map. */
  members(): Unit[] {
    this.#budget.spend(this.#members.size >> 2);
    return [...this.#members].filter((unit) => !unit.isRemoved);
  }

  first(): Unit | undefined {
    for (const unit of this.#members) {
      if (!unit.isRemoved) return unit;
      this.delete(unit);
    }
  }

  has(unit: Unit): boolean {
    return this.#members.has(unit);
  }

  add(unit: Unit): boolean {
    if (this.has(unit)) return false;
    this.#budget.hold(MEMBER_CELLS);
    this.#members.add(unit);
    return true;
  }

  delete(unit: Unit): boolean {
    if (this.has(unit)) this.#budget.release(MEMBER_CELLS);
    return this.#members.delete(unit);
  }

  clear(): void {
    this.#budget.release(MEMBER_CELLS * this.#members.size);
    this.#members.clear();
  }
}

/** Refills a group with the units that pass our test and the script's filter. */
function fill(
  context: NativeContext,
  group: Group,
  filter: number,
  test: (unit: Unit) => boolean,
): void {
  group.clear();
  for (const unit of findUnits(context, test)) {
    if (holds(context, filter, { filterUnit: unit.id })) group.add(unit);
  }
}

/** As in the game, a search by place does not find hidden units. */
function fillNear(
  context: NativeContext,
  group: Group,
  at: Position,
  radius: number,
  filter: number,
): void {
  fill(context, group, filter, (unit) => !unit.isHidden && isNear(unit.position, at, radius));
}

export const GROUP_NATIVES: Natives = {
  CreateGroup: native([], "handle", ({ handles, budget }) => handles.add(new Group(budget))),
  DestroyGroup: native([Group], "nothing", ({ handles }, group) => {
    group.clear();
    handles.remove(group);
  }),
  GroupAddUnit: native([Group, Unit], "boolean", (_, group, unit) => group.add(unit)),
  GroupRemoveUnit: native([Group, Unit], "boolean", (_, group, unit) => group.delete(unit)),
  GroupClear: native([Group], "nothing", (_, group) => group.clear()),
  IsUnitInGroup: native([Unit, Group], "boolean", (_, unit, group) => group.has(unit)),
  FirstOfGroup: native([Group], "handle", (_, group) => group.first()),
  BlzGroupGetSize: native([Group], "integer", (_, group) => group.members().length),
  BlzGroupUnitAt: native([Group, "integer"], "handle", (_, group, index) => group.members()[index]),
  ForGroup: native([Group, "code"], "nothing", ({ threads }, group, code) => {
    for (const { id } of group.members()) threads.call(code, { responses: { enumUnit: id } });
  }),

  GroupEnumUnitsOfPlayer: native(
    [Group, Player, "handle"],
    "nothing",
    (context, group, player, filter) =>
      fill(context, group, filter, (unit) => unit.owner === player),
  ),
  GroupEnumUnitsInRect: native(
    [Group, Rect, "handle"],
    "nothing",
    (context, group, rect, filter) => {
      fill(
        context,
        group,
        filter,
        (unit) => !unit.isHidden && isInside(rect.bounds, unit.position),
      );
    },
  ),
  GroupEnumUnitsInRange: native(
    [Group, "real", "real", "real", "handle"],
    "nothing",
    (context, group, x, y, radius, filter) => fillNear(context, group, { x, y }, radius, filter),
  ),
  GroupEnumUnitsInRangeOfLoc: native([Group, Location, "real", "handle"], "nothing", fillNear),
  GetEnumUnit: response("enumUnit"),
  GetFilterUnit: response("filterUnit"),
};

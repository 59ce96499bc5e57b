// Makes what a script waits for true, as far as the stage allows.
import type { Position } from "../../../frame/stage_set.ts";
import type { Action, Condition, ConditionOf } from "../map/vocabulary.ts";
import type { Simulation } from "../simulation.ts";
import { pathFrom } from "../world/camera_move.ts";
import { interiorOf } from "../world/unit_conditions.ts";
import { living } from "../world/units.ts";
import type { World } from "../world/world.ts";

/** What to add to a compared value so that <, <=, ==, >=, > and != hold. */
const COUNTER_OFFSETS = [-1, 0, 0, 0, 1, 1];

export function assume(condition: Condition, { variables, world }: Simulation): void {
  if (condition.part === "units") return assumeOfUnits(condition, world);
  if (condition.kind === "FLAG") variables.flag(condition.flag).value = condition.value !== 0;
  else if (condition.kind === "COUNTER") {
    const offset = COUNTER_OFFSETS[condition.comparison] ?? 0;
    variables.counter(condition.counter).value = condition.value + offset;
  } else if (condition.kind === "TIMER_EXPIRED") {
    Object.assign(variables.counter(condition.counter), { value: 0, running: true });
  }
}

function assumeOfUnits(condition: ConditionOf<"units">, world: World): void {
  const { units } = world;
  const members = living(units.find(condition));
  if (["NAMED_DESTROYED", "NAMED_TOTALLY_DEAD", "TEAM_DESTROYED"].includes(condition.kind)) {
    return units.kill(members);
  }
  if (members.length === 0) return;
  const place = "area" in condition
    ? placeNamed(condition.area, world)
    : "path" in condition
    ? endOfPath(condition.path, members[0], world)
    : undefined;
  if (place) units.bring(members, place);
}

function endOfPath(path: string, from: Position, { units }: World): Position | undefined {
  const nearest = units.nearestOn(path, from);
  return nearest && pathFrom(from, nearest).at(-1);
}

/** Where the first unit, team, area or waypoint that these mention is. */
export function placeMentioned(
  steps: readonly (Condition | Action)[],
  world: World,
): Position | undefined {
  for (const step of steps) {
    const names = step.kind === "other" ? step.mentions : [
      "area" in step && step.area,
      "unit" in step && step.unit,
      "team" in step && step.team,
      "waypoint" in step && step.waypoint,
    ];
    for (const name of names) {
      const place = name && placeNamed(name, world);
      if (place) return place;
    }
  }
}

function placeNamed(name: string, { units, layout }: World): Position | undefined {
  const outline = layout.areas?.find((area) => area.name === name)?.outline;
  if (outline?.length) return interiorOf(outline);
  return units.unit(name) ?? living(units.team(name)).at(0) ?? units.waypoint(name);
}

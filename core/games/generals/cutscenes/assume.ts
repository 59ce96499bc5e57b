// Makes what a script waits for true, as far as the stage allows.
import type { Position } from "../../../frame/stage_set.ts";
import { interiorOf } from "../../../stage/positions.ts";
import { COMPARISONS } from "../map/comparisons.ts";
import type { Action, Condition, ConditionOf } from "../map/vocabulary.ts";
import type { Simulation } from "../simulation.ts";
import { pathFrom } from "../camera/move.ts";
import { living } from "../units/units.ts";
import type { StageState } from "../stage/state.ts";

export function assume(condition: Condition, { variables, stage }: Simulation): void {
  if (condition.part === "units") return assumeOfUnits(condition, stage);
  if (condition.kind === "FLAG") variables.flag(condition.flag).value = condition.value !== 0;
  else if (condition.kind === "COUNTER") {
    const offset = COMPARISONS[condition.comparison]?.offset ?? 0;
    variables.counter(condition.counter).value = condition.value + offset;
  } else if (condition.kind === "TIMER_EXPIRED") {
    Object.assign(variables.counter(condition.counter), { value: 0, running: true });
  }
}

function assumeOfUnits(condition: ConditionOf<"units">, stage: StageState): void {
  const { units } = stage;
  const members = living(units.find(condition));
  if (["NAMED_DESTROYED", "NAMED_TOTALLY_DEAD", "TEAM_DESTROYED"].includes(condition.kind)) {
    return units.kill(members);
  }
  if (members.length === 0) return;
  const place = "area" in condition
    ? placeNamed(condition.area, stage)
    : "path" in condition
    ? endOfPath(condition.path, members[0], stage)
    : undefined;
  if (place) units.bring(members, place);
}

function endOfPath(path: string, from: Position, { units }: StageState): Position | undefined {
  const nearest = units.nearestOn(path, from);
  return nearest && pathFrom(from, nearest).at(-1);
}

/** Where the first unit, team, area or waypoint that these mention is. */
export function placeMentioned(
  steps: readonly (Condition | Action)[],
  stage: StageState,
): Position | undefined {
  for (const step of steps) {
    const names = step.kind === "other" ? step.mentions : [
      "area" in step && step.area,
      "unit" in step && step.unit,
      "team" in step && step.team,
      "waypoint" in step && step.waypoint,
    ];
    for (const name of names) {
      const place = name && placeNamed(name, stage);
      if (place) return place;
    }
  }
}

function placeNamed(name: string, { units, layout }: StageState): Position | undefined {
  const outline = layout.areas?.find((area) => area.name === name)?.outline;
  if (outline?.length) return interiorOf(outline);
  return units.unit(name) ?? living(units.team(name)).at(0) ?? units.waypoint(name);
}

// The conditions on units and teams that can be answered while nobody fights.
import type { Position } from "../../../frame/stage_set.ts";
import { encloses } from "../../../stage/positions.ts";
import type { Area } from "../map/objects.ts";
import type { ConditionOf } from "../map/vocabulary.ts";
import type { Unit } from "./unit.ts";
import { living, type Units } from "./units.ts";

type UnitCondition = ConditionOf<"units">;

const SURFACES = { ground: 1, air: 2 };

/** Gives a function that says whether the condition holds now. Its answer is cached until a unit changes. */
export function unitTest(
  condition: UnitCondition,
  units: Units,
  areas: readonly Area[],
): () => boolean {
  const test = "area" in condition
    ? areaTest(condition, units, areas)
    : stateTest(condition, units);
  let version: number | undefined;
  let answer = false;
  return () => {
    if (version !== units.version) answer = test();
    version = units.version;
    return answer;
  };
}

function stateTest(
  condition: Exclude<UnitCondition, { area: string }>,
  units: Units,
): () => boolean {
  switch (condition.kind) {
    case "NAMED_DESTROYED":
    case "NAMED_TOTALLY_DEAD":
      return () => (units.unit(condition.unit)?.state ?? "alive") !== "alive";
    case "NAMED_NOT_DESTROYED":
    case "NAMED_CREATED":
      return () => units.unit(condition.unit)?.state === "alive";
    case "TEAM_HAS_UNITS":
      return () => units.team(condition.team).members.size > 0;
    case "TEAM_DESTROYED":
      return () => {
        const { existed, members } = units.team(condition.team);
        return existed && members.size === 0;
      };
    case "NAMED_REACHED_WAYPOINTS_END":
    case "TEAM_REACHED_WAYPOINTS_END": {
      const path = condition.path.toLowerCase();
      const arrived = ({ arrival }: Unit) =>
        arrival?.frame === units.frame - 1 && arrival.at.paths.includes(path);
      return () => living(units.find(condition)).some(arrived);
    }
  }
}

function areaTest(
  condition: Extract<UnitCondition, { area: string }>,
  units: Units,
  areas: readonly Area[],
): () => boolean {
  const outline = areas.find(({ name }) => name === condition.area)?.outline;
  if (!outline) return () => false;
  const surfaces = "surfaces" in condition && condition.surfaces || SURFACES.ground | SURFACES.air;
  const counts = ({ kind }: Unit) =>
    surfaces & (kind === "aircraft" ? SURFACES.air : SURFACES.ground);
  const inside = (place: Position) => encloses(outline, place);
  const justEntered = (unit: Unit) => {
    const step = unit.lastStep;
    return step !== undefined && units.frame - step.frame <= 1 && inside(unit) &&
      !(step.from && inside(step.from));
  };
  const wanted = condition.kind.includes("_ENTERED_") ? justEntered : inside;
  const entirely = condition.kind.endsWith("_ENTIRELY");
  return () => {
    const members = living(units.find(condition)).filter(counts);
    return members.some(wanted) && (!entirely || members.every(inside));
  };
}

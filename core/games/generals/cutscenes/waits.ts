// What a script still waits for, and whether that will happen without play.
import { distanceBetween } from "../../../stage/positions.ts";
import { TICKS_PER_SECOND } from "../../../time.ts";
import type { Script } from "../map/scripts.ts";
import type { Condition } from "../map/vocabulary.ts";
import type { Simulation } from "../simulation.ts";
import { speedOf } from "../units/kinds.ts";
import { living } from "../units/units.ts";

/** Whether a script will run without play, as far as can be told, within so many frames. */
export function willRunWithin(script: Script, frames: number, simulation: Simulation): boolean {
  const { engine } = simulation;
  return engine.isOn(script) && script.delaySeconds * TICKS_PER_SECOND <= frames &&
    engine.running(script).unmet().some((conditions) =>
      conditions.every((condition) => willHoldWithin(condition, frames, simulation))
    );
}

/** The unmet conditions of the alternative that has the fewest. */
export function unmetConditions(script: Script, { engine }: Simulation): readonly Condition[] {
  const cost = (conditions: readonly Condition[]) =>
    conditions.length + (conditions.some(({ kind }) => kind === "CONDITION_FALSE") ? 100 : 0);
  return engine.running(script).unmet().sort((a, b) => cost(a) - cost(b)).at(0) ?? [];
}

export function willHoldWithin(
  condition: Condition,
  frames: number,
  simulation: Simulation,
): boolean {
  const { variables, stage, sounds } = simulation;
  if (condition.kind === "CAMERA_MOVEMENT_FINISHED") return true;
  if (condition.part === "sounds") return (sounds.framesOf(condition) ?? Infinity) <= frames;
  if (condition.kind === "TIMER_EXPIRED") {
    const { running, value } = variables.counter(condition.counter);
    return running && value <= frames;
  }
  if (stage.frozen || !("area" in condition || "path" in condition)) return false;
  return living(stage.units.find(condition)).some((unit) =>
    unit.goal && distanceBetween(unit, unit.goal) / speedOf(unit.kind) * TICKS_PER_SECOND <= frames
  );
}

import { COMPARISONS } from "./map/comparisons.ts";
import type { Condition, ConditionOf } from "./map/vocabulary.ts";
import type { SoundWaits } from "./sound_waits.ts";
import type { Variables } from "./variables.ts";
import { describeCondition } from "./wording.ts";
import { unitTest } from "./units/conditions.ts";
import type { StageState } from "./stage/state.ts";

/** A condition, bound to the state that it reads. */
export interface Test {
  readonly condition: Condition;
  /** Whether it holds now. Absent if it never can. Asking about a sound starts its wait. */
  readonly holds?: () => boolean;
}

export interface TestContext {
  readonly variables: Variables;
  readonly stage: StageState;
  readonly sounds: SoundWaits;
}

export function testOf(condition: Condition, context: TestContext): Test {
  return { condition, holds: bind(condition, context) };
}

function bind(condition: Condition, { variables, stage, sounds }: TestContext): Test["holds"] {
  switch (condition.part) {
    case "variables":
      return bindToVariables(condition, variables);
    case "camera":
      return () => stage.camera.finished;
    case "sounds":
      if (sounds.framesOf(condition) === undefined) return undefined;
      return () => sounds.finished(condition, stage.units.frame);
    case "units":
      return unitTest(condition, stage.units, stage.layout.areas ?? []);
  }
}

function bindToVariables(condition: ConditionOf<"variables">, variables: Variables): Test["holds"] {
  switch (condition.kind) {
    case "CONDITION_TRUE":
      return () => true;
    case "FLAG": {
      const flag = variables.flag(condition.flag);
      const wanted = condition.value !== 0;
      return () => flag.value === wanted;
    }
    case "COUNTER": {
      const counter = variables.counter(condition.counter);
      counter.compared = true;
      const compare = COMPARISONS[condition.comparison]?.holds;
      return compare && (() => compare(counter.value, condition.value));
    }
    case "TIMER_EXPIRED": {
      const timer = variables.counter(condition.counter);
      return () => timer.running && timer.value < 1;
    }
  }
}

/** What a test waits for, with its counter's value. It follows the words "waits until". */
export function describeWait({ condition, holds }: Test, variables: Variables): string {
  const words = describeCondition(condition);
  if ("counter" in condition) {
    const { value, running } = variables.counter(condition.counter);
    if (condition.kind === "COUNTER") return `${words} (it is ${value})`;
    return `${words} (${running ? `${value} frames left` : "not running"})`;
  }
  if (condition.part === "sounds" && !holds) {
    return `${words} (--assume-finished SECONDS lets it pass)`;
  }
  return condition.kind === "other" ? `${words} (only in the game)` : words;
}

import type { Variables } from "./variables.ts";
import type { Condition } from "./vocabulary.ts";

/** A condition bound to the variables that it reads. */
export interface Test {
  /** Whether it holds now. Absent if it never can. */
  readonly holds?: () => boolean;
  /** What it waits for, to follow the words "waits for". */
  describe(): string;
  /** For a wait that is assumed to finish: makes it start again when next it is asked. */
  readonly reset?: () => void;
}

export interface TestContext {
  readonly variables: Variables;
  /** The frames so far, frozen ones included. */
  readonly steps: () => number;
  /** After how many frames a wait on the camera, speech or music passes. Otherwise it never does. */
  readonly assumedFrames?: number;
}

const COMPARISONS: readonly [sign: string, compare: (a: number, b: number) => boolean][] = [
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  ["==", (a, b) => a === b],
  [">=", (a, b) => a >= b],
  [">", (a, b) => a > b],
  ["!=", (a, b) => a !== b],
];

export function testOf(condition: Condition, context: TestContext): Test {
  const { variables } = context;
  switch (condition.kind) {
    case "CONDITION_TRUE":
      return { holds: () => true, describe: () => "nothing" };
    case "CONDITION_FALSE":
      return { describe: () => "a condition that is always false" };
    case "FLAG": {
      const flag = variables.flag(condition.flag);
      const wanted = condition.value !== 0;
      return {
        holds: () => flag.value === wanted,
        describe: () => `flag "${condition.flag}" to be ${wanted}`,
      };
    }
    case "COUNTER": {
      const counter = variables.counter(condition.counter);
      const [sign, compare] = COMPARISONS[condition.comparison] ?? ["?", () => false];
      return {
        holds: () => compare(counter.value, condition.value),
        describe: () =>
          `counter "${condition.counter}" ${sign} ${condition.value} (it is ${counter.value})`,
      };
    }
    case "TIMER_EXPIRED": {
      const timer = variables.counter(condition.counter);
      const state = () => timer.running ? `${timer.value} frames left` : "not running";
      return {
        holds: () => timer.running && timer.value < 1,
        describe: () => `timer "${condition.counter}" (${state()})`,
      };
    }
    case "CAMERA_MOVEMENT_FINISHED":
      return assumed("the camera", context);
    case "HAS_FINISHED_SPEECH":
      return assumed(`speech "${condition.speech}"`, context);
    case "HAS_FINISHED_AUDIO":
      return assumed(`sound "${condition.sound}"`, context);
    case "MUSIC_TRACK_HAS_COMPLETED":
      return assumed(`music "${condition.track}"`, context);
    case "other": {
      const mentions = () => condition.mentions.map((text) => ` "${text}"`).join("");
      return { describe: () => `${condition.name}${mentions()} (needs the game's world)` };
    }
  }
}

/** A wait whose real length we cannot know. It starts when a script first asks about it. */
function assumed(what: string, { steps, assumedFrames }: TestContext): Test {
  if (assumedFrames === undefined) {
    return { describe: () => `${what} to finish (--assume-finished SECONDS lets it pass)` };
  }
  let since: number | undefined;
  return {
    holds: () => steps() - (since ??= steps()) >= assumedFrames,
    describe: () => `${what} to finish`,
    reset: () => since = undefined,
  };
}

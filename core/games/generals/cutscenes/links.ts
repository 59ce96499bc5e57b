// How scripts set each other off: by enabling and calling, and through flags, counters and timers.
import { TICKS_PER_SECOND } from "../../../time.ts";
import {
  actionsOf,
  allScripts,
  type Branch,
  groupsByScript,
  type MapScripts,
  type Script,
} from "../map/scripts.ts";
import type { Action, Condition } from "../map/vocabulary.ts";

/** Something that one script does and another waits for, such as `timer Scene2`. */
type Cue = string;

/** A branch that gives a cue, and the action with which it does. */
export interface Cause extends Branch {
  readonly action: Action;
}

/** The comparisons that a counter meets when it is set to the very value: <=, == and >=. */
const MET_BY_VALUE = [1, 2, 3];

export class Links {
  readonly #groups: ReturnType<typeof groupsByScript>;
  readonly #causes = new Map<Cue, Cause[]>();
  readonly #waiting = new Map<Cue, Script[]>();

  /** Of several causes of one thing, the script with the lowest `rank` comes first. */
  constructor(map: MapScripts, rank: (script: Script) => number) {
    this.#groups = groupsByScript(map);
    for (const script of allScripts(map).sort((a, b) => rank(a) - rank(b))) {
      for (const outcome of [true, false]) {
        for (const action of actionsOf({ script, outcome })) {
          for (const cue of cuesGivenBy(action)) {
            this.#causes.getOrInsert(cue, []).push({ script, outcome, action });
          }
        }
      }
      const awaited = script.alternatives.flat().flatMap(cuesAwaitedBy);
      for (const cue of new Set([...this.#switches(script), ...awaited])) {
        this.#waiting.getOrInsert(cue, []).push(script);
      }
    }
  }

  /** What enables or calls a script or its group, if it starts off or is a subroutine. */
  startersOf(script: Script): Cause[] {
    return this.#switches(script).flatMap((cue) => this.#causes.get(cue) ?? []);
  }

  /** What makes a condition hold, or makes the unit or team that it asks about. */
  causesOf(condition: Condition): readonly Cause[] {
    const cue = "unit" in condition || "team" in condition
      ? actorCue(condition)
      : cuesAwaitedBy(condition)[0];
    return this.#causes.get(cue) ?? [];
  }

  /** The scripts that wait for something that these actions do. */
  waitingFor(actions: readonly Action[]): Script[] {
    return actions.flatMap(cuesGivenBy).flatMap((cue) => this.#waiting.get(cue) ?? []);
  }

  /** These scripts, and all that set one of them off, however indirectly. */
  leadingTo(scripts: Iterable<Script>): Set<Script> {
    const found = new Set(scripts);
    const seen = new Set<Cue>();
    for (const script of found) {
      const awaited = script.alternatives.flat().flatMap(cuesAwaitedBy);
      for (const cue of [...this.#switches(script), ...awaited]) {
        if (!seen.has(cue)) this.#causes.get(cue)?.forEach((cause) => found.add(cause.script));
        seen.add(cue);
      }
    }
    return found;
  }

  #switches(script: Script): Cue[] {
    return [script, this.#groups.get(script)].flatMap((each) => [
      ...each?.active === false ? [`enable ${each.name}`] : [],
      ...each?.subroutine ? [`call ${each.name}`] : [],
    ]);
  }
}

/** The least time from a cause to what it sets off. */
export function secondsOf({ action }: Cause): number {
  if (action.part !== "variables") return 0;
  if ("seconds" in action) return action.seconds;
  if ("leastSeconds" in action) return action.leastSeconds;
  const frames = "frames" in action
    ? action.frames
    : "leastFrames" in action
    ? action.leastFrames
    : 0;
  return frames / TICKS_PER_SECOND;
}

function cuesGivenBy(action: Action): Cue[] {
  switch (action.kind) {
    case "ENABLE_SCRIPT":
      return [`enable ${action.script}`];
    case "CALL_SUBROUTINE":
      return [`call ${action.script}`];
    case "SET_FLAG":
      return [`flag ${action.flag} ${action.value !== 0}`];
    case "SET_COUNTER":
      return [`counter ${action.counter} ${action.value}`];
    case "INCREMENT_COUNTER":
    case "DECREMENT_COUNTER":
      return [`count ${action.counter}`];
    case "SET_TIMER":
    case "SET_MILLISECOND_TIMER":
    case "SET_RANDOM_TIMER":
    case "SET_RANDOM_MSEC_TIMER":
      return [`timer ${action.counter}`];
  }
  if (action.part !== "units") return [];
  if ("waypoint" in action && action.kind.startsWith("MOVE_") || "path" in action) {
    return [`move ${actorCue(action)}`];
  }
  if (!("template" in action) && action.kind !== "CREATE_REINFORCEMENT_TEAM") return [];
  return [`team ${action.team}`, ..."unit" in action ? [`unit ${action.unit}`] : []];
}

function cuesAwaitedBy(condition: Condition): Cue[] {
  switch (condition.kind) {
    case "FLAG":
      return [`flag ${condition.flag} ${condition.value !== 0}`];
    case "TIMER_EXPIRED":
      return [`timer ${condition.counter}`];
    case "COUNTER": {
      const { counter, comparison, value } = condition;
      const set = MET_BY_VALUE.includes(comparison) ? [`counter ${counter} ${value}`] : [];
      return [...set, `count ${counter}`];
    }
  }
  return "area" in condition || "path" in condition ? [`move ${actorCue(condition)}`] : [];
}

function actorCue(who: { unit: string } | { team: string }): Cue {
  return "unit" in who ? `unit ${who.unit}` : `team ${who.team}`;
}

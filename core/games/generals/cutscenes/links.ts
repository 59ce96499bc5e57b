// How scripts set each other off: by enabling and calling, and through flags, counters and timers.
import { TICKS_PER_SECOND } from "../../../time.ts";
import { COMPARISONS } from "../map/comparisons.ts";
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
type LinkKey = string;

/** A branch that does something that another script waits for, and the action that does it. */
export interface Cause extends Branch {
  readonly action: Action;
}

export class Links {
  readonly #groups: ReturnType<typeof groupsByScript>;
  readonly #causes = new Map<LinkKey, Cause[]>();
  readonly #waiting = new Map<LinkKey, Script[]>();

  /** Of several causes of one thing, the script with the lowest `rank` comes first. */
  constructor(map: MapScripts, rank: (script: Script) => number) {
    this.#groups = groupsByScript(map);
    for (const script of allScripts(map).sort((a, b) => rank(a) - rank(b))) {
      for (const outcome of [true, false]) {
        for (const action of actionsOf({ script, outcome })) {
          for (const key of keysSetBy(action)) {
            this.#causes.getOrInsert(key, []).push({ script, outcome, action });
          }
        }
      }
      const awaited = script.alternatives.flat().flatMap(keysAwaitedBy);
      for (const key of new Set([...this.#switches(script), ...awaited])) {
        this.#waiting.getOrInsert(key, []).push(script);
      }
    }
  }

  /** What enables or calls a script or its group, if it starts off or is a subroutine. */
  startersOf(script: Script): Cause[] {
    return this.#switches(script).flatMap((key) => this.#causes.get(key) ?? []);
  }

  /** What makes a condition hold, or makes the unit or team that it asks about. */
  causesOf(condition: Condition): readonly Cause[] {
    const key = "unit" in condition || "team" in condition
      ? actorKey(condition)
      : keysAwaitedBy(condition)[0];
    return this.#causes.get(key) ?? [];
  }

  /** The scripts that wait for something that these actions do. */
  waitingFor(actions: readonly Action[]): Script[] {
    return actions.flatMap(keysSetBy).flatMap((key) => this.#waiting.get(key) ?? []);
  }

  /** These scripts, and all that set one of them off, however indirectly. */
  leadingTo(scripts: Iterable<Script>): Set<Script> {
    const found = new Set(scripts);
    const seen = new Set<LinkKey>();
    for (const script of found) {
      const awaited = script.alternatives.flat().flatMap(keysAwaitedBy);
      for (const key of [...this.#switches(script), ...awaited]) {
        if (!seen.has(key)) this.#causes.get(key)?.forEach((cause) => found.add(cause.script));
        seen.add(key);
      }
    }
    return found;
  }

  #switches(script: Script): LinkKey[] {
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

function keysSetBy(action: Action): LinkKey[] {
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
    return [`move ${actorKey(action)}`];
  }
  if (!("template" in action) && action.kind !== "CREATE_REINFORCEMENT_TEAM") return [];
  return [`team ${action.team}`, ..."unit" in action ? [`unit ${action.unit}`] : []];
}

function keysAwaitedBy(condition: Condition): LinkKey[] {
  switch (condition.kind) {
    case "FLAG":
      return [`flag ${condition.flag} ${condition.value !== 0}`];
    case "TIMER_EXPIRED":
      return [`timer ${condition.counter}`];
    case "COUNTER": {
      const { counter, comparison, value } = condition;
      const set = COMPARISONS[comparison]?.offset === 0 ? [`counter ${counter} ${value}`] : [];
      return [...set, `count ${counter}`];
    }
  }
  return "area" in condition || "path" in condition ? [`move ${actorKey(condition)}`] : [];
}

function actorKey(who: { unit: string } | { team: string }): LinkKey {
  return "unit" in who ? `unit ${who.unit}` : `team ${who.team}`;
}

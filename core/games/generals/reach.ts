// Which scripts can never run, whatever the player does. In doubt, a script counts as able to run.
import {
  allScripts,
  bothBranches,
  groupsByScript,
  type MapScripts,
  type Script,
  type ScriptGroup,
} from "./map/scripts.ts";
import type { Action, Condition } from "./map/vocabulary.ts";

/** The game's menus set flags with such names. */
const GAME_FLAG = /^Shell/i;

/** The names that the scripts which can run enable, call, give to units, start or set. */
type Effects = Record<"enabled" | "called" | "sequenced" | "timers" | "flags", Set<string>>;

/** Each script that can never run, with the reason as a clause: "nothing enables it". */
export function unreachableScripts(map: MapScripts): Map<Script, string> {
  const groups = groupsByScript(map);
  const effects: Effects = {
    enabled: new Set(),
    called: new Set(map.layout().teams?.hooks),
    sequenced: new Set(),
    timers: new Set(),
    flags: new Set(),
  };
  const unreached = new Map(allScripts(map).map((script) => [script, ""]));
  for (let before = Infinity; unreached.size < before;) {
    before = unreached.size;
    for (const script of unreached.keys()) {
      const reason = obstacle(script, groups.get(script), effects);
      if (reason) unreached.set(script, reason);
      else {
        unreached.delete(script);
        for (const action of bothBranches(script)) {
          noteEffect(action, effects);
        }
      }
    }
  }
  return unreached;
}

function noteEffect(action: Action, effects: Effects): void {
  if (action.kind === "ENABLE_SCRIPT") effects.enabled.add(action.script);
  else if (action.kind === "CALL_SUBROUTINE") effects.called.add(action.script);
  else if (action.kind === "SET_FLAG" && action.value !== 0) effects.flags.add(action.flag);
  else if (action.part === "sequences" && "script" in action) effects.sequenced.add(action.script);
  else if (action.part === "variables" && "counter" in action) effects.timers.add(action.counter);
}

function obstacle(
  script: Script,
  group: ScriptGroup | undefined,
  effects: Effects,
): string | undefined {
  const { enabled, called, sequenced } = effects;
  if (sequenced.has(script.name)) return undefined;
  if (script.difficulties.length === 0) return "it is off at every difficulty";
  if (!script.active && !enabled.has(script.name)) return "nothing enables it";
  if (script.subroutine && !called.has(script.name)) return "nothing calls it";
  if (group && !called.has(script.name)) {
    if (!group.active && !enabled.has(group.name)) {
      return `nothing enables its group "${group.name}"`;
    }
    if (group.subroutine && !called.has(group.name)) {
      return `nothing calls its group "${group.name}"`;
    }
  }
  if (script.falseActions.length > 0) return undefined;
  const reasons = script.alternatives.filter((conditions) => conditions.length > 0)
    .map((conditions) => conditions.map((each) => whyNeverTrue(each, effects)).find(Boolean));
  return reasons.every(Boolean) ? reasons[0] ?? "it has no condition" : undefined;
}

function whyNeverTrue(condition: Condition, { timers, flags }: Effects): string | undefined {
  if (condition.kind === "CONDITION_FALSE") return "its condition is always false";
  if (condition.kind === "TIMER_EXPIRED" && !timers.has(condition.counter)) {
    return `nothing starts the timer "${condition.counter}"`;
  }
  if (condition.kind === "FLAG" && condition.value !== 0 && !flags.has(condition.flag)) {
    return GAME_FLAG.test(condition.flag) ? undefined : `nothing sets the flag "${condition.flag}"`;
  }
}

// The `win` and `trigger` commands, which take the place of play, and what a map is waiting for.
import { describePlace, InputError } from "../../errors.ts";
import { suggest } from "../../suggest.ts";
import type { Machine } from "./jass/machine.ts";
import { CONSTANTS } from "./natives/constants.ts";
import { listeners, raise } from "./natives/events.ts";
import { players } from "./natives/players.ts";
import { isSceneRunning } from "./natives/controls.ts";
import { execute, Trigger } from "./natives/triggers.ts";
import type { NativeContext } from "./natives/context.ts";
import { anyOf, causeDescriber } from "./trigger_causes.ts";

const { EVENT_PLAYER_VICTORY, EVENT_PLAYER_END_CINEMATIC } = CONSTANTS;

const MAX_LISTED = 6;

/** A trigger's name without the World Editor's prefix. */
const bare = (name: string) => name.replace(/^gg_trg_/i, "");
const isMapsOwn = (name: string) => !name.startsWith("bj_");

function listensFor(context: NativeContext, event: number): boolean {
  return listeners(context, event, players(context).user.id).length > 0;
}

/** Raises the event of the victory cheat. A map that ignores it is given Blizzard.j's victory. */
export function winMap(context: NativeContext, machine: Machine): void {
  const { id } = players(context).user;
  if (listensFor(context, EVENT_PLAYER_VICTORY)) {
    return raise(context, EVENT_PLAYER_VICTORY, id, { player: id });
  }
  const victory = machine.routineNamed("CustomVictoryBJ");
  if (!victory) {
    throw new InputError("The map has no trigger for EVENT_PLAYER_VICTORY", {
      cure: 'Run the one that ends it with "trigger NAME", or give Blizzard.j with --scripts.',
    });
  }
  const [showDialog, showScores] = [1, 1];
  machine.call(victory, { args: [id, showDialog, showScores], canSleep: true });
}

/** The triggers that globals hold, by those globals' names. */
function namedTriggers({ handles, names }: NativeContext, machine: Machine): [string, Trigger][] {
  return [...machine.program.variables].flatMap(([name, slot]) => {
    const value = slot.type === "handle" && names.global(name);
    const trigger = typeof value === "number" && handles.find(value, Trigger);
    return trigger ? [[name, trigger]] : [];
  });
}

/** Runs a trigger's actions. Its conditions are skipped, because they mostly ask about play. */
export function runTrigger(context: NativeContext, machine: Machine, wanted: string): void {
  const triggers = namedTriggers(context, machine);
  // The editor's own list shows blanks where the variable has underscores.
  const loose = (name: string) => bare(name).replaceAll(" ", "_").toLowerCase();
  const found = triggers.find(([name]) => name === wanted) ??
    triggers.find(([name]) => bare(name) === wanted) ??
    triggers.find(([name]) => loose(name) === loose(wanted));
  if (!found) {
    const names = triggers.map(([name]) => name).filter(isMapsOwn);
    throw new InputError(`The map has no trigger named "${wanted}"`, {
      cure: suggest(bare(wanted), names.map(bare)) ?? "Keep a trigger in a global to name it.",
    });
  }
  execute(context, found[1], { player: players(context).user.id });
}

/** What a map that does not end may be waiting for, a line each. */
export function describeWaiting(context: NativeContext, machine: Machine): string[] {
  const { gameClock, gamePaused } = context;
  const sleepers = machine.sleepers().map(({ at, seconds }) =>
    `${at.name} (${describePlace(at)}) for ${seconds.toFixed(1)} s`
  );
  const skippable = isSceneRunning(context) && listensFor(context, EVENT_PLAYER_END_CINEMATIC);
  return [
    ...describeAwaitedPlay(context, machine),
    skippable && 'a scene is playing, which "key Escape" may skip',
    listensFor(context, EVENT_PLAYER_VICTORY) && 'the map waits for a victory, which "win" gives',
    sleepers.length > 0 && `threads sleep: ${listed(sleepers)}`,
    gameClock.size > 0 && `timers ${gamePaused ? "held by PauseGame" : "set"}: ${gameClock.size}`,
  ].filter((line) => typeof line === "string");
}

/** The triggers that wait for play. Those enabled last come first: they are likely to be next. */
function describeAwaitedPlay(context: NativeContext, machine: Machine): string[] {
  const describe = causeDescriber(context, machine);
  const lines = namedTriggers(context, machine)
    .filter(([name, { enabled }]) => enabled && isMapsOwn(name))
    .sort(([, a], [, b]) => b.enabledSeconds - a.enabledSeconds)
    .flatMap(([name, { causes }]) => {
      const awaited = causes.map((cause) => describe(cause)).filter((each) => each.needsPlay);
      const events = anyOf(awaited.map(({ words }) => words));
      return events ? [`it waits until ${events} ("trigger ${bare(name)}")`] : [];
    });
  const more = lines.length - MAX_LISTED;
  return [
    ...lines.slice(0, MAX_LISTED),
    ...more > 0 ? [`${more} more triggers wait for play`] : [],
  ];
}

function listed(items: readonly string[]): string {
  const more = items.length - MAX_LISTED;
  return items.slice(0, MAX_LISTED).join(", ") + (more > 0 ? `, and ${more} more` : "");
}

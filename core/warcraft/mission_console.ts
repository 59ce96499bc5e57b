// What stands in for play: the `win` and `trigger` commands, and the account of what a map awaits.
import { describePlace, InputError } from "../errors.ts";
import { suggest } from "../suggest.ts";
import { CONSTANTS } from "./natives/constants.ts";
import { listeners, raise } from "./natives/events.ts";
import { inertCalls } from "./natives/inert.ts";
import { players } from "./natives/players.ts";
import { wantsEscape } from "./natives/screen.ts";
import { execute, Trigger } from "./natives/triggers.ts";
import type { World } from "./natives/world.ts";

const { EVENT_PLAYER_VICTORY, EVENT_PLAYER_END_CINEMATIC } = CONSTANTS;

/** What the World Editor puts before the name of each trigger's variable. */
const EDITOR_PREFIX = /^gg_trg_/i;
const MOST_LISTED = 6;

function listensFor(world: World, event: number): boolean {
  return listeners(world, event, players(world).user.id).length > 0;
}

/** Raises the event of the victory cheat. A map that ignores it is given Blizzard.j's victory. */
export function winMap(world: World): void {
  const { id } = players(world).user;
  if (listensFor(world, EVENT_PLAYER_VICTORY)) {
    return raise(world, EVENT_PLAYER_VICTORY, id, { player: id });
  }
  const victory = world.machine.routineNamed("CustomVictoryBJ");
  if (!victory) {
    throw new InputError("The map has no trigger for EVENT_PLAYER_VICTORY", {
      cure: 'Run the one that ends it with "trigger NAME", or give Blizzard.j with --scripts.',
    });
  }
  const [showDialog, showScores] = [1, 1];
  world.machine.start(victory, { args: [id, showDialog, showScores], canSleep: true });
}

/** The triggers that globals hold, by those globals' names. */
function namedTriggers({ machine, handles }: World): [string, Trigger][] {
  return [...machine.program.variables].flatMap(([name, slot]) => {
    const value = slot.type === "handle" && machine.global(slot);
    const trigger = typeof value === "number" && handles.find(value, Trigger);
    return trigger ? [[name, trigger]] : [];
  });
}

/** Runs a trigger's actions. Its conditions are passed over, for they mostly ask about units. */
export function runTrigger(world: World, wanted: string): void {
  const triggers = namedTriggers(world);
  const bare = (name: string) => name.replace(EDITOR_PREFIX, "");
  // The editor's own list shows blanks where the variable has underscores.
  const loose = (name: string) => bare(name).replaceAll(" ", "_").toLowerCase();
  const found = triggers.find(([name]) => name === wanted) ??
    triggers.find(([name]) => bare(name) === wanted) ??
    triggers.find(([name]) => loose(name) === loose(wanted));
  if (!found) {
    const names = triggers.map(([name]) => name).filter((name) => !name.startsWith("bj_"));
    throw new InputError(`The map has no trigger named "${wanted}"`, {
      cure: suggest(bare(wanted), names.map(bare)) ?? "Keep a trigger in a global to name it.",
    });
  }
  execute(world, found[1], { player: players(world).user.id });
}

export function describeWaiting(world: World): string[] {
  const { machine, gameClock, gamePaused } = world;
  const sleepers = machine.sleepers().map(({ at, seconds }) =>
    `a thread sleeps for ${seconds.toFixed(1)} s more in ${at.name} (${describePlace(at)})`
  );
  const awaitingPlay = namedTriggers(world)
    .filter(([name, { enabled, awaitsPlay }]) => enabled && awaitsPlay && !name.startsWith("bj_"))
    .map(([name]) => name.replace(EDITOR_PREFIX, ""));
  const inert = inertCalls(world);
  const more = (list: string[]) => list.length - MOST_LISTED;
  return [
    ...sleepers.slice(0, MOST_LISTED),
    more(sleepers) > 0 && `${more(sleepers)} more threads sleep`,
    gameClock.size > 0 &&
    `timers ${gamePaused ? "held by PauseGame" : "running"}: ${gameClock.size}`,
    wantsEscape(world) && listensFor(world, EVENT_PLAYER_END_CINEMATIC) &&
    'a scene is playing, which "key Escape" may skip',
    listensFor(world, EVENT_PLAYER_VICTORY) && 'the map waits for a victory, which "win" gives',
    awaitingPlay.length > 0 &&
    `triggers wait for play, and "trigger NAME" runs one: ${
        awaitingPlay.slice(0, MOST_LISTED).join(", ")
      }` +
      (more(awaitingPlay) > 0 ? `, and ${more(awaitingPlay)} more` : ""),
    inert.calls > 0 &&
    `calls of inert natives: ${inert.calls}, of ${inert.natives} natives (${inert.most})`,
  ].filter((line) => typeof line === "string");
}

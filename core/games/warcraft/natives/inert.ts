// The natives that only matter in play, such as those of items and abilities. Their calls are counted.
import { NULL, type Type, type Value } from "../runtime/values.ts";
import { type NativeContext, topicState } from "./context.ts";

const MAX_NAMED = 5;

/** We cannot count units by the name of their type, and a count of 0 would lose some maps. */
const ANSWERS = new Map([["GetPlayerTypedUnitCount", 1]]);

/** The parameters of some common inert natives, so that a lone script need not declare them. */
export const INERT_PARAMETERS: ReadonlyMap<string, readonly Type[]> = new Map(
  Object.entries<Type[]>({
    SetMapName: ["string"],
    SetMapDescription: ["string"],
    SetPlayers: ["integer"],
    SetTeams: ["integer"],
    SaveGame: ["string"],
    LoadGame: ["string", "boolean"],
    ReloadGame: [],
    SetTutorialCleared: ["boolean"],
    SetCampaignMenuRace: ["handle"],
    SetCampaignMenuRaceEx: ["integer"],
    ForceCampaignSelectScreen: [],
    EnableUserUI: ["boolean"],
    ForceCinematicSubtitles: ["boolean"],
    SetCineFilterStartUV: ["real", "real", "real", "real"],
    SetCineFilterEndUV: ["real", "real", "real", "real"],
    KillSoundWhenDone: ["handle"],
  }),
);

const tally = topicState(() => ({ calls: new Map<string, number>(), traced: false }));

export function callInert(context: NativeContext, name: string): Value {
  const { calls } = tally(context);
  calls.set(name, (calls.get(name) ?? 0) + 1);
  return ANSWERS.get(name) ?? NULL;
}

/** How many calls did nothing, of how many natives, and which were called most. */
function inertCalls(
  context: NativeContext,
): { calls: number; natives: number; most: string } {
  const counts = [...tally(context).calls].sort(([, a], [, b]) => b - a);
  return {
    calls: counts.reduce((sum, [, count]) => sum + count, 0),
    natives: counts.length,
    most: counts.slice(0, MAX_NAMED).map(([name, count]) => `${name} ${count}`).join(", "),
  };
}

/** Puts the counts in the trace, once, as the map ends. */
export function traceInertCalls(context: NativeContext): void {
  const state = tally(context);
  if (state.traced || state.calls.size === 0) return;
  state.traced = true;
  context.imports.trace("inert-natives", inertCalls(context));
}

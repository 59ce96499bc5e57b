import type { BuiltIns } from "../runtime/threads.ts";
import { CAMERA_NATIVES } from "./camera.ts";
import { CAMPAIGN_NATIVES } from "./campaign.ts";
import { CONDITION_NATIVES } from "./conditions.ts";
import { CONSTANTS } from "./constants.ts";
import { DAYLIGHT_NATIVES } from "./daylight.ts";
import { DESTRUCTABLE_NATIVES } from "./destructables.ts";
import { DIALOG_NATIVES } from "./dialogs.ts";
import { EVENT_NATIVES } from "./events.ts";
import { FILTER_NATIVES } from "./filter.ts";
import { FORCE_NATIVES } from "./forces.ts";
import { GAME_CACHE_NATIVES } from "./game_cache.ts";
import { GROUP_NATIVES } from "./groups.ts";
import { HASHTABLE_NATIVES } from "./hashtables.ts";
import { INERT_PARAMETERS } from "./inert.ts";
import { MUSIC_NATIVES } from "./music.ts";
import { type Native, native } from "./native.ts";
import { NUMBER_NATIVES } from "./numbers.ts";
import { ORDER_NATIVES } from "./orders.ts";
import { PLACE_NATIVES } from "./places.ts";
import { PLAYER_NATIVES } from "./players.ts";
import { REGION_NATIVES } from "./regions.ts";
import { SCREEN_NATIVES } from "./screen.ts";
import { SOUND_NATIVES } from "./sounds.ts";
import { SPEAKER_NATIVES } from "./speaker.ts";
import { STRING_NATIVES } from "./strings.ts";
import { TIMER_NATIVES } from "./timers.ts";
import { TRIGGER_NATIVES } from "./triggers.ts";
import { UNIT_NATIVES } from "./units.ts";
import { WIDGET_NATIVES } from "./widgets.ts";

const NATIVES = new Map(Object.entries({
  ...CAMERA_NATIVES,
  ...CAMPAIGN_NATIVES,
  ...CONDITION_NATIVES,
  ...DAYLIGHT_NATIVES,
  ...DESTRUCTABLE_NATIVES,
  ...DIALOG_NATIVES,
  ...EVENT_NATIVES,
  ...FILTER_NATIVES,
  ...FORCE_NATIVES,
  ...GAME_CACHE_NATIVES,
  ...GROUP_NATIVES,
  ...HASHTABLE_NATIVES,
  ...MUSIC_NATIVES,
  ...NUMBER_NATIVES,
  ...ORDER_NATIVES,
  ...PLACE_NATIVES,
  ...PLAYER_NATIVES,
  ...REGION_NATIVES,
  ...SCREEN_NATIVES,
  ...SOUND_NATIVES,
  ...SPEAKER_NATIVES,
  ...STRING_NATIVES,
  ...TIMER_NATIVES,
  ...TRIGGER_NATIVES,
  ...UNIT_NATIVES,
  ...WIDGET_NATIVES,
}));

/** Natives that the game has once for each type of handle. */
const FAMILIES: readonly (readonly [RegExp, Native])[] = [
  // A constant's handle is its number, so that the same number gives the same handle.
  [/^Convert[A-Z]/, native(["integer"], "handle", (_, value) => value)],
  [/^Save\w+Handle$/, HASHTABLE_NATIVES.SaveAgentHandle],
  [/^Load\w+Handle$/, HASHTABLE_NATIVES.LoadAgentHandle],
];

/** Our native of this name. One that we lack is inert. */
export function findNative(name: string): Native | undefined {
  return NATIVES.get(name) ?? FAMILIES.find(([pattern]) => pattern.test(name))?.[1];
}

export const BUILT_INS: BuiltIns = {
  native(name) {
    const takes = INERT_PARAMETERS.get(name);
    return takes ? { takes, returns: "nothing" } : findNative(name);
  },
  nativeNames: [...NATIVES.keys(), ...INERT_PARAMETERS.keys()],
  constants: new Map(Object.entries(CONSTANTS)),
};

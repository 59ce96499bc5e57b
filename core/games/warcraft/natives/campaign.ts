// Movies, changes of level and progress. Each only asks: the session acts after the frame.
import { progressKey } from "../../../campaign/campaign.ts";
import type { MenuAction } from "../../../session/game.ts";
import { CONSTANTS } from "./constants.ts";
import { traceInertCalls } from "./inert.ts";
import { type Native, native, type Natives } from "./native.ts";
import { type NativeContext, topicState } from "./context.ts";

/** With the 128 missions that a campaign's file can list, this bounds what a script can store. */
const MAX_CAMPAIGNS = 32;
const MAX_MISSIONS = 128;

const LEVELS = {
  easy: CONSTANTS.MAP_DIFFICULTY_EASY,
  normal: CONSTANTS.MAP_DIFFICULTY_NORMAL,
  hard: CONSTANTS.MAP_DIFFICULTY_HARD,
};

const chosenLevel = ({ map }: NativeContext): number => LEVELS[map.difficulty ?? "normal"];
const difficulty = topicState((context) => ({ level: chosenLevel(context) }));

export function leaveMap(context: NativeContext, action: MenuAction): void {
  traceInertCalls(context);
  context.output().menuAction(action);
}

function setAvailable(
  context: NativeContext,
  key: string,
  on: boolean,
  campaign: number,
  mission = 0,
): void {
  if (campaign < 0 || campaign >= MAX_CAMPAIGNS || mission < 0 || mission >= MAX_MISSIONS) return;
  context.output().setProgress(key, String(on));
}

function setForCampaign(what: "campaign" | "opening" | "ending"): Native {
  return native(["integer", "boolean"], "nothing", (context, campaign, on) => {
    setAvailable(context, progressKey[what](context.map.edition, campaign), on, campaign);
  });
}

function setMission(context: NativeContext, campaign: number, mission: number, on: boolean): void {
  const key = progressKey.mission(context.map.edition, campaign, mission);
  setAvailable(context, key, on, campaign, mission);
}

export const CAMPAIGN_NATIVES: Natives = {
  PlayCinematic: native(["text"], "nothing", (context, name) => {
    if (name !== "") context.output().queueMovie(name);
  }),
  PlayModelCinematic: native(["text"], "nothing", (context, path) => {
    context.output().trace("model-cinematic", { path });
  }),
  ChangeLevel: native(["text", "boolean"], "nothing", (context, map, scores) => {
    if (map === "") context.warn("ChangeLevel was given no map, and is ignored");
    else leaveMap(context, { kind: "changelevel", map: context.lookUp(map), scores });
  }),
  EndGame: native(["boolean"], "nothing", (context, scores) => {
    leaveMap(context, { kind: "endgame", scores });
  }),
  RestartGame: native(["boolean"], "nothing", (context, scores) => {
    leaveMap(context, { kind: "restart", scores });
  }),

  SetCampaignAvailable: setForCampaign("campaign"),
  SetOpCinematicAvailable: setForCampaign("opening"),
  SetEdCinematicAvailable: setForCampaign("ending"),
  SetMissionAvailable: native(["integer", "integer", "boolean"], "nothing", setMission),
  // A custom campaign is the only one of its edition.
  SetCustomCampaignButtonVisible: native(
    ["integer", "boolean"],
    "nothing",
    (context, button, on) => {
      setMission(context, 0, button, on);
    },
  ),
  GetCustomCampaignButtonVisible: native(["integer"], "boolean", ({ imports, map }, button) => {
    return imports.progress(progressKey.mission(map.edition, 0, button)) === "true";
  }),

  GetGameDifficulty: native([], "handle", (context) => difficulty(context).level),
  SetGameDifficulty: native(
    ["handle"],
    "nothing",
    (context, level) => difficulty(context).level = level,
  ),
  GetDefaultDifficulty: native([], "handle", chosenLevel),
  VersionGet: native([], "handle", ({ map }) => {
    return CONSTANTS[map.edition === "roc" ? "VERSION_REIGN_OF_CHAOS" : "VERSION_FROZEN_THRONE"];
  }),
};

// Movies, changes of level and progress. Each only asks: the session acts after the frame.
import { progressKey } from "../../campaign/campaign.ts";
import type { MenuAction } from "../../session/game.ts";
import { CONSTANTS } from "./constants.ts";
import { traceInertCalls } from "./inert.ts";
import { type Native, native, type Natives } from "./native.ts";
import { topicState, type World } from "./world.ts";

/** With the 128 missions that a campaign's file can list, this bounds what a script can store. */
const MOST_CAMPAIGNS = 32;
const MOST_MISSIONS = 128;

const difficulty = topicState(() => ({ level: CONSTANTS.MAP_DIFFICULTY_NORMAL as number }));

export function leaveMap(world: World, action: MenuAction): void {
  traceInertCalls(world);
  world.output().menuAction(action);
}

function setAvailable(world: World, key: string, on: boolean, campaign: number, mission = 0): void {
  if (campaign < 0 || campaign >= MOST_CAMPAIGNS || mission < 0 || mission >= MOST_MISSIONS) return;
  world.output().setProgress(key, String(on));
}

function setForCampaign(what: "campaign" | "opening" | "ending"): Native {
  return native(["integer", "boolean"], "nothing", (world, campaign, on) => {
    setAvailable(world, progressKey[what](world.map.edition, campaign), on, campaign);
  });
}

function setMission(world: World, campaign: number, mission: number, on: boolean): void {
  const key = progressKey.mission(world.map.edition, campaign, mission);
  setAvailable(world, key, on, campaign, mission);
}

export const CAMPAIGN_NATIVES: Natives = {
  PlayCinematic: native(["text"], "nothing", (world, name) => {
    if (name !== "") world.output().queueMovie(name);
  }),
  ChangeLevel: native(["text", "boolean"], "nothing", (world, map) => {
    if (map === "") world.warn("ChangeLevel was given no map, and is ignored");
    else leaveMap(world, { kind: "changelevel", map: world.lookUp(map) });
  }),
  EndGame: native(["boolean"], "nothing", (world) => leaveMap(world, { kind: "endgame" })),
  RestartGame: native(["boolean"], "nothing", (world) => leaveMap(world, { kind: "restart" })),

  SetCampaignAvailable: setForCampaign("campaign"),
  SetOpCinematicAvailable: setForCampaign("opening"),
  SetEdCinematicAvailable: setForCampaign("ending"),
  SetMissionAvailable: native(["integer", "integer", "boolean"], "nothing", setMission),
  // A custom campaign is the only one of its edition.
  SetCustomCampaignButtonVisible: native(["integer", "boolean"], "nothing", (world, button, on) => {
    setMission(world, 0, button, on);
  }),
  GetCustomCampaignButtonVisible: native(["integer"], "boolean", ({ imports, map }, button) => {
    return imports.progress(progressKey.mission(map.edition, 0, button)) === "true";
  }),

  GetGameDifficulty: native([], "handle", (world) => difficulty(world).level),
  SetGameDifficulty: native(
    ["handle"],
    "nothing",
    (world, level) => difficulty(world).level = level,
  ),
  GetDefaultDifficulty: native([], "handle", () => CONSTANTS.MAP_DIFFICULTY_NORMAL),
  VersionGet: native([], "handle", ({ map }) => {
    return CONSTANTS[map.edition === "roc" ? "VERSION_REIGN_OF_CHAOS" : "VERSION_FROZEN_THRONE"];
  }),
};

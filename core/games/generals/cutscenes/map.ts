import { type CutsceneOutline, findCutscene } from "../../../cutscenes/outline.ts";
import { lazy } from "../../../lazy.ts";
import type { GeneralsMissionOptions } from "../mission.ts";
import { CutscenePlayer } from "./cutscene_player.ts";
import { type OutlineOptions, outlinesOf } from "./outlines.ts";
import { surveyMap } from "./survey.ts";

export interface MapCutscenes extends Required<Pick<GeneralsMissionOptions, "playCutscene">> {
  cutscenes(): readonly CutsceneOutline[];
}

/** Lists and plays a map's cutscenes. Nothing is worked out until it is needed. */
export function mapCutscenes(options: OutlineOptions): MapCutscenes {
  const survey = lazy(() => surveyMap(options));
  const scripts = lazy(() => outlinesOf(options, survey()));
  const cutscenes = lazy(() => [...scripts().keys()]);
  return {
    cutscenes,
    playCutscene(name, signals, mission) {
      const script = scripts().get(findCutscene(name, cutscenes()))!;
      return new CutscenePlayer(script, signals, mission, survey());
    },
  };
}

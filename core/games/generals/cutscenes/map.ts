import { type CutsceneOutline, findCutscene } from "../../../cutscenes/outline.ts";
import type { GeneralsMissionOptions } from "../mission.ts";
import { CutsceneDirector } from "./director.ts";
import { type OutlineOptions, outlinesOf } from "./outlines.ts";
import { surveyMap } from "./survey.ts";

export interface MapCutscenes extends Required<Pick<GeneralsMissionOptions, "direct">> {
  cutscenes(): readonly CutsceneOutline[];
}

/** Lists and plays a map's cutscenes. The map is first studied when one of them is asked for. */
export function mapCutscenes(options: OutlineOptions): MapCutscenes {
  const study = () => {
    const survey = surveyMap(options);
    const scripts = outlinesOf(options, survey);
    return { survey, scripts, outlines: [...scripts.keys()] };
  };
  let studied: ReturnType<typeof study> | undefined;
  return {
    cutscenes: () => (studied ??= study()).outlines,
    direct(name, signals, mission) {
      const { survey, scripts, outlines } = studied ??= study();
      const script = scripts.get(findCutscene(name, outlines))!;
      return new CutsceneDirector(script, signals, mission, survey);
    },
  };
}

// What is learnt of a map once, for listing and playing all its cutscenes.
import { InputError } from "../../../errors.ts";
import { seededRandom } from "../../../random.ts";
import { TICKS_PER_SECOND } from "../../../time.ts";
import { actionsOf, allScripts, type Branch, type Script } from "../map/scripts.ts";
import { type Action, endsMap } from "../map/vocabulary.ts";
import { unreachableScripts } from "../reach.ts";
import { Simulation, type SimulationOptions } from "../simulation.ts";
import { useOf } from "../texts.ts";
import { Links } from "./links.ts";

/** How long the map is left to run by itself. */
const UNPLAYED_RUN_FRAMES = 5 * 60 * TICKS_PER_SECOND;
const FRAMES_BETWEEN_ASKING = 2 * TICKS_PER_SECOND;
/** The opening is over when nothing new has been shown for this long. */
const OPENING_GAP_FRAMES = 15 * TICKS_PER_SECOND;
/** Every map fades in from black, which takes a little over a second. */
const SHORTEST_OPENING_FRAMES = 2 * TICKS_PER_SECOND;

export interface Survey {
  readonly links: Links;
  /** Each script that can never run, with the reason. */
  readonly unreachable: ReadonlyMap<Script, string>;
  /** The scripts that show something, and those that lead to them. */
  readonly leadingToShow: ReadonlySet<Script>;
  /** The frame at which each script that needs no play first runs its chosen branch, in order. */
  readonly firstFrames: ReadonlyMap<Script, number>;
  readonly openingFrames: number;
  /** The branch with the script's text or movie. If both have some, the one for true. */
  branchOf(script: Script): Branch;
}

export function surveyMap(options: SimulationOptions): Survey {
  const { scripts: map, strings, difficulty = "normal" } = options;
  const hasContent = (action: Action) => "movie" in action || useOf(action, strings) !== undefined;
  const branchOf = (script: Script) => ({
    script,
    outcome: script.actions.some(hasContent) || !script.falseActions.some(hasContent),
  });
  const firstFrames = runAlone(options, branchOf);
  let openingFrames = SHORTEST_OPENING_FRAMES;
  for (const [script, frame] of firstFrames) {
    if (frame > openingFrames + OPENING_GAP_FRAMES) break;
    if (actionsOf(branchOf(script)).some(isShown)) openingFrames = Math.max(openingFrames, frame);
  }
  const unreachable = unreachableScripts(map);
  const links = new Links(
    map,
    (script) => unreachable.has(script) ? 2 : script.difficulties.includes(difficulty) ? 0 : 1,
  );
  const showing = allScripts(map).filter((script) => actionsOf(branchOf(script)).some(isShown));
  const leadingToShow = links.leadingTo(showing);
  return { links, unreachable, leadingToShow, firstFrames, openingFrames, branchOf };
}

/** Whether an action can be part of a cutscene: text, speech, a movie, the camera or an effect. */
export function isShown({ kind, part }: Action): boolean {
  return part === "camera" || part === "mission" && kind !== "MUSIC_SET_TRACK";
}

function runAlone(
  options: SimulationOptions,
  branchOf: (script: Script) => Branch,
): Map<Script, number> {
  const firstFrames = new Map<Script, number>();
  let frame = 0;
  let ended = false;
  const simulation = new Simulation(options, {
    random: seededRandom(0),
    warn() {},
    perform: (action) => ended ||= endsMap(action),
    onBranch(script, outcome) {
      if (firstFrames.has(script) || branchOf(script).outcome !== outcome) return;
      firstFrames.set(script, frame);
    },
  });
  try {
    for (; frame < UNPLAYED_RUN_FRAMES && !ended; frame++) {
      simulation.step();
      if (frame % FRAMES_BETWEEN_ASKING === 0 && simulation.engine.settled()) break;
    }
  } catch (error) {
    // Runaway subroutines are reported when the map is played. Its texts can still be listed.
    if (!(error instanceof InputError)) throw error;
  }
  return firstFrames;
}

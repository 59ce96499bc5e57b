// What a map does by itself, found by running its scripts with no world.
import { framesOf } from "../../../cinematic/display.ts";
import { InputError } from "../../../errors.ts";
import { type MissionAction, ScriptEngine } from "../engine.ts";
import { type MapScripts, SUBTITLE_MS, subtitleLabel } from "../scripts.ts";
import type { Action } from "../vocabulary.ts";
import { seededRandom } from "../../../random.ts";
import type { StringTable } from "../../../text/string_table.ts";
import { TICKS_PER_SECOND } from "../../../time.ts";
import {
  MAX_TIMELINE_MINUTES,
  MAX_TIMELINE_ROWS,
  type TimelineRow,
  type Use,
} from "../../../proofread/report.ts";

/** The action that ends what each of these begins. */
const ENDS: Partial<Record<Cue["action"]["kind"], Cue["action"]["kind"]>> = {
  CAMERA_LETTERBOX_BEGIN: "CAMERA_LETTERBOX_END",
  FREEZE_TIME: "UNFREEZE_TIME",
};

/** An action, and the frame on which it ran. */
export interface Cue {
  readonly frame: number;
  readonly action: MissionAction;
  /** The text that it shows, in one language. */
  readonly use?: Use;
}

/** The cues of a run, and what stopped it if the scripts ran away. */
export function runTimeline(
  map: MapScripts,
  assumeFinished: number | undefined,
): { cues: Cue[]; failure?: InputError } {
  const cues: Cue[] = [];
  let frame = 0;
  let over = false;
  const engine = new ScriptEngine(map, {
    assumeFinished,
    random: seededRandom(0),
    perform(action) {
      if (cues.length < MAX_TIMELINE_ROWS) cues.push({ frame, action });
      if (action.kind === "FREEZE_TIME") engine.frozen = true;
      if (action.kind === "UNFREEZE_TIME") engine.frozen = false;
      over ||= action.kind === "VICTORY" || action.kind === "DEFEAT" ||
        cues.length === MAX_TIMELINE_ROWS;
    },
  });
  try {
    for (; !over && frame < MAX_TIMELINE_MINUTES * 60 * TICKS_PER_SECOND; frame++) {
      engine.step();
      // Asking costs as much as many frames.
      over ||= frame % (10 * TICKS_PER_SECOND) === 0 && engine.settled();
    }
  } catch (failure) {
    if (failure instanceof InputError) return { cues, failure };
    throw failure;
  }
  return { cues };
}

export function timelineRows(cues: readonly Cue[]): TimelineRow[] {
  return cues.map(({ frame, action, use }, index) => ({
    frame,
    frames: lengthOf(cues, index),
    action: action.kind.toLowerCase().replaceAll("_", " ").replace("camera ", ""),
    name: nameIn(action),
    use,
  }));
}

/** The frames for which a cue lasts; nothing, if it never ends. */
function lengthOf(cues: readonly Cue[], index: number): number | undefined {
  const { frame, action, use } = cues[index];
  const until = (ends: (cue: Cue) => boolean) => {
    const next = cues.find((cue, at) => at > index && ends(cue));
    return next && next.frame - frame;
  };
  if (use && use.kind !== "message") {
    const life = framesOf(use.kind === "text" ? use.seconds * 1000 : use.durationMs ?? 0);
    return Math.min(life, until((cue) => cue.use?.kind === use.kind) ?? life);
  }
  if ("riseFrames" in action) {
    return Math.max(0, action.riseFrames + action.holdFrames + action.fallFrames);
  }
  return ENDS[action.kind] ? until((cue) => cue.action.kind === ENDS[action.kind]) : 0;
}

function nameIn(action: Cue["action"]): string {
  if ("speech" in action) return action.speech;
  if ("track" in action) return action.track;
  return "movie" in action ? action.movie : "";
}

/** The text that an action shows. Whether speech has any depends on the language. */
export function useOf(action: Action, strings: StringTable): Use | undefined {
  switch (action.kind) {
    case "SHOW_MILITARY_CAPTION":
      return { ...action, kind: "caption" };
    case "DISPLAY_CINEMATIC_TEXT":
      return { ...action, kind: "text" };
    case "DISPLAY_TEXT":
      return { ...action, kind: "message" };
    case "SPEECH_PLAY": {
      const label = subtitleLabel(action.speech, strings);
      return label
        ? { kind: "caption", label, durationMs: SUBTITLE_MS, subtitle: true }
        : undefined;
    }
  }
}

/** A caption whose place another takes before its time is up. */
export interface Replacement {
  readonly use: Use;
  /** The label of the one that takes it. */
  readonly label: string;
  readonly afterFrames: number;
}

/** Two sides' scripts may well show one caption at the same moment, which replaces nothing. */
export function replacementsIn(cues: readonly Pick<Cue, "frame" | "use">[]): Replacement[] {
  const captions = cues.flatMap(({ frame, use }) =>
    use?.kind === "caption" ? [{ frame, use }] : []
  );
  return captions.slice(0, -1).flatMap(({ frame, use }, index) => {
    const next = captions[index + 1];
    const afterFrames = next.frame - frame;
    const repeated = afterFrames === 0 && next.use.label === use.label;
    const early = afterFrames < framesOf(use.durationMs ?? 0);
    return early && !repeated ? [{ use, label: next.use.label, afterFrames }] : [];
  });
}

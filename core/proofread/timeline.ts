// What a map does by itself, found by running its scripts with no world.
import { framesOf } from "../cinematic/display.ts";
import { InputError } from "../errors.ts";
import { type MissionAction, ScriptEngine } from "../games/generals/engine.ts";
import { type MapScripts, SUBTITLE_MS, subtitleLabel } from "../games/generals/scripts.ts";
import type { Action } from "../games/generals/vocabulary.ts";
import { seededRandom } from "../random.ts";
import type { StringTable } from "../text/string_table.ts";
import { TICKS_PER_SECOND } from "../time.ts";
import type { Use } from "./proof.ts";

/** Scripts that loop never settle, so a run has these bounds. */
export const MAX_MINUTES = 10;
export const MAX_CUES = 1000;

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
      if (cues.length < MAX_CUES) cues.push({ frame, action });
      if (action.kind === "FREEZE_TIME") engine.frozen = true;
      if (action.kind === "UNFREEZE_TIME") engine.frozen = false;
      over ||= action.kind === "VICTORY" || action.kind === "DEFEAT" || cues.length === MAX_CUES;
    },
  });
  try {
    for (; !over && frame < MAX_MINUTES * 60 * TICKS_PER_SECOND; frame++) {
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

// The outline of each script that shows text or a movie.
import { missingText } from "../../../cinematic/display.ts";
import type { CutsceneOutline, OutlineLine } from "../../../cutscenes/outline.ts";
import { DIFFICULTIES } from "../../../difficulty.ts";
import type { Place } from "../../../errors.ts";
import { allScripts, bothBranches, moviesIn, type Script } from "../map/scripts.ts";
import type { Action } from "../map/vocabulary.ts";
import type { SimulationOptions } from "../simulation.ts";
import { MESSAGE_MS, useOf } from "../texts.ts";
import { describeCondition } from "../wording.ts";
import { secondsOf } from "./links.ts";
import { playOrder } from "./play_order.ts";
import type { Survey } from "./survey.ts";

const SHOWN_AS: Partial<Record<Action["kind"], string>> = {
  SHOW_MILITARY_CAPTION: "military caption",
  SPEECH_PLAY: "subtitle of a speech",
  DISPLAY_CINEMATIC_TEXT: "cinematic text, which keeps only ASCII",
  INGAME_POPUP_MESSAGE: "pop-up message",
  DISPLAY_COUNTDOWN_TIMER: "label of a timer",
  DISPLAY_COUNTER: "label of a counter",
};

export interface OutlineOptions extends SimulationOptions {
  /** The file and line that hold a label's words. */
  placeOf?(label: string): Place | undefined;
}

/** Each outline with its script, in play order. */
export function outlinesOf(options: OutlineOptions, survey: Survey): Map<CutsceneOutline, Script> {
  const scripts = allScripts(options.scripts);
  const uniqueName = uniqueNames(scripts);
  const outlines = scripts.flatMap((script) => {
    const actions = bothBranches(script);
    const lines = actions.flatMap((action) => lineOf(action, script, options, survey) ?? []);
    const movies = moviesIn(actions);
    if (lines.length + movies.length === 0) return [];
    const outline: CutsceneOutline = {
      name: uniqueName(script),
      starts: describeStart(script, survey),
      ...survey.unreachable.has(script) && { neverRuns: true },
      lines,
      movies,
    };
    return [[outline, script] as const];
  });
  const order = playOrder(scripts, survey);
  return new Map(outlines.sort(([, a], [, b]) => order.get(a)! - order.get(b)!));
}

/** Several scripts may have one name. The second to be asked for gets "(2)" after it. */
function uniqueNames(scripts: readonly Script[]): (script: Script) => string {
  const written = new Set(scripts.map(({ name }) => name));
  const counts = new Map<string, number>();
  return (script) => {
    const name = script.name.trim() || "Unnamed";
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && written.has(`${name} (${count})`)) count++;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  };
}

function lineOf(
  action: Action,
  script: Script,
  { strings, placeOf }: OutlineOptions,
  survey: Survey,
): OutlineLine | undefined {
  const use = useOf(action, strings);
  if (!use) return undefined;
  const { label } = use;
  const text = strings(label) ?? missingText(label);
  const line = {
    shownAs: SHOWN_AS[action.kind],
    label,
    speaker: "",
    text,
    textAt: placeOf?.(label),
    timedBy: describeTiming(script, survey),
  };
  if (use.kind === "text") {
    return { ...line, kind: "text", fontSpec: use.fontSpec, durationMs: use.seconds * 1000 };
  }
  if (use.kind === "caption") {
    // A caption with no words or no time only takes the last one away.
    const shows = text !== "" && use.durationMs! > 0;
    return shows ? { ...line, kind: "caption", durationMs: use.durationMs } : undefined;
  }
  const durationMs = action.kind === "DISPLAY_TEXT" ? MESSAGE_MS : undefined;
  return { ...line, kind: "message", durationMs };
}

function describeStart(script: Script, { links, unreachable, branchOf }: Survey): string {
  const alternatives = script.alternatives.filter((conditions) => conditions.length > 0)
    .map((all) =>
      all.filter(({ kind }) => kind !== "CONDITION_TRUE").map(describeCondition).join(" and ")
    );
  const conditions = alternatives.includes("") ? "" : [...new Set(alternatives)].join(", or ");
  const when = branchOf(script).outcome ? conditions : `it is not so that ${conditions}`;
  const [starter] = links.startersOf(script);
  const verb = starter?.action.kind === "CALL_SUBROUTINE" ? "calls" : "enables";
  const started = starter && `"${starter.script.name}" ${verb} it`;
  const words = when && started
    ? `${when}, once ${started}`
    : when || started || (unreachable.get(script) ?? "the map starts");
  const { difficulties } = script;
  const limited = difficulties.length > 0 && difficulties.length < DIFFICULTIES.length;
  return limited ? `${words} (on ${difficulties.join(" and ")})` : words;
}

function describeTiming(script: Script, { links }: Survey): string {
  const own = `script "${script.name}"`;
  const timer = script.alternatives.flat().find((each) => each.kind === "TIMER_EXPIRED");
  const cause = timer && links.causesOf(timer).at(0);
  if (!timer || !cause) return own;
  const seconds = Number(secondsOf(cause).toFixed(2));
  return `${own}, after timer ${timer.counter}, which "${cause.script.name}" sets to ${seconds} s`;
}

// What a map does by itself, read from the events of one run of its mission.
import { CinematicDisplay, framesOf } from "../../cinematic/display.ts";
import { InputError } from "../../errors.ts";
import {
  MAX_TIMELINE_MINUTES,
  MAX_TIMELINE_ROWS,
  type TimelineRow,
  type Use,
} from "../../proofread/report.ts";
import { seededRandom } from "../../random.ts";
import type { EventFields } from "../../session/events.ts";
import { TICKS_PER_SECOND } from "../../time.ts";
import { generalsMission, type GeneralsMissionOptions } from "./mission.ts";

/** `settled` costs as much as many frames, so it is not called in each. */
const FRAMES_BETWEEN_ASKING = 2 * TICKS_PER_SECOND;

type RunEvent = { readonly frame: number; readonly event: string } & EventFields;

/** The rows of a run, and what stopped it if the scripts ran away. */
export function runTimeline(
  options: GeneralsMissionOptions,
): { rows: TimelineRow[]; failure?: InputError } {
  const { scripts: map, strings, style = {} } = options;
  const events: RunEvent[] = [];
  let frame = 0;
  let rowCount = 0;
  const trace = (event: string, fields?: EventFields) => {
    if (!event.endsWith("-hide")) rowCount++;
    if (rowCount <= MAX_TIMELINE_ROWS) events.push({ ...fields, frame, event });
  };
  const display = new CinematicDisplay({ strings, style, emit: trace, sound() {} });
  // No time depends on the ground's height.
  const scripts = { ...map, layout: () => ({ ...map.layout(), heights: undefined }) };
  // A finding must not rest on an estimate, such as the time at which a unit arrives.
  const mission = generalsMission({ ...options, scripts, estimates: false })({
    ...display.imports,
    trace,
    speech: (name) => trace("speech", { name }),
    music: (name) => trace("music", { name: name ?? "" }),
    playMovie: (name) => trace("movie", { name }),
    ask: (choice) => choice?.answer(0),
    random: seededRandom(0),
    menuAction() {},
    claimEscape() {},
    warn() {},
  });
  let failure: InputError | undefined;
  try {
    for (
      ;
      frame < MAX_TIMELINE_MINUTES * 60 * TICKS_PER_SECOND && rowCount < MAX_TIMELINE_ROWS;
      frame++
    ) {
      display.step();
      mission.step();
      if (frame % FRAMES_BETWEEN_ASKING === 0 && mission.settled()) break;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    failure = error;
  }
  return { rows: events.flatMap((_, index) => rowOf(events, index) ?? []), failure };
}

function rowOf(events: readonly RunEvent[], index: number): TimelineRow | undefined {
  const { frame, event, ...fields } = events[index];
  if (event.endsWith("-hide") || fields.on === false) return undefined;
  const action = event.replace("-show", "").replace("-", " ");
  const row = { frame, action, name: String(fields.name ?? ""), use: useIn(events[index]) };
  const framesUntil = (...ends: string[]) => {
    for (let at = index + 1; at < events.length; at++) {
      if (ends.includes(events[at].event)) return events[at].frame - frame;
    }
  };
  if (event === "caption-show" || event === "text-show") {
    const life = framesOf(Number(fields.durationMs));
    return { ...row, frames: Math.min(life, framesUntil(event, `${action}-hide`) ?? life) };
  }
  if (event === "fade") {
    const frames = Number(fields.riseFrames) + Number(fields.holdFrames) +
      Number(fields.fallFrames);
    return { ...row, frames: Math.max(0, frames) };
  }
  return { ...row, frames: fields.on ? framesUntil(event) : 0 };
}

function useIn({ event, label, durationMs, fontSpec }: RunEvent): Use | undefined {
  if (typeof label !== "string") return undefined;
  if (event === "caption-show") return { kind: "caption", label, durationMs: Number(durationMs) };
  if (event !== "text-show") return { kind: "message", label };
  return { kind: "text", label, fontSpec: String(fontSpec), seconds: Number(durationMs) / 1000 };
}

/** A caption that goes before its time is up. */
export interface Replacement {
  readonly use: Use;
  /** The label of the one that takes its place. Absent if a script only takes it away. */
  readonly label?: string;
  readonly afterFrames: number;
}

/** Two sides' scripts may well show one caption at the same moment, which replaces nothing. */
export function replacementsIn(
  rows: readonly Pick<TimelineRow, "frame" | "frames" | "use">[],
): Replacement[] {
  const captions = rows.flatMap(({ use, ...row }) =>
    use?.kind === "caption" ? [{ ...row, use }] : []
  );
  return captions.flatMap(({ frame, frames = Infinity, use }, index) => {
    const next = captions.at(index + 1);
    const afterFrames = Math.min(frames, (next?.frame ?? Infinity) - frame);
    const label = next?.frame === frame + afterFrames ? next.use.label : undefined;
    const repeated = afterFrames === 0 && label === use.label;
    return afterFrames < framesOf(use.durationMs ?? 0) && !repeated
      ? [{ use, label, afterFrames }]
      : [];
  });
}

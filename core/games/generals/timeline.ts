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
import type { StringTable } from "../../text/string_table.ts";
import { TICKS_PER_SECOND } from "../../time.ts";
import { SUBTITLE_MS, subtitleLabel } from "./map/scripts.ts";
import { generalsMission, type GeneralsMissionOptions } from "./mission.ts";

/** `settled` costs as much as many frames, so it is not called in each. */
const FRAMES_BETWEEN_ASKING = 2 * TICKS_PER_SECOND;
const LAST_FRAME = MAX_TIMELINE_MINUTES * 60 * TICKS_PER_SECOND - 1;

type RunEvent = { readonly frame: number; readonly event: string } & EventFields;

/** What a run shows in one language. */
export class Timeline {
  readonly display: CinematicDisplay;
  readonly #strings: StringTable;
  readonly #events: RunEvent[] = [];
  #frame = -1;
  #rowCount = 0;

  constructor(strings: StringTable) {
    this.#strings = strings;
    this.display = new CinematicDisplay({ strings, style: {}, emit: this.trace, sound() {} });
  }

  get full(): boolean {
    return this.#rowCount >= MAX_TIMELINE_ROWS;
  }

  startFrame(): void {
    this.#frame++;
    this.display.step();
  }

  readonly trace = (event: string, fields?: EventFields): void => {
    if (!event.endsWith("-hide")) this.#rowCount++;
    if (this.#rowCount > MAX_TIMELINE_ROWS) return;
    this.#events.push({ ...fields, frame: this.#frame, event });
  };

  speak(name: string): void {
    this.trace("speech", { name });
    const label = subtitleLabel(name, this.#strings);
    if (label) this.display.imports.caption(label, SUBTITLE_MS);
  }

  rows(): TimelineRow[] {
    return this.#events.flatMap((_, index) => rowOf(this.#events, index) ?? []);
  }
}

/**
 * Fills the timelines of several languages in one run, since no script depends on a text. Returns
 * what stopped the run, if the scripts ran away.
 */
export function runTimelines(
  options: Omit<GeneralsMissionOptions, "strings">,
  timelines: readonly Timeline[],
): InputError | undefined {
  let open = timelines;
  const trace: Timeline["trace"] = (...args) => open.forEach((each) => each.trace(...args));
  const displays = () => open.map(({ display }) => display.imports);
  // No time depends on the ground's height.
  const layout = () => ({ ...options.scripts.layout(), heights: undefined });
  const mission = generalsMission({
    ...options,
    scripts: { ...options.scripts, layout },
    // Each timeline finds its own texts and subtitles.
    strings: () => undefined,
    // A finding must not rest on an estimate, such as the time at which a unit arrives.
    estimates: false,
  })({
    trace,
    caption: (...args) => displays().forEach((each) => each.caption(...args)),
    cinematicText: (...args) => displays().forEach((each) => each.cinematicText(...args)),
    message: (...args) => displays().forEach((each) => each.message(...args)),
    letterbox: (on) => displays().forEach((each) => each.letterbox(on)),
    speech: (name) => open.forEach((each) => each.speak(name)),
    music: (name) => trace("music", { name: name ?? "" }),
    playMovie: (name) => trace("movie", { name }),
    ask: (choice) => choice?.answer(0),
    random: seededRandom(0),
    fade() {},
    menuAction() {},
    claimEscape() {},
    warn() {},
  });
  try {
    for (let frame = 0; frame <= LAST_FRAME && open.length > 0; frame++) {
      for (const each of open) each.startFrame();
      mission.step();
      if (frame % FRAMES_BETWEEN_ASKING === 0 && mission.settled()) break;
      if (open.some(({ full }) => full)) open = open.filter(({ full }) => !full);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error;
  }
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

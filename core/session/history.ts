// A mission is deterministic, so its start and what was done to it give every later moment.
import type { TraceEvent } from "./events.ts";
import type { LoadedMap } from "./game.ts";
import type { MovieQueue } from "./movie_queue.ts";
import type { MissionInput, Player } from "./player.ts";
import type { Run } from "./run.ts";

/** All that decides how a run begins. */
export interface RunOrigin {
  readonly name: string;
  readonly map: LoadedMap;
  readonly cutscene?: string;
  readonly seed: number;
  /** How many random numbers had been drawn from the seed. */
  readonly draws: number;
  readonly progress: ReadonlyMap<string, string>;
}

/** What an act may change. */
export interface ActTarget {
  readonly movieQueue: MovieQueue;
  readonly run: Run | undefined;
  seed(seed: number): void;
  presetProgress(key: string, value: string): void;
}

/** Something done to a run from outside, such as an answer or a console command. */
export type Act = (target: ActTarget) => void;

type Entry =
  | { readonly kind: "input"; readonly tick: number; readonly input: MissionInput }
  | { readonly kind: "in-frame" | "after-frame"; readonly tick: number; readonly act: Act };

/** An event, and the first tick after which its effect shows. */
export interface TimedEvent {
  readonly tick: number;
  readonly event: TraceEvent;
}

const KEPT_EVENTS = ["dialogue", "caption-show", "text-show", "message", "fade", "movie-start"];
const MAX_KEPT_EVENTS = 2000;
/** About two hours of steering by mouse, with a change in every frame. */
export const MAX_ENTRIES = 200_000;

/** What can be read of a history from outside the session. */
export type HistoryView = Readonly<
  Pick<
    History,
    "origin" | "tick" | "playedTicks" | "endTick" | "revision" | "events" | "full" | "copy"
  >
>;

/**
 * One run of a map, kept so that it can be run again. After a seek back, what the player did is
 * done again at the same ticks. Once they do something new, the rest of it is dropped.
 */
export class History {
  readonly origin: RunOrigin;
  /** The run's own time. It stands still while the pause menu is open. */
  tick = 0;
  /** Up to this tick, the player's input is known. */
  playedTicks = 0;
  /** The furthest tick that has been run with these files. */
  reachedTicks = 0;
  /** The tick in which the map or its cutscene ends, once that has been run. */
  endTick?: number;
  /** Where a seek is going. */
  targetTick?: number;
  /** Rises whenever something is done that may change what comes later. */
  revision = 0;
  /** Its lines, fades and movies, as far as it has been run. */
  readonly events: TimedEvent[] = [];
  /** Set it when the player's input may have changed. */
  inputChanged = true;

  #entries: Entry[] = [];
  #nextEntry = 0;
  #nextEvent = 0;
  /** What the player holds now, and what the mission was last given. */
  #live?: MissionInput;
  #given?: MissionInput;

  constructor(origin: RunOrigin) {
    this.origin = origin;
  }

  /** Whether it has stopped noting what is done, and so cannot be run again. */
  get full(): boolean {
    return this.#entries.length >= MAX_ENTRIES;
  }

  /** The same history at its start, on this map or on a newer reading of it. */
  copy(map: LoadedMap = this.origin.map): History {
    const copy = new History({ ...this.origin, map });
    copy.#entries = [...this.#entries];
    copy.playedTicks = this.playedTicks;
    return copy;
  }

  /** Goes to the start, as the map is started again. */
  rewind(): void {
    this.tick = this.#nextEntry = this.#nextEvent = 0;
    this.#given = undefined;
  }

  /** Takes this as what the player holds now, and not as something new that they did. */
  resetInput(input: MissionInput): void {
    this.#live = input;
  }

  /** Counts a tick of a movie. */
  advance(): void {
    this.playedTicks = Math.max(this.playedTicks, ++this.tick);
    this.reachedTicks = Math.max(this.reachedTicks, this.tick);
  }

  /** Counts a logic frame, and gives the mission its input. Returns the acts to do again in it. */
  beginFrame(player: Player): Act[] {
    if (this.inputChanged) this.#readInput(player);
    const again = this.tick < this.playedTicks;
    this.advance();
    const acts = [];
    for (let entry; (entry = this.#takeDue("input") ?? this.#takeDue("in-frame"));) {
      if (entry.kind === "input") this.#given = entry.input;
      else acts.push(entry.act);
    }
    if (!again && this.#given !== this.#live) {
      this.#add({ kind: "input", tick: this.tick, input: this.#given = this.#live! });
    }
    player.useRecorded(again ? this.#given : undefined);
    return acts;
  }

  /** The next act to do again before the next tick, if there is one. */
  takeAct(): Act | undefined {
    const entry = this.#takeDue("after-frame");
    return entry?.kind === "after-frame" ? entry.act : undefined;
  }

  noteAct(act: Act, kind: "in-frame" | "after-frame"): void {
    this.#dropFuture();
    this.#add({ kind, tick: this.tick, act });
  }

  noteEvent(event: TraceEvent): void {
    if (event.event === "cutscene-end") this.endTick = this.tick;
    if (this.#nextEvent < MAX_KEPT_EVENTS && KEPT_EVENTS.includes(event.event)) {
      this.events[this.#nextEvent++] = { tick: this.tick, event };
    }
  }

  #readInput(player: Player): void {
    const input = player.liveInput;
    // A press lasts for one frame, so the next frame differs too.
    this.inputChanged = input.controls.pressed.length > 0;
    if (JSON.stringify(input) === JSON.stringify(this.#live)) return;
    if (this.#live && player.controls.everRead && this.tick < this.playedTicks) this.#dropFuture();
    this.#live = input;
  }

  #takeDue(kind: Entry["kind"]): Entry | undefined {
    const entry = this.#entries.at(this.#nextEntry);
    if (entry?.kind !== kind || entry.tick > this.tick) return undefined;
    this.#nextEntry++;
    return entry;
  }

  #add(entry: Entry): void {
    if (!this.full) this.#nextEntry = this.#entries.push(entry);
  }

  #dropFuture(): void {
    this.#entries.length = this.#nextEntry;
    this.events.length = this.#nextEvent;
    this.playedTicks = this.reachedTicks = this.tick;
    if (this.endTick !== undefined && this.endTick > this.tick) this.endTick = undefined;
    this.revision++;
  }
}

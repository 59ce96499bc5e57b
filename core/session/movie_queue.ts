import { moviePath } from "../paths.ts";
import type { Cue } from "../text/captions.ts";
import { ticksToMs } from "../time.ts";
import type { Emit } from "./events.ts";
import type { MenuAction } from "./game.ts";
import type { Effect, MovieRequest } from "./ports.ts";

/** All that a session knows of a movie. It comes from the probe, so nothing need be decoded. */
export interface MovieFacts {
  readonly durationMs: number;
  /** Width over height, as displayed. */
  readonly aspect: number;
  readonly cues: readonly Cue[];
}

/** The movie on the screen. */
export interface PlayingMovie extends MovieFacts {
  readonly path: string;
  readonly elapsedMs: number;
  /** Whether the next tick ends it. */
  readonly inLastTick: boolean;
}

export type MovieEnd = "eof" | "skipped" | "error" | "unavailable";

type State =
  | { readonly kind: "idle" }
  | { readonly kind: "opening"; readonly movie: MovieRequest }
  | {
    readonly kind: "playing";
    readonly movie: MovieRequest;
    readonly facts: MovieFacts;
    ticks: number;
  };

/** Far more than any map queues, and a bound on a script that queues in a loop. */
const MAX_WAITING = 64;

/** Plays movies in order, and holds back the menu action until the last of them has ended. */
export class MovieQueue {
  /** These wait for a menu action. */
  #queued: MovieRequest[] = [];
  /** These play as soon as the screen is free. */
  #due: MovieRequest[] = [];
  #action?: MenuAction;
  #state: State = { kind: "idle" };
  readonly #emit: Emit;
  readonly #ask: (effect: Effect) => void;
  readonly #pathOf: (name: string) => string;

  constructor(emit: Emit, ask: (effect: Effect) => void, pathOf = moviePath) {
    this.#pathOf = pathOf;
    this.#emit = emit;
    this.#ask = ask;
  }

  get state(): State["kind"] {
    return this.#state.kind;
  }

  get playing(): PlayingMovie | undefined {
    if (this.#state.kind !== "playing") return undefined;
    const { movie: { path, fromMs = 0 }, facts, ticks } = this.#state;
    const inLastTick = fromMs + ticksToMs(ticks + 1) >= Math.floor(facts.durationMs);
    return { ...facts, path, elapsedMs: fromMs + ticksToMs(ticks), inLastTick };
  }

  /** The paths of the movies that wait for a menu action. */
  get queued(): string[] {
    return this.#queued.map(({ path }) => path);
  }

  queue(name: string): void {
    const path = this.#pathOf(name);
    if (this.#admit(this.#queued, { path })) this.#emit("movie-queued", { path });
  }

  playNamed(name: string): void {
    this.play({ path: this.#pathOf(name) });
  }

  play(movie: MovieRequest): void {
    this.#admit(this.#due, movie);
  }

  defer(action: MenuAction): void {
    this.#action = action;
  }

  /** Forgets every movie and the action. */
  clear(): void {
    this.#queued = [];
    this.#due = [];
    this.#action = undefined;
    this.end("skipped");
  }

  /** Starts the next movie, if the screen is free. Returns and clears the action when none is left. */
  proceed(): MenuAction | undefined {
    if (this.#state.kind !== "idle") return undefined;
    const action = this.#action;
    const movie = this.#due.shift() ?? (action && this.#queued.shift());
    if (!movie) {
      this.#action = undefined;
      return action;
    }
    this.#state = { kind: "opening", movie };
    this.#ask({ kind: "open-movie", movie });
  }

  opened(facts: MovieFacts): void {
    if (this.#state.kind !== "opening") return;
    this.#state = { kind: "playing", movie: this.#state.movie, facts, ticks: 0 };
    this.#emit("movie-start", { path: this.#state.movie.path });
  }

  replaceCues(cues: readonly Cue[]): void {
    if (this.#state.kind !== "playing") return;
    this.#state = { ...this.#state, facts: { ...this.#state.facts, cues } };
  }

  /** Moves the movie that plays to a time, or to its last moment. */
  seek(ms: number): void {
    if (this.#state.kind !== "playing") return;
    const { movie, facts } = this.#state;
    const fromMs = Math.max(0, Math.min(ms, facts.durationMs - 1));
    this.#state = { ...this.#state, movie: { ...movie, fromMs }, ticks: 0 };
  }

  /** Counts a tick that has passed. */
  tick(): void {
    if (this.playing?.inLastTick) this.end("eof");
    else if (this.#state.kind === "playing") this.#state.ticks++;
  }

  end(reason: MovieEnd): void {
    if (this.#state.kind === "idle") return;
    const { path } = this.#state.movie;
    // In the trace, only an unavailable movie ends without having started.
    if (this.#state.kind === "opening" && reason !== "unavailable") {
      this.#emit("movie-start", { path });
    }
    this.#state = { kind: "idle" };
    this.#ask({ kind: "close-movie" });
    this.#emit("movie-end", { path, reason });
  }

  #admit(list: MovieRequest[], movie: MovieRequest): boolean {
    if (list.length < MAX_WAITING) return list.push(movie) > 0;
    const message = `${movie.path} will not play: ${MAX_WAITING} movies already wait`;
    this.#ask({ kind: "warn", message });
    return false;
  }
}

import type { CinematicDisplay } from "../cinematic/display.ts";
import type { CutsceneSignals } from "../cutscenes/outline.ts";
import { TICKS_PER_SECOND } from "../time.ts";
import type { Emit } from "./events.ts";

/** A cutscene has this long to start, and then this long to finish. Scripts can loop for ever. */
export const MAX_CUTSCENE_MINUTES = 15;
export const MAX_CUTSCENE_FRAMES = MAX_CUTSCENE_MINUTES * 60 * TICKS_PER_SECOND;

/** After its scripts have finished, a cutscene waits this long for its text to go. */
const TAIL_FRAMES = 10 * TICKS_PER_SECOND;
/** It waits longer for its last line, unless that has more than this left and so is meant to stay. */
const MAX_LINE_FRAMES = 60 * TICKS_PER_SECOND;

/**
 * One playing of a cutscene. It is `preparing` while the map runs unseen up to its start, and
 * `finishing` while its last line or its movie still shows.
 */
export class CutsceneRun implements CutsceneSignals {
  readonly name: string;
  phase: "preparing" | "playing" | "finishing" | "over" = "preparing";
  readonly #emit: Emit;
  readonly #beforeStart: () => void;
  #framesInPhase = 0;
  #hasEarlyFrame = false;
  #tailFrames?: number;

  constructor(name: string, emit: Emit, beforeStart: () => void) {
    this.name = name;
    this.#emit = emit;
    this.#beforeStart = beforeStart;
  }

  readonly started = (): void => {
    if (this.phase !== "preparing") return;
    this.#beforeStart();
    this.#enter("playing");
    this.#hasEarlyFrame = true;
    this.#emit("cutscene-start", { name: this.name });
  };

  readonly finished = (): void => {
    this.started();
    if (this.phase === "playing") this.#enter("finishing");
  };

  /** True once. The frame in which it starts has already run, so its first tick runs none. */
  takeEarlyFrame(): boolean {
    const has = this.#hasEarlyFrame;
    this.#hasEarlyFrame = false;
    return has;
  }

  /** Counts a logic frame. */
  step(): void {
    if (++this.#framesInPhase >= MAX_CUTSCENE_FRAMES) this.finished();
  }

  /** Ends it once nothing of it is left to see. Call it only while no movie plays. */
  endIfDone({ showsText, lineFramesLeft: left }: CinematicDisplay): void {
    if (this.phase !== "finishing") return;
    this.#tailFrames ??= left > MAX_LINE_FRAMES ? TAIL_FRAMES : Math.max(TAIL_FRAMES, left);
    if (!showsText || this.#framesInPhase >= this.#tailFrames) this.end();
  }

  end(): void {
    if (this.phase === "over") return;
    this.started();
    this.#enter("over");
    this.#emit("cutscene-end", { name: this.name });
  }

  #enter(phase: CutsceneRun["phase"]): void {
    this.phase = phase;
    this.#framesInPhase = 0;
  }
}

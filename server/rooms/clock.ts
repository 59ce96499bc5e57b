import { ticksToMs } from "../../core/time.ts";

const TICK_MS = ticksToMs(1);

/** A stall shorter than this is made up for. After a longer one the lost time stays lost. */
const MAX_BEHIND_MS = 500;

/** Real time, in milliseconds. */
export interface Timers {
  now(): number;
  /** Calls `run` later, and returns a function that cancels the call. */
  after(ms: number, run: () => void): () => void;
}

const SYSTEM_TIMERS: Timers = {
  now: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

/** Calls for thirty ticks a second of real time. It never makes up for time that it was stopped. */
export class RoomClock {
  /** Changes after each stop or long stall, whose lost time is not made up for. */
  epoch = 0;
  /** Times the usual rate. Stop the clock when you change it. */
  speed = 1;
  /** With 2, it wakes half as often, and every other tick runs one tick late. */
  ticksAtOnce = 1;

  readonly #tick: () => boolean;
  readonly #ticked: () => void;
  readonly #timers: Timers;
  /** Set while the clock runs. */
  #cancel?: () => void;
  #dueAt = 0;

  /** `tick` answers false to stop the clock. `ticked` follows each run of ticks, to show the last. */
  constructor(tick: () => boolean, ticked: () => void, timers: Timers = SYSTEM_TIMERS) {
    this.#tick = tick;
    this.#ticked = ticked;
    this.#timers = timers;
  }

  /** Starts the clock, unless it runs already. */
  start(): void {
    if (this.#cancel) return;
    this.#restart();
    this.#cancel = this.#timers.after(0, this.#run);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #restart(): void {
    this.epoch++;
    this.#dueAt = this.#timers.now();
  }

  readonly #run = (): void => {
    const timers = this.#timers;
    if (timers.now() - this.#dueAt > MAX_BEHIND_MS) this.#restart();
    const now = timers.now();
    let going;
    do {
      going = this.#tick();
      this.#dueAt += TICK_MS / this.speed;
    } while (going && this.#dueAt <= now);
    // A fast clock runs several ticks at a time, so that no more frames are sent than usual.
    const nextAt = this.#dueAt + Math.max(0, this.ticksAtOnce * TICK_MS - TICK_MS / this.speed);
    const waitMs = Math.max(0, nextAt - timers.now());
    this.#cancel = going ? timers.after(waitMs, this.#run) : undefined;
    this.#ticked();
  };
}

import { ticksToMs } from "../../core/time.ts";

const TICK_MS = ticksToMs(1);

/** A stall shorter than this is made up for. After a longer one the lost time stays lost. */
const MAX_BEHIND_MS = 500;

/** Calls for thirty ticks a second of real time, and never makes up for time that it stood still. */
export class RoomClock {
  /** Changes whenever session time has parted from real time. */
  epoch = 0;

  readonly #tick: () => boolean;
  readonly #ticked: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #dueAt = 0;

  /** `tick` answers false to stop the clock. `ticked` follows each run of ticks, to show the last. */
  constructor(tick: () => boolean, ticked: () => void) {
    this.#tick = tick;
    this.#ticked = ticked;
  }

  /** Starts the clock, unless it runs already. */
  start(): void {
    if (this.#timer !== undefined) return;
    this.#restart();
    this.#timer = setTimeout(this.#run);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #restart(): void {
    this.epoch++;
    this.#dueAt = performance.now();
  }

  readonly #run = (): void => {
    if (performance.now() - this.#dueAt > MAX_BEHIND_MS) this.#restart();
    const now = performance.now();
    let going;
    do {
      going = this.#tick();
      this.#dueAt += TICK_MS;
    } while (going && this.#dueAt <= now);
    const waitMs = Math.max(0, this.#dueAt - performance.now());
    this.#timer = going ? setTimeout(this.#run, waitMs) : undefined;
    this.#ticked();
  };
}

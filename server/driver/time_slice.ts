import { setImmediate } from "node:timers/promises";

const SLICE_MS = 8;

/** Cuts long work into short parts, so that other rooms, timers and signals get their turn. */
export class TimeSlice {
  #endsAt = performance.now() + SLICE_MS;

  get over(): boolean {
    return performance.now() > this.#endsAt;
  }

  /** Yields to the event loop, and starts the next slice. */
  async next(): Promise<void> {
    await setImmediate();
    this.#endsAt = performance.now() + SLICE_MS;
  }
}

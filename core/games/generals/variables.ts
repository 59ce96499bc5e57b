// The flags, counters and timers that the scripts of all sides share.
import { TICKS_PER_SECOND } from "../../time.ts";
import type { ActionOf } from "./map/vocabulary.ts";

/** A timer is a counter that is running. */
export interface Counter {
  value: number;
  running: boolean;
  /** Whether a condition compares its value, and does not only ask if it has run out. */
  compared: boolean;
}

const FRAMES_PER_MS = Math.fround(TICKS_PER_SECOND / 1000);

/** The game computes in 32-bit floats. In doubles, a stored 0.1 would give 4 frames and not 3. */
function secondsToFrames(seconds: number): number {
  return Math.ceil(Math.fround(Math.fround(seconds * 1000) * FRAMES_PER_MS)) || 0;
}

export class Variables {
  readonly #random: () => number;
  readonly #flags = new Map<string, { value: boolean }>();
  readonly #counters = new Map<string, Counter>();
  /** The timers that are still counting down. */
  readonly #counting = new Set<Counter>();

  constructor(random: () => number) {
    this.#random = random;
  }

  get counting(): boolean {
    return this.#counting.size > 0;
  }

  flag(name: string): { value: boolean } {
    return this.#flags.getOrInsert(name, { value: false });
  }

  counter(name: string): Counter {
    return this.#counters.getOrInsert(name, { value: 0, running: false, compared: false });
  }

  /** Lowers each running timer by one. It stops at -1. True if a condition may see the change. */
  countDown(): boolean {
    let matters = false;
    for (const timer of this.#counting) {
      if (!timer.running || timer.value < 0) this.#counting.delete(timer);
      else if (--timer.value === 0 || timer.compared) matters = true;
    }
    return matters;
  }

  /** A random whole number from `least` to `most`, both included. */
  randomBetween(least: number, most: number): number {
    const [low, high] = [Math.trunc(least), Math.trunc(most)];
    return low >= high ? high : low + Math.floor(this.#random() * (high - low + 1));
  }

  perform(action: ActionOf<"variables">): void {
    if (action.kind === "SET_FLAG") return void (this.flag(action.flag).value = action.value !== 0);
    const counter = this.counter(action.counter);
    Object.assign(counter, this.#changed(counter, action));
    if (counter.running) this.#counting.add(counter);
  }

  #changed(
    old: Counter,
    action: Extract<ActionOf<"variables">, { counter: string }>,
  ): Partial<Counter> {
    const timer = (value: number) => ({ value, running: true });
    switch (action.kind) {
      case "SET_COUNTER":
        return { value: action.value };
      case "INCREMENT_COUNTER":
        return { value: old.value + action.amount };
      case "DECREMENT_COUNTER":
        return { value: old.value - action.amount };
      case "SET_TIMER":
        return timer(action.frames);
      case "SET_MILLISECOND_TIMER":
        return timer(secondsToFrames(action.seconds));
      case "SET_RANDOM_TIMER":
        return timer(this.randomBetween(action.leastFrames, action.mostFrames));
      case "SET_RANDOM_MSEC_TIMER":
        return timer(secondsToFrames(this.randomBetween(action.leastSeconds, action.mostSeconds)));
      case "ADD_TO_MSEC_TIMER":
        return { value: old.value + secondsToFrames(action.seconds) };
      case "SUB_FROM_MSEC_TIMER":
        return { value: old.value + secondsToFrames(-action.seconds) };
      case "STOP_TIMER":
        return { running: false };
      case "RESTART_TIMER":
        return { running: old.running || old.value > 0 };
    }
  }
}

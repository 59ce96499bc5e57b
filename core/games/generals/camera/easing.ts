// The timing of the camera's movements.
import { clamp } from "../../../frame/geometry.ts";

/** The camera takes one step of this length after each frame's scripts. */
export const STEP_MS = 33;

/** How long a movement lasts, and how it speeds up and slows down. */
export interface Timing {
  readonly ms: number;
  /** The share of the way that is covered after a share of the time. */
  progress(time: number): number;
}

/** `easeIn` and `easeOut` are shares of the time. Between them the speed is constant. */
export function timing(ms: number, easeIn = 0, easeOut = 0): Timing {
  const slowFrom = clamp(1 - easeOut, 0, 1);
  const fastFrom = Math.min(clamp(easeIn, 0, 1), slowFrom);
  const scale = 1 + slowFrom - fastFrom;
  return {
    ms,
    progress(time) {
      if (time < fastFrom) return time * time / (scale * fastFrom);
      if (time <= slowFrom) return (2 * time - fastFrom) / scale;
      return 1 - (1 - time) ** 2 / (scale * (1 - slowFrom));
    },
  };
}

/** The timing of an action that gives its length and its eases in seconds. */
export function timingOf(action: { seconds: number; easeIn: number; easeOut: number }): Timing {
  const ms = Math.max(1, wholeMs(action.seconds));
  return timing(ms, action.easeIn * 1000 / ms, action.easeOut * 1000 / ms);
}

/** The game multiplies in 32-bit floats, and drops the fraction. */
export function wholeMs(seconds: number): number {
  return clamp(Math.trunc(Math.fround(seconds * 1000)), 0, 2 ** 31);
}

/** Counts the steps of a zoom, a pitch or a rotation, and gives the value after each. */
export class Tween {
  readonly #from: number;
  readonly #to: number;
  readonly #timing: Timing;
  readonly #steps: number;
  #taken = 0;

  constructor(from: number, to: number, timing: Timing) {
    this.#from = from;
    this.#to = to;
    this.#timing = timing;
    this.#steps = Math.max(1, Math.floor(timing.ms / STEP_MS));
  }

  /** Below 0 if it has been stepped past its end. */
  get stepsLeft(): number {
    return this.#steps - this.#taken;
  }

  step(): number {
    if (++this.#taken >= this.#steps) return this.#to;
    return this.#from + (this.#to - this.#from) * this.#timing.progress(this.#taken / this.#steps);
  }
}

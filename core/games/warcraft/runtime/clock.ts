import { TICKS_PER_SECOND } from "../../../time.ts";
import type { Budget } from "./budget.ts";
import { LIMITS } from "./limits.ts";
import { ThreadFault } from "./values.ts";

/**
 * Time is counted in whole units, so that ten periods of 0.1 s end on the same frame as one of 1 s.
 */
const UNITS_PER_TICK = 1000;
const UNITS_PER_SECOND = UNITS_PER_TICK * TICKS_PER_SECOND;

/** Something that is due at a time. */
export interface Alarm {
  readonly due: number;
  readonly callback: () => void;
}

/** Time that moves a tick at a time, and fires its alarms in order, each at its exact time. */
export class Clock {
  readonly #budget: Budget;
  /** Sorted so that the next alarm to fire is last. */
  readonly #alarms: Alarm[] = [];
  #now = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  get seconds(): number {
    return this.#now / UNITS_PER_SECOND;
  }

  /** Sets an alarm. It fires after those already set for that time, and never with no delay. */
  after(seconds: number, callback: () => void): Alarm {
    const alarms = this.#alarms;
    if (alarms.length >= LIMITS.alarms) {
      throw new ThreadFault(`more than ${LIMITS.alarms} threads or timers would be waiting`);
    }
    this.#budget.spend(20 + (alarms.length >> 6));
    const alarm = {
      due: this.#now + Math.max(1, Math.round(seconds * UNITS_PER_SECOND)),
      callback,
    };
    let low = 0;
    for (let high = alarms.length; low < high;) {
      const middle = low + high >> 1;
      if (alarms[middle].due > alarm.due) low = middle + 1;
      else high = middle;
    }
    alarms.splice(low, 0, alarm);
    return alarm;
  }

  cancel(alarm: Alarm): void {
    this.#budget.spend(this.#alarms.length >> 4);
    const index = this.#alarms.indexOf(alarm);
    if (index >= 0) this.#alarms.splice(index, 1);
  }

  secondsUntil(alarm: Alarm): number {
    return (alarm.due - this.#now) / UNITS_PER_SECOND;
  }

  /** How many alarms are set. */
  get size(): number {
    return this.#alarms.length;
  }

  get #untilNext(): number {
    const alarms = this.#alarms;
    return alarms.length === 0 ? Infinity : alarms[alarms.length - 1].due - this.#now;
  }

  /**
   * Moves clocks on by one tick together, so that each has the right time while another's alarm
   * fires.
   */
  static tick(clocks: readonly Clock[]): void {
    // In most frames nothing is due.
    if (clocks.every((clock) => clock.#untilNext > UNITS_PER_TICK)) {
      for (const clock of clocks) clock.#now += UNITS_PER_TICK;
      return;
    }
    for (let left = UNITS_PER_TICK;;) {
      const first = clocks.reduce((a, b) => b.#untilNext < a.#untilNext ? b : a);
      const wait = first.#untilNext;
      for (const clock of clocks) clock.#now += Math.min(wait, left);
      if ((left -= wait) < 0) return;
      first.#alarms.pop()!.callback();
    }
  }
}

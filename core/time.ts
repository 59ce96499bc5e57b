/** The logic clock's rate. A session moves in ticks, and a running mission takes one step in each. */
export const TICKS_PER_SECOND = 30;

/** The milliseconds in a number of ticks. */
export function ticksToMs(ticks: number): number {
  return ticks * 1000 / TICKS_PER_SECOND;
}

/** The whole ticks that fit in a time. A tick is 33.33... ms, so a margin allows for rounding. */
export function msToTicks(ms: number): number {
  return Math.floor(ms * TICKS_PER_SECOND / 1000 + 1e-6);
}

/** A time as `1:05.3`. */
export function clockTime(ms: number): string {
  const tenths = Math.floor(ms / 100 + 1e-6);
  return `${Math.floor(tenths / 600)}:${(tenths % 600 / 10).toFixed(1).padStart(4, "0")}`;
}

import type { Blend } from "../frame/frame.ts";

/** The fields of the `fade` event, which are the same for every game. */
export type FadeEvent = {
  readonly blend: Blend;
  /** The colour at full strength, as `#rrggbb`. */
  readonly color: string;
  /** Its strength at the start, from 0 to 1. */
  readonly from: number;
  /** Its strength after the rise. */
  readonly to: number;
  readonly riseFrames: number;
  /** `null` if it stays until the script ends it. */
  readonly holdFrames: number | null;
  /** The frames in which it goes back to `from`. */
  readonly fallFrames: number;
  /** The milliseconds until it has stopped changing. */
  readonly duration: number;
  /** The name of the picture that it tints, or empty. */
  readonly texture: string;
};

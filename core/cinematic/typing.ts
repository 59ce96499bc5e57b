// The timing of a military caption, in frames since it started.
import { msToTicks } from "../time.ts";
import type { CinematicStyle } from "./imports.ts";

/** Typing stops at the break that would begin a fifth line. */
export const MAX_CAPTION_LINES = 4;

// As in the English game.
const DEFAULT_SPEED = 1;
const DEFAULT_DELAY_MS = 750;

/** One step of the typing: a character, or a line break. */
export interface Keystroke {
  readonly character: string;
  readonly frame: number;
}

/** The frame in which each character of a caption's first four lines is due to appear. */
export function keystrokesOf(text: string, style: CinematicStyle): Keystroke[] {
  const delay = Math.max(0, msToTicks(style.captionDelayMs ?? DEFAULT_DELAY_MS));
  const speed = Math.max(0, style.captionSpeed ?? DEFAULT_SPEED);
  let next = delay + 1;
  return Array.from(text.split("\n", MAX_CAPTION_LINES).join("\n"), (character) => {
    const frame = next;
    next += (character === "\n" ? delay : speed) + 1;
    return { character, frame };
  });
}

/** A caption's alpha in each frame after its lifetime. The fade gets faster as it goes on. */
export const FADING_ALPHAS: readonly number[] = (() => {
  const alphas = [];
  for (let past = 0, alpha = 255; alpha >= 0; alpha -= Math.trunc(++past / 10)) alphas.push(alpha);
  return alphas;
})();

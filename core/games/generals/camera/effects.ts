// What scripts do to the picture without moving the camera's target: shakes, and black and white.
import type { Position } from "../../../frame/stage_set.ts";
import { STEP_MS, timing, Tween } from "./easing.ts";

const SHAKE_OFFSETS = [0.5, 1, 2.5, 5, 7.5, 10];
const SHAKE_DECAY = -0.75;
/** The game shakes in a random direction. We turn by this much each time, which seems as random. */
const SHAKE_TURN = 2.4;

export class CameraEffects {
  /** From 0, full colour, to 1, black and white. */
  greyscale = 0;
  #greyscaleChange?: Tween;
  #offset = 0;
  #nextOffset = 0;
  #direction = 0;

  /** How far the shake moves the picture. */
  get shift(): Position {
    return {
      x: this.#offset * Math.cos(this.#direction),
      y: this.#offset * Math.sin(this.#direction),
    };
  }

  shake(strength: number): void {
    this.#nextOffset = SHAKE_OFFSETS[strength] ?? 0;
    this.#direction += SHAKE_TURN;
  }

  fadeToGreyscale(greyscale: number, frames: number): void {
    this.#greyscaleChange = new Tween(this.greyscale, greyscale, timing(frames * STEP_MS));
  }

  step(): void {
    this.#offset = this.#nextOffset;
    this.#nextOffset = Math.abs(this.#offset) > 0.01 ? this.#offset * SHAKE_DECAY : 0;
    if (this.#greyscaleChange) this.greyscale = this.#greyscaleChange.step();
  }
}

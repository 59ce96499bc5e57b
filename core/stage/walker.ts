import { clamp } from "../frame/geometry.ts";
import { TICKS_PER_SECOND } from "../time.ts";
import type { Position } from "../frame/stage_set.ts";
import type { Figure } from "../frame/stage_shot.ts";

/** The usual turn in one frame: half a circle takes a third of a second. */
const TURN_PER_FRAME = Math.PI / 10;
const FALL_FRAMES = 15;

/** The turn from one angle to another by the shorter way, from -π to π. */
export function shorterTurn(from: number, to: number): number {
  const turn = to - from;
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}

/**
 * A body that walks in straight lines, turns and falls. A game's unit has or extends one, calls
 * `step` in each logic frame, and draws as `{ ...walker.pose, kind, color }`.
 */
export class Walker implements Position {
  x: number;
  y: number;
  facing: number;
  #goal?: Position;
  #turn?: { readonly to: number; readonly perFrame: number };
  #walked = 0;
  /** Frames since it began to fall. Undefined while it stands. */
  #fallFrames?: number;

  constructor({ x, y }: Position, facing = 0) {
    this.x = x;
    this.y = y;
    this.facing = facing;
  }

  /** Where it is walking to. */
  get goal(): Position | undefined {
    return this.#goal;
  }

  /** Whether `step` has nothing to do. */
  get idle(): boolean {
    return !this.#goal && !this.#turn && (this.#fallFrames ?? FALL_FRAMES) === FALL_FRAMES;
  }

  get pose(): Pick<Figure, "x" | "y" | "facing" | "walked" | "fallen"> {
    return {
      x: this.x,
      y: this.y,
      facing: this.facing,
      walked: this.#goal ? this.#walked : undefined,
      fallen: (this.#fallFrames ?? 0) / FALL_FRAMES,
    };
  }

  /** Starts walking, unless it has fallen. The goal is read at each step, so it may be a Walker. */
  walkTo(goal: Position): void {
    if (this.#fallFrames === undefined) this.#goal = goal;
  }

  stop(): void {
    this.#goal = undefined;
  }

  /** Moves there at once, and stops. */
  placeAt({ x, y }: Position): void {
    this.x = x;
    this.y = y;
    this.stop();
  }

  /** Turns by the shorter way, in `seconds` or else at the usual rate. */
  turnTo(facing: number, seconds = 0): void {
    const timed = Math.abs(shorterTurn(this.facing, facing)) / (seconds * TICKS_PER_SECOND);
    this.#turn = { to: facing, perFrame: seconds > 0 ? timed : TURN_PER_FRAME };
  }

  fall(): void {
    this.#goal = this.#turn = undefined;
    this.#fallFrames ??= 0;
  }

  standUp(): void {
    this.#fallFrames = undefined;
  }

  /** Runs one logic frame at `speed` units a second. True if it comes within `reach` of its goal. */
  step(speed: number, reach = 0): boolean {
    if (this.#fallFrames !== undefined) {
      this.#fallFrames = Math.min(FALL_FRAMES, this.#fallFrames + 1);
    }
    const arrived = this.#goal !== undefined && this.#advance(this.#goal, speed, reach);
    if (arrived) this.stop();
    if (this.#turn) {
      const { to, perFrame } = this.#turn;
      const left = shorterTurn(this.facing, to);
      const done = !(Math.abs(left) > perFrame);
      this.facing = done ? to : this.facing + Math.sign(left) * perFrame;
      if (done) this.#turn = undefined;
    }
    return arrived;
  }

  #advance(goal: Position, speed: number, reach: number): boolean {
    const dx = goal.x - this.x, dy = goal.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (!(distance > reach)) return true;
    const stride = clamp(speed / TICKS_PER_SECOND, 0, distance - reach);
    this.x = stride === distance ? goal.x : this.x + dx * stride / distance;
    this.y = stride === distance ? goal.y : this.y + dy * stride / distance;
    this.#walked += stride;
    this.turnTo(Math.atan2(dy, dx));
    return stride === distance - reach;
  }
}

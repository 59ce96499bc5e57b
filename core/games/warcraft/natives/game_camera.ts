// The game's camera: a target on the ground, and seven fields. Each changes linearly over time.
import { clamp } from "../../../frame/geometry.ts";
import type { Position } from "../../../frame/stage_set.ts";
import type { Camera } from "../../../frame/stage_shot.ts";
import { RADIANS_PER_DEGREE } from "../../../stage/positions.ts";
import { shorterTurn } from "../../../stage/walker.ts";
import type { Clock } from "../runtime/clock.ts";
import { type NativeContext, topicState } from "./context.ts";
import { heightAt } from "./places.ts";
import { players, startLocationOf } from "./players.ts";

/** In the order of `common.j`'s `camerafield` constants. Angles are in degrees. */
export const FIELDS = [
  { name: "distance", usual: 1650, isAngle: false },
  { name: "far", usual: 5000, isAngle: false },
  { name: "angleOfAttack", usual: 304, isAngle: true },
  { name: "fieldOfView", usual: 70, isAngle: true },
  { name: "roll", usual: 0, isAngle: true },
  { name: "rotation", usual: 90, isAngle: true },
  { name: "zOffset", usual: 0, isAngle: false },
] as const;
export const ROTATION_FIELD = 5;
export const Z_OFFSET_FIELD = 6;

/** The target's height is the mean of a square of samples around it, so that cliffs do not jolt it. */
const GROUND_SAMPLES = { eachWay: 4, spacing: 128 };
const LEAST_EYE_HEIGHT = 64;

/** A number that changes linearly over time. It is computed when read, and not in each frame. */
class Tween {
  readonly #clock: Clock;
  #from: number;
  #to: number;
  #startSeconds = 0;
  #seconds = 0;

  constructor(clock: Clock, value: number) {
    this.#clock = clock;
    this.#from = this.#to = value;
  }

  get value(): number {
    const elapsed = this.#clock.seconds - this.#startSeconds;
    if (elapsed >= this.#seconds) return this.#to;
    return this.#from + (this.#to - this.#from) * elapsed / this.#seconds;
  }

  moveTo(to: number, seconds = 0, from = this.value): void {
    this.#from = from;
    this.#to = to;
    this.#startSeconds = this.#clock.seconds;
    this.#seconds = seconds;
  }
}

export class GameCamera {
  readonly fields: readonly Tween[];
  readonly #context: NativeContext;
  readonly #x: Tween;
  readonly #y: Tween;
  /** Where the target is, while it does not go by `#x` and `#y`. */
  #followed?: () => Position;

  constructor(context: NativeContext) {
    this.#context = context;
    this.fields = FIELDS.map(({ usual }) => new Tween(context.clock, usual));
    this.#x = new Tween(context.clock, 0);
    this.#y = new Tween(context.clock, 0);
    this.follow(() => startLocationOf(context, players(context).user));
  }

  get target(): Position {
    return this.#followed?.() ?? { x: this.#x.value, y: this.#y.value };
  }

  panTo({ x, y }: Position, seconds = 0): void {
    const from = this.target;
    this.#followed = undefined;
    this.#x.moveTo(x, seconds, from.x);
    this.#y.moveTo(y, seconds, from.y);
  }

  /** Keeps the target on something that may move, until the next pan. */
  follow(position: () => Position): void {
    this.#followed = position;
  }

  /** Stops following. A pan that is under way goes on. */
  release(): void {
    if (this.#followed) this.panTo(this.target);
  }

  /** An angle turns the shorter way. A field of a later patch is ignored. */
  setField(field: number, value: number, seconds = 0): void {
    const tween = this.fields[field];
    if (!tween) return;
    if (!FIELDS[field].isAngle) return tween.moveTo(value, seconds);
    const turn = shorterTurn(tween.value * RADIANS_PER_DEGREE, value * RADIANS_PER_DEGREE);
    tween.moveTo(value, seconds, value - turn / RADIANS_PER_DEGREE);
  }

  /** The value of a field, with an angle in radians. */
  field(field: number): number {
    return (this.fields[field]?.value ?? 0) * (FIELDS[field]?.isAngle ? RADIANS_PER_DEGREE : 1);
  }

  /** The camera as the stage takes it. */
  view(): Camera {
    const [distance, far, attack, fieldOfView, roll, rotation, zOffset] = FIELDS
      .map((_, field) => this.field(field));
    const { x, y } = this.target;
    const aim = { x, y, z: this.#meanHeight(x, y) + zOffset };
    const back = Math.max(1, distance);
    const eye = {
      x: x - back * Math.cos(attack) * Math.cos(rotation),
      y: y - back * Math.cos(attack) * Math.sin(rotation),
      z: aim.z - back * Math.sin(attack),
    };
    eye.z = Math.max(eye.z, heightAt(this.#context, eye.x, eye.y) + LEAST_EYE_HEIGHT);
    // The picture spans half of the game's field of view from top to bottom.
    const span = clamp(fieldOfView / 2, 0.05, 2);
    return { eye, aim, roll, far, fieldOfView: span, fieldAxis: "vertical" };
  }

  #meanHeight(x: number, y: number): number {
    const { eachWay, spacing } = GROUND_SAMPLES;
    let sum = 0;
    for (let row = -eachWay; row <= eachWay; row++) {
      for (let column = -eachWay; column <= eachWay; column++) {
        sum += heightAt(this.#context, x + column * spacing, y + row * spacing);
      }
    }
    return sum / (2 * eachWay + 1) ** 2;
  }
}

export const gameCamera = topicState((context) => new GameCamera(context));

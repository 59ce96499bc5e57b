// The game's camera: a target on the ground, an angle, a pitch and a zoom.
import { clamp } from "../../../frame/geometry.ts";
import type { Ground, Position } from "../../../frame/stage_set.ts";
import type { Camera } from "../../../frame/stage_shot.ts";
import { groundHeight } from "../../../stage/ground.ts";
import { mix } from "../../../stage/positions.ts";
import { shorterTurn } from "../../../stage/walker.ts";
import { groundOf, type HeightMap } from "../map/terrain.ts";
import { CameraEffects } from "./effects.ts";
import { angleTowards, CameraMove, type Pose } from "./move.ts";
import { STEP_MS, type Timing, Tween } from "./easing.ts";

// The values of the game's GameData.ini.
const BASE_HEIGHT = 232;
const USUAL_CLEARANCE = 310;
const SLOPE = Math.tan(37.5 * Math.PI / 180);
const FIELD_OF_VIEW = 50 * Math.PI / 180;

const HIGHEST_STARTING_GROUND = 120;
/** Unless a script moves it farther, the target stays this far inside the playable part. */
const MARGIN = 160;
const CLEARANCE_SAMPLES = [[0, 0], [-40, -40], [-40, 40], [40, -40], [40, 40]];
/** A motion blur grows for this long, jumps, and takes as long to clear. */
const BLUR_FRAMES = 12;
const FAR = 2000;

/** A unit, as the camera sees it. */
export interface Subject {
  readonly present: boolean;
  readonly shownAt: Position;
  readonly altitude: number;
}

interface Rotation {
  readonly tween: Tween;
  /** If it turns towards a unit, the tween gives the share of the remaining turn to take. */
  readonly subject?: Subject;
  readonly holdSteps: number;
}

export class GameCamera {
  readonly effects = new CameraEffects();
  readonly #ground?: Ground;
  /** The eye's height at a zoom of 1. It is set once, by the ground where the camera starts. */
  readonly #fullHeight: number;
  readonly #bounds: { west: number; east: number; south: number; north: number };
  #pose: Pose;
  #zoom: number;
  #pitch = 1;
  #move?: CameraMove;
  #rotation?: Rotation;
  #zooming?: Tween;
  #pitching?: Tween;
  #following?: { readonly subject: Subject; share: number };
  #blur?: { readonly to: Position; frames: number };
  /** After a jump, the height above the ground to which the eye returns. */
  #clearance?: number;

  constructor(heights: HeightMap | undefined, start: Position) {
    this.#ground = heights && groundOf(heights);
    const { x, y } = heights?.extent ?? { x: Infinity, y: Infinity };
    this.#bounds = { west: MARGIN, east: x - MARGIN, south: MARGIN, north: y - MARGIN };
    const ground = Math.min(this.#heightAt(start), HIGHEST_STARTING_GROUND);
    this.#fullHeight = BASE_HEIGHT + ground;
    this.#pose = { ...this.#inBounds(start), ground, angle: 0 };
    this.#zoom = this.fitAt(start);
  }

  get target(): Position {
    return this.#pose;
  }

  /** Whether a move, a rotation, a zoom or a pitch is running. Following a unit does not count. */
  get busy(): boolean {
    return (this.#move ?? this.#rotation ?? this.#zooming ?? this.#pitching) !== undefined;
  }

  /** What CAMERA_MOVEMENT_FINISHED answers. */
  get finished(): boolean {
    return !this.busy || this.#blur !== undefined;
  }

  /** The running move, which modifiers change. */
  get move(): CameraMove | undefined {
    return this.#move;
  }

  /** The time that the running move or rotation still takes. */
  get msLeft(): number | undefined {
    const rotation = this.#rotation;
    return rotation
      ? (rotation.tween.stepsLeft + rotation.holdSteps) * STEP_MS
      : this.#move?.msLeft;
  }

  get view(): Camera {
    const { ground, angle } = this.#pose;
    const { shift } = this.effects;
    const [x, y] = [this.#pose.x + shift.x, this.#pose.y + shift.y];
    const height = this.#fullHeight * this.#zoom - ground;
    const distance = height / SLOPE / Math.max(1, this.#pitch);
    return {
      eye: {
        x: x + distance * Math.sin(angle),
        y: y - distance * Math.cos(angle),
        z: ground + height,
      },
      aim: { x, y, z: ground + height * (1 - Math.min(1, this.#pitch)) },
      fieldOfView: FIELD_OF_VIEW,
      fieldAxis: "horizontal",
      far: FAR + 2 * Math.abs(height),
    };
  }

  /** The zoom that puts the eye at its usual height above a place. */
  fitAt(place: Position): number {
    return (USUAL_CLEARANCE + this.#highestGround(place)) / this.#fullHeight;
  }

  moveAlong(points: readonly Position[], timing: Timing): CameraMove {
    const bounds = this.#bounds;
    for (const { x, y } of points) {
      [bounds.west, bounds.east] = [Math.min(bounds.west, x), Math.max(bounds.east, x)];
      [bounds.south, bounds.north] = [Math.min(bounds.south, y), Math.max(bounds.north, y)];
    }
    this.#rotation = undefined;
    return this.#move = new CameraMove(this.#pose, points, this.#heightAt(points.at(-1)!), timing);
  }

  rotateBy(turn: number, timing: Timing): void {
    const { angle } = this.#pose;
    this.#rotate({ tween: new Tween(angle, angle + turn, timing), holdSteps: 0 });
  }

  /** The game does not take the shorter way, and `reverse` takes the other one. */
  rotateToward(place: Position, timing: Timing, reverse: boolean): void {
    const turn = angleTowards(this.#pose, place) - this.#pose.angle;
    this.rotateBy(reverse ? turn + (turn > 0 ? -2 : 2) * Math.PI : turn, timing);
  }

  watch(subject: Subject, timing: Timing, holdMs: number): void {
    this.#rotate({
      tween: new Tween(0, 1, timing),
      subject,
      holdSteps: Math.floor(holdMs / STEP_MS),
    });
  }

  zoomTo(zoom: number, timing: Timing): void {
    this.#zooming = new Tween(this.#zoom, zoom, timing);
  }

  pitchTo(pitch: number, timing: Timing): void {
    this.#pitching = new Tween(this.#pitch, pitch, timing);
  }

  /** Follows a unit, or with none stops following. */
  follow(subject: Subject | undefined, { snap }: { snap: boolean }): void {
    this.#following = subject && { subject, share: 0 };
    if (subject && snap) this.#pose = { ...this.#pose, ...subject.shownAt };
  }

  /** Shows a place as a player would look at it. */
  jumpTo(place: Position): void {
    this.#move =
      this.#rotation =
      this.#zooming =
      this.#pitching =
      this.#following =
        undefined;
    this.#pose = { ...this.#inBounds(place), ground: this.#heightAt(place), angle: 0 };
    this.#zoom = this.fitAt(place);
    this.#pitch = 1;
  }

  blurTo(place: Position): void {
    this.#blur = { to: place, frames: 0 };
  }

  step(): void {
    this.effects.step();
    if (this.#following) this.#stepFollowing(this.#following);
    if (this.#blur) this.#stepBlur(this.#blur);
    if (this.busy) this.#stepMovement();
    else if (this.#clearance !== undefined) {
      const zoom = (this.#highestGround(this.#pose) + this.#clearance) / this.#fullHeight;
      this.#zoom += 0.3 * (zoom - this.#zoom);
      if (Math.abs(zoom - this.#zoom) < 1e-4) this.#clearance = undefined;
    }
  }

  #stepMovement(): void {
    this.#clearance = undefined;
    if (this.#zooming) this.#zoom = this.#zooming.step();
    if (this.#zooming?.stepsLeft === 0) this.#zooming = undefined;
    if (this.#pitching) this.#pitch = this.#pitching.step();
    if (this.#pitching?.stepsLeft === 0) this.#pitching = undefined;
    if (this.#rotation) this.#stepRotation(this.#rotation);
    if (this.#move) this.#pose = this.#move.step();
    if (this.#move && this.#move.msLeft < 0) this.#move = undefined;
  }

  #stepRotation({ tween, subject, holdSteps }: Rotation): void {
    const pose = this.#pose;
    const value = tween.step();
    if (!subject) this.#pose = { ...pose, angle: value };
    else if (subject.present) {
      const turn = shorterTurn(pose.angle, angleTowards(pose, subject.shownAt));
      this.#pose = { ...pose, angle: shorterTurn(0, pose.angle + value * turn) };
    }
    if (tween.stepsLeft + holdSteps === 0) this.#rotation = undefined;
  }

  #stepFollowing(following: { readonly subject: Subject; share: number }): void {
    const { present, shownAt, altitude } = following.subject;
    if (!present) return this.follow(undefined, { snap: false });
    following.share = Math.min(1, following.share + 0.05);
    const ground = this.#heightAt(shownAt) + altitude;
    this.#pose = { ...this.#pose, ...mix(this.#pose, shownAt, following.share), ground };
    this.#move = undefined;
  }

  #stepBlur(blur: { readonly to: Position; frames: number }): void {
    if (++blur.frames === 2 * BLUR_FRAMES) this.#blur = undefined;
    if (blur.frames !== BLUR_FRAMES) return;
    this.#clearance = this.#fullHeight * this.#zoom - this.#highestGround(this.#pose);
    this.#pose = { ...this.#pose, ...this.#inBounds(blur.to) };
    this.#move = this.#rotation = undefined;
  }

  #rotate(rotation: Rotation): void {
    this.#rotation = rotation;
    this.#move = undefined;
  }

  #heightAt({ x, y }: Position): number {
    return this.#ground ? groundHeight(this.#ground, x, y) : 0;
  }

  #highestGround({ x, y }: Position): number {
    const around = CLEARANCE_SAMPLES.map(([dx, dy]) => this.#heightAt({ x: x + dx, y: y + dy }));
    return Math.max(...around);
  }

  #inBounds({ x, y }: Position): Position {
    const { west, east, south, north } = this.#bounds;
    return { x: clamp(x, west, east), y: clamp(y, south, north) };
  }
}

// A move of the camera from where it is to a waypoint, or along a chain of them.
import type { Position } from "../../../frame/stage_set.ts";
import { distanceBetween, headingTo, mix } from "../../../stage/positions.ts";
import { shorterTurn } from "../../../stage/walker.ts";
import type { Waypoint } from "../map/objects.ts";
import { STEP_MS, type Timing } from "./easing.ts";

const MAX_POINTS = 25;
const SHORTEST_LEG = 10;

/** The point that the camera looks at, the ground's height there, and the camera's angle. */
export interface Pose extends Position {
  readonly ground: number;
  /** 0 looks north. */
  readonly angle: number;
}

/** The camera's angle when it looks from one place towards another. */
export function angleTowards(from: Position, to: Position): number {
  return shorterTurn(0, headingTo(from, to) - Math.PI / 2);
}

/** The points after `start` of a path that follows each waypoint's first link. */
export function pathFrom(start: Position, first: Waypoint): Position[] {
  const points = [start];
  let waypoint: Waypoint | undefined = first;
  for (let seen = 1; waypoint && seen < MAX_POINTS; seen++, waypoint = waypoint.next[0]) {
    if (distanceBetween(points.at(-1)!, waypoint) >= SHORTEST_LEG) points.push(waypoint);
    else if (waypoint.next.length === 0) points[Math.max(1, points.length - 1)] = waypoint;
  }
  return points.length > 1 ? points.slice(1) : [first];
}

export class CameraMove {
  readonly #points: readonly Position[];
  /** How far along the legs each point is. */
  readonly #distances: number[] = [0];
  readonly #angles: number[];
  readonly #grounds: readonly [start: number, end: number];
  readonly #timing: Timing;
  #elapsedMs: number;

  /** With one point the camera keeps its angle. With more it faces along the path. */
  constructor(start: Pose, points: readonly Position[], endGround: number, timing: Timing) {
    this.#points = [start, ...points];
    this.#grounds = [start.ground, endGround];
    this.#timing = timing;
    // A move of 1 ms is a cut, which ends on the next step.
    this.#elapsedMs = timing.ms === 1 ? 1 : 0;
    for (const [leg, to] of points.entries()) {
      this.#distances.push(this.#distances[leg] + distanceBetween(this.#points[leg], to));
    }
    const headings = points.map((to, leg) => leg ? angleTowards(points[leg - 1], to) : start.angle);
    this.#angles = headings.map((heading, leg) => (heading + (headings[leg - 1] ?? heading)) / 2);
    this.#angles.push(headings.at(-1)!);
  }

  get destination(): Position {
    return this.#points.at(-1)!;
  }

  /** Below 0 once the move is over. */
  get msLeft(): number {
    return this.#timing.ms - this.#elapsedMs;
  }

  endAtAngle(angle: number): void {
    this.#angles[this.#angles.length - 1] = angle;
  }

  /** Makes every point but the first face a place. */
  lookToward(place: Position): void {
    for (let point = 1; point < this.#points.length; point++) this.#face(point, place);
  }

  /** Makes the last point face a place, and an inner point before it turn halfway. */
  finallyLookToward(place: Position): void {
    const last = this.#points.length - 1;
    this.#face(last, place);
    if (last > 1) this.#face(last - 1, place, 0.5);
  }

  step(): Pose {
    this.#elapsedMs += STEP_MS;
    const [startGround, endGround] = this.#grounds;
    const progress = this.#timing.progress(Math.min(1, this.#elapsedMs / this.#timing.ms));
    const distance = progress * this.#distances.at(-1)!;
    const leg = this.#distances.findIndex((each) => each > distance) - 1;
    if (this.msLeft < 0 || leg < 0) {
      const { x, y } = this.destination;
      return { x, y, ground: endGround, angle: this.#angles.at(-1)! };
    }
    const along = (distance - this.#distances[leg]) /
      (this.#distances[leg + 1] - this.#distances[leg]);
    const { x, y } = along < 0.5
      ? this.#onCorner(leg, along + 0.5)
      : this.#onCorner(leg + 1, along - 0.5);
    const angle = this.#angles[leg] + along * shorterTurn(this.#angles[leg], this.#angles[leg + 1]);
    return { x, y, ground: startGround + progress * (endGround - startGround), angle };
  }

  #face(point: number, place: Position, share = 1): void {
    const from = this.#onCorner(point, 0.5);
    if (distanceBetween(from, place) < 0.1) return;
    const turn = shorterTurn(this.#angles[point], angleTowards(from, place));
    this.#angles[point] = shorterTurn(0, this.#angles[point] + share * turn);
  }

  /** Each corner is a quadratic Bézier curve between the middles of its legs. The ends run on straight. */
  #onCorner(point: number, share: number): Position {
    const corner = this.#points[point];
    const before = this.#points[point - 1] ?? mix(this.#points[point + 1], corner, 2);
    const after = this.#points[point + 1] ?? mix(before, corner, 2);
    return mix(mix(before, corner, 0.5 + share / 2), mix(corner, after, share / 2), share);
  }
}

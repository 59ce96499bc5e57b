import type { Point, Size } from "../frame/geometry.ts";
import type { Vector } from "../frame/stage_set.ts";
import type { Camera } from "../frame/stage_shot.ts";

/** A pixel, and how far in front of the camera the point that it shows is. */
export interface Projected extends Point {
  readonly depth: number;
}

/** A camera on a display of one size: it turns places on the map into pixels. */
export class Projection {
  readonly size: Size;
  readonly eye: Vector;
  readonly forward: Vector;
  readonly right: Vector;
  readonly up: Vector;
  /** The size in pixels of one unit at a depth of one unit. */
  readonly focalPx: number;
  readonly far: number;

  constructor({ eye, aim, roll = 0, fieldOfView, fieldAxis, far }: Camera, size: Size) {
    this.size = size;
    this.eye = eye;
    this.far = far;
    const forward = unit({ x: aim.x - eye.x, y: aim.y - eye.y, z: aim.z - eye.z }) ?? NORTH;
    // A camera that looks straight down has north at the top.
    const right = unit({ x: forward.y, y: -forward.x, z: 0 }) ?? EAST;
    const up = cross(right, forward);
    this.forward = forward;
    this.right = combine(right, Math.cos(roll), up, Math.sin(roll));
    this.up = combine(up, Math.cos(roll), right, -Math.sin(roll));
    const spanPx = fieldAxis === "horizontal" ? size.width : size.height;
    this.focalPx = spanPx / 2 / Math.tan(fieldOfView / 2);
  }

  /** Where a point is drawn, which may be off the display. Undefined if it is behind the camera. */
  project({ x, y, z }: Vector): Projected | undefined {
    const offset = { x: x - this.eye.x, y: y - this.eye.y, z: z - this.eye.z };
    const depth = dot(offset, this.forward);
    if (!(depth > 0)) return undefined;
    return {
      x: this.size.width / 2 + dot(offset, this.right) * this.focalPx / depth,
      y: this.size.height / 2 - dot(offset, this.up) * this.focalPx / depth,
      depth,
    };
  }

  /** How far in front of the camera a point is. */
  depthOf(x: number, y: number, z: number): number {
    const { eye, forward } = this;
    return (x - eye.x) * forward.x + (y - eye.y) * forward.y + (z - eye.z) * forward.z;
  }

  /** Whether any part of a sphere may be in view. */
  sees(x: number, y: number, z: number, radius: number): boolean {
    const depth = this.depthOf(x, y, z);
    if (!(depth > -radius && depth < this.far + radius)) return false;
    const { eye, right, up, size, focalPx } = this;
    const dx = x - eye.x, dy = y - eye.y, dz = z - eye.z;
    const wide = size.width / 2 / focalPx, high = size.height / 2 / focalPx;
    return Math.abs(dx * right.x + dy * right.y + dz * right.z) - depth * wide <
        radius * Math.sqrt(1 + wide * wide) &&
      Math.abs(dx * up.x + dy * up.y + dz * up.z) - depth * high <
        radius * Math.sqrt(1 + high * high);
  }
}

const NORTH: Vector = { x: 0, y: 1, z: 0 };
const EAST: Vector = { x: 1, y: 0, z: 0 };

/** The same direction with a length of 1. Undefined if the vector has no length. */
export function unit(vector: Vector): Vector | undefined {
  const length = Math.sqrt(dot(vector, vector));
  if (!(length > 1e-9)) return undefined;
  return { x: vector.x / length, y: vector.y / length, z: vector.z / length };
}

function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

function cross(a: Vector, b: Vector): Vector {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}

function combine(a: Vector, timesA: number, b: Vector, timesB: number): Vector {
  return {
    x: a.x * timesA + b.x * timesB,
    y: a.y * timesA + b.y * timesB,
    z: a.z * timesA + b.z * timesB,
  };
}

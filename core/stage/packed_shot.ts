// A Shot as rows of eight integers, which is how it crosses the wire. The server draws from the same
// rows as a viewer, so both round alike.
//
//   1st row      eye: x, y, z   aim: x, y, z   roll   field of view (negative if vertical)
//   2nd row      far   hour   tint   greyscale   fog: colour (-1 for none), start, end   objects
//   each figure  kind and speaking   x   y   pose   facing   colour   scale   altitude
//   added props  shape (below 0)   x   y   facing   colour   length   width   height
//   the rest     indexes of hidden props, padded with -1
import { clamp } from "../frame/geometry.ts";
import type { Position, Prop, PropShape, StageSet } from "../frame/stage_set.ts";
import type { Camera, FigureKind, Fog, Shot } from "../frame/stage_shot.ts";

/** How many poses a walk cycle has, and how many a fall has. */
export const WALK_POSES = 16, FALL_POSES = 15;

export interface PackedFigure extends Position {
  readonly kind: FigureKind;
  readonly speaking: boolean;
  readonly altitude: number;
  readonly facing: number;
  readonly color: number;
  readonly scale: number;
  /** 0 at rest, or else from 1 to WALK_POSES. */
  readonly step: number;
  /** From 0 to FALL_POSES. */
  readonly fall: number;
}

/** A Shot after rounding, with its defaults filled in. */
export interface PackedShot {
  readonly camera: Camera;
  readonly hour: number;
  readonly tint: number;
  readonly greyscale: number;
  readonly fog?: Fog;
  readonly figures: readonly PackedFigure[];
  readonly hiddenProps: Int32Array;
  readonly addedProps: readonly Prop[];
}

const ROW = 8;
const KINDS: readonly FigureKind[] = [
  "person",
  "hero",
  "rider",
  "creature",
  "flyer",
  "vehicle",
  "tank",
  "aircraft",
  "boat",
  "building",
  "tower",
];
// deno-fmt-ignore
const SHAPES: readonly PropShape[] = [
  "conifer", "broadleaf", "palm", "deadTree", "bush", "mushroom", "rock", "crystal", "crate", "barrel",
  "fence", "wall", "gate", "pillar", "lamp", "banner", "tent", "house", "block", "tower",
];

/** Values are stored as whole steps: so many in the height of a person, or in one radian. */
const CAMERA_STEPS = 16384, FIGURE_STEPS = 512, ANGLE_STEPS = 65536, FACING_STEPS = 64;
/** The steps in one hour, and in a scale or a share of 1. */
const FRACTION_STEPS = 100;
/** The distance covered in one walk cycle, in heights of a person. */
const STRIDE = 1.5;

export function packShot(shot: Shot, { personHeight }: StageSet): Int32Array {
  const { camera, figures, fog, hour = 12, tint = 0xffffff, greyscale = 0, hiddenProps = [] } =
    shot;
  const { eye, aim, roll = 0, fieldOfView, fieldAxis, far } = camera;
  const { addedProps = [] } = shot;
  const objects = figures.length + addedProps.length;
  const rows = new Int32Array(ROW * (2 + objects + Math.ceil(hiddenProps.length / ROW)))
    .fill(-1);
  let at = 0;
  const put = (...values: number[]) => {
    for (const value of values) rows[at++] = Math.round(clamp(value, -(2 ** 30), 2 ** 30));
  };
  const fine = CAMERA_STEPS / personHeight, coarse = FIGURE_STEPS / personHeight;
  put(eye.x * fine, eye.y * fine, eye.z * fine, aim.x * fine, aim.y * fine, aim.z * fine);
  put(
    roll * ANGLE_STEPS,
    clamp(fieldOfView, 0.01, 3) * ANGLE_STEPS * (fieldAxis === "vertical" ? -1 : 1),
  );
  put(far * coarse, hour * FRACTION_STEPS, tint, clamp(greyscale, 0, 1) * FRACTION_STEPS);
  put(
    fog ? fog.color & 0xffffff : -1,
    (fog?.start ?? 0) * coarse,
    (fog?.end ?? 0) * coarse,
    objects,
  );
  for (const figure of figures) {
    const { kind, x, y, facing, color, walked, altitude = 0, scale = 1, fallen = 0 } = figure;
    const strides = (walked ?? 0) / (STRIDE * personHeight * scale);
    const step = walked === undefined ? 0 : 1 + (strides * WALK_POSES & WALK_POSES - 1);
    const fall = Math.round(clamp(fallen, 0, 1) * FALL_POSES);
    put(
      2 * Math.max(0, KINDS.indexOf(kind)) + Number(figure.speaking ?? false),
      x * coarse,
      y * coarse,
    );
    put(fall > 0 ? -fall : step, facing * FACING_STEPS, color & 0xffffff, scale * FRACTION_STEPS);
    put(altitude * coarse);
  }
  for (const { shape, x, y, facing, color, length, width, height } of addedProps) {
    put(~Math.max(0, SHAPES.indexOf(shape)), x * coarse, y * coarse, facing * FACING_STEPS);
    put(color & 0xffffff, length * coarse, width * coarse, height * coarse);
  }
  rows.set(hiddenProps, at);
  return rows;
}

export function unpackShot(rows: Int32Array, { personHeight }: StageSet): PackedShot {
  const fine = personHeight / CAMERA_STEPS, coarse = personHeight / FIGURE_STEPS;
  const vector = (at: number) => ({
    x: rows[at] * fine,
    y: rows[at + 1] * fine,
    z: rows[at + 2] * fine,
  });
  const [roll, field, far, hour, tint, greyscale, fogColor, fogStart, fogEnd, count] = rows
    .subarray(6);
  const objects = Array.from({ length: count }, (_, index) => ROW * (2 + index));
  const addedProps = objects.filter((at) => rows[at] < 0).map((at): Prop => {
    const [shape, x, y, facing, color, ...sizes] = rows.subarray(at, at + ROW);
    const [length, width, height] = sizes.map((size) => size * coarse);
    const place = { x: x * coarse, y: y * coarse, facing: facing / FACING_STEPS };
    return { shape: SHAPES[~shape], ...place, color, length, width, height };
  });
  const figures = objects.filter((at) => rows[at] >= 0).map((at): PackedFigure => {
    const pose = rows[at + 3];
    return {
      kind: KINDS[rows[at] >> 1],
      speaking: (rows[at] & 1) === 1,
      x: rows[at + 1] * coarse,
      y: rows[at + 2] * coarse,
      altitude: rows[at + 7] * coarse,
      facing: rows[at + 4] / FACING_STEPS,
      color: rows[at + 5],
      scale: rows[at + 6] / FRACTION_STEPS,
      step: Math.max(0, pose),
      fall: Math.max(0, -pose),
    };
  });
  return {
    camera: {
      eye: vector(0),
      aim: vector(3),
      roll: roll / ANGLE_STEPS,
      fieldOfView: Math.abs(field) / ANGLE_STEPS,
      fieldAxis: field < 0 ? "vertical" : "horizontal",
      far: far * coarse,
    },
    hour: hour / FRACTION_STEPS,
    tint,
    greyscale: greyscale / FRACTION_STEPS,
    fog: fogColor < 0
      ? undefined
      : { color: fogColor, start: fogStart * coarse, end: fogEnd * coarse },
    figures,
    addedProps,
    hiddenProps: rows.subarray(ROW * (2 + count)),
  };
}

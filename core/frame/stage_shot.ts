// The part of a stage that changes with each frame. Units are those of stage_set.ts.
import type { Position, Prop, Vector } from "./stage_set.ts";

/** Where the stage is seen from. */
export interface Camera {
  /** Where the camera is. */
  readonly eye: Vector;
  /** Any point that it looks straight at. */
  readonly aim: Vector;
  /** Its turn about the line of sight. 0 unless given. */
  readonly roll?: number;
  /** The full angle that the display spans along `fieldAxis`. */
  readonly fieldOfView: number;
  /** The other axis follows from the display's shape. */
  readonly fieldAxis: "horizontal" | "vertical";
  /** Nothing is drawn beyond this distance, and haze grows towards it. */
  readonly far: number;
}

/**
 * At scale 1, in heights of a person: a `creature` has four legs and is 1.2 long, a `flyer` has
 * wings, a `vehicle` or `tank` is 2.5 long, an `aircraft` 3, a `boat` 3.5, a `building` is 3
 * long and 2 high, and a `tower` is 1.2 wide and 2.6 high.
 */
export type FigureKind =
  | "person"
  | "hero"
  | "rider"
  | "creature"
  | "flyer"
  | "vehicle"
  | "tank"
  | "aircraft"
  | "boat"
  | "building"
  | "tower";

/** A unit, as it looks in one frame. A Walker supplies the place, `facing`, `walked` and `fallen`. */
export interface Figure extends Position {
  /** What it looks like. */
  readonly kind: FigureKind;
  /** Its team's colour. */
  readonly color: number;
  /** The direction in which it looks. */
  readonly facing: number;
  /** How far it is above the ground, water or bridge under it. 0 unless given. */
  readonly altitude?: number;
  /** Times its kind's usual size. 1 unless given. */
  readonly scale?: number;
  /** While it walks, the distance that it has covered, which swings its legs. */
  readonly walked?: number;
  /** From 0, standing, to 1, lying on the ground. */
  readonly fallen?: number;
  /** Marks it with a gold ring and a gold tag. */
  readonly speaking?: boolean;
  /** Shown on a tag above it. */
  readonly name?: string;
}

/** Fog that a script sets. It is thinned where it would hide what the camera aims at. */
export interface Fog {
  /** Its colour. */
  readonly color: number;
  /** The distance from the eye at which it begins. */
  readonly start: number;
  /** The distance at which nothing else is seen. */
  readonly end: number;
}

/** What the stage shows in one frame. */
export interface Shot {
  /** Where it is seen from. */
  readonly camera: Camera;
  /** Every figure on the map. Those out of view cost little. */
  readonly figures: readonly Figure[];
  /** The time of day, from 0 to 24, which colours the light and the sky. Noon unless given. */
  readonly hour?: number;
  /** The map's own colour for full light (sun plus ambient), which tints that of the hour. */
  readonly tint?: number;
  /** Takes the place of the usual haze. */
  readonly fog?: Fog;
  /** From 0, full colour, to 1, black and white. */
  readonly greyscale?: number;
  /** Indexes of the set's props that are not drawn, such as felled trees. */
  readonly hiddenProps?: readonly number[];
  /** Props that the set lacks, such as a crate that a script has made. They stand on the ground. */
  readonly addedProps?: readonly Omit<Prop, "altitude">[];
}

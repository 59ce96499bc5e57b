// The part of a stage that is fixed for a map. Lengths are in the map's own units, z is up, angles
// are radians anticlockwise from the x axis, and colours are 0xRRGGBB.

/** A place on the map, seen from above. */
export interface Position {
  /** Eastwards. */
  readonly x: number;
  /** Northwards. */
  readonly y: number;
}

/** A place or a direction in space. */
export interface Vector extends Position {
  /** Upwards. */
  readonly z: number;
}

/** A grid of heights. Its corners are listed row by row, from the south-west. */
export interface Ground {
  /** Corners from west to east: at least 2. */
  readonly columns: number;
  /** Corners from south to north: at least 2. */
  readonly rows: number;
  /** Where the first corner is. */
  readonly origin: Position;
  /** The distance between two corners. */
  readonly cellSize: number;
  /** The height of each corner. */
  readonly heights: Float32Array;
  /** Heights between corners are bilinear, or lie on triangles split from south-west to north-east. */
  readonly interpolation: "bilinear" | "triangles";
}

/** The ground and its look. Every array has one entry for each corner. */
export interface Terrain extends Ground {
  /** The ground's colour. Borders between colours are drawn halfway between corners. */
  readonly colors: Uint32Array;
  /** Not 0 where the cell to the corner's north-east is an upright cliff instead of a slope. */
  readonly cliffs?: Uint8Array;
  /** The height of the water's surface, or NaN where there is none. See `fillWater`. */
  readonly water?: Float32Array;
}

/** A straight piece of road, which lies on the ground, or a bridge from bank to bank. */
export interface Road {
  /** The middle of one end. */
  readonly from: Position;
  /** The middle of the other end. */
  readonly to: Position;
  /** From side to side. */
  readonly width: number;
  /** The colour of its surface. */
  readonly color: number;
  /** A bridge runs straight from the ground at one end to the ground at the other. */
  readonly bridge?: boolean;
}

/** A `house` has a pitched roof and a `block` a flat one. Fences, walls and gates run lengthwise. */
export type PropShape =
  | "conifer"
  | "broadleaf"
  | "palm"
  | "deadTree"
  | "bush"
  | "mushroom"
  | "rock"
  | "crystal"
  | "crate"
  | "barrel"
  | "fence"
  | "wall"
  | "gate"
  | "pillar"
  | "lamp"
  | "banner"
  | "tent"
  | "house"
  | "block"
  | "tower";

/** Something that never moves. What a script can move, name or kill is better made a Figure. */
export interface Prop extends Position {
  /** What it looks like. The shape is stretched to the length, width and height. */
  readonly shape: PropShape;
  /** How far its base is above the ground. 0 unless given. */
  readonly altitude?: number;
  /** The direction of its length. */
  readonly facing: number;
  /** Its size along `facing`. */
  readonly length: number;
  /** Its size across. */
  readonly width: number;
  /** Its size upwards. */
  readonly height: number;
  /** The colour of its main part: leaves, stone, roof or cloth. */
  readonly color: number;
}

/** A map's scenery. It must not change once drawn: a viewer is sent each set only once. */
export interface StageSet {
  /** The ground, its cliffs and its water. */
  readonly terrain: Terrain;
  /** Drawn in order, so a later road covers an earlier one. */
  readonly roads: readonly Road[];
  /** Trees, rocks, buildings and the like. */
  readonly props: readonly Prop[];
  /** How tall a person is. It sets the size of every figure. */
  readonly personHeight: number;
  /** The colours of the sky by day, of deep water, and of cliffs and steep slopes. */
  readonly colors: { readonly sky: number; readonly water: number; readonly cliff: number };
  /** The direction in which sunlight travels. From the south-west unless given. */
  readonly sunlight?: Vector;
}

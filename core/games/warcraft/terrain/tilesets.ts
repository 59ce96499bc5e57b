// Our own colours for each tileset. They stand in for the game's textures.
import { mixColors } from "../../../stage/color.ts";

export interface Palette {
  readonly grass: number;
  readonly dirt: number;
  readonly rock: number;
  readonly leaf: number;
  readonly water: number;
  readonly sky: number;
}

type Row = [grass: number, dirt: number, rock: number, leaf: number, water: number, sky: number];

const SUMMER: Row = [0x74a850, 0xc09c68, 0x948c86, 0x3c8a4a, 0x3a86b4, 0x7db4ea];
const FALL: Row = [0xa3a04c, 0xb48c5a, 0x8e847c, 0xc2782e, 0x477f9c, 0x93b4d6];
const WINTER: Row = [0x7e9c7c, 0x93826e, 0x858c98, 0x4a806e, 0x4380a8, 0x9dbcdc];
const ARCTIC: Row = [0x6f9484, 0x77726e, 0x737f92, 0x3e7470, 0x2f6c98, 0x84aad4];
const CAVE: Row = [0x5c7466, 0x76604e, 0x686670, 0x8a62a8, 0x2c6470, 0x262a3c];

const TILESETS: Readonly<Record<string, Row>> = {
  A: [0x559a5c, 0x96865a, 0x77848a, 0x2c7c66, 0x3688ac, 0x78aed2], // Ashenvale
  B: [0xa8a452, 0xd0a468, 0xb07c58, 0x7e9440, 0x3e92a4, 0x8cbce4], // Barrens
  C: [0x587c50, 0x6c6050, 0x646a72, 0x5c6c48, 0x3e8c58, 0x6c8c84], // Felwood
  D: CAVE, // Dungeon
  F: FALL, // Lordaeron Fall
  G: CAVE, // Underground
  I: ARCTIC, // Icecrown
  J: [0x728856, 0x8c7c64, 0x82828e, 0x6c7c48, 0x42788c, 0x8ca0bc], // Dalaran Ruins
  K: [0x7c6c48, 0x9c5c42, 0x665660, 0x9c6088, 0x4c8c50, 0x8c4c50], // Black Citadel
  N: ARCTIC, // Northrend
  O: [0x8c7c48, 0xb86a44, 0x865a4e, 0x7c74b0, 0x4c8c50, 0xb06454], // Outland
  Q: FALL, // Village Fall
  W: WINTER, // Lordaeron Winter
  Z: [0x56a058, 0xb8a070, 0x80948a, 0x349450, 0x2ea0b4, 0x74bce8], // Sunken Ruins
};

export const BLIGHT_COLOR = 0x54444e;

/** The tilesets that are not listed (Lordaeron, Village, Cityscape and Dalaran) are in summer. */
export function paletteOf(tileset: string): Palette {
  const [grass, dirt, rock, leaf, water, sky] = Object.hasOwn(TILESETS, tileset)
    ? TILESETS[tileset]
    : SUMMER;
  return { grass, dirt, rock, leaf, water, sky };
}

/** By the end of a tile's id. The first match counts. */
const TILE_COLORS: readonly [RegExp, (palette: Palette) => number][] = [
  [/^[DG]grs/, ({ rock }) => mixColors(rock, 0xffffff, 0.1)], // Underground, "grs" is grey stones.
  [/grs$/, ({ grass }) => grass],
  [/grd$|grt$|hdg$|vin$|lv[dg]$/, ({ grass, leaf }) => mixColors(grass, leaf, 0.4)],
  [/drg$|grr$|crp$/, ({ grass, dirt }) => mixColors(grass, dirt, 0.55)],
  [/dr[odrh]$|dtr$|dsd$/, ({ dirt, rock }) => mixColors(dirt, rock, 0.3)],
  [/drt$/, ({ dirt }) => dirt],
  [/san$|dsr$/, () => 0xdcc48c],
  [/snw$/, () => 0xe8eef6],
  [/sn[gr]$/, ({ rock }) => mixColors(0xe8eef6, rock, 0.3)],
  [/ice$/, () => 0xaed2e6],
  [/dki$/, () => 0x6c98b8],
  [/lav$/, () => 0xe06424],
  [/lvc$|rds$/, () => 0x8a5040],
  [/pos$/, () => 0x74a038],
  [/aby$/, () => 0x181420],
  [/blm$|dk[rt]$/, ({ rock }) => mixColors(rock, 0x181c28, 0.4)],
  [/wmb$/, () => 0xcac6c0],
  [/btl$|brk$|bk[bls]$|cbp$|stp$/, ({ rock, dirt }) => mixColors(rock, dirt, 0.35)],
  [/sq[dt]$|rtl$|til$|bsq$|tbk$/, ({ rock }) => mixColors(rock, 0xffffff, 0.18)],
];

/** An id begins with the letter of its own tileset, which need not be the map's. */
export function tileColor(id: string): number {
  const palette = paletteOf(id[0]);
  return TILE_COLORS.find(([pattern]) => pattern.test(id))?.[1](palette) ?? palette.rock;
}

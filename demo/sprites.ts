import { shapeSprite, type Size } from "../game_api.ts";
import { STAR_SIZES } from "./starfield.ts";

// Sprites cannot be turned or scaled, so whatever moves has one for each step of its motion.
export const BANKS = 7;
export const BLAST_STEPS = 9;
export const BOLT_FRAMES = 4;

const STAR_TINTS = ["#ffffff", "#a9c8ff", "#ffd9a8"];
/** Displays of nearly one size share a set of sprites. */
const UNIT_STEP_PX = 24;

export type Sprites = ReturnType<typeof makeSprites>;

const made = new Map<number, Sprites>();

/**
 * Every sprite of the game at a display's scale. They are made once for all the rooms of a server.
 */
export function spritesFor({ width, height }: Size): Sprites {
  const unit = UNIT_STEP_PX * Math.round(Math.min(height, width) / UNIT_STEP_PX);
  if (!made.has(unit)) made.set(unit, makeSprites(unit));
  return made.get(unit)!;
}

function makeSprites(unit: number) {
  const shape = (painter: string, side: number, args?: unknown) =>
    shapeSprite(painter, { width: side * unit, height: side * unit }, args);
  /** Calls `make` with shares that run evenly from 0 to 1. */
  const series = <T>(count: number, make: (share: number) => T) =>
    Array.from({ length: count }, (_, step) => make(step / (count - 1)));
  const eachSky = (painter: string, side: number) => ({
    dawn: shape(painter, side, "dawn"),
    ember: shape(painter, side, "ember"),
  });

  return {
    /** The pixels in one unit of the sky. */
    unit,
    font: { family: "Menu", sizePx: Math.max(9, Math.round(unit / 30)) },
    stars: STAR_TINTS.map((tint) =>
      series(STAR_SIZES, (near) => shape("star", Math.max(0.014, 6 / unit), { tint, near }))
    ),
    nebula: eachSky("nebula", 1.1),
    planet: eachSky("planet", 0.56),
    enemy: { drone: shape("drone", 0.11), raider: shape("raider", 0.15) },
    wingman: shape("fighter", 0.15, { bank: 0, burning: false }),
    chase: [false, true].map((burning) =>
      series(BANKS, (share) => shape("fighter", 0.44, { bank: share - 0.5, burning }))
    ),
    blast: series(BLAST_STEPS, (age) => shape("blast", 0.3, age)),
    bolts: series(BOLT_FRAMES, (flown) => shape("bolts", 0.34, flown)),
    sights: [false, true].map((onTarget) => shape("sights", 0.15, onTarget)),
    radar: shape("radar", 0.16),
    blip: shape("blip", 0.012),
  };
}

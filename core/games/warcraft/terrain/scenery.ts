import { InputError } from "../../../errors.ts";
import type { Prop, Road, StageSet } from "../../../frame/stage_set.ts";
import { lazy } from "../../../lazy.ts";
import { groundHeight } from "../../../stage/ground.ts";
import { bridgeOf } from "./bridges.ts";
import { type Doodad, parseDoodads } from "./doo.ts";
import { type Look, lookOf } from "./looks.ts";
import { BLIGHT_COLOR, paletteOf, tileColor } from "./tilesets.ts";
import { BLIGHTED, parseTerrain, type WarcraftTerrain } from "./w3e.ts";

export const PERSON_HEIGHT = 115;

/** A doodad stored less than this far above the ground is put on it. */
const SNAP_HEIGHT = 140;

/** One of a map's files, read whole. */
export interface MapFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A tree, gate, crate or blocker that a script can count or kill. */
export interface Destructable extends Doodad {
  /** Its index among the set's props, for a Shot's `hiddenProps`. Undefined if it is not drawn. */
  readonly prop?: number;
}

/** What a map's terrain and doodad files hold. */
export interface Scenery {
  /** Its heights are read with `groundHeight`. */
  readonly terrain: WarcraftTerrain;
  /** Those that are `scripted` are in the list, and drawn, although the script makes them again. */
  readonly destructables: readonly Destructable[];
  /** Made when first asked for. */
  set(): StageSet;
}

/**
 * Reads war3map.w3e and war3map.doo. A damaged file gives one warning. Without its terrain a map
 * has no scenery, and without its doodads the ground is bare.
 */
export function readScenery(
  files: { readonly terrain?: MapFile; readonly doodads?: MapFile },
  warn: (message: string) => void,
): Scenery | undefined {
  function read<T>(
    file: MapFile | undefined,
    parse: (bytes: Uint8Array, file: string) => T,
    result: string,
  ): T | undefined {
    try {
      return file && parse(file.bytes, file.name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(new InputError(`${error.problem}. ${result}`, error).message);
    }
  }
  const terrain = read(files.terrain, parseTerrain, "The map plays without its terrain");
  if (!terrain) return undefined;
  const doodads = read(files.doodads, parseDoodads, "The map plays without its doodads") ?? [];

  const ids = new Set(doodads.map(({ id }) => id));
  const looks = new Map([...ids].map((id) => [id, lookOf(id)]));
  const drawn: Doodad[] = [];
  const destructables: Destructable[] = [];
  for (const doodad of doodads) {
    const prop = doodad.life > 0 && looks.get(doodad.id) ? drawn.push(doodad) - 1 : undefined;
    if (isDestructable(doodad.id)) destructables.push({ ...doodad, prop });
  }
  const props = () => drawn.map((doodad) => propOf(doodad, looks.get(doodad.id)!, terrain));
  const bridges = () => destructables.flatMap((doodad) => bridgeOf(doodad, terrain) ?? []);
  return { terrain, destructables, set: lazy(() => setOf(terrain, props(), bridges())) };
}

/** The editor numbers a map's own destructables from `B000`, and its own doodads from `D000`. */
function isDestructable(id: string): boolean {
  return /^.T|^B\d/i.test(id);
}

export function propOf(
  { x, y, z, facing, scale }: Pick<Doodad, "x" | "y" | "z" | "facing" | "scale">,
  look: Look,
  terrain: WarcraftTerrain,
): Prop {
  const altitude = z - groundHeight(terrain, x, y);
  return {
    shape: look.shape,
    x,
    y,
    // Round numbers make the set smaller on the wire.
    altitude: altitude > SNAP_HEIGHT ? Math.round(altitude) : undefined,
    facing: Math.round(100 * (facing + look.turn)) / 100,
    length: Math.round(look.length * scale.y),
    width: Math.round(look.width * scale.x),
    height: Math.round(look.height * scale.z),
    color: look.color,
  };
}

function setOf(terrain: WarcraftTerrain, props: readonly Prop[], roads: readonly Road[]): StageSet {
  const { sky, water, rock, dirt } = paletteOf(terrain.tileset);
  const tileColors = terrain.tileIds.map(tileColor);
  const colors = new Uint32Array(terrain.tiles).map((tile) =>
    tile === BLIGHTED ? BLIGHT_COLOR : tileColors[tile] ?? dirt
  );
  return {
    terrain: { ...terrain, colors },
    roads,
    props,
    personHeight: PERSON_HEIGHT,
    colors: { sky, water, cliff: rock },
  };
}

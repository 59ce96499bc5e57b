// Joins what the game's Units folder and a map's own changes say of each type of unit.
import type { UnitType } from "./natives/unit_type.ts";
import { fieldsAt, parseSections, type Sections } from "../../text/sections.ts";
import { parseSlk } from "./slk.ts";
import type { UnitChanges } from "./w3u.ts";

/** The columns of the game's tables that we use, and the field by which a map changes each. */
const FIELD_IDS = {
  spd: "umvs",
  realhp: "uhpm",
  isbldg: "ubdg",
  collision: "ucol",
  pathtex: "upat",
  fmade: "ufma",
  type: "utyp",
  movetp: "umvt",
  moveheight: "umvh",
} as const;

/**
 * Most neutral buildings keep the table's usual collision size, so a building's size is also read
 * from the name of its pathing texture, which gives its cells each way: `12x12Simple.tga`.
 */
const CELLS_EACH_WAY = /\b(\d\d?)x\d/;
const RADIUS_PER_CELL = 12;
/** The pathing of towers, obelisks and pedestals. A farm has it too. */
const NARROW_AND_SOLID = /\b4x4simplesolid/;

/** The models by which maps make a unit invisible. */
const NO_MODEL = /^(|_|none|.*dummy.*)(\.md[lx])?$/i;

/** The game's own unit types. */
export interface GameUnits {
  readonly tables: readonly ReadonlyMap<string, Readonly<Record<string, string>>>[];
  readonly names: Sections;
}

/** Reads the texts of `UnitBalance.slk` and `UnitData.slk`, and of the `…UnitStrings.txt` files. */
export function parseGameUnits(tables: readonly string[], names: readonly string[]): GameUnits {
  return {
    tables: tables.map((text) => parseSlk(text, Object.keys(FIELD_IDS))),
    names: parseSections(names.join("\n")),
  };
}

/** Looks types up by id. Of two changes to one field, the later counts. */
export function unitTypes(
  game: GameUnits,
  changes: readonly UnitChanges[],
): (id: string) => UnitType {
  const changesById = Map.groupBy(changes, ({ id }) => id);
  const known = new Map<string, UnitType>();
  return (id) => known.getOrInsertComputed(id, () => typeOf(id, game, changesById.get(id) ?? []));
}

function typeOf(id: string, game: GameUnits, changes: readonly UnitChanges[]): UnitType {
  const base = changes[0]?.base ?? id;
  const changed = new Map(changes.flatMap(({ fields }) => [...fields]));
  const row = Object.assign({}, ...game.tables.map((table) => table.get(base)));
  const valueOf = (column: keyof typeof FIELD_IDS) => changed.get(FIELD_IDS[column]) ?? row[column];
  const text = (column: keyof typeof FIELD_IDS) => valueOf(column)?.toString().toLowerCase();
  const number = (column: keyof typeof FIELD_IDS) => {
    // The tables write "-" where a value does not apply.
    const value = valueOf(column) === undefined ? NaN : Number(valueOf(column)) || 0;
    return Number.isFinite(value) ? value : undefined;
  };
  const section = game.names.get(base.toLowerCase());
  const name = (field: string, key: string) =>
    changed.get(field)?.toString().split(",")[0] ?? fieldsAt(section, key)[0];
  const pathing = text("pathtex") ?? "";
  const cells = Number(CELLS_EACH_WAY.exec(pathing)?.[1]);
  const collision = number("collision");
  return {
    name: name("unam", "Name"),
    properName: name("upro", "Propernames"),
    speed: number("spd"),
    life: number("realhp"),
    isBuilding: number("isbldg") === undefined ? undefined : number("isbldg") !== 0,
    radius: cells ? Math.max(collision ?? 0, cells * RADIUS_PER_CELL) : collision,
    isTower: NARROW_AND_SOLID.test(pathing) && !number("fmade"),
    classes: text("type")?.split(","),
    movement: text("movetp"),
    flyHeight: number("moveheight"),
    isInvisible: changed.has("umdl") && NO_MODEL.test(String(changed.get("umdl")).trim()),
  };
}

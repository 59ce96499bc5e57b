// The files from which a map's stage and units are made. Damage to one costs only what it holds.
import { InputError } from "../../../core/errors.ts";
import { parsePlayerSlots } from "../../../core/games/warcraft/map_info.ts";
import type { MapFacts } from "../../../core/games/warcraft/natives/context.ts";
import { type MapFile, readScenery } from "../../../core/games/warcraft/terrain/scenery.ts";
import {
  type GameUnits,
  parseGameUnits,
  unitTypes,
} from "../../../core/games/warcraft/unit_types.ts";
import { parseUnitChanges } from "../../../core/games/warcraft/w3u.ts";
import { type FileSource, readBytes } from "../../files/source.ts";
import { readText } from "../../files/text.ts";
import { filesOf, type Install } from "./install.ts";

const UNIT_TABLES = ["UnitBalance.slk", "UnitData.slk"];
const UNIT_NAMES = ["Human", "Orc", "Undead", "NightElf", "Neutral", "Campaign"]
  .map((race) => `${race}UnitStrings.txt`);
const UNIT_CHANGES = ["war3campaign.w3u", "war3map.w3u", "war3mapSkin.w3u"];

/** The game's unit types are read once for all its maps. */
const gameUnits = new WeakMap<Install, Promise<GameUnits>>();

export async function loadStage(
  install: Install,
  map: FileSource,
): Promise<{ facts: Pick<MapFacts, "playerSlots" | "scenery" | "unitType">; watch: string[] }> {
  const { warn = () => {} } = install.options;
  const watch: string[] = [];

  async function read<T>(name: string, parse: (file: MapFile) => T, files = map) {
    const file = await files.find(name);
    if (file?.diskPath) watch.push(file.diskPath);
    try {
      return file && parse({ name: file.name, bytes: await readBytes(file) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(new InputError(`${error.problem}. The map plays without this file`, error).message);
    }
  }

  if (!gameUnits.has(install)) gameUnits.set(install, readGameUnits(install));
  const [game, playerSlots, terrain, doodads, ...changes] = await Promise.all([
    gameUnits.get(install)!,
    read("war3map.w3i", ({ bytes, name }) => parsePlayerSlots(bytes, name)),
    read("war3map.w3e", (file) => file),
    read("war3map.doo", (file) => file),
    ...UNIT_CHANGES.map((name) =>
      read(name, ({ bytes, name }) => parseUnitChanges(bytes, name), filesOf(install, map))
    ),
  ]);
  const scenery = readScenery({ terrain, doodads }, warn);
  const unitType = unitTypes(game, changes.flatMap((each) => each ?? []));
  return { facts: { playerSlots, scenery, unitType }, watch: watch.sort() };
}

async function readGameUnits(install: Install): Promise<GameUnits> {
  const files = filesOf(install);
  // The game writes these in UTF-8 in every language.
  const texts = (names: string[]) =>
    Promise.all(names.map(async (name) => {
      const file = await files.find(`Units\\${name}`);
      return file ? await readText(file, { encoding: "utf-8" }) : "";
    }));
  return parseGameUnits(await texts(UNIT_TABLES), await texts(UNIT_NAMES));
}

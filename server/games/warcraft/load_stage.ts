// The files from which a map's stage and units are made. A damaged one is left out.
import { InputError } from "../../../core/errors.ts";
import { parsePlayerSlots } from "../../../core/games/warcraft/map_info.ts";
import type { MapFacts } from "../../../core/games/warcraft/natives/context.ts";
import { type MapFile, readScenery } from "../../../core/games/warcraft/terrain/scenery.ts";
import { unitTypes } from "../../../core/games/warcraft/unit_types.ts";
import { parseUnitChanges } from "../../../core/games/warcraft/w3u.ts";
import { type FileSource, readBytes } from "../../files/source.ts";
import { readGameUnits } from "./game_tables.ts";
import { filesOf, type Install } from "./install.ts";

const UNIT_CHANGES = ["war3campaign.w3u", "war3map.w3u", "war3mapSkin.w3u"];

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

  const [game, playerSlots, terrain, doodads, ...changes] = await Promise.all([
    readGameUnits(install),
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

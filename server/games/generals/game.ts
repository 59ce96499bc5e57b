import { dirname, isAbsolute, join } from "node:path";
import { campaignOfMaps } from "../../../core/campaign/campaign.ts";
import { describePlace, type Place } from "../../../core/errors.ts";
import { mapCutscenes } from "../../../core/games/generals/cutscenes/map.ts";
import { generalsMission } from "../../../core/games/generals/mission.ts";
import { counterStyleOf, withMapIni } from "../../../core/games/generals/style.ts";
import { inLookupOrder } from "../../../core/games/generals/texts.ts";
import { lazy } from "../../../core/lazy.ts";
import { entriesIn, reportFaults, stringsOf, type Table } from "../../../core/text/table.ts";
import { firstOf } from "../../../core/text/string_table.ts";
import { locate } from "../../files/disk.ts";
import type { OpenOptions } from "../adapter.ts";
import type { GameData, MapOnDisk } from "../game.ts";
import { MAP_INIS, MAP_TABLE } from "./file_names.ts";
import { type GeneralsFolder, openFolder } from "./folder.ts";
import { mapOnDisk } from "./map_on_disk.ts";
import { type Located, mapNamed, mapNames } from "./map_names.ts";
import { readMap } from "./maps.ts";
import { moviePathsOf, type SoundFinder, soundFinder, soundSecondsOf } from "./media.ts";
import { movieNamingOf } from "./movies.ts";

/** Opens a Generals or Zero Hour folder, or none. */
export async function openGenerals(options: OpenOptions): Promise<GameData> {
  const folder = await openFolder(options);
  const [localisation, maps] = await Promise.all([folder.localisation(), mapNames(folder.files)]);
  const soundPaths = soundFinder(folder.files, localisation.language, options);
  return {
    name: "generals",
    files: folder.files,
    movieNaming: await movieNamingOf(folder.files, localisation),
    campaigns: maps.length > 0
      ? [{ ...campaignOfMaps("Maps", "generals", maps), header: "Generals" }]
      : [],
    strings: localisation.strings,
    style: localisation.style,
    soundPaths,
    async loadMap(map) {
      const located = isAbsolute(map)
        ? { file: await mapOnDisk(map) }
        : await mapNamed(map, folder.files);
      return await load(located, folder, soundPaths, options);
    },
    async mapTexts(map) {
      const located = await mapNamed(map, folder.files);
      return { ...await (await import("./texts.ts")).openMap(map, located, options), map };
    },
  };
}

async function load(
  { file, beside }: Located,
  folder: GeneralsFolder,
  soundPaths: SoundFinder,
  options: OpenOptions,
): Promise<MapOnDisk> {
  const { assumeFinished, difficulty, userStrings, warn } = options;
  const [{ scripts, table, ini }, localisation] = await Promise.all([
    readMap(file, options, beside),
    folder.localisation(),
  ]);
  const language = folder.languages.length > 0 ? folder.language : options.language;
  for (const each of [localisation.table, table]) if (each) reportFaults(each, options.warn);
  const { damage } = scripts.layout();
  if (damage) {
    warn?.(
      `${
        describePlace(damage.at ?? scripts)
      }: ${damage.problem}. The map plays without that part of its terrain or objects`,
    );
  }
  const own = table && stringsOf(table, language);
  const strings = firstOf(
    ...inLookupOrder({ user: userStrings, game: localisation.strings, map: own }),
  );
  const style = withMapIni(localisation.style, ini);
  const soundSeconds = await soundSecondsOf({ scripts, ini }, folder.files, soundPaths);
  const simulation = { scripts, strings, soundSeconds, assumeFinished, difficulty };
  const inTables = placesIn(inLookupOrder({ game: localisation.table, map: table }), language);
  const placeOf = (label: string) => userStrings?.placeOf?.(label) ?? inTables(label);
  const { cutscenes, playCutscene } = mapCutscenes({ ...simulation, placeOf });
  const start = generalsMission({
    ...simulation,
    playCutscene,
    style,
    counterStyle: counterStyleOf([...localisation.ui, ...ini]),
    moviePaths: await moviePathsOf(scripts, localisation),
  });
  const besideOnDisk = file.diskPath ? pathsBeside(file.diskPath, [MAP_TABLE, ...MAP_INIS]) : [];
  const watch = [file.diskPath, ...besideOnDisk, localisation.table?.diskPath];
  return { start, strings, style, cutscenes, watch: watch.filter((path) => path !== undefined) };
}

/** Finds the file and line of a label, in the first table that has it. */
function placesIn(
  tables: readonly Table[],
  language?: string,
): (label: string) => Place | undefined {
  const places = lazy(() => {
    const byLabel = new Map<string, Place>();
    for (const table of tables) {
      for (const { label, line } of entriesIn(table, language)) {
        byLabel.getOrInsert(label.toLowerCase(), { file: table.file, line });
      }
    }
    return byLabel;
  });
  return (label) => places().get(label.toLowerCase());
}

/** Each of these files in a map's folder, as it is spelt there, or where it would be saved. */
function pathsBeside(map: string, names: readonly string[]): string[] {
  const folder = dirname(map);
  return names.map((name) => locate(folder, name) ?? join(folder, name));
}

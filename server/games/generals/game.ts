import { dirname, isAbsolute, join } from "node:path";
import { campaignOfMaps } from "../../../core/campaign/campaign.ts";
import { describePlace, InputError, type Place } from "../../../core/errors.ts";
import { mapCutscenes } from "../../../core/games/generals/cutscenes/map.ts";
import { generalsMission } from "../../../core/games/generals/mission.ts";
import { counterStyleOf, withMapIni } from "../../../core/games/generals/style.ts";
import { inLookupOrder } from "../../../core/games/generals/texts.ts";
import { lazy } from "../../../core/lazy.ts";
import { entriesIn, reportFaults, stringsOf, type Table } from "../../../core/text/table.ts";
import { pathParts, stemOf } from "../../../core/paths.ts";
import { firstOf } from "../../../core/text/string_table.ts";
import { suggest } from "../../../core/suggest.ts";
import { locate } from "../../files/disk.ts";
import type { FileSource, GameFile } from "../../files/source.ts";
import type { OpenOptions } from "../adapter.ts";
import type { GameData, MapOnDisk } from "../game.ts";
import { isMapFile, MAP_INIS, MAP_TABLE } from "./file_names.ts";
import { type GeneralsFolder, openFolder } from "./folder.ts";
import { mapOnDisk } from "./map_on_disk.ts";
import { readMap } from "./maps.ts";
import { moviePathsOf, type SoundFinder, soundFinder, soundSecondsOf } from "./media.ts";
import { movieNamingOf } from "./movies.ts";

/** A map's file, and where the table beside it is to be found if that is not its folder on disk. */
interface Located {
  readonly file: GameFile;
  readonly beside?: Pick<FileSource, "find">;
}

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
        : await inGame(map, folder.files);
      return await load(located, folder, soundPaths, options);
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
  // We do not know where the user's own strings come from.
  const placeOf = (label: string) =>
    userStrings?.(label) === undefined ? inTables(label) : undefined;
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

async function inGame(name: string, files: FileSource): Promise<Located> {
  const paths = [`Maps/${name}/${name}.map`, `Maps/${name}.map`];
  if (isMapFile(name)) paths.push(`Maps/${stemOf(name)}/${name}`, `Maps/${name}`, name);
  for (const path of paths) {
    const file = await files.find(path);
    const folder = pathParts(path).slice(0, -1).join("/");
    if (file) return { file, beside: { find: (other) => files.find(`${folder}/${other}`) } };
  }
  throw new InputError(`There is no map "${name}" in the game's Maps folder`, {
    cure: suggest(name, await mapNames(files)) ?? "Give the path of a .map or .scb",
  });
}

/** Each map has a folder of its own, so anything named like another kind of file is not one. */
async function mapNames(files: FileSource): Promise<string[]> {
  const names = await files.list("Maps");
  return names.filter((name) => isMapFile(name) || !/^\.|\.[a-z]{2,3}$/i.test(name)).sort();
}

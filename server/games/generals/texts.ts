// A Generals map or string table, as texts to translate.
import { basename, dirname, join } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { allActions } from "../../../core/games/generals/map/scripts.ts";
import { useOf } from "../../../core/games/generals/texts.ts";
import { extensionOf } from "../../../core/paths.ts";
import type { Use } from "../../../core/proofread/report.ts";
import { appendToCsf, csfEntriesOf, csfFile, emptyCsf } from "../../../core/text/csf_file.ts";
import { stringTable } from "../../../core/text/string_table.ts";
import { entriesIn } from "../../../core/text/table.ts";
import type { NewTexts, TextEntry, TextFile } from "../../../core/text/text_file.ts";
import { labelKey } from "../../../core/translation/rows.ts";
import { diskFile, folderSource, statOf } from "../../files/disk.ts";
import type { GameFile } from "../../files/source.ts";
import { readTextFile } from "../../files/text_files.ts";
import type { TextSourceOptions } from "../adapter.ts";
import {
  copyOf,
  copyOfFolder,
  expectExtension,
  fileAsSource,
  type OutputFile,
  type TextSource,
} from "../text_source.ts";
import { isMapFile, isTableFile, MAP_TABLE, TABLE_EXTENSIONS } from "./file_names.ts";
import type { Located } from "./map_names.ts";
import { mapOnDisk } from "./map_on_disk.ts";

export async function openTexts(path: string, options: TextSourceOptions): Promise<TextSource> {
  const isTable = isTableFile(path) &&
    !(await statOf(path))?.isDirectory;
  if (isTable) return await openTable(path, options);
  return await openMap(path, { file: await mapOnDisk(path) }, options);
}

async function openTable(path: string, options: TextSourceOptions): Promise<TextSource> {
  const table = await readTextFile(await diskFile(path), options);
  if (table.format === "csf") return fileAsSource(table, ".csf");
  const isOfMap = basename(path).toLowerCase() === MAP_TABLE;
  const names = isOfMap ? await folderSource(dirname(path)).list("") : [];
  const maps = names.filter((name) => extensionOf(name) === ".map");
  return {
    entries: table.entries,
    file: table,
    map: maps.length === 1 ? join(dirname(path), maps[0]) : undefined,
    async copy(texts, out) {
      expectExtension(out, TABLE_EXTENSIONS);
      if (extensionOf(out) === ".str") return [{ path: out, bytes: table.replace(texts) }];
      const main = await readMainTable(options);
      const bytes = main || isOfMap
        ? merged(main, table, texts, out)
        : appendToCsf(emptyCsf(options.language), csfEntriesOf(table, texts), out);
      return [{ path: out, bytes }];
    },
  };
}

/** Its entries are those of its `map.str`, and those of the game's table that it shows. */
export async function openMap(
  path: string,
  located: Located,
  options: TextSourceOptions,
): Promise<TextSource> {
  const { file: map } = located;
  const folder = dirname(map.diskPath ?? map.name);
  const neighbours = located.beside ?? folderSource(folder);
  const tableFile = await neighbours.find(MAP_TABLE);
  const table = tableFile && await readTextFile(tableFile, options);
  const main = await readMainTable(options);
  const own = table?.entries ?? [];
  const uses = await usesIn(located, [...main?.entries ?? [], ...own], options);
  const notInMap = keysOf(uses).difference(keysOf(own));
  const fromGame = main?.entries.filter(({ label }) => notInMap.has(labelKey(label))) ?? [];
  const missing = notInMap.difference(keysOf(fromGame)).size;
  if (missing > 0) {
    const cure = main ? "nor in the game's table" : "so give --data for the game's table";
    options.warn?.(`${path}: ${missing} of its labels are not in a ${MAP_TABLE}, ${cure}`);
  }

  async function copy(texts: NewTexts, out: string): Promise<OutputFile[]> {
    const extension = extensionOf(out);
    if (extension === ".csf") return [{ path: out, bytes: merged(main, table, texts, out) }];
    const ofGame = fromGame.find((entry) => (texts.get(entry) ?? entry.text) !== entry.text);
    if (ofGame || !table) {
      const what = ofGame ? `${ofGame.label} is in the game's table` : `It has no ${MAP_TABLE}`;
      throw new InputError(`${what}, so a copy of the map cannot hold its translation`, {
        at: { file: path },
        cure: "Give --out generals.csf",
      });
    }
    const bytes = table.replace(texts);
    if (extension === ".str") return [{ path: out, bytes }];
    if (path === folder) {
      if (!isMapFile(out)) {
        return await copyOfFolder(folder, out, new Map([[tableFile!.diskPath, bytes]]));
      }
    } else expectExtension(out, [extensionOf(map.name), ...TABLE_EXTENSIONS, ""]);
    const mapPath = extension === "" ? join(out, basename(map.name)) : out;
    const beside = (file: GameFile) => join(dirname(mapPath), basename(file.name));
    const settings = await neighbours.find("map.ini");
    return [
      await copyOf(map, mapPath),
      { path: beside(tableFile!), bytes },
      ...settings ? [await copyOf(settings, beside(settings))] : [],
    ];
  }
  return {
    entries: [...own, ...fromGame],
    file: table,
    map: map.diskPath,
    copy,
  };
}

/** The texts that a map's scripts show. */
async function usesIn(
  { file, beside }: Located,
  entries: readonly TextEntry[],
  options: TextSourceOptions,
): Promise<Use[]> {
  const { scripts } = await (await import("./maps.ts")).readMap(file, options, beside);
  const strings = stringTable(entries.map(({ label, text }) => [label, text]));
  return allActions(scripts).flatMap(({ action }) => useOf(action, strings) ?? []);
}

/** The game's table as a `.csf`, if `--data` has one. */
async function readMainTable(options: TextSourceOptions): Promise<TextFile | undefined> {
  if (options.data === undefined) return undefined;
  const { openFolder } = await import("./folder.ts");
  const { table, language } = await (await openFolder(options)).localisation();
  if (!table) return undefined;
  const bytes = table.format === "csf"
    ? table.bytes
    : appendToCsf(emptyCsf(language), entriesIn(table, language), table.file);
  return csfFile(bytes, table.file);
}

/** The game reads no `.csf` of a map's own, so other alphabets have to go into the main table. */
function merged(
  main: TextFile | undefined,
  table: TextFile | undefined,
  texts: NewTexts,
  out: string,
): Uint8Array {
  if (!main) {
    throw new InputError("A map's labels go into a copy of the game's table, and none was found", {
      at: { file: out },
      cure: "Give --data the game's folder, and --language the table to copy",
    });
  }
  const own = table ? csfEntriesOf(table, texts) : [];
  const inMain = Map.groupBy(main.entries, ({ label }) => label.toLowerCase());
  const replaced = new Map(texts);
  const added = new Map<string, TextEntry>();
  own.forEach((entry, index) => {
    const key = entry.label.toLowerCase();
    if (!inMain.has(key)) return void added.getOrInsert(key, entry);
    // The main table's text would hide the map's.
    if (!texts.has(table!.entries[index])) return;
    for (const hiding of inMain.get(key)!) replaced.getOrInsert(hiding, entry.text);
  });
  return appendToCsf(main.replace(replaced), [...added.values()], out);
}

function keysOf(labelled: readonly { label: string }[]): Set<string> {
  return new Set(labelled.map(({ label }) => labelKey(label)));
}

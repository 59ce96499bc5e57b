import { dirname } from "node:path";
import { concatBytes, latin1 } from "../../../core/bytes.ts";
import type { IniLine } from "../../../core/games/generals/ini.ts";
import { parseMap } from "../../../core/games/generals/map/parse.ts";
import type { MapScripts } from "../../../core/games/generals/map/scripts.ts";
import { folderSource } from "../../files/disk.ts";
import { type FileSource, type GameFile, readBytes } from "../../files/source.ts";
import { decodeText, type TextOptions } from "../../files/text.ts";
import { MAP_INIS, MAP_TABLE } from "./file_names.ts";
import { readIni } from "./folder.ts";
import { readTable, type TableOnDisk } from "./tables.ts";
import { unpack } from "./unpack.ts";

const LINE_FEED = Uint8Array.of(10);

export interface GeneralsMap {
  readonly scripts: MapScripts;
  /** The `map.str` beside it. */
  readonly table?: TableOnDisk;
  /** The lines of the INI files beside it. */
  readonly ini: readonly IniLine[];
}

/** Reads a `.map` or `.scb`, and the table and INI files in `beside`, which for a loose file is its folder. */
export async function readMap(
  file: GameFile,
  options: TextOptions = {},
  beside: Pick<FileSource, "find"> = folderSource(dirname(file.diskPath ?? file.name)),
): Promise<GeneralsMap> {
  const [packed, table, ini] = await Promise.all([
    readBytes(file),
    beside.find(MAP_TABLE).then((found) => found && readTable(found, options)),
    readIni(beside, MAP_INIS, options),
  ]);
  const bytes = await unpack(packed, file.name);
  // An offset in the unpacked bytes is not one in the file, and a message must say which it gives.
  const name = bytes === packed ? file.name : `${file.name} (unpacked)`;
  const foreign: Uint8Array[] = [];
  let scripts = parseMap(bytes, name, (string) => {
    const text = latin1(string);
    if (/\P{ASCII}/u.test(text)) foreign.push(string, LINE_FEED);
    return text;
  });
  if (foreign.length > 0) {
    // The game matches labels byte for byte, so one encoding is detected for the map and its table.
    const sample = concatBytes([...foreign, table?.bytes ?? LINE_FEED]);
    const decoder = new TextDecoder((await decodeText(sample, file.name, options)).encoding);
    scripts = parseMap(bytes, name, (string) => decoder.decode(string));
  }
  return { scripts: { ...scripts, file: file.name }, table, ini };
}

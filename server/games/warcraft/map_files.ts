// The three forms of a map: an archive, an unpacked folder, and a lone script.
import { basename, dirname, join } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { extensionOf, stemOf } from "../../../core/paths.ts";
import { diskFile, folderSource, statOf } from "../../files/disk.ts";
import { openMpq } from "../../archives/mpq.ts";
import { type FileSource, findFirst, type GameFile } from "../../files/source.ts";
import { CAMPAIGN_INFO, MAP_STRINGS } from "./file_names.ts";
import { inLanguage, type LanguageOptions } from "./languages.ts";
import { luaRefusal } from "./lua_map.ts";
import { MAP_SKIN } from "./skins.ts";

/** The root copy comes first, because in a protected map the other can be a decoy. */
export const SCRIPTS = ["war3map.j", "scripts\\war3map.j"];
const LUA_SCRIPTS = ["war3map.lua", "scripts\\war3map.lua"];

/** A file or folder on disk by its path, or a member of an archive. */
export type Location = string | GameFile;

export interface MapFiles {
  /** Its path, or its archive's and its own. */
  readonly name: string;
  /** All that it holds; for a lone script, what lies in its folder. */
  readonly files: FileSource;
  readonly script: GameFile;
  readonly isLua?: boolean;
  readonly strings?: GameFile;
  /** The files on disk that it is made of. */
  readonly watch: readonly string[];
}

/** Opens a map or a campaign, packed or not. Its `_Locales` copies of a file come first. */
export async function openContainer(
  location: Location,
  options: LanguageOptions,
): Promise<FileSource> {
  if (typeof location === "string" && (await statOf(location))?.isDirectory) {
    return inLanguage(folderSource(location), options);
  }
  const file = typeof location === "string" ? await diskFile(location) : location;
  return inLanguage(file.members ?? await openMpq(file, options), options);
}

export async function openMapFiles(
  location: Location,
  options: LanguageOptions,
): Promise<MapFiles> {
  const name = typeof location === "string" ? location : location.name;
  const path = typeof location === "string" ? location : location.diskPath;
  if (extensionOf(name) === ".lua") throw luaRefusal(name);
  if (extensionOf(name) === ".j" && path) return await openLoneScript(path);

  const files = await openContainer(location, options);
  const script = await findFirst(files, [...SCRIPTS, ...LUA_SCRIPTS]);
  if (!script) throw await noScript(name, files);
  const strings = await files.find(MAP_STRINGS);
  const watch = path === undefined
    ? []
    : script.diskPath
    ? [script.diskPath, strings?.diskPath ?? join(path, MAP_STRINGS), join(path, MAP_SKIN)]
    : [path];
  return { name, files, script, isLua: extensionOf(script.name) === ".lua", strings, watch };
}

async function openLoneScript(path: string): Promise<MapFiles> {
  const script = await diskFile(path);
  const folder = dirname(path);
  const files = folderSource(folder);
  const names = [`${stemOf(basename(path))}.wts`, MAP_STRINGS];
  const strings = await findFirst(files, names);
  const watch = [path, ...names.map((name) => join(folder, name)), strings?.diskPath ?? path];
  return { name: path, files, script, strings, watch: [...new Set(watch)] };
}

async function noScript(file: string, files: FileSource): Promise<InputError> {
  if (await files.find(CAMPAIGN_INFO)) {
    return new InputError("It is a campaign, not a map", {
      at: { file },
      cure: "Open it with serve --mission, or name one of its maps",
    });
  }
  return new InputError("It has no script: war3map.j is not in it", {
    at: { file },
    cure: "Give a .w3m or .w3x map, a folder that one was unpacked into, or a .j file",
  });
}

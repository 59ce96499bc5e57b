// Tells the classic games apart. Each one's code is loaded only when its files are met.
import { InputError } from "../../core/errors.ts";
import { extensionOf, looksLikePath } from "../../core/paths.ts";
import type { StringTable } from "../../core/text/string_table.ts";
import { folderSource, statOf } from "../files/disk.ts";
import type { ClassicGame, DataOptions } from "./game.ts";

export type Family = "generals" | "warcraft";

const MAP_EXTENSIONS: Readonly<Record<string, Family>> = {
  ".map": "generals",
  ".scb": "generals",
  ".w3m": "warcraft",
  ".w3x": "warcraft",
  ".j": "warcraft",
  ".lua": "warcraft",
};

export async function openClassic(
  family: Family,
  options: DataOptions,
  strings: StringTable,
): Promise<ClassicGame> {
  return family === "generals"
    ? await (await import("./generals/game.ts")).openGenerals(options, strings)
    : await (await import("./warcraft/game.ts")).openWarcraft(options);
}

export async function openCampaignFile(path: string, options: DataOptions): Promise<ClassicGame> {
  return await (await import("./warcraft/game.ts")).openCustomCampaign(path, options);
}

export function isCampaignFile(path: string): boolean {
  return extensionOf(path) === ".w3n";
}

/** Any folder that shows no sign of Generals is read as Warcraft III's, whose movies are loose. */
export async function familyOfFolder(path: string): Promise<Family> {
  if (!(await statOf(path))?.isDirectory) {
    throw new InputError("There is no such folder", {
      at: { file: path },
      cure: "Give --data the folder that holds the game's files",
    });
  }
  const folder = folderSource(path);
  const inData = await folder.list("Data");
  const below = await Promise.all(inData.map((name) => folder.list(`Data/${name}`)));
  const inMaps = await folder.list("Maps");
  const firstMap = inMaps.length > 0 ? await folder.list(`Maps/${inMaps[0]}`) : [];
  const names = [await folder.list(""), inData, ...below, firstMap].flat();
  const sign = /\.(big|csf|map)$|^(generals\.str|language\.ini|ingameui\.ini|video\.ini)$/i;
  const hasMovies = inData.some((name) => name.toLowerCase() === "movies");
  return hasMovies || names.some((name) => sign.test(name)) ? "generals" : "warcraft";
}

/** Whose map a file, or an unpacked map's folder, is. */
export async function familyOfMap(path: string): Promise<Family> {
  const names = (await statOf(path))?.isDirectory ? await folderSource(path).list("") : undefined;
  if (names) return names.some((name) => extensionOf(name) === ".map") ? "generals" : "warcraft";
  const family = MAP_EXTENSIONS[extensionOf(path)];
  if (family) return family;
  throw new InputError("It is not a map", {
    at: { file: path },
    cure: "Give a .map, .scb, .w3m, .w3x, .w3n or .j file, or an unpacked map's folder",
  });
}

/**
 * The path, if a name that the user gave means what is there and not one of the game's own. A file
 * counts only if the name looks like a path, and a folder only if it holds a map, so that a script
 * or an output folder never hides a map or a movie of its name.
 */
export async function userFile(name: string, path?: string): Promise<string | undefined> {
  const info = path === undefined ? undefined : await statOf(path);
  if (path === undefined || !info) return undefined;
  if (!info.isDirectory) return looksLikePath(name) ? path : undefined;
  const names = await folderSource(path).list("");
  return names.some((each) => /^war3map\.|\.map$/i.test(each)) ? path : undefined;
}

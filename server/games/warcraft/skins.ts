import { parseSections } from "../../../core/text/sections.ts";
import type { Skins } from "../../../core/games/warcraft/skins.ts";
import type { FileSource } from "../../files/source.ts";
import { readText, type TextOptions } from "../../files/text.ts";

export const MAP_SKIN = "war3mapSkin.txt";

export async function readSkins(
  files: FileSource,
  expansion: boolean,
  options: TextOptions,
): Promise<Skins> {
  async function read(path: string) {
    const file = await files.find(path);
    return file && parseSections(await readText(file, options));
  }
  return { map: await read(MAP_SKIN), game: await read("UI\\war3skins.txt"), expansion };
}

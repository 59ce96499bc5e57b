// Opens whatever `strings` and `translate` are given.
import { basename, isAbsolute, resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import { diskFile, statOf } from "../files/disk.ts";
import { noteGameFolder } from "../files/inputs.ts";
import { readTextFile, TEXT_EXTENSIONS } from "../files/text_files.ts";
import type { TextSourceOptions } from "../games/adapter.ts";
import { ADAPTERS } from "../games/adapters.ts";
import { adapterOfFile, adapterOfFolder, adapterOfMap, extensionsOf } from "../games/recognise.ts";
import { fileAsSource, type TextSource } from "../games/text_source.ts";

/** Given in place of a path, it means the texts of our own menu. */
export const MENU = "menu";

export async function openTextSource(
  given: string,
  options: TextSourceOptions,
): Promise<TextSource> {
  const { data } = options;
  const path = resolve(given);
  const isName = given !== MENU && !isAbsolute(given) && !await statOf(path);
  noteGameFolder(data);
  if (data !== undefined) {
    // Opening the game also refuses a mistyped folder, and protects its other folders from outputs.
    // Only a map of its own needs the language: the user's file may be in one that the game lacks.
    const game = await (await adapterOfFolder(data)).open(isName ? options : { data });
    if (isName && game.mapTexts) return await game.mapTexts(given);
    if (isName) throw new InputError("There is no such file or folder", { at: { file: given } });
  }
  if (given === MENU) return (await import("./menu.ts")).menuSource();
  const adapter = (await statOf(path))?.isDirectory || adapterOfFile(path, "maps", "campaigns")
    ? await adapterOfMap(path)
    : ADAPTERS.find(({ texts }) => texts?.fileNames.test(basename(path)));
  if (adapter?.texts) return await adapter.texts.open(path, options);

  const file = await diskFile(path);
  if (TEXT_EXTENSIONS.includes(extensionOf(path))) {
    return fileAsSource(await readTextFile(file, options));
  }
  const known = [...extensionsOf("maps", "campaigns"), ...TEXT_EXTENSIONS];
  throw new InputError("It is not a map, nor a file of strings or captions", {
    at: { file: path },
    cure: `Give one of ${known.join(", ")}, a map's folder, or the word "${MENU}"`,
  });
}

/** Throws if a source has no entries, because an empty result would look like success. */
export function expectEntries({ entries }: TextSource, given: string): void {
  if (entries.length > 0) return;
  throw new InputError("It has no strings or captions", {
    at: { file: given },
    cure: "Check that it is the file you meant. A map that uses the game's table needs --data",
  });
}

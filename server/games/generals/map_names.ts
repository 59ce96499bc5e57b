// The maps in the game's own `Maps` folder, loose or in its archives.
import { InputError } from "../../../core/errors.ts";
import { pathParts, stemOf } from "../../../core/paths.ts";
import { suggest } from "../../../core/suggest.ts";
import type { FileSource, GameFile } from "../../files/source.ts";
import { isMapFile } from "./file_names.ts";

/** A map's file, and where the table beside it is to be found if that is not its folder on disk. */
export interface Located {
  readonly file: GameFile;
  readonly beside?: Pick<FileSource, "find">;
}

export async function mapNamed(name: string, files: FileSource): Promise<Located> {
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
export async function mapNames(files: FileSource): Promise<string[]> {
  const names = await files.list("Maps");
  return names.filter((name) => isMapFile(name) || !/^\.|\.[a-z]{2,3}$/i.test(name)).sort();
}

import { join } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { extensionOf, pathKey, pathParts } from "../../../core/paths.ts";
import { diskFile, folderSource, statOf } from "../../files/disk.ts";
import type { GameFile } from "../../files/source.ts";

/** A map's file, given its path or that of its folder. */
export async function mapOnDisk(path: string): Promise<GameFile> {
  if (!(await statOf(path))?.isDirectory) return await diskFile(path);
  const maps = (await folderSource(path).list("")).filter((name) => extensionOf(name) === ".map");
  const own = `${pathParts(path).at(-1)}.map`;
  const name = maps.length === 1 ? maps[0] : maps.find((each) => pathKey(each) === pathKey(own));
  if (name !== undefined) return await diskFile(join(path, name));
  throw new InputError(`The folder holds ${maps.length} maps, and none is named ${own}`, {
    at: { file: path },
    cure: "Give the path of the .map itself",
  });
}

// Which archives a game's folder has, and in which order the game searches them.
import { basename, dirname, join, resolve } from "node:path";
import { extensionOf, pathKey } from "../../../core/paths.ts";
import { openBig } from "../../archives/big.ts";
import { folderSource, locate } from "../../files/disk.ts";
import { noteGameFolder } from "../../files/inputs.ts";
import { type FileSource, layered } from "../../files/source.ts";

/** `--data` may be any folder, such as a home folder, so the search for archives stops here. */
const DEEPEST_FOLDER = 4;
/** Where the editions that are sold as a download keep the base game. */
const BUNDLED_BASE_GAME = "ZH_Generals";

/** A folder's loose files, then its archives, then for Zero Hour the base game's. */
export async function gameFiles(root: string): Promise<FileSource> {
  const base = await baseGameOf(root);
  noteGameFolder(base);
  const own = await archivesUnder(root, base);
  const sources: FileSource[] = [];
  for (const path of [...own, ...base ? await archivesUnder(base) : []]) {
    sources.push(await openBig(path));
  }
  return layered(folderSource(root), withoutMovies(layered(...sources)));
}

/** Sorted by path. The first wins, which is why a mod's archive starts with `!`. */
async function archivesUnder(root: string, except?: string): Promise<string[]> {
  const paths: string[] = [];
  const walk = async (folder: string, depth: number) => {
    for (const { name, isDirectory } of await entriesOf(folder)) {
      const path = join(folder, name);
      // macOS leaves a `._` file beside each file that it copies to a foreign disk.
      if (name.startsWith(".") || path === except) continue;
      if (!isDirectory && extensionOf(name) === ".big") paths.push(path);
      if (isDirectory && depth < DEEPEST_FOLDER) await walk(path, depth + 1);
    }
  };
  await walk(root, 0);
  return paths.sort((a, b) => pathKey(a) < pathKey(b) ? -1 : 1);
}

/** The game asks the Windows registry. We look inside Zero Hour's folder, and then beside it. */
async function baseGameOf(root: string): Promise<string | undefined> {
  const bundled = locate(root, BUNDLED_BASE_GAME);
  if (bundled || !locate(root, "INIZH.big")) return bundled;
  const here = resolve(root);
  const names = (await entriesOf(dirname(here))).map(({ name }) => name).sort();
  for (const name of names.filter((name) => /generals/i.test(name) && name !== basename(here))) {
    const folder = join(dirname(here), name);
    if (locate(folder, "INI.big") && !locate(folder, "INIZH.big")) return folder;
  }
}

function entriesOf(folder: string): Promise<Deno.DirEntry[]> {
  return Array.fromAsync(Deno.readDir(folder)).catch(() => []);
}

/** The game's movie player opens loose files only. */
function withoutMovies(source: FileSource): FileSource {
  const isMovie = (path: string) => extensionOf(path) === ".bik";
  return {
    find: (path) => isMovie(path) ? Promise.resolve(undefined) : source.find(path),
    list: async (folder) => (await source.list(folder)).filter((name) => !isMovie(name)),
  };
}

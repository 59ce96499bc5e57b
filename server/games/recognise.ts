// Finds the adapter of the game that a folder or a file belongs to.
import { InputError } from "../../core/errors.ts";
import { extensionOf, looksLikePath } from "../../core/paths.ts";
import { folderSource, statOf } from "../files/disk.ts";
import type { GameAdapter } from "./adapter.ts";
import { ADAPTERS } from "./adapters.ts";

type FileKind = keyof GameAdapter["extensions"];

/** Every game's extensions for these kinds of file. */
export function extensionsOf(...kinds: FileKind[]): string[] {
  return ADAPTERS.flatMap(({ extensions }) => kinds.flatMap((kind) => extensions[kind]));
}

/** The game that has this file's extension for one of these kinds of file. */
export function adapterOfFile(path: string, ...kinds: FileKind[]): GameAdapter | undefined {
  const extension = extensionOf(path);
  return ADAPTERS.find(({ extensions }) => kinds.some((it) => extensions[it].includes(extension)));
}

export function isCampaignFile(path: string): boolean {
  return adapterOfFile(path, "campaigns") !== undefined;
}

/** The game that is installed in a folder. */
export async function adapterOfFolder(path: string): Promise<GameAdapter> {
  const info = await statOf(path);
  if (info?.isDirectory) {
    for (const adapter of ADAPTERS) {
      if (await adapter.isGameFolder(folderSource(path))) return adapter;
    }
  }
  throw new InputError(info ? "It is a file, not a folder" : "There is no such folder", {
    at: { file: path },
    cure: "Give --data the folder that holds the game's files",
  });
}

/** The game whose map a folder holds, and whether the folder is itself that map. */
export async function mapInFolder(
  path: string,
): Promise<{ adapter: GameAdapter; unpacked: boolean } | undefined> {
  for (const adapter of ADAPTERS) {
    const form = await adapter.mapIn(folderSource(path));
    if (form) return { adapter, unpacked: form === "unpacked" };
  }
}

/** The game of a map's file or folder. */
export async function adapterOfMap(path: string): Promise<GameAdapter> {
  const adapter = (await statOf(path))?.isDirectory
    ? (await mapInFolder(path))?.adapter
    : adapterOfFile(path, "maps", "campaigns");
  if (adapter) return adapter;
  const extensions = extensionsOf("maps", "campaigns").join(", ");
  throw new InputError("It is not a map", {
    at: { file: path },
    cure: `Give a ${extensions} file, or an unpacked map's folder`,
  });
}

/**
 * Returns `path` if the user's `name` means what is on disk there, and not one of the game's own
 * maps or movies. A file counts only if the name looks like a path, and a folder only if it holds
 * a map. So a script or an output folder never hides a map or a movie of the same name.
 */
export async function userFile(name: string, path?: string): Promise<string | undefined> {
  const info = path === undefined ? undefined : await statOf(path);
  if (path === undefined || !info) return undefined;
  return (info.isDirectory ? await mapInFolder(path) : looksLikePath(name)) ? path : undefined;
}

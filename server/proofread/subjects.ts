import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { pathKey } from "../../core/paths.ts";
import { fileError, statOf } from "../files/disk.ts";
import type { GameAdapter } from "../games/adapter.ts";
import { adapterOfFile, extensionsOf, mapInFolder } from "../games/recognise.ts";

/** Something to proofread. */
export interface Subject {
  readonly adapter: GameAdapter;
  readonly path: string;
}

const KINDS = ["maps", "campaigns", "tables"] as const;

/** What these paths stand for, in name order and each once. Folders are searched to any depth. */
export async function findSubjects(paths: readonly string[]): Promise<Subject[]> {
  const subjects = new Map<string, Subject>();
  for (const path of paths) {
    const info = await Deno.stat(path).catch((cause) =>
      Promise.reject(fileError("read", path, cause))
    );
    const found = info.isDirectory ? await Array.fromAsync(search(path, new Set())) : named(path);
    if (found.length === 0) {
      const problem = info.isDirectory
        ? "The folder holds no map or string table"
        : "It is not a map or a string table";
      const cure = `Give a ${extensionsOf(...KINDS).join(", ")} file, or a folder that holds some`;
      throw new InputError(problem, { at: { file: path }, cure });
    }
    for (const subject of found) subjects.set(subject.path, subject);
  }
  return [...subjects.values()];
}

function named(path: string): Subject[] {
  const adapter = adapterOfFile(path, ...KINDS);
  return adapter ? [{ adapter, path }] : [];
}

/** `seen` holds the real paths of the folders so far, so that a loop of links ends. */
async function* search(folder: string, seen: Set<string>): AsyncGenerator<Subject> {
  const refuse = (cause: unknown) => Promise.reject(fileError("read", folder, cause));
  const real = await Deno.realPath(folder).catch(refuse);
  if (seen.has(real)) return;
  seen.add(real);

  const entries = (await Array.fromAsync(Deno.readDir(folder)).catch(refuse))
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => pathKey(a.name) < pathKey(b.name) ? -1 : 1);
  const map = await mapInFolder(folder);
  if (map?.unpacked) return yield { adapter: map.adapter, path: folder };
  const names = entries.map(({ name }) => name);
  for (const { name, isDirectory, isSymlink } of entries) {
    const path = join(folder, name);
    if (isDirectory || (isSymlink && (await statOf(path))?.isDirectory)) yield* search(path, seen);
    else yield* named(path).filter(({ adapter }) => !adapter.skipsInSearch(name, names));
  }
}

import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { extensionOf, pathKey } from "../../core/paths.ts";
import { fileError, locate, statOf } from "../files/disk.ts";

/** Something to proofread. */
export interface Subject {
  readonly kind: "generals" | "warcraft" | "table";
  readonly path: string;
}

const KINDS: ReadonlyMap<string, Subject["kind"]> = new Map([
  [".map", "generals"],
  [".scb", "generals"],
  [".w3m", "warcraft"],
  [".w3x", "warcraft"],
  [".w3n", "warcraft"],
  [".j", "warcraft"],
  [".str", "table"],
  [".csf", "table"],
]);

const CURE = `Give a ${[...KINDS.keys()].join(", ")} file, or a folder that holds some`;

/** Warcraft III's script libraries, which are not maps. */
const LIBRARIES = /^(common|blizzard|cheats|initcheats)\.j$/i;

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
      throw new InputError(problem, { at: { file: path }, cure: CURE });
    }
    for (const subject of found) subjects.set(subject.path, subject);
  }
  return [...subjects.values()];
}

function named(path: string): Subject[] {
  const kind = KINDS.get(extensionOf(path));
  return kind ? [{ kind, path }] : [];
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
  if (await isUnpackedMap(folder, entries)) return yield { kind: "warcraft", path: folder };
  const hasMap = entries.some((it) =>
    !it.isDirectory && KINDS.get(extensionOf(it.name)) === "generals"
  );
  for (const { name, isDirectory, isSymlink } of entries) {
    const path = join(folder, name);
    const readWithItsMap = hasMap && name.toLowerCase() === "map.str";
    if (isDirectory || (isSymlink && (await statOf(path))?.isDirectory)) yield* search(path, seen);
    else if (!readWithItsMap && !LIBRARIES.test(name)) yield* named(path);
  }
}

async function isUnpackedMap(folder: string, entries: readonly Deno.DirEntry[]): Promise<boolean> {
  const has = (pattern: RegExp) => entries.some(({ name }) => pattern.test(name));
  return has(/^war3map\.(j|lua|w3i)$/i) ||
    has(/^scripts$/i) && await locate(folder, "scripts/war3map.j") !== undefined;
}

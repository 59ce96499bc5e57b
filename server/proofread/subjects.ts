import { isAbsolute, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { extensionOf, pathKey } from "../../core/paths.ts";
import { captionFormatOf } from "../../core/text/captions.ts";
import { fileError, statOf, updatableFile } from "../files/disk.ts";
import { fileStart, START_BYTES } from "../files/output_kinds.ts";
import { isTranslationFile } from "../files/translation_files.ts";
import type { GameAdapter } from "../games/adapter.ts";
import { adapterOfFile, adapterOfFolder, extensionsOf, mapInFolder } from "../games/recognise.ts";
import { TEXT_KINDS } from "../games/text_source.ts";
import { MENU } from "../translation/source.ts";

/**
 * Something to proofread. Captions, a translator's files and our own menu belong to no game. For
 * one of the game's maps, `path` may be its name.
 */
export type Subject =
  & { readonly path: string }
  & (
    | { readonly kind: "maps" | "tables"; readonly adapter: GameAdapter }
    | { readonly kind: "captions" | "translation" | "menu"; readonly adapter?: undefined }
  );

const SHARED_EXTENSIONS = [".srt", ".vtt", ".po", ".xlsx"];

/** What these paths stand for, in name order and each once. Folders are searched to any depth. */
export async function findSubjects(paths: readonly string[], data?: string): Promise<Subject[]> {
  const subjects = new Map<string, Subject>();
  for (const path of paths) {
    const byName = await statOf(path) ? undefined : await subjectOfName(path, data);
    if (byName) {
      subjects.set(path, byName);
      continue;
    }
    const info = await Deno.stat(path).catch((cause) =>
      Promise.reject(fileError("read", path, cause))
    );
    const found = info.isDirectory
      ? await Array.fromAsync(search(path, new Set()))
      : await named(path);
    if (found.length === 0) {
      const problem = info.isDirectory
        ? "The folder holds no map or string table, and no captions or translation"
        : "It is not a map or a string table, nor captions or a translation";
      const extensions = [...extensionsOf("maps", "campaigns", "tables"), ...SHARED_EXTENSIONS];
      const cure = `Give a ${extensions.join(", ")} file, or a folder that holds some`;
      throw new InputError(problem, { at: { file: path }, cure });
    }
    for (const subject of found) subjects.set(subject.path, subject);
  }
  return [...subjects.values()];
}

/** What is not on disk may be the menu, or a map of the game in `data`. */
async function subjectOfName(name: string, data?: string): Promise<Subject | undefined> {
  if (name === MENU) return { kind: "menu", path: name };
  const isOtherFile = adapterOfFile(name, "campaigns", "tables") ||
    SHARED_EXTENSIONS.includes(extensionOf(name));
  if (data === undefined || isAbsolute(name) || isOtherFile) return undefined;
  return { kind: "maps", adapter: await adapterOfFolder(data), path: name };
}

async function named(path: string): Promise<Subject[]> {
  if (isTranslationFile(path)) return [{ kind: "translation", path }];
  const format = extensionOf(path) === ".txt" ? await formatOfTxt(path) : captionFormatOf(path);
  if (format && format !== "campaign-list") return [{ kind: "captions", path }];
  if (!format && extensionOf(path) === ".txt") return [];
  const [ofMap, ofTable] = [
    adapterOfFile(path, "maps", "campaigns"),
    adapterOfFile(path, "tables"),
  ];
  if (ofMap) return [{ kind: "maps", adapter: ofMap, path }];
  return ofTable ? [{ kind: "tables", adapter: ofTable, path }] : [];
}

/** Most `.txt` files are neither captions nor a campaign list, so the start of each is read. */
async function formatOfTxt(path: string): Promise<string | undefined> {
  for await (const chunk of (await updatableFile(path)).chunks()) {
    const start = fileStart(chunk.subarray(0, START_BYTES));
    return Object.entries(TEXT_KINDS).find(([, kind]) => kind.recognises(start))?.[0];
  }
}

function readFolder(folder: string): { real: string; listed: Deno.DirEntry[] } {
  try {
    return { real: Deno.realPathSync(folder), listed: [...Deno.readDirSync(folder)] };
  } catch (cause) {
    throw fileError("read", folder, cause);
  }
}

/** `seen` holds the real paths of the folders so far, so that a loop of links ends. */
async function* search(folder: string, seen: Set<string>): AsyncGenerator<Subject> {
  const { real, listed } = readFolder(folder);
  if (seen.has(real)) return;
  seen.add(real);

  const entries = listed
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => pathKey(a.name) < pathKey(b.name) ? -1 : 1);
  const map = await mapInFolder(folder);
  if (map?.unpacked) return yield { kind: "maps", adapter: map.adapter, path: folder };
  const names = entries.map(({ name }) => name);
  for (const { name, isDirectory, isSymlink } of entries) {
    const path = join(folder, name);
    if (isDirectory || (isSymlink && (await statOf(path))?.isDirectory)) yield* search(path, seen);
    // A project's workbooks are seldom translations, so one is checked only when it is named.
    else if (extensionOf(name) !== ".xlsx") {
      yield* (await named(path)).filter(({ adapter }) => !adapter?.skipsInSearch(name, names));
    }
  }
}

import { join } from "node:path";
import { InputError, messageOf } from "../../core/errors.ts";
import { pathParts } from "../../core/paths.ts";
import { attempt } from "./attempt.ts";
import { noteInput } from "./inputs.ts";
import type { FileSource, GameFile } from "./source.ts";

const CHUNK_BYTES = 1024 * 1024;

/** Turns an error of the file system into an InputError. */
export function fileError(verb: "read" | "write", path: string, cause: unknown): InputError {
  if (cause instanceof InputError) return cause;
  const reason = messageOf(cause).replace(/ \(os error \d+\).*/s, "");
  const cure = verb === "read"
    ? "Check the path and its permissions"
    : "Check that the folder can be written to and that the disk has room";
  return new InputError(`Cannot ${verb} it: ${reason}`, { at: { file: path }, cure, cause });
}

/** What is at a path, if anything. */
export function statOf(path: string): Promise<Deno.FileInfo | undefined> {
  return Deno.stat(path).catch(() => undefined);
}

/** The file at a path. It becomes one of the run's inputs, which no output may replace. */
export function diskFile(path: string): Promise<GameFile> {
  noteInput(path);
  return updatableFile(path);
}

/**
 * A file that the run reads and then rewrites, such as its settings. It is not noted as an input.
 */
export async function updatableFile(path: string): Promise<GameFile> {
  const info = await Deno.stat(path).catch((cause) => {
    throw fileError("read", path, cause);
  });
  if (info.isDirectory) throw new InputError("It is a folder, not a file", { at: { file: path } });
  return fileAt(path, info.size);
}

function fileAt(path: string, size: number): GameFile {
  return { name: path, size, diskPath: path, chunks: () => readChunks(path, size) };
}

async function* readChunks(path: string, size: number): AsyncGenerator<Uint8Array> {
  try {
    // A pipe has the size 0, whatever it holds.
    if (size > 0 && size <= CHUNK_BYTES) return yield await Deno.readFile(path);
    using file = await Deno.open(path);
    while (true) {
      const buffer = new Uint8Array(CHUNK_BYTES);
      const length = await file.read(buffer);
      if (length === null) return;
      yield buffer.subarray(0, length);
    }
  } catch (cause) {
    throw fileError("read", path, cause);
  }
}

/** The loose files under a folder. Nothing is cached, so a file saved later is found. */
export function folderSource(root: string): FileSource {
  return {
    find: (path) => Promise.resolve(looseFile(locate(root, path))),
    list(folder) {
      const found = locate(root, folder);
      return Promise.resolve(found ? namesIn(found) : []);
    },
  };
}

function looseFile(path: string | undefined): GameFile | undefined {
  const info = path === undefined ? undefined : attempt(() => Deno.statSync(path));
  if (path === undefined || !info?.isFile) return undefined;
  noteInput(path);
  return fileAt(path, info.size);
}

/**
 * Finds a game's path under a folder, in any letter case. A path with `..` is never found, because
 * each part must be in its folder's listing.
 */
export function locate(root: string, path: string): string | undefined {
  const nameKey = (name: string) => name.normalize().toLowerCase();
  let here = root;
  for (const part of pathParts(path)) {
    const names = namesIn(here);
    const key = nameKey(part);
    const name = names.includes(part) ? part : names.find((each) => nameKey(each) === key);
    if (name === undefined) return undefined;
    here = join(here, name);
  }
  return here;
}

/** It is synchronous, because `Deno.readDir` waits for another thread at each entry. */
function namesIn(folder: string): string[] {
  return attempt(() => Array.from(Deno.readDirSync(folder), ({ name }) => name).sort()) ?? [];
}

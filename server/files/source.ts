import { InputError } from "../../core/errors.ts";

/** A file of a game: loose on disk, or a member of an archive. */
export interface GameFile {
  /** For messages: its path, or its archive's path and its own. */
  readonly name: string;
  /** Its length in bytes, unpacked. */
  readonly size: number;
  /** Its path on disk, if it is not in an archive. */
  readonly diskPath?: string;
  /** The files inside it, if its archive stores it as a folder. CASC may store a map that way. */
  readonly members?: FileSource;
  /** Its bytes, a bounded piece at a time. Nothing stays open between reads of the file. */
  chunks(): AsyncIterable<Uint8Array>;
}

/** A place to find a game's files. Letter case and the direction of slashes never matter. */
export interface FileSource {
  /** The file at this path, if there is one. No path leads outside the source. */
  find(path: string): Promise<GameFile | undefined>;
  /** The names of what is directly in a folder. An archive may not know all of its names. */
  list(folder: string): Promise<string[]>;
}

/** One source that asks each of these in turn. */
export function layered(...sources: readonly FileSource[]): FileSource {
  return {
    async find(path) {
      for (const source of sources) {
        const file = await source.find(path);
        if (file) return file;
      }
    },
    async list(folder) {
      const names = (await Promise.all(sources.map((source) => source.list(folder)))).flat();
      return [...Map.groupBy(names, (name) => name.toLowerCase()).values()].map(([first]) => first);
    },
  };
}

/** What is under one folder of a source. */
export function subfolder(source: FileSource, folder: string): FileSource {
  return {
    find: (path) => source.find(`${folder}\\${path}`),
    list: (path) => source.list(`${folder}\\${path}`),
  };
}

/** The first of these paths that is there. */
export async function findFirst(
  files: Pick<FileSource, "find">,
  paths: readonly string[],
): Promise<GameFile | undefined> {
  for (const path of paths) {
    const file = await files.find(path);
    if (file) return file;
  }
}

const MIB = 1024 * 1024;

/** The whole of a file that is small enough to hold in memory. */
export async function readBytes(file: GameFile, limitMiB = 64): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const check = (bytes: number) => {
    if (bytes <= limitMiB * MIB) return;
    throw new InputError(`The file is larger than the limit of ${limitMiB} MiB`, {
      at: { file: file.name },
      cure: "Check that it is the file you meant",
    });
  };
  check(file.size);
  for await (const chunk of file.chunks()) {
    check(size += chunk.length);
    chunks.push(chunk);
  }
  return chunks.length === 1 ? chunks[0] : await new Blob(chunks as BlobPart[]).bytes();
}

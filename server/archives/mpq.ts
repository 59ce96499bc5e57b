// MPQ archives: the game's own, maps (.w3m, .w3x) and campaigns (.w3n).
import { InputError } from "../../core/errors.ts";
import { pathParts } from "../../core/paths.ts";
import { namesInFolder } from "./listing.ts";
import { Member } from "./mpq_member.ts";
import { diskStorage, memoryStorage, type Storage } from "./storage.ts";
import { readTables } from "./mpq_tables.ts";
import { type FileSource, type GameFile, readBytes } from "../files/source.ts";
import { readText } from "../files/text.ts";

const MEMORY_LIMIT_MIB = 512;

export interface MpqOptions {
  /** The Windows locale whose copy of a member is preferred to the neutral one. */
  readonly locale?: number;
}

/** Opens an archive that lies on disk or is a member of another. Only its tables are read. */
export async function openMpq(file: GameFile, options: MpqOptions = {}): Promise<FileSource> {
  if (file instanceof Member) return readMpq(file, options);
  if (file.diskPath) return readMpq(await diskStorage(file.diskPath), options);
  // Any other file, such as a map in a CASC storage, can be read only from its start.
  return readMpq(memoryStorage(await readBytes(file, MEMORY_LIMIT_MIB), file.name), options);
}

export async function readMpq(storage: Storage, { locale }: MpqOptions = {}): Promise<FileSource> {
  const tables = await readTables(storage);
  let listed: Promise<string[]> | undefined;

  function member(path: string): Member | undefined {
    const name = pathParts(path).join("\\");
    const block = tables.find(name, locale);
    return block && new Member(storage, tables, name, block);
  }

  return {
    find: (path) => Promise.resolve(member(path)),
    async list(folder) {
      const paths = await (listed ??= readListfile(member("(listfile)")));
      // A listfile may name members that have been deleted.
      return namesInFolder(paths, folder, (path) => member(path) !== undefined);
    },
  };
}

/** The tables hold only hashes. The game never reads the listfile, so it may be absent or junk. */
async function readListfile(listfile: GameFile | undefined): Promise<string[]> {
  try {
    return listfile ? (await readText(listfile, { encoding: "utf-8" })).split(/[;\r\n]+/) : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

// A .hog archive: Electronic Arts' BIGF container, whose members may be packed with RefPack.
import { ByteReader, concatBytes, latin1 } from "../../../core/bytes.ts";
import { InputError } from "../../../core/errors.ts";
import { pathParts } from "../../../core/paths.ts";
import { readRange } from "../../archives/big.ts";
import { expandRefPack } from "../../archives/refpack.ts";
import { diskFile } from "../../files/disk.ts";
import { readBytes } from "../../files/source.ts";

/** The game's own is 21 KiB. */
const MAX_DIRECTORY_BYTES = 1024 * 1024;
const SMALLEST_ENTRY_BYTES = 10;
/** RefPack stores a size in three bytes, so no packed member is larger. */
export const MEMBER_LIMIT_MIB = 16;

export interface HogEntry {
  readonly name: string;
  readonly offset: number;
  /** As stored. */
  readonly size: number;
}

/** Reads a member, unpacked. Folders and letter case in its name do not matter. */
export type ReadMember = (name: string) => Promise<{ bytes: Uint8Array; file: string }>;

export async function openHog(path: string): Promise<ReadMember> {
  const startBytes = Math.min((await diskFile(path)).size, MAX_DIRECTORY_BYTES);
  const start = concatBytes(await Array.fromAsync(readRange(path, 0, startBytes)));
  const entries = parseHogDirectory(start, path);
  return async (name) => {
    const key = pathParts(name).at(-1)!.toLowerCase();
    const entry = entries.find((each) => each.name.toLowerCase() === key);
    if (!entry) throw new InputError(`It has no ${name}`, { at: { file: path } });
    const { offset, size } = entry;
    const file = `${path}:${entry.name}`;
    if (offset + size > (await diskFile(path)).size) {
      throw new InputError("The archive ends before this member does", { at: { file } });
    }
    const chunks = () => readRange(path, offset, size);
    const stored = await readBytes({ name: file, size, chunks }, MEMBER_LIMIT_MIB);
    return { bytes: unpack(stored, file), file };
  };
}

/** Some of the game's archives count one entry too many, and have filler in its place. */
export function parseHogDirectory(start: Uint8Array, file: string): HogEntry[] {
  const reader = new ByteReader(start, file);
  if (reader.tag() !== "BIGF") throw reader.error("It is not a .hog archive", { offset: 0 });
  reader.skip(4);
  const [count, end] = [reader.u32BigEndian(), reader.u32BigEndian()];
  if (end > MAX_DIRECTORY_BYTES) {
    throw reader.error(`Its directory is over the limit of ${MAX_DIRECTORY_BYTES} bytes`);
  }
  const directory = start.subarray(0, end);
  const entries: HogEntry[] = [];
  while (entries.length < count && reader.offset + SMALLEST_ENTRY_BYTES <= directory.length) {
    const [offset, size] = [reader.u32BigEndian(), reader.u32BigEndian()];
    if (!directory.includes(0, reader.offset)) break;
    const name = latin1(reader.zeroTerminated());
    if (!/^[ -~]+$/.test(name)) break;
    entries.push({ name, offset, size });
  }
  return entries;
}

function unpack(stored: Uint8Array, file: string): Uint8Array {
  if (stored[0] !== 0x10 || stored[1] !== 0xfb) return stored;
  const size = stored[2] << 16 | stored[3] << 8 | stored[4];
  return expandRefPack(stored, { file, start: 0, size });
}

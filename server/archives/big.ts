// The .big archives of Generals: an index, then the members as they are.
import { Buffer } from "node:buffer";
import { ByteReader, latin1 } from "../../core/bytes.ts";
import { pathKey } from "../../core/paths.ts";
import { diskFile, fileError } from "../files/disk.ts";
import type { FileSource } from "../files/source.ts";
import { namesInFolder } from "./listing.ts";

const HEADER_BYTES = 16;
const CHUNK_BYTES = 1024 * 1024;
const MAX_MEMBERS = 250_000;
/** An offset, a size, and the longest path that Windows takes. */
const MAX_ENTRY_BYTES = 8 + 260;

interface Member {
  readonly path: string;
  readonly offset: number;
  readonly size: number;
}

/** Reads an archive's index. A member's bytes are read only when they are asked for. */
export async function openBig(archive: string): Promise<FileSource> {
  const members = await readIndex(archive, (await diskFile(archive)).size);
  const byKey = new Map(members.map((member) => [pathKey(member.path), member]));
  return {
    find(path) {
      const member = byKey.get(pathKey(path));
      return Promise.resolve(
        member && {
          name: `${archive}:${member.path}`,
          size: member.size,
          chunks: () => readRange(archive, member.offset, member.size),
        },
      );
    },
    list: (folder) => Promise.resolve(namesInFolder(members.map(({ path }) => path), folder)),
  };
}

async function readIndex(archive: string, size: number): Promise<Member[]> {
  const start = async (length: number) =>
    Buffer.concat(await Array.fromAsync(readRange(archive, 0, Math.min(length, size))));
  const count = readHeader(new ByteReader(await start(HEADER_BYTES), archive));
  // The header's own figure for the index's length is often wrong, and the game ignores it.
  return parseBigIndex(await start(HEADER_BYTES + count * MAX_ENTRY_BYTES), archive, size);
}

/** Parses the start of an archive that is `archiveSize` bytes long. */
export function parseBigIndex(start: Uint8Array, file: string, archiveSize: number): Member[] {
  const reader = new ByteReader(start, file);
  return Array.from({ length: readHeader(reader) }, () => {
    const entryOffset = reader.offset;
    const offset = reader.u32BigEndian();
    const size = reader.u32BigEndian();
    const path = latin1(reader.zeroTerminated());
    if (size > 0 && offset + size > archiveSize) {
      const problem = `${path} ends at byte ${offset + size} of ${archiveSize}`;
      throw reader.error(`The archive is cut short: ${problem}`, { offset: entryOffset });
    }
    return { path, offset, size };
  });
}

/** Returns the number of members. */
function readHeader(reader: ByteReader): number {
  const cure = "Move it out of the game's folder";
  const tag = reader.tag();
  if (tag !== "BIGF") {
    const problem = tag === "BIG4" ? "It is a later game's archive" : "It is not a .big archive";
    throw reader.error(problem, { offset: 0, cure });
  }
  reader.skip(4);
  const count = reader.u32BigEndian();
  reader.skip(4);
  if (count <= MAX_MEMBERS) return count;
  throw reader.error(`It has ${count} members, over the limit of ${MAX_MEMBERS}`, {
    offset: 8,
    cure,
  });
}

/** A part of a file, a chunk at a time. */
export async function* readRange(
  path: string,
  offset: number,
  size: number,
): AsyncGenerator<Uint8Array> {
  try {
    using file = await Deno.open(path);
    await file.seek(offset, Deno.SeekMode.Start);
    for (let left = size; left > 0;) {
      const buffer = new Uint8Array(Math.min(CHUNK_BYTES, left));
      const length = await file.read(buffer);
      if (length === null) throw new Error("it has shrunk since it was opened");
      left -= length;
      yield buffer.subarray(0, length);
    }
  } catch (cause) {
    throw fileError("read", path, cause);
  }
}

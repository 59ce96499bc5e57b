// Replaces members of an archive. New data and new tables are appended, and nothing else moves,
// because the key of an encrypted member may depend on its offset, and its name may be unknown.
import { createHash } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";
import { concatBytes, latin1, viewOf } from "../../core/bytes.ts";
import { InputError } from "../../core/errors.ts";
import { readBytes } from "../files/source.ts";
import { ZLIB } from "./mpq_codecs.ts";
import { COMPRESSED, Member } from "./mpq_member.ts";
import { memoryStorage, type Storage } from "./storage.ts";
import { DELETED_SLOT, EXISTS, readTables, type Tables } from "./mpq_tables.ts";

const ATTRIBUTES = "(attributes)";
/** The size of each of its lists' items, by the list's flag: CRC-32, time and MD5. */
const ATTRIBUTE_BYTES = [[1, 4], [2, 8], [4, 16]];
/** Blizzard's signature after the archive, which starts with "NGIS". */
const FOOTER_BYTES = 260;

/**
 * A copy of an archive in which these members, which it must have, hold new bytes. Signatures
 * cannot be made again, so they are dropped.
 */
export async function replaceMembers(
  archive: Uint8Array,
  name: string,
  members: ReadonlyMap<string, Uint8Array>,
): Promise<Uint8Array> {
  if (members.size === 0) return archive.slice();
  const storage = memoryStorage(archive, name);
  const tables = await readTables(storage);
  const { base, hashes, blocks, sectorBytes } = tables;
  const attributes = await updatedAttributes(storage, tables, members);
  const isSigned = latin1(archive.subarray(-FOOTER_BYTES).subarray(0, 4)) === "NGIS";
  const parts = [archive.subarray(0, isSigned ? -FOOTER_BYTES : undefined)];
  let size = parts[0].length - base;
  const append = (bytes: Uint8Array) => {
    parts.push(bytes);
    return (size += bytes.length) - bytes.length;
  };

  for (
    const [path, bytes] of attributes ? [...members, [ATTRIBUTES, attributes] as const] : members
  ) {
    const packed = pack(bytes, sectorBytes);
    const words = [append(packed), packed.length, bytes.length, EXISTS | COMPRESSED];
    // Which of several copies the game takes depends on its language, so all are replaced.
    for (const { index } of tables.copiesOf(path)) blocks.set(index, words);
  }
  for (const path of attributes ? ["(signature)"] : ["(signature)", ATTRIBUTES]) {
    for (const { slot, index } of tables.copiesOf(path)) {
      hashes.set(slot, [-1, -1, -1, DELETED_SLOT]);
      blocks.set(index, [0, 0, 0, 0]);
    }
  }

  // A hash table that claims more entries than it has must still end with the file.
  const inOrder = hashes.count < hashes.claimed ? [blocks, hashes] : [hashes, blocks];
  const offsets = new Map(inOrder.map((table) => [table, append(table.encrypted())]));
  const copy = concatBytes(parts);
  const header = viewOf(copy.subarray(base));
  header.setUint32(8, size, true);
  header.setUint32(16, offsets.get(hashes)!, true);
  header.setUint32(20, offsets.get(blocks)!, true);
  header.setUint32(28, blocks.count, true);
  return copy;
}

/** A table of where each sector starts, and then the sectors, each deflated if that shrinks it. */
function pack(bytes: Uint8Array, sectorBytes: number): Uint8Array {
  const sectors = Array.from({ length: Math.ceil(bytes.length / sectorBytes) }, (_, index) => {
    const plain = bytes.subarray(index * sectorBytes, (index + 1) * sectorBytes);
    const packed = concatBytes([Uint8Array.of(ZLIB), deflateSync(plain)]);
    return packed.length < plain.length ? packed : plain;
  });
  const table = new Uint8Array(4 * (sectors.length + 1));
  let at = 0;
  [table, ...sectors].forEach(({ length }, index) =>
    viewOf(table).setUint32(4 * index, at += length, true)
  );
  return concatBytes([table, ...sectors]);
}

/**
 * The new `(attributes)`, because the game refuses a map whose checksums are out of date. Undefined
 * if they cannot be updated.
 */
async function updatedAttributes(
  storage: Storage,
  tables: Tables,
  members: ReadonlyMap<string, Uint8Array>,
): Promise<Uint8Array | undefined> {
  const block = tables.find(ATTRIBUTES);
  const bytes = block && await readBytes(new Member(storage, tables, ATTRIBUTES, block))
    .catch((error) => error instanceof InputError ? undefined : Promise.reject(error));
  if (!bytes || bytes.length < 8) return undefined;
  const view = viewOf(bytes);
  const [crcBytes, timeBytes, md5Bytes] = ATTRIBUTE_BYTES
    .map(([flag, itemBytes]) => view.getUint32(4, true) & flag ? itemBytes : 0);
  const count = (bytes.length - 8) / (crcBytes + timeBytes + md5Bytes);
  if (!Number.isInteger(count)) return undefined;

  for (const [path, member] of members) {
    for (const { index } of tables.copiesOf(path)) {
      if (index >= count) return undefined;
      if (crcBytes) view.setUint32(8 + crcBytes * index, crc32(member), true);
      const md5At = 8 + (crcBytes + timeBytes) * count + md5Bytes * index;
      if (md5Bytes) bytes.set(createHash("md5").update(member).digest(), md5At);
    }
  }
  return bytes;
}

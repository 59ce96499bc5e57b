// An archive's header and its two tables, which lead from a name to a block of bytes.
import { viewOf } from "../../core/bytes.ts";
import { InputError } from "../../core/errors.ts";
import { damaged } from "./mpq_codecs.ts";
import { decrypt, encrypt, hashName } from "./mpq_crypto.ts";
import type { Storage } from "./storage.ts";

const MAGIC = 0x1a51504d; // "MPQ\x1A"
const HEADER_BYTES = 32;
const HEADER_ALIGNMENT = 512;
const SEARCH_STEP_BYTES = 64 * 1024;
const SEARCH_LIMIT_MIB = 16;

const ENTRY_BYTES = 16;
const MAX_ENTRIES = 1 << 20;
/** The game drops the top four bits of a count or an index, and map protectors put junk there. */
const INDEX_MASK = 0x0fffffff;
const NEVER_USED = 0xffffffff;
export const DELETED_SLOT = 0xfffffffe;
const NEUTRAL_LOCALE = 0;
export const EXISTS = 0x80000000;
const DELETED = 0x02000000;

/** Where a member's bytes lie, and how they are stored. */
export interface Block {
  /** From the archive's header. */
  readonly offset: number;
  readonly packedSize: number;
  readonly size: number;
  readonly flags: number;
}

/** One of the two tables, decrypted. An entry is four 32-bit words. */
export interface Table {
  /** How many entries the header says that it has. */
  readonly claimed: number;
  /** How many entries the file really holds. */
  readonly count: number;
  word(entry: number, n: number): number;
  set(entry: number, words: readonly number[]): void;
  /** Its bytes, as an archive stores them. */
  encrypted(): Uint8Array;
}

/** One of the entries that a name has: its slot in the hash table, and its index among the blocks. */
export interface Copy {
  readonly slot: number;
  readonly index: number;
  readonly locale: number;
  readonly block: Block;
}

export interface Tables {
  /** Where the header is. Offsets are added to it modulo 2^32, so they can point before it. */
  readonly base: number;
  readonly sectorBytes: number;
  readonly hashes: Table;
  readonly blocks: Table;
  copiesOf(name: string): Copy[];
  /** The member's copy in this Windows locale, or else the neutral one, or else any. */
  find(name: string, locale?: number): Block | undefined;
}

/** Reads every archive as format 0, as the game does: protected maps give a false version. */
export async function readTables(storage: Storage): Promise<Tables> {
  const { base, header } = await findHeader(storage);
  const table = (field: number, name: string) => {
    const count = header.getUint32(field + 8, true) & INDEX_MASK;
    return readTable(storage, (base + header.getUint32(field, true)) >>> 0, count, name);
  };
  const [hashes, blocks] = await Promise.all([table(16, "hash table"), table(20, "block table")]);

  function copiesOf(name: string): Copy[] {
    const [checkA, checkB] = [hashName(name, "checkA"), hashName(name, "checkB")];
    const first = hashName(name, "slot") & (hashes.claimed - 1);
    const copies: Copy[] = [];
    for (let step = 0; step < hashes.claimed; step++) {
      const slot = (first + step) % hashes.claimed;
      if (slot >= hashes.count || hashes.word(slot, 3) === NEVER_USED) break;
      if (hashes.word(slot, 0) !== checkA || hashes.word(slot, 1) !== checkB) continue;
      const index = hashes.word(slot, 3) & INDEX_MASK;
      if (index >= blocks.count) continue;
      const [offset, packedSize, size, flags] = [0, 1, 2, 3].map((n) => blocks.word(index, n));
      if (!(flags & EXISTS) || flags & DELETED) continue;
      const locale = hashes.word(slot, 2) & 0xffff;
      copies.push({ slot, index, locale, block: { offset, packedSize, size, flags } });
    }
    return copies;
  }

  function find(name: string, locale = NEUTRAL_LOCALE): Block | undefined {
    const copies = new Map(copiesOf(name).map((copy) => [copy.locale, copy.block]));
    return copies.get(locale) ?? copies.get(NEUTRAL_LOCALE) ?? copies.values().next().value;
  }
  const sectorBytes = 512 * 2 ** (header.getUint16(14, true) & 31);
  return { base, sectorBytes, hashes, blocks, copiesOf, find };
}

async function findHeader(storage: Storage): Promise<{ base: number; header: DataView }> {
  const { name: file, size } = storage;
  let fault: InputError | undefined;
  const end = Math.min(size, SEARCH_LIMIT_MIB * 1024 * 1024);
  for (let start = 0; start < end; start += SEARCH_STEP_BYTES) {
    const bytes = await storage.read(start, Math.min(SEARCH_STEP_BYTES, size - start));
    for (let at = 0; at + HEADER_BYTES <= bytes.length; at += HEADER_ALIGNMENT) {
      const header = viewOf(bytes.subarray(at, at + HEADER_BYTES));
      if (header.getUint32(0, true) !== MAGIC || header.getUint32(4, true) < HEADER_BYTES) continue;
      const base = start + at;
      const inside = (field: number) => (base + header.getUint32(field, true)) >>> 0 <= size;
      if (inside(16) && inside(20)) return { base, header };
      // A map protector may put a false header before the real one.
      fault ??= damaged(file, `its tables lie past its end, at byte ${size}`, base);
    }
  }
  throw fault ?? new InputError("It is not an MPQ archive: it has no MPQ header", {
    at: { file },
    cure: "Check that it is a Warcraft III archive, map or campaign, and that it was copied whole",
  });
}

/** A protected map may claim more entries than it holds, and only those that are there count. */
async function readTable(
  storage: Storage,
  offset: number,
  claimed: number,
  name: string,
): Promise<Table> {
  const count = Math.min(claimed, Math.floor((storage.size - offset) / ENTRY_BYTES));
  if (count > MAX_ENTRIES) {
    throw new InputError(`Its ${name} has ${count} entries, past the limit of ${MAX_ENTRIES}`, {
      at: { file: storage.name, offset },
      cure: "Rebuild the archive with an MPQ tool",
    });
  }
  const bytes = await storage.read(offset, count * ENTRY_BYTES);
  const key = hashName(`(${name})`, "key");
  decrypt(bytes, key);
  const view = viewOf(bytes);
  return {
    claimed,
    count,
    word: (entry, n) => view.getUint32(entry * ENTRY_BYTES + n * 4, true),
    set: (entry, words) =>
      words.forEach((word, n) => view.setUint32(entry * ENTRY_BYTES + n * 4, word, true)),
    encrypted() {
      const copy = bytes.slice();
      encrypt(copy, key);
      return copy;
    },
  };
}

// The `.idx` files, which say where in the `data.NNN` files each key's bytes are.
import { Buffer } from "node:buffer";
import { KEY_BYTES } from "./casc_build.ts";
import { damaged, unsupported } from "./casc_errors.ts";

/** Comes before each entry of a data file, and repeats what the index says. */
const ENTRY_HEADER_BYTES = 30;
const VERSION = 7;
const ROWS_AT = 40;
const ROW_BYTES = KEY_BYTES + 5 + 4;
const OFFSET_RANGE = 2 ** 30;

/** Where an entry's BLTE bytes are. */
export interface Extent {
  readonly dataFile: string;
  readonly offset: number;
  readonly size: number;
}

/** The newest file of each of the 16 buckets. A name is 2 digits of bucket and 8 of version. */
export function currentIndexNames(names: readonly string[]): string[] {
  const sorted = names.map((name) => name.toLowerCase())
    .filter((name) => /^[0-9a-f]{10}\.idx$/.test(name)).sort();
  return [...new Map(sorted.map((name) => [name.slice(0, 2), name])).values()];
}

/** The keys that have been downloaded. */
export class CascIndex {
  readonly #files: Buffer[] = [];
  /** For each of the files, the offset of each key's row. */
  readonly #rows: Map<string, number>[] = [];

  add({ buffer, byteOffset, length }: Uint8Array, file: string): void {
    const bytes = Buffer.from(buffer, byteOffset, length);
    if (length < ROWS_AT) throw damaged(file, "the index is cut short", length);
    if (bytes.readUInt32LE(0) !== 16) throw damaged(file, "it is not an index", 0);
    const version = bytes.readUInt16LE(8);
    if (version !== VERSION) throw unsupported(file, `The index has version ${version}`);
    const end = ROWS_AT + bytes.readUInt32LE(32);
    if (end > length) throw damaged(file, "the index is cut short", length);
    const rows = new Map<string, number>();
    for (let at = ROWS_AT; at + ROW_BYTES <= end; at += ROW_BYTES) {
      // An entry that is only a header is a placeholder, not a file.
      if (bytes.readUInt32LE(at + KEY_BYTES + 5) <= ENTRY_HEADER_BYTES) continue;
      rows.getOrInsert(bytes.toString("hex", at, at + KEY_BYTES), at);
    }
    this.#files.push(bytes);
    this.#rows.push(rows);
  }

  find(key: string): Extent | undefined {
    const number = this.#rows.findIndex((rows) => rows.has(key));
    if (number < 0) return undefined;
    const [bytes, at] = [this.#files[number], this.#rows[number].get(key)! + KEY_BYTES];
    const place = bytes.readUIntBE(at, 5);
    return {
      dataFile: `data.${String(Math.floor(place / OFFSET_RANGE)).padStart(3, "0")}`,
      offset: place % OFFSET_RANGE + ENTRY_HEADER_BYTES,
      size: bytes.readUInt32LE(at + 5) - ENTRY_HEADER_BYTES,
    };
  }
}

import { viewOf } from "../../core/bytes.ts";
import { InputError } from "../../core/errors.ts";
import { pathParts } from "../../core/paths.ts";
import { ASYNC_INFLATE_BYTES, damaged, PKWARE, unpack, ZLIB } from "./mpq_codecs.ts";
import { decrypt, hashName } from "./mpq_crypto.ts";
import { inflateInto } from "./mpq_inflate.ts";
import type { Storage } from "./storage.ts";
import type { Block, Tables } from "./mpq_tables.ts";
import type { GameFile } from "../files/source.ts";

const IMPLODED = 0x100;
export const COMPRESSED = 0x200;
const ENCRYPTED = 0x10000;
const ADJUSTED_KEY = 0x20000;
const SINGLE_UNIT = 0x1000000;

/** Unpacked between two turns of the event loop: a few milliseconds of work. */
const CHUNK_BYTES = 1024 * 1024;
const SECTOR_LIMIT_MIB = 64;

/** A file in an archive. It can be read at any position, so it can itself be an archive. */
export class Member implements GameFile, Storage {
  readonly name: string;
  readonly size: number;
  readonly #archive: Storage;
  readonly #block: Block;
  readonly #start: number;
  readonly #key: number | undefined;
  readonly #packed: boolean;
  readonly #sectorBytes: number;
  #sectorTable: Promise<DataView> | undefined;

  constructor(archive: Storage, tables: Tables, path: string, block: Block) {
    const { flags, size, offset } = block;
    this.name = `${archive.name}:${path}`;
    this.size = size;
    this.#archive = archive;
    this.#block = block;
    this.#start = tables.base + offset;
    this.#packed = (flags & (IMPLODED | COMPRESSED)) !== 0;
    this.#sectorBytes = flags & SINGLE_UNIT ? size : Math.min(size, tables.sectorBytes);
    if (flags & ENCRYPTED) {
      const key = hashName(pathParts(path).at(-1) ?? "", "key");
      this.#key = flags & ADJUSTED_KEY ? (key + offset) ^ size : key;
    }
  }

  async *chunks(): AsyncGenerator<Uint8Array> {
    const step = this.#isPlain() ? CHUNK_BYTES : Math.max(CHUNK_BYTES, this.#sectorBytes);
    const readAt = (offset: number) => {
      const reading = this.read(offset, Math.max(0, Math.min(step, this.size - offset)));
      // It may fail before it is awaited.
      return { reading, settled: reading.catch(() => {}) };
    };
    // While the caller writes one chunk, the next is unpacked and the one after it is read.
    const ahead = step > CHUNK_BYTES ? [readAt(0)] : [readAt(0), readAt(step)];
    try {
      for (let offset = 0; offset < this.size; offset += step) {
        const chunk = await ahead[0].reading;
        ahead.push(readAt(offset + ahead.length * step));
        ahead.shift();
        yield chunk;
      }
    } finally {
      await Promise.all(ahead.map(({ settled }) => settled));
    }
  }

  async read(offset: number, length: number): Promise<Uint8Array> {
    if (length === 0) return new Uint8Array();
    if (this.#isPlain()) return await this.#stored(offset, length);
    if (this.#sectorBytes > SECTOR_LIMIT_MIB * 1024 * 1024) {
      throw new InputError(`It is packed in one piece of more than ${SECTOR_LIMIT_MIB} MiB`, {
        at: { file: this.name },
        cure: "Extract it with an MPQ tool, or pack it again in sectors",
      });
    }
    const first = Math.floor(offset / this.#sectorBytes);
    const bytes = await this.#sectors(first, Math.ceil((offset + length) / this.#sectorBytes));
    const skipped = offset - first * this.#sectorBytes;
    return bytes.subarray(skipped, skipped + length);
  }

  /** Whether the member is stored unpacked and unencrypted, so that sectors do not matter. */
  #isPlain(): boolean {
    const { flags, packedSize } = this.#block;
    const storedUnpacked = (flags & SINGLE_UNIT) !== 0 && packedSize === this.size;
    return this.#key === undefined && (!this.#packed || storedUnpacked);
  }

  /** Unpacks the sectors from `first` up to `end`, with one read of the archive. */
  async #sectors(first: number, end: number): Promise<Uint8Array> {
    const storedAt = await this.#sectorOffsets();
    const unpackedAt = (sector: number) => Math.min(this.size, sector * this.#sectorBytes);
    for (let sector = first; sector < end; sector++) {
      const length = storedAt(sector + 1) - storedAt(sector);
      if (length <= 0 || length > unpackedAt(sector + 1) - unpackedAt(sector)) {
        throw damaged(this.name, `sector ${sector} cannot be ${length} bytes long`);
      }
    }
    const stored = await this.#stored(storedAt(first), storedAt(end) - storedAt(first));
    const output = new Uint8Array(unpackedAt(end) - unpackedAt(first) + 1);
    for (let sector = first; sector < end; sector++) {
      const bytes = stored.subarray(
        storedAt(sector) - storedAt(first),
        storedAt(sector + 1) - storedAt(first),
      );
      if (this.#key !== undefined) decrypt(bytes, this.#key + sector);
      const size = unpackedAt(sector + 1) - unpackedAt(sector);
      const at = unpackedAt(sector) - unpackedAt(first);
      const isSmallZlib = bytes.length < size && size < ASYNC_INFLATE_BYTES &&
        bytes[0] === ZLIB && !(this.#block.flags & IMPLODED);
      if (isSmallZlib && inflateInto(bytes.subarray(1), output, at, size)) continue;
      output.set(await this.#unpack(bytes, size), at);
    }
    return output.subarray(0, -1);
  }

  /** A sector that packing would not have shrunk is stored as it is. */
  #unpack(bytes: Uint8Array, size: number): Uint8Array | Promise<Uint8Array> {
    if (bytes.length === size) return bytes;
    if (this.#block.flags & IMPLODED) return unpack(bytes, PKWARE, size, this.name);
    return unpack(bytes.subarray(1), bytes[0], size, this.name);
  }

  /** The offset of each stored sector. The index after the last sector gives the end. */
  async #sectorOffsets(): Promise<(sector: number) => number> {
    if (!this.#packed) return (sector) => Math.min(this.size, sector * this.#sectorBytes);
    if (this.#block.flags & SINGLE_UNIT) return (sector) => sector * this.#block.packedSize;
    const table = await (this.#sectorTable ??= this.#readSectorTable());
    // Signed, because a protector may store a member's sectors ahead of their table.
    return (sector) => table.getInt32(sector * 4, true);
  }

  /** A member with sector checksums has one more entry, for them. Like the game, we stop before it. */
  async #readSectorTable(): Promise<DataView> {
    const bytes = await this.#stored(0, (Math.ceil(this.size / this.#sectorBytes) + 1) * 4);
    if (this.#key !== undefined) decrypt(bytes, this.#key - 1);
    return viewOf(bytes);
  }

  #stored(offset: number, length: number): Promise<Uint8Array> {
    const at = (this.#start + offset) >>> 0;
    if (at + length <= this.#archive.size) return this.#archive.read(at, length);
    throw damaged(this.name, `the member runs past its end, at byte ${this.#archive.size}`);
  }
}

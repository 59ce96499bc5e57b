// TVFS, a CASC storage's list of names: a tree of paths, their spans, and the spans' keys.
import { Buffer } from "node:buffer";
import { pathKey } from "../../core/paths.ts";
import { KEY_BYTES } from "./casc_build.ts";
import { damaged, unsupported } from "./casc_errors.ts";

const MAX_FILES = 1_000_000;
const MAX_PATH_LENGTH = 512;
const HEADER_BYTES = 36;
const HAS_VALUE = 0xff;
const FOLDER_BIT = 0x80000000;
/** A higher count marks an entry that is deleted, or is no file. */
const MAX_SPANS = 224;

/** One piece of a file. Most files have only one. */
export interface Span {
  readonly key: string;
  /** Its length, unpacked. */
  readonly size: number;
}

export class Manifest {
  readonly #file: string;
  readonly #spans: Buffer;
  readonly #keys: Buffer;
  /** By `pathKey`, the offset of each file's spans. */
  readonly #files = new Map<string, number>();

  /** `file` names the bytes in messages. */
  constructor({ buffer, byteOffset, length }: Uint8Array, file: string) {
    this.#file = file;
    const bytes = Buffer.from(buffer, byteOffset, length);
    if (length < HEADER_BYTES || bytes.toString("latin1", 0, 4) !== "TVFS") {
      throw damaged(file, "it is not a list of files");
    }
    if (bytes[4] !== 1 || bytes[6] !== KEY_BYTES) {
      throw unsupported(
        file,
        `Its list of files has version ${bytes[4]} and keys of ${bytes[6]} bytes`,
      );
    }
    const table = (at: number) =>
      this.#slice(bytes, bytes.readUInt32BE(at), bytes.readUInt32BE(at + 4));
    this.#spans = table(20);
    this.#keys = table(28);
    this.#readPaths(table(12));
  }

  /** Each file's `pathKey`. */
  paths(): IteratorObject<string> {
    return this.#files.keys();
  }

  /** The pieces of the file with this `pathKey`, in order. */
  spansOf(path: string): Span[] | undefined {
    const at = this.#files.get(path);
    if (at === undefined) return undefined;
    // An offset into the keys is just wide enough for their table's size.
    const width = Math.ceil(this.#keys.length.toString(16).length / 2);
    return Array.from({ length: this.#spans[at] }, (_, index) => {
      const span = this.#slice(this.#spans, at + 1 + index * (8 + width), 8 + width);
      const key = this.#slice(this.#keys, span.readUIntBE(8, width), KEY_BYTES);
      return { key: key.toString("hex"), size: span.readUInt32BE(4) };
    });
  }

  /**
   * A node is parts of a name, each with its length first, and then a value. A zero is a slash. A
   * folder's children follow it, and their names continue its own, even in the middle of a word.
   */
  #readPaths(table: Buffer): void {
    const folders = [{ path: "", end: table.length }];
    let path = "";
    for (let at = 0; at < table.length;) {
      const length = table[at++];
      if (length !== HAS_VALUE) {
        path += length === 0 ? "\\" : table.toString("latin1", at, at += length);
        // Two parts with no value between them are also separated by a slash.
        if (length > 0 && table[at] !== HAS_VALUE && table[at] !== 0) path += "\\";
        if (path.length > MAX_PATH_LENGTH) throw damaged(this.#file, "a name has no end");
        continue;
      }
      const folderEnd = folders.at(-1)!.end;
      if (at + 4 > folderEnd) throw this.#outOfBounds();
      const value = table.readUInt32BE(at);
      if (value < FOLDER_BIT) this.#addFile(path, value);
      else if (at + value - FOLDER_BIT > folderEnd) throw this.#outOfBounds();
      else folders.push({ path, end: at + value - FOLDER_BIT });
      at += 4;
      while (folders.length > 1 && at >= folders.at(-1)!.end) folders.pop();
      path = folders.at(-1)!.path;
    }
  }

  #addFile(path: string, spansAt: number): void {
    if (spansAt >= this.#spans.length) throw this.#outOfBounds();
    const count = this.#spans[spansAt];
    if (count > 0 && count <= MAX_SPANS) this.#files.set(pathKey(path), spansAt);
    if (this.#files.size > MAX_FILES) {
      throw unsupported(this.#file, `It lists more than ${MAX_FILES} files`);
    }
  }

  #slice(bytes: Buffer, offset: number, length: number): Buffer {
    if (offset + length > bytes.length) throw this.#outOfBounds();
    return bytes.subarray(offset, offset + length);
  }

  #outOfBounds() {
    return damaged(this.#file, "its list of files points past its own end");
  }
}

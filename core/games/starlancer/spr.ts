// An .spr file: numbered blocks, each a run-length coded shape or a palette.
import { ByteReader } from "../../bytes.ts";
import type { Point, Size } from "../../frame/geometry.ts";
import { CLEAR, type IndexedPicture } from "./palette.ts";

const VERSIONS = ["1.10", "1.40"];
const PALETTE_BYTES = 768;
const MAX_CHANNEL = 0x3f;
/** A placeholder's coordinates are near 2^31. */
const MAX_COORDINATE = 8192;
/** The game's display. */
const MAX_SIZE = { width: 640, height: 480 };

/** `x` and `y` are the picture's corner, from the point at which it is drawn. */
export interface Shape extends IndexedPicture, Point {
  readonly bounds: Size;
  readonly origin: Point;
}

/** Reads the directory. A block is read only when it is asked for, so a damaged one affects no other. */
export class ShapeSet {
  readonly #bytes: Uint8Array;
  readonly file: string;
  readonly #offsets: readonly number[];

  constructor(bytes: Uint8Array, file: string) {
    this.#bytes = bytes;
    this.file = file;
    const reader = new ByteReader(bytes, file);
    if (!VERSIONS.includes(reader.tag())) {
      throw reader.error("It is not a set of shapes", { offset: 0 });
    }
    this.#offsets = reader.list(() => reader.within(8, () => reader.u32()));
    if (this.#offsets.some((offset) => offset < reader.offset)) {
      throw reader.error("A block lies inside the directory");
    }
  }

  get blocks(): number {
    return this.#offsets.length;
  }

  /** Red, green and blue for each of 256 indices, widened from 6 bits to 8. */
  palette(block: number): Uint8Array {
    return this.#read(block, (reader) => {
      const channels = reader.bytes(reader.remaining);
      if (channels.length !== PALETTE_BYTES || channels.some((level) => level > MAX_CHANNEL)) {
        throw reader.error(`Block ${block} is not a palette`, { offset: this.#offsets[block] });
      }
      return channels.map((level) => level << 2 | level >> 4);
    });
  }

  /** `undefined` for a placeholder. */
  shape(block: number): Shape | undefined {
    return this.#read(block, readShape);
  }

  /** A block ends where the next one in the file starts. */
  #read<T>(block: number, read: (reader: ByteReader) => T): T {
    const reader = new ByteReader(this.#bytes, this.file);
    const start = this.#offsets.at(block);
    if (start === undefined) throw reader.error(`There is no block ${block}`);
    const end = this.#offsets.reduce(
      (end, offset) => offset > start ? Math.min(end, offset) : end,
      this.#bytes.length,
    );
    reader.skip(start);
    return reader.within(end - start, () => read(reader));
  }
}

function readShape(reader: ByteReader): Shape | undefined {
  const bounds = { height: reader.u16(), width: reader.u16() };
  const origin = { y: reader.u16(), x: reader.u16() };
  const corners = [reader.i32(), reader.i32(), reader.i32(), reader.i32()];
  const [x, y, right, bottom] = corners;
  const [width, height] = [right - x + 1, bottom - y + 1];
  if (corners.some((it) => Math.abs(it) > MAX_COORDINATE) || width < 1 || height < 1) return;
  if (width > MAX_SIZE.width || height > MAX_SIZE.height) {
    const limit = `${MAX_SIZE.width}x${MAX_SIZE.height}`;
    throw reader.error(`A shape of ${width}x${height} is over the limit of ${limit}`);
  }
  const indices = new Int16Array(width * height).fill(CLEAR);
  for (let at = 0; at < indices.length; at += width) {
    readRow(reader, indices.subarray(at, at + width));
  }
  return { bounds, origin, x, y, width, height, indices };
}

/** Code 0 ends the row, and 1 skips pixels. Other odd codes copy, and even codes repeat. */
function readRow(reader: ByteReader, row: Int16Array): void {
  for (let x = 0, code; (code = reader.u8()) !== 0;) {
    const count = code === 1 ? reader.u8() : code >> 1;
    if (x + count > row.length) throw reader.error("A row is longer than its shape is wide");
    if (code % 2 === 0) row.fill(reader.u8(), x, x + count);
    else if (code > 1) row.set(reader.bytes(count), x);
    x += count;
  }
}

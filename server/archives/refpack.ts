import { ByteReader } from "../../core/bytes.ts";

/** Below this length a loop copies faster than a call does. */
const SHORT_COPY = 64;
/** Short copies go four bytes at a time, so they may write this far past their end. */
const OVERRUN = 3;
/** The best possible compression: one command makes 1028 bytes from 4. */
const BEST_RATIO = 257;

/** Expands the RefPack stream that starts at `start`, and must come to `size` bytes. */
export function expandRefPack(
  input: Uint8Array,
  { file, start, size }: { file: string; start: number; size: number },
): Uint8Array {
  const reader = new ByteReader(input, file);
  reader.skip(start);
  if (readHeader(reader) !== size) {
    throw reader.error("The two headers disagree on the unpacked size", { offset: start });
  }
  const cutShort = () => reader.error("The packed data is cut short", { offset: input.length });
  if (size > reader.remaining * BEST_RATIO) throw cutShort();

  const output = new Uint8Array(size + OVERRUN);
  const words = new DataView(output.buffer);
  let from = reader.offset;
  let to = 0;
  let last = false;
  // Most of a map's loading is this loop, so it indexes the input itself. A read past the end
  // does no harm: the check that follows comes before anything is copied.
  while (!last) {
    if (from >= input.length) throw cutShort();
    const offset = from;
    const a = input[from++];
    let literals = a & 3;
    let length = 0;
    let distance = 0;
    if (a < 0x80) {
      length = (a >> 2 & 7) + 3;
      distance = ((a & 0x60) << 3 | input[from++]) + 1;
    } else if (a < 0xc0) {
      const b = input[from++];
      literals = b >> 6;
      length = (a & 0x3f) + 4;
      distance = ((b & 0x3f) << 8 | input[from++]) + 1;
    } else if (a < 0xe0) {
      distance = ((a & 0x10) << 12 | input[from++] << 8 | input[from++]) + 1;
      length = ((a & 0x0c) << 6 | input[from++]) + 5;
    } else if (a < 0xfc) {
      literals = (a & 0x1f) * 4 + 4;
    } else {
      last = true;
    }

    if (from + literals > input.length) throw cutShort();
    if (to + literals + length > size || distance > to + literals) {
      throw reader.error("The packed data copies from or to a place outside the file", { offset });
    }
    while (literals-- > 0) output[to++] = input[from++];
    const source = to - distance;
    const end = to + length;
    if (length < SHORT_COPY) {
      if (distance < 4) { for (; to < end; to++) output[to] = output[to - distance]; }
      for (; to < end; to += 4) words.setInt32(to, words.getInt32(to - distance, true), true);
      to = end;
    } else if (distance === 1) {
      output.fill(output[source], to, end);
      to = end;
    }
    // A copy may overlap itself. What is there repeats, so each pass can copy twice as much.
    while (to < end) {
      const count = Math.min(to - source, end - to);
      output.copyWithin(to, source, source + count);
      to += count;
    }
  }
  if (to < size) {
    throw reader.error(`The packed data ends after ${to} of ${size} bytes`, { offset: from });
  }
  return output.subarray(0, size);
}

/** Returns the unpacked size. */
function readHeader(reader: ByteReader): number {
  const { offset } = reader;
  const flags = reader.u8();
  if (reader.u8() !== 0xfb) throw reader.error("Expected RefPack data here", { offset });
  const width = flags & 0x80 ? 4 : 3;
  if (flags & 1) reader.skip(width);
  return reader.bytes(width).reduce((size, byte) => size * 256 + byte, 0);
}

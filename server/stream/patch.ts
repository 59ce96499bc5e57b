// Encodes a backdrop that a Game repaints for each frame as changes to the previous one. A patch is
// the size, and then runs: how many pixels to skip, and the bytes of the pixels that follow. A
// patch with a new size starts from black. It is deflated on the wire.
import { PbfReader, PbfWriter } from "pbf";
import type { Size } from "../../core/frame/geometry.ts";

/** Red, green, blue and alpha in memory, a pixel to an integer. */
export interface Pixels extends Size {
  readonly pixels: Int32Array;
}

const BLACK = 0xff << 24;

export function writePatch(last: Pixels | undefined, next: Pixels): Uint8Array {
  const before = startFor(last, next).pixels, after = next.pixels;
  const writer = new PbfWriter();
  writer.writeVarint(next.width);
  writer.writeVarint(next.height);
  for (let at = 0; at < after.length;) {
    const from = at;
    while (at < after.length && after[at] === before[at]) at++;
    const start = at;
    while (at < after.length && after[at] !== before[at]) at++;
    writer.writeVarint(start - from);
    writer.writeBytes(new Uint8Array(after.buffer, after.byteOffset + 4 * start, 4 * (at - start)));
  }
  return writer.finish();
}

/** Changes `last` in place, if it is of the patch's size. */
export function applyPatch(last: Pixels | undefined, patch: Uint8Array): Pixels {
  const reader = new PbfReader(patch);
  const result = startFor(last, { width: reader.readVarint(), height: reader.readVarint() });
  const { pixels } = result;
  for (let at = 0; at < pixels.length;) {
    at += reader.readVarint();
    const run = reader.readBytes();
    // The pixels are premultiplied, so setting alpha to 255 draws them over black.
    for (let byte = 0; byte < run.length; byte += 4) {
      pixels[at++] = run[byte] | run[byte + 1] << 8 | run[byte + 2] << 16 | BLACK;
    }
  }
  return result;
}

function startFor(last: Pixels | undefined, { width, height }: Size): Pixels {
  if (last?.width === width && last.height === height) return last;
  return { width, height, pixels: new Int32Array(width * height).fill(BLACK) };
}

// A backdrop that a Game paints anew for each frame, told as changes to the one before. A patch is
// the size, and then runs: how many pixels to pass over, how many follow, and red, green and blue
// for each. A patch of another size than the last starts from black. It is deflated on the wire.
import type { Size } from "../../core/frame/geometry.ts";
import { WireReader, WireWriter } from "./wire.ts";

/** Red, green, blue and alpha in memory, a pixel to an integer. */
export interface Pixels extends Size {
  readonly pixels: Int32Array;
}

const BLACK = 0xff << 24;

const writer = new WireWriter();

export function writePatch(last: Pixels | undefined, next: Pixels): Uint8Array {
  const before = startFor(last, next).pixels, after = next.pixels;
  writer.unsigned(next.width);
  writer.unsigned(next.height);
  for (let at = 0; at < after.length;) {
    const from = at;
    while (at < after.length && after[at] === before[at]) at++;
    const start = at;
    while (at < after.length && after[at] !== before[at]) at++;
    writer.unsigned(start - from);
    writer.unsigned(at - start);
    for (let each = start; each < at; each++) {
      writer.byte(after[each]);
      writer.byte(after[each] >> 8);
      writer.byte(after[each] >> 16);
    }
  }
  return writer.take();
}

/** Changes `last` in place, if it is of the patch's size. */
export function applyPatch(last: Pixels | undefined, patch: Uint8Array): Pixels {
  const reader = new WireReader(patch);
  const result = startFor(last, { width: reader.unsigned(), height: reader.unsigned() });
  const { pixels } = result;
  for (let at = 0; at < pixels.length;) {
    at += reader.unsigned();
    for (let left = reader.unsigned(); left > 0; left--) {
      pixels[at++] = reader.byte() | reader.byte() << 8 | reader.byte() << 16 | BLACK;
    }
  }
  return result;
}

function startFor(last: Pixels | undefined, { width, height }: Size): Pixels {
  if (last?.width === width && last.height === height) return last;
  return { width, height, pixels: new Int32Array(width * height).fill(BLACK) };
}

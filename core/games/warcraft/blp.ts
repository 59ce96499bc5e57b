// A BLP1 picture with a palette, as all the game's buttons are. Only its largest image is read.
import { ByteReader } from "../../bytes.ts";
import type { Bitmap } from "../../ui/art.ts";

const PALETTED = 1;
const PALETTE_OFFSET = 156;
const PALETTE_BYTES = 256 * 4;
const ALPHA_BITS = [0, 1, 4, 8];
const MAX_SIDE = 1024;

export function parseBlp(bytes: Uint8Array, file: string): Bitmap {
  const reader = new ByteReader(bytes, file);
  const [tag, coding, bits] = [reader.tag(), reader.u32(), reader.u32()];
  if (tag !== "BLP1" || coding !== PALETTED || !ALPHA_BITS.includes(bits)) {
    throw reader.error("It is not a BLP1 picture with a palette", { offset: 0 });
  }
  const [width, height] = [reader.u32(), reader.u32()];
  if ([width, height].some((side) => side < 1 || side > MAX_SIDE)) {
    throw reader.error(`Its sides of ${width}x${height} are not from 1 to ${MAX_SIDE} pixels`);
  }
  reader.skip(8);
  const image = reader.u32();
  reader.skip(PALETTE_OFFSET - reader.offset);
  const bgra = reader.bytes(PALETTE_BYTES);
  reader.skip(image - reader.offset);
  const indices = reader.bytes(width * height);
  const alphas = reader.bytes(Math.ceil(indices.length * bits / 8));

  const opaque = (1 << bits) - 1;
  const rgba = new Uint8Array(indices.length * 4);
  indices.forEach((index, at) => {
    const alpha = bits === 0
      ? 255
      : (alphas[at * bits >> 3] >> at * bits % 8 & opaque) * 255 / opaque;
    rgba.set([bgra[index * 4 + 2], bgra[index * 4 + 1], bgra[index * 4], alpha], at * 4);
  });
  return { width, height, rgba };
}

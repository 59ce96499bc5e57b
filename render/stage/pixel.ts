// A pixel is red, green, blue and alpha in memory, read as one little-endian integer. The lowest
// bits of red and green make no visible difference, so they are used as these two flags.

export const LIT_GROUND = 0x001;
export const IN_SHADOW = 0x100;

const OPAQUE = 0xff << 24;

/** Each channel is from 0 up, and is cut off at 255. */
export function pixelOf(red: number, green: number, blue: number): number {
  return OPAQUE | (blue < 255 ? blue : 255) << 16 | ((green < 255 ? green : 255) & 0xfe) << 8 |
    (red < 255 ? red : 255) & 0xfe;
}

/** Lit ground, as it looks in shadow. */
export function darken(pixel: number, shade: number): number {
  return IN_SHADOW | pixelOf(
    (pixel & 255) * (shade & 255) >> 8,
    (pixel >> 8 & 255) * (shade >> 8 & 255) >> 8,
    (pixel >> 16 & 255) * (shade >> 16 & 255) >> 8,
  );
}

/** A pixel with `share` parts in 256 of another. */
export function blend(pixel: number, other: number, share: number): number {
  const rest = 256 - share;
  const redAndBlue = Math.imul(pixel & 0xff00ff, rest) + Math.imul(other & 0xff00ff, share) >>> 8;
  const green = (pixel & 0xff00) * rest + (other & 0xff00) * share >> 8;
  return OPAQUE | redAndBlue & 0xff00ff | green & 0xff00;
}

/** Whether a border between two pixels can be seen well enough to need softening. */
export function hasContrast(one: number, other: number): boolean {
  return Math.abs((one & 255) - (other & 255)) + Math.abs((one >> 8 & 255) - (other >> 8 & 255)) +
      Math.abs((one >> 16 & 255) - (other >> 16 & 255)) > 24;
}

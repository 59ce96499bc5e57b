import type { Size } from "../../frame/geometry.ts";
import type { Bitmap } from "../../ui/art.ts";

/** Stands for a pixel that is not drawn. Index 0 is a colour like any other. */
export const CLEAR = -1;

/** A picture of palette indices, row by row from the top. */
export interface IndexedPicture extends Size {
  readonly indices: Int16Array;
}

/** Colours a picture. `palette` is red, green and blue for each index, from 0 to 255. */
export function colored(picture: IndexedPicture, palette: Uint8Array): Bitmap {
  const { width, height, indices } = picture;
  const rgba = new Uint8Array(indices.length * 4);
  indices.forEach((index, at) => {
    if (index === CLEAR) return;
    rgba.set(palette.subarray(index * 3, index * 3 + 3), at * 4);
    rgba[at * 4 + 3] = 255;
  });
  return { width, height, rgba };
}

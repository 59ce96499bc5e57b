import { Buffer } from "node:buffer";
import pixelmatch from "pixelmatch";
import type { Rect } from "../core/frame/geometry.ts";
import { canvasOf, imageData, type Picture } from "./renderer.ts";
import { loadSkia, newCanvas, quickPng } from "./skia.ts";

/** How two pictures differ. */
export interface Difference {
  readonly description: string;
  /** The expected picture, faded, with each differing pixel in red. Only pictures of one size have it. */
  readonly png?: Uint8Array;
}

export async function decodePng(png: Uint8Array): Promise<Picture> {
  const skia = await loadSkia();
  using image = new skia.Image(Buffer.from(png));
  using canvas = newCanvas(skia, image);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return { width: image.width, height: image.height, rgba: canvas.toBufferSync("raw") };
}

/** Compares two PNGs pixel for pixel, except inside `ignored`. `undefined` if they are equal. */
export async function comparePngs(
  expectedPng: Uint8Array,
  actualPng: Uint8Array,
  ignored?: Rect,
): Promise<Difference | undefined> {
  if (Buffer.compare(expectedPng, actualPng) === 0) return undefined;
  const expected = await decodePng(expectedPng).catch(() => undefined);
  if (!expected) return { description: "the golden is not a PNG" };
  const actual = await decodePng(actualPng);
  const { width, height } = actual;
  if (expected.width !== width || expected.height !== height) {
    return { description: `it is ${width}x${height}, not ${expected.width}x${expected.height}` };
  }
  for (let row = 0; ignored && row < ignored.height; row++) {
    const start = ((ignored.y + row) * width + ignored.x) * 4;
    expected.rgba.set(actual.rgba.subarray(start, start + ignored.width * 4), start);
  }
  const rgba = new Uint8Array(actual.rgba.length);
  const exact = { threshold: 0, includeAA: true };
  const count = pixelmatch(expected.rgba, actual.rgba, rgba, width, height, exact);
  if (count === 0) return undefined;
  const first = actual.rgba.findIndex((level, at) => level !== expected.rgba[at]) >> 2;
  const skia = await loadSkia();
  using canvas = canvasOf(skia, imageData(skia, { width, height, rgba }));
  return {
    description: `${count} pixels differ, the first at ${first % width},${
      Math.floor(first / width)
    }`,
    png: quickPng(canvas),
  };
}

import { Buffer } from "node:buffer";
import type { Picture } from "../../render/renderer.ts";
import { loadSkia, newCanvas } from "../../render/skia.ts";

/** Decodes a PNG or a JPEG. */
export async function pixelsOf(file: Uint8Array): Promise<Picture> {
  const skia = await loadSkia();
  const image = new skia.Image(Buffer.from(file));
  using canvas = newCanvas(skia, image);
  canvas.getContext("2d").drawImage(image, 0, 0);
  const rgba = new Uint8Array(canvas.toBufferSync("raw", { premultiplied: true }));
  return { width: image.width, height: image.height, rgba };
}

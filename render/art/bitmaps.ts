// Paints a game's own bitmaps at the menu's scale.
import {
  ART_SHAPE,
  ART_TEXT,
  type ArtShapeArgs,
  type ArtTextArgs,
  type Bitmap,
  type MenuArt,
} from "../../core/ui/art.ts";
import type { Painter, Painters } from "../painter.ts";

export function artPainters({ shapes, fonts }: MenuArt): Painters {
  return {
    [ART_SHAPE]: painterOf(({ name, look }: ArtShapeArgs) => shapes[name]![look]!.bitmap),
    [ART_TEXT]: painterOf(({ face, text, color, brightness }: ArtTextArgs) =>
      fonts![face]!.draw(text, parseInt(color.slice(1), 16), brightness)
    ),
  };
}

/**
 * Repeats each pixel a whole number of times, and smooths only the rest of the way. So a whole
 * scale is exact, and any other is sharp and even.
 */
function painterOf<Args>(bitmapOf: (args: Args) => Bitmap): Painter {
  return (context, { width, height, args }) => {
    const bitmap = bitmapOf(args);
    const times = Math.max(1, Math.round(height / bitmap.height));
    const image = context.createImageData(bitmap.width * times, bitmap.height * times);
    const from = new Uint32Array(
      bitmap.rgba.buffer,
      bitmap.rgba.byteOffset,
      bitmap.rgba.length / 4,
    );
    const to = new Uint32Array(image.data.buffer, image.data.byteOffset, image.data.length / 4);
    for (let y = 0, at = 0; y < image.height; y++) {
      const row = Math.floor(y / times) * bitmap.width;
      for (let x = 0; x < image.width; x++) to[at++] = from[row + Math.floor(x / times)];
    }
    if (image.width === width && image.height === height) return context.putImageData(image, 0, 0);
    context.imageSmoothingQuality = "medium";
    context.drawImage(image, 0, 0, width, height);
  };
}

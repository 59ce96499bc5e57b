import { Buffer } from "node:buffer";
import { InputError } from "../core/errors.ts";
import { fit, LARGEST_SIZE, type Size } from "../core/frame/geometry.ts";
import { shapeSprite } from "../core/frame/sprite.ts";
import type { Scene } from "../core/session/game.ts";
import type { Painters } from "./painter.ts";
import { loadSkia } from "./skia.ts";

const PAINTER = "intermission:backdrop";

/** A user's picture, as a scene that shows all of it and the painter that the scene names. */
export async function loadBackdrop(
  bytes: Uint8Array,
  file: string,
): Promise<{ painters: Painters; scene(size: Size): Scene }> {
  const refusal = (problem: string) =>
    new InputError(problem, { at: { file }, cure: "Give a PNG, JPEG, WebP or BMP screenshot" });
  const image = await (await loadSkia()).loadImage(Buffer.from(bytes)).catch(() => {
    throw refusal("It is not a picture that can be read");
  });
  if (image.width * image.height > LARGEST_SIZE.width * LARGEST_SIZE.height) {
    throw refusal(`At ${image.width}x${image.height} it is larger than any display`);
  }
  return {
    painters: {
      [PAINTER](context, { width, height }) {
        context.imageSmoothingQuality = "high";
        context.drawImage(image, 0, 0, width, height);
      },
    },
    scene(size) {
      const rect = fit(image.width / image.height, size);
      return { backdrop: { kind: "picture", sprite: shapeSprite(PAINTER, rect), at: rect } };
    },
  };
}

import { LRUCache } from "lru-cache";
import type { Buffer } from "node:buffer";
import type { Canvas, Image } from "skia-canvas";
import { InputError } from "../core/errors.ts";
import { LARGEST_SIZE } from "../core/frame/geometry.ts";
import type { ShapeSprite, Sprite } from "../core/frame/sprite.ts";
import { suggest } from "../core/suggest.ts";
import { MissingFontError } from "./missing_font.ts";
import type { Painters } from "./painter.ts";
import { newCanvas, quickPng, type Skia } from "./skia.ts";
import { Typesetter } from "./text.ts";

/** A sprite's pixels, and their offset from where the sprite is placed. */
export interface SpriteImage {
  readonly png: Uint8Array;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Set if a character of its text is drawn as a box. */
  readonly missingFont?: MissingFontError;
}

type Entry = SpriteImage & { image?: Image };

const CACHE_BYTES = 160 * 1024 * 1024;
const CACHE_SPRITES = 8192;

/** Rasterises each sprite once. A PNG and a viewer are given the same bytes. */
export class SpriteCache {
  readonly typesetter: Typesetter;
  readonly #skia: Skia;
  readonly #painters: Painters;
  readonly #entries = new LRUCache<string, Entry>({
    max: CACHE_SPRITES,
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ width, height, png }) => width * height * 4 + png.length,
    dispose: (entry) => entry.image?.dispose(),
  });
  #lastPixels?: { readonly key: string; readonly pixels: Int32Array };

  constructor(skia: Skia, painters: Painters) {
    this.#skia = skia;
    this.#painters = painters;
    this.typesetter = new Typesetter(skia);
  }

  image(sprite: Sprite): SpriteImage {
    return this.#entry(sprite);
  }

  /** The sprite for a picture or a video, which never holds a box. Valid until the next call. */
  decoded(sprite: Sprite): SpriteImage & { readonly image: Image } {
    const entry = this.#entry(sprite);
    if (entry.missingFont) throw entry.missingFont;
    entry.image ??= new this.#skia.Image(entry.png as Buffer);
    return entry as Required<Entry>;
  }

  /** A shape's premultiplied pixels. Only the last is kept, for a room's other viewers. */
  pixels(sprite: ShapeSprite): Int32Array {
    if (this.#lastPixels?.key !== sprite.key) {
      using canvas = this.#paint(sprite);
      const raw = canvas.toBufferSync("raw", { premultiplied: true });
      const pixels = new Int32Array(raw.buffer, raw.byteOffset, raw.length / 4);
      this.#lastPixels = { key: sprite.key, pixels };
    }
    return this.#lastPixels.pixels;
  }

  #entry(sprite: Sprite): Entry {
    let entry = this.#entries.get(sprite.key);
    if (!entry) {
      const { canvas, left, top } = sprite.kind === "text"
        ? this.typesetter.draw(sprite)
        : { canvas: this.#paint(sprite), left: 0, top: 0 };
      const { width, height } = canvas;
      const missingFont = this.#missingFont(sprite);
      entry = { png: quickPng(canvas), left, top, width, height, missingFont };
      canvas.dispose();
      this.#entries.set(sprite.key, entry);
    }
    return entry;
  }

  #missingFont(sprite: Sprite): MissingFontError | undefined {
    if (sprite.kind !== "text") return undefined;
    const character = this.typesetter.missingIn(sprite);
    return character === undefined ? undefined : new MissingFontError(character, sprite.text);
  }

  #paint(sprite: ShapeSprite): Canvas {
    if (!Object.hasOwn(this.#painters, sprite.painter)) {
      throw new InputError(`No painter is named "${sprite.painter}"`, {
        cure: `Add it to the Game's painters. ${
          suggest(sprite.painter, Object.keys(this.#painters))
        }`,
      });
    }
    if (!(sprite.width <= LARGEST_SIZE.width && sprite.height <= LARGEST_SIZE.height)) {
      throw new InputError(
        `A "${sprite.painter}" sprite of ${sprite.width}x${sprite.height} is larger than any display`,
      );
    }
    const canvas = newCanvas(this.#skia, sprite);
    this.#painters[sprite.painter](canvas.getContext("2d"), sprite);
    return canvas;
  }
}

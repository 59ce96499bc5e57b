import { deflateSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { ShapeSprite } from "../../core/frame/sprite.ts";
import { type Pixels, writePatch } from "./patch.ts";

/** A backdrop that comes back within this many changes is taken to be part of a loop. */
const REMEMBERED_KEYS = 16;

/** Finds the backdrops that a Game repaints for each frame, and makes one viewer's patches. */
export class BackdropPatcher {
  /** Counts the patches, so that a draw list changes with each. */
  count = 0;

  readonly #pixelsOf: (sprite: ShapeSprite) => Int32Array;
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_KEYS });
  #lastSprite?: ShapeSprite;
  /** The viewer's picture after the patches so far. */
  #patched?: Pixels & { readonly key: string };

  constructor(pixelsOf: (sprite: ShapeSprite) => Int32Array) {
    this.#pixelsOf = pixelsOf;
  }

  /**
   * Says whether a backdrop is shown by patching, and sends the patch if it needs one. One that is
   * new in size or painter, or is part of a loop, is better sent as a sprite, which the viewer keeps.
   */
  show(sprite: ShapeSprite, send: (patch: Uint8Array) => void): boolean {
    const { key, painter, width, height } = sprite, last = this.#lastSprite;
    const seen = this.#seen.has(key);
    this.#lastSprite = sprite;
    this.#seen.set(key, true);
    if (key === this.#patched?.key) return true;
    if (seen || last?.painter !== painter || last.width !== width || last.height !== height) {
      return false;
    }

    const next = { key, width, height, pixels: this.#pixelsOf(sprite) };
    send(deflateSync(writePatch(this.#patched, next), { level: 2 }));
    this.#patched = next;
    this.count++;
    return true;
  }
}

import type { Frame } from "../../core/frame/frame.ts";
import type { Sprite } from "../../core/frame/sprite.ts";
import type { SpriteImage } from "../../render/sprites.ts";
import { listOf } from "./draw_list.ts";
import { sameList } from "./list_diff.ts";
import { EMPTY_LIST, encodeUpdate, type NumberedSprite, type SpriteChanges } from "./updates.ts";

/** What a viewer is asked to keep, beyond what its current frame needs. */
const KEPT_BYTES = 96 * 1024 * 1024;
const KEPT_SPRITES = 2048;

/** Evicting down to this share of the budget keeps the search for old sprites rare. */
const AFTER_EVICTION = 0.75;

interface Held {
  readonly id: number;
  readonly bytes: number;
  /** The last frame that drew it or might have. */
  usedAt: number;
}

/** Knows what one viewer holds and shows, and so sends it only what has changed. */
export class FrameEncoder {
  readonly #imageOf: (sprite: Sprite) => SpriteImage;
  readonly #held = new Map<string, Held>();
  readonly #freeIds: number[] = [];
  #heldBytes = 0;
  #added: NumberedSprite[] = [];
  #frames = 0;
  #frame?: Frame;
  #shown = EMPTY_LIST;

  constructor(imageOf: (sprite: Sprite) => SpriteImage) {
    this.#imageOf = imageOf;
  }

  /** Sends the frame if it looks different, and only then spends time on what a hover would need. */
  encode(frame: Frame, send: (update: Uint8Array) => void): void {
    if (frame === this.#frame) return;
    this.#frame = frame;
    this.#frames++;

    const list = listOf(frame, this.#idOf);
    if (!sameList(list, this.#shown)) {
      send(encodeUpdate({ kind: "frame", list, ...this.#changes([]) }, this.#shown));
      this.#shown = list;
    }
    frame.upcoming.forEach(this.#idOf);
    const evicted = this.#evict();
    if (evicted.length + this.#added.length > 0) {
      send(encodeUpdate({ kind: "sprites", ...this.#changes(evicted) }));
    }
  }

  readonly #idOf = (sprite: Sprite): number => {
    let held = this.#held.get(sprite.key);
    if (!held) {
      const { png, left, top, width, height } = this.#imageOf(sprite);
      held = { id: this.#freeIds.pop() ?? this.#held.size, bytes: width * height * 4, usedAt: 0 };
      this.#held.set(sprite.key, held);
      this.#heldBytes += held.bytes;
      this.#added.push({ id: held.id, left, top, png });
    }
    held.usedAt = this.#frames;
    return held.id;
  };

  #changes(evicted: number[]): SpriteChanges {
    const added = this.#added;
    this.#added = [];
    return { evicted, added };
  }

  /** Forgets the sprites that have gone unused for longest, but none that this frame needs. */
  #evict(): number[] {
    const over = (share: number) =>
      this.#heldBytes > KEPT_BYTES * share || this.#held.size > KEPT_SPRITES * share;
    const evicted: number[] = [];
    if (!over(1)) return evicted;
    const unused = [...this.#held].filter(([, { usedAt }]) => usedAt < this.#frames);
    for (const [key, { id, bytes }] of unused.sort(([, a], [, b]) => a.usedAt - b.usedAt)) {
      if (!over(AFTER_EVICTION)) break;
      this.#held.delete(key);
      this.#heldBytes -= bytes;
      this.#freeIds.push(id);
      evicted.push(id);
    }
    return evicted;
  }
}

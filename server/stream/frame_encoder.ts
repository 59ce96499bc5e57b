import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import type { Frame } from "../../core/frame/frame.ts";
import type { Sprite } from "../../core/frame/sprite.ts";
import type { StageSet } from "../../core/frame/stage_set.ts";
import type { Renderer } from "../../render/renderer.ts";
import { toDrawList } from "./draw_list.ts";
import { sameList } from "./list_diff.ts";
import { BackdropPatcher } from "./patcher.ts";
import { writeSet } from "./set_format.ts";
import { type Asset, type AssetChanges, EMPTY_LIST, encodeUpdate } from "./updates.ts";

/** What a viewer is asked to keep, beyond what its current frame needs. */
const KEPT_BYTES = 96 * 1024 * 1024;
const KEPT_SPRITES = 2048;

/** Evicting down to this share of the budget keeps the search for old sprites rare. */
const AFTER_EVICTION = 0.75;

type SpriteSource = Pick<Renderer, "spriteImage" | "spritePixels">;

interface Held {
  readonly id: number;
  readonly bytes: number;
  /** The last frame that drew it, or listed it as upcoming. */
  usedAt: number;
}

/** Tracks one viewer's sprites and last frame, so that it is sent only what has changed. */
export class FrameEncoder {
  readonly #renderer: SpriteSource;
  readonly #patcher: BackdropPatcher;
  readonly #held = new Map<string, Held>();
  readonly #freeIds: number[] = [];
  #heldBytes = 0;
  #added: Asset[] = [];
  #frames = 0;
  #frame?: Frame;
  #shown = EMPTY_LIST;

  constructor(renderer: SpriteSource) {
    this.#renderer = renderer;
    this.#patcher = new BackdropPatcher((sprite) => renderer.spritePixels(sprite));
  }

  /** Sends the frame if it has changed, and then the sprites that a hover would show. */
  encode(frame: Frame, send: (update: Uint8Array) => void): void {
    if (frame === this.#frame) return;
    this.#frame = frame;
    this.#frames++;

    const { backdrop } = frame;
    const patched = backdrop.kind === "picture" && !this.#held.has(backdrop.sprite.key) &&
      this.#patcher.show(
        backdrop.sprite,
        (bytes) => this.#added.push({ id: 0, kind: "patch", left: 0, top: 0, bytes }),
      );
    const list = toDrawList(frame, this.#idOf, patched ? this.#patcher.count : undefined);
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

  readonly #idOf = (asset: Sprite | StageSet): number => {
    const key = "key" in asset ? asset.key : encodedSet(asset).key;
    let held = this.#held.get(key);
    if (!held) {
      const id = this.#freeIds.pop() ?? this.#held.size;
      held = { id, bytes: this.#add(id, asset), usedAt: 0 };
      this.#held.set(key, held);
      this.#heldBytes += held.bytes;
    }
    held.usedAt = this.#frames;
    return held.id;
  };

  /** Adds an asset to the next update, and returns the memory that the viewer needs for it. */
  #add(id: number, asset: Sprite | StageSet): number {
    if ("key" in asset) {
      const { png, left, top, width, height } = this.#renderer.spriteImage(asset);
      this.#added.push({ id, kind: "sprite", left, top, bytes: png });
      return width * height * 4;
    }
    const { bytes } = encodedSet(asset);
    this.#added.push({ id, kind: "set", left: 0, top: 0, bytes });
    return bytes.length;
  }

  #changes(evicted: number[]): AssetChanges {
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

const encodedSets = new WeakMap<StageSet, { readonly key: string; readonly bytes: Uint8Array }>();

/**
 * A set's key is a hash of its content, so a reloaded map with the same scenery is not sent again.
 */
function encodedSet(set: StageSet): { readonly key: string; readonly bytes: Uint8Array } {
  if (!encodedSets.has(set)) {
    const bytes = deflateSync(writeSet(set), { level: 3 });
    encodedSets.set(set, { key: createHash("sha256").update(bytes).digest("hex"), bytes });
  }
  return encodedSets.get(set)!;
}

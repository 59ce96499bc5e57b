// The binary messages from the server to a viewer. Each begins with a byte that gives its kind.
import type { DrawList } from "./draw_list.ts";
import { readChanges, writeChanges } from "./list_diff.ts";
import { WireReader, WireWriter } from "./wire.ts";

/** Something that a viewer keeps, and that a draw list names by its number. */
export interface Asset {
  readonly id: number;
  /** A sprite's bytes are a PNG. See set_format.ts and patch.ts for the others. A patch is not kept. */
  readonly kind: "sprite" | "set" | "patch";
  /** The offset of a sprite's pixels from where it is placed. */
  readonly left: number;
  readonly top: number;
  readonly bytes: Uint8Array;
}

/** What a viewer is to forget, and then what it is to keep. */
export interface SpriteChanges {
  readonly evicted: readonly number[];
  readonly added: readonly Asset[];
}

/** One coded picture of a movie. Any picture but a key needs those since the last key. */
export interface CodedPicture {
  readonly atMs: number;
  readonly key: boolean;
  readonly data: Uint8Array;
}

/** Times are session time. */
export type Update =
  | SpriteChanges & { readonly kind: "frame"; readonly list: DrawList }
  | SpriteChanges & { readonly kind: "sprites" }
  | { readonly kind: "sound"; readonly atMs: number; readonly pcm: Int16Array }
  | CodedPicture & { readonly kind: "picture" };

const KINDS: readonly Update["kind"][] = ["frame", "sprites", "sound", "picture"];

const ASSET_KINDS: readonly Asset["kind"][] = ["sprite", "set", "patch"];

export const EMPTY_LIST: DrawList = new Int32Array();

const writer = new WireWriter();

/** `shown` is the list of the last frame that this viewer was sent. */
export function encodeUpdate(update: Update, shown: DrawList = EMPTY_LIST): Uint8Array {
  writer.byte(KINDS.indexOf(update.kind));
  switch (update.kind) {
    case "frame":
      writeSprites(update);
      writeChanges(writer, shown, update.list);
      break;
    case "sprites":
      writeSprites(update);
      break;
    case "sound":
      writer.float(update.atMs);
      writer.block(new Uint8Array(update.pcm.buffer, update.pcm.byteOffset, update.pcm.byteLength));
      break;
    case "picture":
      writer.float(update.atMs);
      writer.byte(Number(update.key));
      writer.block(update.data);
      break;
  }
  return writer.take();
}

function writeSprites({ evicted, added }: SpriteChanges): void {
  writer.unsigned(evicted.length);
  for (const id of evicted) writer.unsigned(id);
  writer.unsigned(added.length);
  for (const { id, kind, left, top, bytes } of added) {
    writer.unsigned(id);
    writer.byte(ASSET_KINDS.indexOf(kind));
    writer.signed(left);
    writer.signed(top);
    writer.block(bytes);
  }
}

/** Reads the updates of one socket, in order. */
export class UpdateDecoder {
  #shown = EMPTY_LIST;

  decode(bytes: Uint8Array): Update {
    const reader = new WireReader(bytes);
    const kind = KINDS.at(reader.byte());
    switch (kind) {
      case "frame":
        return {
          kind,
          ...readSprites(reader),
          list: this.#shown = readChanges(reader, this.#shown),
        };
      case "sprites":
        return { kind, ...readSprites(reader) };
      case "sound": {
        const atMs = reader.float();
        // The copy is aligned, as an Int16Array must be.
        const { buffer } = new Uint8Array(reader.block());
        return { kind, atMs, pcm: new Int16Array(buffer, 0, buffer.byteLength >> 1) };
      }
      case "picture":
        return { kind, atMs: reader.float(), key: reader.byte() === 1, data: reader.block() };
      case undefined:
        throw reader.fault("No update is of this kind");
    }
  }
}

function readSprites(reader: WireReader): SpriteChanges {
  return {
    evicted: reader.many(() => reader.unsigned()),
    added: reader.many(() => ({
      id: reader.unsigned(),
      kind: ASSET_KINDS[reader.byte()],
      left: reader.signed(),
      top: reader.signed(),
      bytes: reader.block(),
    })),
  };
}

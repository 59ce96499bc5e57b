// The binary messages from the server to a viewer. Each begins with a byte that gives its kind.
import { PbfReader, PbfWriter } from "pbf";
import { InputError } from "../../core/errors.ts";
import type { DrawList } from "./draw_list.ts";
import { readChanges, writeChanges } from "./list_diff.ts";

/** Something that a viewer keeps, and that a draw list names by its number. */
export interface Asset {
  readonly id: number;
  /** A sprite's bytes are a PNG. For the others, see set_format.ts and patch.ts. */
  readonly kind: "sprite" | "set" | "patch";
  /** The offset of a sprite's pixels from where it is placed. */
  readonly left: number;
  readonly top: number;
  readonly bytes: Uint8Array;
}

/** What a viewer is to forget, and then what it is to keep. */
export interface AssetChanges {
  readonly evicted: readonly number[];
  readonly added: readonly Asset[];
}

/** One encoded picture of a movie. Unless it is a key frame, it needs all since the last one. */
export interface CodedPicture {
  readonly atMs: number;
  readonly key: boolean;
  readonly data: Uint8Array;
}

/** Times are session time. */
export type Update =
  | AssetChanges & { readonly kind: "frame"; readonly list: DrawList }
  | AssetChanges & { readonly kind: "sprites" }
  | { readonly kind: "sound"; readonly atMs: number; readonly pcm: Int16Array }
  | CodedPicture & { readonly kind: "picture" };

const KINDS: readonly Update["kind"][] = ["frame", "sprites", "sound", "picture"];

const ASSET_KINDS: readonly Asset["kind"][] = ["sprite", "set", "patch"];

export const EMPTY_LIST: DrawList = new Int32Array();

/** `shown` is the list of the last frame that this viewer was sent. */
export function encodeUpdate(update: Update, shown: DrawList = EMPTY_LIST): Uint8Array {
  const writer = new PbfWriter();
  writer.writeVarint(KINDS.indexOf(update.kind));
  switch (update.kind) {
    case "frame":
      writeAssets(writer, update);
      writeChanges(writer, shown, update.list);
      break;
    case "sprites":
      writeAssets(writer, update);
      break;
    case "sound":
      writer.writeDouble(update.atMs);
      writer.writeBytes(
        new Uint8Array(update.pcm.buffer, update.pcm.byteOffset, update.pcm.byteLength),
      );
      break;
    case "picture":
      writer.writeDouble(update.atMs);
      writer.writeVarint(Number(update.key));
      writer.writeBytes(update.data);
      break;
  }
  return writer.finish();
}

function writeAssets(writer: PbfWriter, { evicted, added }: AssetChanges): void {
  writer.writeVarint(evicted.length);
  for (const id of evicted) writer.writeVarint(id);
  writer.writeVarint(added.length);
  for (const { id, kind, left, top, bytes } of added) {
    writer.writeVarint(id);
    writer.writeVarint(ASSET_KINDS.indexOf(kind));
    writer.writeSVarint(left);
    writer.writeSVarint(top);
    writer.writeBytes(bytes);
  }
}

/** Reads the updates of one socket, in order. */
export class UpdateDecoder {
  #shown = EMPTY_LIST;

  decode(bytes: Uint8Array): Update {
    const reader = new PbfReader(bytes);
    try {
      return this.#read(reader);
    } catch (cause) {
      throw new InputError("It is damaged", { at: { file: "update", offset: reader.pos }, cause });
    }
  }

  #read(reader: PbfReader): Update {
    const kind = KINDS.at(reader.readVarint());
    switch (kind) {
      case "frame":
        return {
          kind,
          ...readAssets(reader),
          list: this.#shown = readChanges(reader, this.#shown),
        };
      case "sprites":
        return { kind, ...readAssets(reader) };
      case "sound": {
        const atMs = reader.readDouble();
        // The copy is aligned, as an Int16Array must be.
        const { buffer } = new Uint8Array(reader.readBytes());
        return { kind, atMs, pcm: new Int16Array(buffer, 0, buffer.byteLength >> 1) };
      }
      case "picture":
        return {
          kind,
          atMs: reader.readDouble(),
          key: reader.readVarint() === 1,
          data: reader.readBytes(),
        };
      case undefined:
        throw new RangeError("No update is of this kind");
    }
  }
}

function readAssets(reader: PbfReader): AssetChanges {
  return {
    evicted: readMany(reader, () => reader.readVarint()),
    added: readMany(reader, () => ({
      id: reader.readVarint(),
      kind: ASSET_KINDS[reader.readVarint()],
      left: reader.readSVarint(),
      top: reader.readSVarint(),
      bytes: reader.readBytes(),
    })),
  };
}

/** A count, and that many items. A count that is too high ends in an error at the last byte. */
function readMany<T>(reader: PbfReader, read: () => T): T[] {
  const items = [];
  for (let left = reader.readVarint(); left > 0; left--) items.push(read());
  return items;
}

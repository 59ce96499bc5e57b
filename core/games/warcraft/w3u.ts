// war3map.w3u and war3mapSkin.w3u: how a map changes the game's unit types, and the types it adds.
import { ByteReader } from "../../bytes.ts";

export interface UnitChanges {
  /** Four characters, such as `hfoo`. */
  readonly id: string;
  /** The game's type that it starts from. */
  readonly base: string;
  /** By field id, such as `unam`. */
  readonly fields: ReadonlyMap<string, string | number>;
}

const NO_ID = "\0\0\0\0";
const INTEGER = 0, TEXT = 3;
/** From this version, an object has a set of changes for each kind of graphics. */
const VERSION_WITH_SETS = 3;

export function parseUnitChanges(bytes: Uint8Array, file: string): UnitChanges[] {
  const reader = new ByteReader(bytes, file);
  const decoder = new TextDecoder();
  const version = reader.i32();
  if (version < 1 || version > VERSION_WITH_SETS) {
    throw reader.error(`Its version is ${version}, and only 1 to 3 are known`, { offset: 0 });
  }

  function readChange(): [string, string | number] {
    const field = reader.tag();
    const type = reader.u32();
    if (type > TEXT) throw reader.error(`A value has the unknown type ${type}`);
    const value = type === TEXT
      ? decoder.decode(reader.zeroTerminated())
      : type === INTEGER
      ? reader.i32()
      : reader.f32();
    reader.skip(4); // The object's id again, or zero.
    return [field, value];
  }

  function readSet(): [string, string | number][] {
    reader.skip(4); // Flags.
    return reader.list(readChange);
  }

  function readObject(): UnitChanges {
    const [base, id] = [reader.tag(), reader.tag()];
    const changes = version < VERSION_WITH_SETS
      ? reader.list(readChange)
      : reader.list(readSet).flat();
    return { id: id === NO_ID ? base : id, base, fields: new Map(changes) };
  }

  return [...reader.list(readObject), ...reader.list(readObject)];
}

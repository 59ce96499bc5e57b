// war3map.doo: the trees, rocks, gates and other things placed in the editor.
import { ByteReader } from "../../../bytes.ts";
import { InputError } from "../../../errors.ts";
import type { Vector } from "../../../frame/stage_set.ts";
import { checkObjectCount } from "../../../stage/limits.ts";

export interface Doodad extends Vector {
  /** Its type, such as `LTlt`. */
  readonly id: string;
  /** In radians. */
  readonly facing: number;
  readonly scale: Vector;
  /** In percent. At 0 it is destroyed. */
  readonly life: number;
  /** Whether the map's script makes it again with `CreateDestructable`, to keep it in a variable. */
  readonly scripted: boolean;
}

const NOT_SCRIPTED = 2;
const ITEM_BYTES = 8;
const SPECIAL_DOODAD_BYTES = 16;

export function parseDoodads(bytes: Uint8Array, file: string): Doodad[] {
  // Newer editors add a skin to each doodad, and no version number says so.
  try {
    return parseLayout(bytes, file, false);
  } catch (withoutSkins) {
    try {
      return parseLayout(bytes, file, true);
    } catch (withSkins) {
      throw withSkins instanceof InputError ? withoutSkins : withSkins;
    }
  }
}

function parseLayout(bytes: Uint8Array, file: string, skins: boolean): Doodad[] {
  const reader = new ByteReader(bytes, file);
  if (reader.tag() !== "W3do") throw reader.error("It is not a doodad file", { offset: 0 });
  const version = reader.i32();
  if (version < 6 || version > 8) {
    throw reader.error(`Its version is ${version}, and only 6 to 8 are known`, { offset: 4 });
  }
  reader.skip(4); // The subversion.
  let count = 0;
  const doodads = reader.list(() => {
    checkObjectCount(++count, file);
    return readDoodad(reader, version, skins);
  });
  reader.skip(4); // The version of the special doodads, which are pieces of cliff.
  reader.skip(reader.u32() * SPECIAL_DOODAD_BYTES);
  if (reader.remaining > 0) throw reader.error(`${reader.remaining} bytes follow the last doodad`);
  return doodads;
}

function readDoodad(reader: ByteReader, version: number, skins: boolean): Doodad {
  const id = reader.tag();
  reader.skip(4); // The variation.
  const x = reader.f32(), y = reader.f32(), z = reader.f32(), facing = reader.f32();
  const scale = { x: reader.f32(), y: reader.f32(), z: reader.f32() };
  if (skins) reader.skip(4);
  const scripted = version >= 7 && (reader.u8() & NOT_SCRIPTED) === 0;
  const life = reader.u8();
  if (version >= 8) {
    reader.skip(4); // The table of items that it drops, or else these sets of items.
    for (let sets = reader.u32(); sets > 0; sets--) reader.skip(reader.u32() * ITEM_BYTES);
  }
  reader.skip(4); // The editor's serial number.
  return { id, x, y, z, facing, scale, life, scripted };
}

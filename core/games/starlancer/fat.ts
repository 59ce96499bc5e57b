import { ByteReader } from "../../bytes.ts";

const ENTRY_BYTES = 12;

/** One sound of a .fat sound bank, counted from 0. It is a whole WAVE file. */
export function soundInBank(bytes: Uint8Array, file: string, index: number): Uint8Array {
  const reader = new ByteReader(bytes, file);
  if (reader.tag() !== "2.00") throw reader.error("It is not a sound bank", { offset: 0 });
  if (index >= reader.u32()) throw reader.error(`There is no sound ${index}`, { offset: 4 });
  reader.skip(index * ENTRY_BYTES);
  const [offset, size] = [reader.u32(), reader.u32()];
  reader.offset = 0;
  reader.skip(offset);
  return reader.bytes(size);
}

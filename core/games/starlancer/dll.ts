// The string table of a 32-bit Windows DLL. The file is only read, never loaded.
import { ByteReader, latin1 } from "../../bytes.ts";

const PE32 = 0x10b;
const SECTION_BYTES = 40;
const STRING_TABLE_TYPE = 6;
const STRINGS_PER_BLOCK = 16;
/** In a directory's entry, the top bit of the offset says that it leads to another directory. */
const OFFSET_MASK = 0x7fffffff;
/** The game keeps no more of a string. */
const MAX_CHARACTERS = 998;

const UTF_16 = new TextDecoder("utf-16le");

/** Returns the function that reads a string by its id. A missing string is `""`. */
export function openDllStrings(bytes: Uint8Array, file: string): (id: number) => string {
  const at = (offset: number) => {
    const reader = new ByteReader(bytes, file);
    reader.skip(offset);
    return reader;
  };
  const header = latin1(bytes.subarray(0, 2)) === "MZ" ? at(0x3c).u32() : undefined;
  if (header === undefined || at(header).tag() !== "PE\0\0" || at(header + 24).u16() !== PE32) {
    throw at(0).error("It is not a 32-bit Windows DLL");
  }
  const firstSection = header + 24 + at(header + 20).u16();
  const sections = Array.from({ length: at(header + 6).u16() }, (_, index) => {
    const reader = at(firstSection + index * SECTION_BYTES + 12);
    return { address: reader.u32(), size: reader.u32(), offset: reader.u32() };
  });
  /** Where in the file an address of the loaded DLL is. */
  const offsetOf = (address: number) => {
    const section = sections.find((it) => address >= it.address && address < it.address + it.size);
    if (!section) throw at(header).error("It has no resources, or they lie outside the file");
    return address - section.address + section.offset;
  };

  const root = offsetOf(at(header + 136).u32());
  /** What a resource directory's entry leads to. Without an id, the first entry is taken. */
  const descend = (directory: number | undefined, id?: number) => {
    if (directory === undefined) return undefined;
    const reader = at(directory + 12);
    for (let left = reader.u16() + reader.u16(); left > 0; left--) {
      const [name, offset] = [reader.u32(), reader.u32()];
      if (id === undefined || name === id) return root + (offset & OFFSET_MASK);
    }
  };
  const blocks = descend(root, STRING_TABLE_TYPE);
  if (blocks === undefined) throw at(root).error("It has no string table");

  return (id) => {
    const leaf = descend(descend(blocks, Math.floor(id / STRINGS_PER_BLOCK) + 1));
    if (leaf === undefined) return "";
    const reader = at(offsetOf(at(leaf).u32()));
    for (let before = id % STRINGS_PER_BLOCK; before > 0; before--) reader.skip(reader.u16() * 2);
    return UTF_16.decode(reader.bytes(Math.min(reader.u16(), MAX_CHARACTERS) * 2));
  };
}

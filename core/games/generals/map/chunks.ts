import { ByteReader, latin1 } from "../../../bytes.ts";

export interface Chunk {
  readonly name: string;
  readonly version: number;
  /** Where its header starts. */
  readonly offset: number;
}

export type Dictionary = Map<string, string | number>;

/** Turns the bytes of a name or a label into text. */
export type Decode = (bytes: Uint8Array) => string;

const VALUE_TYPES = ["flag", "int", "real", "string", "unicode"] as const;

/** The last version of each chunk that Zero Hour writes. Later games kept the container. */
const NEWEST_VERSIONS = new Map([
  ["SidesList", 3],
  ["ScriptGroup", 2],
  ["Script", 2],
  ["Condition", 4],
  ["ScriptAction", 2],
  ["ScriptActionFalse", 2],
  ["HeightMapData", 4],
  ["BlendTileData", 8],
  ["Object", 3],
  ["PolygonTriggers", 4],
  ["GlobalLighting", 3],
]);

/** Reads the container of maps and script files: a table of names, then nested, named chunks. */
export class ChunkReader extends ByteReader {
  /** The names of chunks, dictionary keys, conditions and actions, by their ids. */
  readonly names = new Map<number, string>();
  readonly #decode: Decode;

  constructor(bytes: Uint8Array, file: string, decode: Decode = latin1) {
    super(bytes, file);
    this.#decode = decode;
    if (bytes.length < 4 || this.tag() !== "CkMp") {
      throw this.error("It is not a Generals map or script file", {
        offset: 0,
        cure: "Give a .map or .scb that WorldBuilder saved",
      });
    }
    this.list(() => {
      const name = latin1(this.bytes(this.u8()));
      this.names.set(this.u32(), name);
    });
  }

  /** Calls `read` for each chunk up to the end of the present one, confined to its payload. */
  eachChunk(read: (chunk: Chunk) => void): void {
    while (this.remaining > 0) {
      const chunk = {
        offset: this.offset,
        name: this.names.get(this.u32()) ?? "",
        version: this.u16(),
      };
      this.within(this.u32(), () => read(chunk));
    }
  }

  /** Reads the chunks that are named here, and passes over the rest. */
  children(readers: Readonly<Record<string, (chunk: Chunk) => void>>): void {
    this.eachChunk((chunk) => {
      const { name, version, offset } = chunk;
      if (!Object.hasOwn(readers, name)) return;
      if (version > (NEWEST_VERSIONS.get(name) ?? Infinity)) {
        throw this.error(`${name} version ${version} belongs to a later game`, {
          offset,
          cure: "Only the maps of Generals and Zero Hour can be read",
        });
      }
      readers[name](chunk);
    });
  }

  /** A coordinate or an angle. One that is not a finite number is taken as 0. */
  real(): number {
    const value = this.f32();
    return Number.isFinite(value) ? value : 0;
  }

  flag(): boolean {
    return this.u8() !== 0;
  }

  /** A string, which is in the code page of whoever wrote the map. */
  string(): string {
    const length = this.u16();
    return length === 0 ? "" : this.#decode(this.bytes(length));
  }

  skipString(): void {
    this.skip(this.u16());
  }

  /** The name in a key. Its low byte is a type, which only a dictionary needs. */
  keyName(): string {
    return this.names.get(this.u32() >>> 8) ?? "";
  }

  /** Reads a dictionary. Of its strings and whole numbers, it keeps those whose keys are `wanted`. */
  dictionary(wanted: (key: string) => boolean = () => false): Dictionary {
    const values: Dictionary = new Map();
    for (let left = this.u16(); left > 0; left--) {
      const { offset } = this;
      const word = this.u32();
      const type = VALUE_TYPES[word & 0xff];
      const key = this.names.get(word >>> 8) ?? "";
      if (!type) {
        throw this.error(`A dictionary has a value of the unknown type ${word & 0xff}`, { offset });
      }
      if (type === "real") this.skip(4);
      else if (type === "unicode") this.skip(this.u16() * 2);
      else if (!wanted(key)) this.skip(type === "flag" ? 1 : type === "int" ? 4 : this.u16());
      else {values.set(
          key,
          type === "flag" ? this.u8() : type === "int" ? this.i32() : this.string(),
        );}
    }
    return values;
  }
}

/** The string under a key, or an empty one. */
export function textIn(dictionary: Dictionary, key: string): string {
  const value = dictionary.get(key);
  return typeof value === "string" ? value : "";
}

/** The number under a key, if there is one. */
export function numberIn(dictionary: Dictionary, key: string): number | undefined {
  const value = dictionary.get(key);
  return typeof value === "number" ? value : undefined;
}

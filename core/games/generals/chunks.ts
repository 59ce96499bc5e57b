import { ByteReader, latin1 } from "../../bytes.ts";

export interface Chunk {
  readonly name: string;
  readonly version: number;
  /** Where its header starts. */
  readonly offset: number;
}

/** Reads the container of maps and script files: a table of names, then nested, named chunks. */
export class ChunkReader extends ByteReader {
  /** The names of chunks, dictionary keys, conditions and actions, by their ids. */
  readonly names = new Map<number, string>();

  constructor(bytes: Uint8Array, file: string) {
    super(bytes, file);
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

  flag(): boolean {
    return this.u8() !== 0;
  }

  /** A string's bytes, which are in the code page of whoever wrote the map. */
  string(): Uint8Array {
    return this.bytes(this.u16());
  }

  skipString(): void {
    this.skip(this.u16());
  }

  /** The name in a key. Its low byte is a type, which only a dictionary needs. */
  keyName(): string {
    return this.names.get(this.u32() >>> 8) ?? "";
  }

  skipDictionary(): void {
    for (let left = this.u16(); left > 0; left--) {
      const { offset } = this;
      const type = this.u32() & 0xff;
      if (type === 0) this.skip(1);
      else if (type === 1 || type === 2) this.skip(4);
      else if (type === 3) this.skipString();
      else if (type === 4) this.skip(this.u16() * 2);
      else throw this.error(`A dictionary has a value of the unknown type ${type}`, { offset });
    }
  }
}

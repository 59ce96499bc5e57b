import { diskFile, fileError } from "../files/disk.ts";
import { damaged } from "./mpq_codecs.ts";

/** Bytes that can be read at any position: a file on disk, or a member of another archive. */
export interface Storage {
  /** For messages. */
  readonly name: string;
  readonly size: number;
  /** A new copy of a range that lies within `size`. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

/** Opens the file anew for each read, so that reads never wait on each other or lock an editor out. */
export async function diskStorage(path: string): Promise<Storage> {
  const { size } = await diskFile(path);
  async function read(offset: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(length);
    try {
      using file = await Deno.open(path);
      file.seekSync(offset, Deno.SeekMode.Start);
      for (let filled = 0; filled < length;) {
        const count = await file.read(bytes.subarray(filled));
        if (count === null) throw damaged(path, "it shrank while in use", offset + filled);
        filled += count;
      }
    } catch (cause) {
      throw fileError("read", path, cause);
    }
    return bytes;
  }
  return { name: path, size, read };
}

export function memoryStorage(bytes: Uint8Array, name: string): Storage {
  const read = (offset: number, length: number) =>
    Promise.resolve(new Uint8Array(bytes.subarray(offset, offset + length)));
  return { name, size: bytes.length, read };
}

// FFmpeg reports the length in a file's header, even when half of the file is missing. Each
// container also says how many bytes it should have, which shows the loss.
import { Buffer } from "node:buffer";
import { InputError } from "../../core/errors.ts";
import { fileError } from "../files/disk.ts";
import { damaged } from "./failure.ts";

/** Reads up to `HEADER_BYTES` from an offset. */
export type ReadHeader = (offset: number) => Promise<Uint8Array>;

export const HEADER_BYTES = 128;
/** A fragmented MP4 has thousands of boxes, and FFmpeg counts its length from those it finds. */
const MAX_BOXES = 32;

const EBML_MAGIC = "\x1aE\xdf\xa3";
const MP4_BOXES = ["ftyp", "moov", "mdat", "wide", "free"];

/** What is known of a movie's file without FFmpeg. */
export interface FileFacts {
  readonly bytes: number;
  readonly cutShort: boolean;
  readonly isMatroska: boolean;
  /** Changes whenever the file does. */
  readonly version: string;
}

/** Looks at a file's size and header, and refuses what is plainly no movie. */
export async function inspectFile(path: string, name: string): Promise<FileFacts> {
  const refuse = (problem: string, cure: string) =>
    new InputError(problem, { at: { file: name }, cure });
  try {
    const { size, isFile, ino, mtime, ctime } = await Deno.stat(path);
    if (!isFile) throw refuse("It is not an ordinary file", "Name a movie's file");
    if (size === 0) throw damaged(name, "The file is empty");
    using file = await Deno.open(path);
    const read = async (offset: number) => {
      const header = new Uint8Array(HEADER_BYTES);
      await file.seek(offset, Deno.SeekMode.Start);
      await file.read(header);
      return header;
    };
    const start = String.fromCharCode(...await read(0));
    if (start.startsWith("MPQ\x1a")) {
      throw refuse(
        "It is an archive of game data, not a movie",
        "Give the game's folder as --data, and see what `playmovie --list` finds in it",
      );
    }
    const version = [size, ino, mtime?.getTime(), ctime?.getTime()].join();
    const cutShort = await isCutShort(read, size);
    return { bytes: size, cutShort, isMatroska: start.startsWith(EBML_MAGIC), version };
  } catch (cause) {
    throw fileError("read", name, cause);
  }
}

/** Whether a movie's file ends before its container says that it does. */
export async function isCutShort(read: ReadHeader, fileBytes: number): Promise<boolean> {
  const headerAt = async (offset: number) => Buffer.concat([await read(offset)], HEADER_BYTES);
  const header = await headerAt(0);
  const magic = header.toString("latin1", 0, 4);
  if (magic === "RIFF" || magic.startsWith("BIK")) return header.readUInt32LE(4) + 8 > fileBytes;
  if (magic === EBML_MAGIC) return elementEnd(header, elementEnd(header, 0)) > fileBytes;
  if (!MP4_BOXES.includes(header.toString("latin1", 4, 8))) return false;

  let offset = 0;
  for (let boxes = 0; boxes < MAX_BOXES && offset + 8 <= fileBytes; boxes++) {
    const box = await headerAt(offset);
    const short = box.readUInt32BE(0);
    if (short === 0) return false; // It runs to the end of the file, wherever that is.
    offset += short === 1 ? Number(box.readBigUInt64BE(8)) : short;
  }
  return offset > fileBytes;
}

/** Where a top-level Matroska element ends, or 0 if it does not say, as in a live recording. */
function elementEnd(header: Uint8Array, offset: number): number {
  const sizeAt = offset + 4;
  if (!header[sizeAt]) return 0;
  // The first byte's leading zeros count the bytes that follow it, and all ones mean "unknown".
  const length = Math.clz32(header[sizeAt]) - 23;
  const marker = 1n << BigInt(7 * length);
  const bits = header.subarray(sizeAt, sizeAt + length)
    .reduce((sum, byte) => sum << 8n | BigInt(byte), 0n);
  const size = bits - marker;
  return size === marker - 1n ? 0 : sizeAt + length + Number(size);
}

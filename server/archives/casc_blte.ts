// BLTE, the wrapping of every file in a CASC storage: a table of frames, and then the frames.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { inflateSync } from "node:zlib";
import { latin1, viewOf } from "../../core/bytes.ts";
import { damaged, unsupported } from "./casc_errors.ts";
import type { Storage } from "./storage.ts";

/** A frame is held whole, to check its hash before any of it is used. The games' are far smaller. */
const MAX_FRAME_MIB = 256;
const MAX_FRAME_BYTES = MAX_FRAME_MIB * 2 ** 20;
const ROWS_AT = 12;
const ROW_BYTES = 24;

const OTHER_MODES: Readonly<Record<string, string>> = {
  "E": "It is encrypted",
  "F": "It has frames within frames",
  "4": "It is packed with LZ4",
};

/**
 * Unpacks a file a frame at a time. `key`, in hexadecimal, is the start of the MD5 of the table of
 * frames, or of the whole if it has no table. The table has the MD5 of each frame.
 */
export async function* readBlte(storage: Storage, key: string): AsyncGenerator<Uint8Array> {
  const { name } = storage;
  const read = (offset: number, length: number) => {
    if (offset + length > storage.size) throw damaged(name, "this file is cut short");
    if (length > MAX_FRAME_BYTES) throw tooLarge(name);
    return storage.read(offset, length);
  };
  const start = await read(0, 8);
  if (latin1(start.subarray(0, 4)) !== "BLTE") throw damaged(name, "this file's header is lost");
  const tableEnd = viewOf(start).getUint32(4);
  const head = await read(0, tableEnd || storage.size);
  if (!md5(head).startsWith(key)) throw damaged(name, "this file does not match its key");
  if (tableEnd === 0) return yield unpackFrame(head.subarray(8), name);

  const table = Buffer.from(head.buffer, head.byteOffset, head.length);
  if (tableEnd < ROWS_AT || tableEnd !== ROWS_AT + table.readUIntBE(9, 3) * ROW_BYTES) {
    throw unsupported(name, "It has an unknown kind of frame table");
  }
  for (let row = ROWS_AT, offset = tableEnd; row < tableEnd; row += ROW_BYTES) {
    const frame = await read(offset, table.readUInt32BE(row));
    if (md5(frame) !== table.toString("hex", row + 8, row + ROW_BYTES)) {
      throw damaged(name, "a part of this file does not match its hash");
    }
    yield unpackFrame(frame, name);
    offset += frame.length;
  }
}

function unpackFrame(frame: Uint8Array, file: string): Uint8Array {
  const mode = String.fromCharCode(frame[0]);
  if (mode === "N") return frame.subarray(1);
  if (mode !== "Z") {
    throw unsupported(file, OTHER_MODES[mode] ?? `It has a frame of mode ${frame[0]}`);
  }
  try {
    return inflateSync(frame.subarray(1), { maxOutputLength: MAX_FRAME_BYTES });
  } catch (error) {
    throw error instanceof RangeError
      ? tooLarge(file)
      : damaged(file, "a part of this file cannot be unpacked");
  }
}

function tooLarge(file: string) {
  return unsupported(file, `It has a frame of more than ${MAX_FRAME_MIB} MiB`);
}

function md5(bytes: Uint8Array): string {
  return createHash("md5").update(bytes).digest("hex");
}

import { promisify } from "node:util";
import { inflate, inflateSync } from "node:zlib";
import { InputError, messageOf } from "../../core/errors.ts";
import { explode } from "./mpq_explode.ts";

/** A packed sector's first byte has a bit for each codec that was applied to it. */
export const PKWARE = 0x08;
export const ZLIB = 0x02;
/** The one value that is not a set of bits. */
const LZMA = 0x12;
const UNSUPPORTED_CODECS = { Huffman: 0x01, bzip2: 0x10, sparse: 0x20, ADPCM: 0xc0 };
const UNASSIGNED = 0x04;

/** Below this size, inflating on another thread costs more time than it saves. */
export const ASYNC_INFLATE_BYTES = 256 * 1024;

/** Unpacks one sector of the member `file` to exactly `size` bytes. */
export async function unpack(
  packed: Uint8Array,
  codecs: number,
  size: number,
  file: string,
): Promise<Uint8Array> {
  if (codecs & UNASSIGNED) throw damaged(file, "a sector names no known codec");
  if (codecs & ~(ZLIB | PKWARE)) throw unsupportedCodec(file, codecs);
  let bytes = packed;
  try {
    if (codecs & PKWARE) bytes = explode(bytes, size);
    if (codecs & ZLIB) {
      // With one spare byte, zlib finds the end of the data without allocating a second buffer.
      const options = { maxOutputLength: size, chunkSize: Math.max(64, size + 1) };
      bytes = size < ASYNC_INFLATE_BYTES
        ? inflateSync(bytes, options)
        : await promisify(inflate)(bytes, options);
    }
  } catch (cause) {
    throw damaged(file, `a sector does not unpack (${messageOf(cause)})`);
  }
  if (bytes.length === size) return bytes;
  throw damaged(file, `a sector unpacks to ${bytes.length} bytes, not ${size}`);
}

function unsupportedCodec(file: string, codecs: number): InputError {
  const names = codecs === LZMA
    ? ["LZMA"]
    : Object.entries(UNSUPPORTED_CODECS).filter(([, bits]) => codecs & bits).map(([name]) => name);
  return new InputError(`It is packed with ${names.join(" and ")}, which we cannot unpack`, {
    at: { file },
    cure: "Extract it with an MPQ tool such as smpq, to the same path under the game's folder",
  });
}

/** The error for an archive or a member with invalid bytes. */
export function damaged(file: string, problem: string, offset?: number): InputError {
  return new InputError(`The archive is damaged: ${problem}`, {
    at: { file, offset },
    cure: "Copy it again from where it came",
  });
}

import { ByteReader, latin1 } from "../../../core/bytes.ts";
import { messageOf } from "../../../core/errors.ts";
import { expandRefPack } from "../../archives/refpack.ts";

const LARGEST_UNPACKED_MIB = 64;

/** Takes a map out of its wrapper. A file with none is returned as it is. */
export async function unpack(bytes: Uint8Array, file: string): Promise<Uint8Array> {
  const codec = /^(EAR|ZL[1-9]|NOX|EAB|EAH)\0/.exec(latin1(bytes.subarray(0, 4)))?.[1];
  if (!codec) return bytes;
  const reader = new ByteReader(bytes, file);
  reader.skip(4);
  const size = reader.u32();
  if (size > LARGEST_UNPACKED_MIB * 2 ** 20) {
    throw reader.error(
      `It unpacks to ${size} bytes, over the limit of ${LARGEST_UNPACKED_MIB} MiB`,
      { offset: 4 },
    );
  }
  if (codec === "EAR") return expandRefPack(bytes, { file, start: reader.offset, size });
  if (codec.startsWith("ZL")) return await inflate(reader, size);
  throw reader.error(`It is packed with ${codec}, and only RefPack and zlib can be read`, {
    offset: 0,
    cure: "Open it in WorldBuilder and save it again",
  });
}

async function inflate(reader: ByteReader, size: number): Promise<Uint8Array> {
  const { inflateSync } = await import("node:zlib");
  const { offset } = reader;
  let output: Uint8Array;
  try {
    output = inflateSync(reader.bytes(reader.remaining), { maxOutputLength: size });
  } catch (cause) {
    throw reader.error(`Cannot unpack it to ${size} bytes: ${messageOf(cause)}`, { offset });
  }
  if (output.length === size) return output;
  throw reader.error(`It unpacks to ${output.length} bytes, not ${size}`, { offset });
}

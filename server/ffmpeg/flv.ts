// FLV is the simplest container in which ffmpeg gives whole H.264 packets with their times. Only our
// own ffmpeg writes what is read here, but a copied packet's bytes are those of the user's file.
import { Buffer } from "node:buffer";
import { damaged } from "./failure.ts";

/** One coded picture, as WebCodecs takes it. */
export interface Packet {
  /** When it starts to show. A copied stream may hold its pictures out of this order. */
  readonly atMs: number;
  /** When the decoder needs it. This never decreases. */
  readonly decodeMs: number;
  /** Whether a decoder can start here, with nothing that came before. */
  readonly key: boolean;
  /** H.264 in Annex B form. */
  readonly data: Uint8Array;
  /** What to configure a `VideoDecoder` with. It changes only at a key packet. */
  readonly config: { readonly codec: string };
}

const FILE_HEADER_BYTES = 13;
const TAG_HEADER_BYTES = 11;
const TAG_TRAILER_BYTES = 4;
const VIDEO_HEADER_BYTES = 5;
const VIDEO_TAG = 9;
const [SETUP, PICTURE] = [0, 1];

const START_CODE = Uint8Array.of(0, 0, 0, 1);
const IDR_SLICE = 5;
const DELIMITER = 9;
const typeOf = (unit: Uint8Array) => unit[0] & 0x1f;

/** The stream's header. Each key packet repeats its parameter sets, so that a viewer can join there. */
interface Setup {
  readonly config: Packet["config"];
  readonly lengthBytes: number;
  readonly parameterSets: readonly Uint8Array[];
}

/** The packets of an FLV stream, with `offsetMs` added to their times. */
export async function* parseFlv(
  read: (length: number) => Promise<Uint8Array>,
  { file, offsetMs }: { file: string; offsetMs: number },
): AsyncGenerator<Packet, void> {
  const take = async (length: number) => {
    const bytes = await read(length);
    return bytes.length < length ? undefined : Buffer.from(bytes.buffer, bytes.byteOffset, length);
  };
  let setup: Setup | undefined;
  await take(FILE_HEADER_BYTES);
  for (let header; (header = await take(TAG_HEADER_BYTES));) {
    const length = header.readUIntBE(1, 3);
    const tag = await take(length + TAG_TRAILER_BYTES);
    if (!tag) return;
    if (header[0] !== VIDEO_TAG || length <= VIDEO_HEADER_BYTES) continue;
    const body = tag.subarray(VIDEO_HEADER_BYTES, length);
    if (tag[1] === SETUP) setup = parseSetup(body, file);
    if (tag[1] !== PICTURE || !setup) continue;

    // A delimiter would have to come before the parameter sets, and no decoder needs one.
    const units = splitUnits(body, setup.lengthBytes).filter((unit) => typeOf(unit) !== DELIMITER);
    if (units.length === 0) continue;
    // The container also calls the start of an open group a keyframe, but browsers cannot start there.
    const key = units.some((unit) => typeOf(unit) === IDR_SLICE);
    const all = key ? [...setup.parameterSets, ...units] : units;
    const data = Buffer.concat(all.flatMap((unit) => [START_CODE, unit]));
    const decodeMs = header[7] * 2 ** 24 + header.readUIntBE(4, 3) + offsetMs;
    yield { atMs: decodeMs + tag.readIntBE(2, 3), decodeMs, key, data, config: setup.config };
  }
}

/** Reads an AVCDecoderConfigurationRecord: a profile and level, then two lists of parameter sets. */
function parseSetup(record: Buffer, file: string): Setup {
  const parameterSets = [];
  let offset = 5;
  for (const countMask of [0x1f, 0xff]) {
    for (let left = record[offset++] & countMask; left > 0 && offset + 2 < record.length; left--) {
      const end = offset + 2 + record.readUInt16BE(offset);
      parameterSets.push(record.subarray(offset + 2, end));
      offset = end;
    }
  }
  if (offset > record.length) throw damaged(file, "Its H.264 header is damaged");
  const config = { codec: `avc1.${record.toString("hex", 1, 4)}` };
  return { config, lengthBytes: (record[4] & 3) + 1, parameterSets };
}

/** The units of a packet, each of which follows its length. One that is cut off is left out. */
function splitUnits(packet: Buffer, lengthBytes: number): Uint8Array[] {
  const units = [];
  for (let offset = 0; offset + lengthBytes < packet.length;) {
    const start = offset + lengthBytes;
    offset = start + packet.readUIntBE(offset, lengthBytes);
    if (offset > start && offset <= packet.length) units.push(packet.subarray(start, offset));
  }
  return units;
}

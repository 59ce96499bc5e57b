import { Buffer } from "node:buffer";
import { fit, type Size } from "../../core/frame/geometry.ts";
import { evenSize, toYuv } from "./colors.ts";
import { encoderNames } from "./encoders.ts";
import { undecodable } from "./failure.ts";
import { type Packet, parseFlv } from "./flv.ts";
import { flags, inputArgs, KEEP_TIMES, seekArgs } from "./input.ts";
import type { MovieFile, MovieInfo } from "./probe.ts";
import { FfmpegProcess, type Job } from "./process.ts";
import { type Reader, readerOf } from "./reader.ts";
import { decodingJob, pictureAt, timeOfPicture } from "./timeline.ts";
import { LONGEST_KEY_GAP_MS, type VideoTrack } from "./tracks.ts";

/** Larger pictures cannot be encoded as they play. */
const LARGEST_ENCODED: Size = { width: 1920, height: 1080 };
/** FLV has no negative times, and reordered pictures are decoded before time 0. */
const COPY_LEAD_MS = 10_000;
const MATRIX_CODES = { bt709: 1, bt601: 6, bt2020: 9 };
const FLV_ARGS = flags({ f: "flv", flvflags: "no_metadata+no_sequence_end+no_duration_filesize" });

/** Whether `readPackets` can serve this movie: it can be copied, or FFmpeg has an H.264 encoder. */
export async function canStreamPackets({ info }: MovieFile): Promise<boolean> {
  return info.track.copyable || await canEncode();
}

async function canEncode(): Promise<boolean> {
  return (await encoderNames()).has("libx264");
}

/**
 * A movie as H.264, from a key packet at or shortly before `fromMs`, with another at least every
 * two seconds. The file's own packets are copied for as long as their keys are that close.
 */
export function readPackets(
  movie: MovieFile,
  { fromMs = 0 }: { fromMs?: number } = {},
): Reader<Packet> {
  return readerOf(async function* (signal) {
    const restMs = movie.info.track.copyable ? yield* copy(movie, fromMs, signal) : fromMs;
    if (restMs !== undefined) yield* encode(movie, restMs, signal);
  });
}

/** Returns the time from which the rest must be encoded, if any must. */
async function* copy(
  movie: MovieFile,
  fromMs: number,
  signal: AbortSignal,
): AsyncGenerator<Packet, number | undefined> {
  const { path, name: file = path, info } = movie;
  const args = [
    ...[...KEEP_TIMES, ...seekArgs(fromMs), ...inputArgs(path, "movie")],
    ...flags({ map: `0:${info.track.index}`, c: "copy", output_ts_offset: COPY_LEAD_MS / 1000 }),
    ...flags({ "bsf:v": colorTags(info.track) }),
    ...FLV_ARGS,
    "pipe:1",
  ];
  let keyMs = -Infinity;
  let shownMs = -Infinity;
  // The middle of the next picture, as FLV's times are rounded.
  const restMs = () => Math.max(fromMs, shownMs + 1500 / info.frameRate);
  for await (const packet of packetsOf({ args, file, signal }, -COPY_LEAD_MS)) {
    if (packet.key) keyMs = packet.atMs;
    // Copying may stop only before the latest picture so far, or reordered ones would be lost.
    const overdue = packet.atMs > shownMs &&
      Math.max(fromMs, packet.atMs) - keyMs > LONGEST_KEY_GAP_MS;
    if (overdue && await canEncode()) return restMs();
    if (keyMs === -Infinity) continue;
    shownMs = Math.max(shownMs, packet.atMs);
    yield packet;
  }
  // Where the sound goes on after the pictures, a late viewer still needs a keyframe.
  const goesOn = keyMs === -Infinity || info.durationMs - shownMs > LONGEST_KEY_GAP_MS;
  return goesOn && await canEncode() ? restMs() : undefined;
}

async function* encode(movie: MovieFile, fromMs: number, signal: AbortSignal) {
  const { info } = movie;
  const first = pictureAt(info, fromMs);
  const job = decodingJob(movie, {
    first,
    filters: toYuv(info, encodedSize(info)),
    output: [...liveEncoderArgs(info.frameRate), ...FLV_ARGS],
  });
  let picture = first;
  for await (const packet of packetsOf({ ...job, signal }, 0)) {
    const atMs = timeOfPicture(info, picture++);
    yield { ...packet, atMs, decodeMs: atMs };
  }
  if (picture === first) throw undecodable(job.file);
}

/** How a movie is encoded as it plays. */
export function liveEncoderArgs(frameRate: number): string[] {
  return flags({
    "c:v": "libx264",
    tune: "zerolatency",
    // A fixed quantiser needs no look-ahead. CABAC would save 10% of the bytes for 25% more CPU.
    preset: "ultrafast",
    "x264-params": "deblock=0,0:subme=1",
    qp: 26,
    g: Math.max(1, Math.round(frameRate)),
  });
}

async function* packetsOf(job: Job, offsetMs: number): AsyncGenerator<Packet, void> {
  await using ffmpeg = new FfmpegProcess(job);
  // Emptying the pipe lets ffmpeg encode several pictures each time that it wakes, which is cheaper.
  let unread: Uint8Array = new Uint8Array();
  const read = async (length: number) => {
    if (unread.length < length) {
      unread = Buffer.concat([
        unread,
        await ffmpeg.read(length - unread.length, { eagerly: true }),
      ]);
    }
    const bytes = unread.subarray(0, length);
    unread = unread.subarray(length);
    return bytes;
  };
  yield* parseFlv(read, { file: job.file, offsetMs });
}

function encodedSize({ width, height }: MovieInfo): Size {
  const fits = width * height <= LARGEST_ENCODED.width * LARGEST_ENCODED.height;
  return evenSize(fits ? { width, height } : fit(width / height, LARGEST_ENCODED));
}

/** Writes into copied H.264 the colour tags that encoded pictures have. */
function colorTags({ matrix }: VideoTrack): string {
  return "h264_metadata=colour_primaries=1:transfer_characteristics=13:" +
    `matrix_coefficients=${MATRIX_CODES[matrix]}:video_full_range_flag=0`;
}

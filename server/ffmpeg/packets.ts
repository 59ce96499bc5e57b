import { Buffer } from "node:buffer";
import { fit, type Size } from "../../core/frame/geometry.ts";
import { encoderNames } from "./encoders.ts";
import { type Packet, parseFlv } from "./flv.ts";
import { flags, inputArgs, seekArgs } from "./input.ts";
import { undecodable } from "./pictures.ts";
import { LONGEST_KEY_GAP_MS, type MovieFile, type MovieInfo, type VideoTrack } from "./probe.ts";
import { FfmpegProcess, type Job } from "./process.ts";
import { type Reader, readerOf } from "./reader.ts";
import { decodingJob, pictureAt, timeOfPicture } from "./timeline.ts";

export type { Packet };

/** Larger pictures cannot be encoded as they play. */
const LARGEST_ENCODED: Size = { width: 1920, height: 1080 };
/** FLV has no negative times, and reordered pictures are decoded before time 0. */
const COPY_LEAD_MS = 10_000;
const MATRIX_CODES = { bt709: 1, bt601: 6, bt2020: 9 };

/** Whether `readPackets` can serve this movie: it can be copied, or FFmpeg has an H.264 encoder. */
export async function canStreamPackets({ info }: MovieFile): Promise<boolean> {
  return info.track.copyable || await canEncode();
}

async function canEncode(): Promise<boolean> {
  return (await encoderNames()).has("libx264");
}

/**
 * A movie as H.264, from a key packet at or shortly before `fromMs`, with another at least every
 * two seconds. The file's own packets are copied for as long as they keep that promise.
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
    ...["-copyts", "-start_at_zero", ...seekArgs(fromMs), ...inputArgs(path, "movie")],
    ...flags({ map: `0:${info.track.index}`, c: "copy", output_ts_offset: COPY_LEAD_MS / 1000 }),
    ...flvArgs(info.track),
    "pipe:1",
  ];
  let keyMs = -Infinity;
  let shownMs = -Infinity;
  // The middle of the next picture, as FLV's times are rounded.
  const restMs = () => Math.max(fromMs, shownMs + 1500 / info.frameRate);
  for await (const packet of packetsOf({ args, file, signal }, -COPY_LEAD_MS)) {
    if (packet.key) keyMs = packet.atMs;
    // Only before a picture later than all so far are there no reordered ones still to come.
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
  const { width, height } = encodedSize(info);
  const { matrix } = info.track;
  const first = pictureAt(info, fromMs);
  // The source's matrix is kept and named, since changing it would cost as much as the encoding.
  const colors = `in_color_matrix=${matrix}:out_color_matrix=${matrix}:out_range=tv`;
  const job = decodingJob(movie, {
    first,
    filter: `scale=${width}:${height}:${colors},setsar=1`,
    output: [
      ...flags({
        "c:v": "libx264",
        pix_fmt: "yuv420p",
        tune: "zerolatency",
        // A fixed quantiser spares the look-ahead, and CABAC would cost a quarter more for 10%.
        preset: "ultrafast",
        "x264-params": "deblock=0,0:subme=1",
        qp: 26,
        g: Math.max(1, Math.round(info.frameRate)),
      }),
      ...flvArgs({ matrix, fullRange: false }),
    ],
  });
  let picture = first;
  for await (const packet of packetsOf({ ...job, signal }, 0)) {
    const atMs = timeOfPicture(info, picture++);
    yield { ...packet, atMs, decodeMs: atMs };
  }
  if (picture === first) throw undecodable(job.file);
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

/** H.264's colour samples each cover two pixels each way, so its sizes are even. */
function encodedSize({ width, height }: MovieInfo): Size {
  const fits = width * height <= LARGEST_ENCODED.width * LARGEST_ENCODED.height;
  const size = fits ? { width, height } : fit(width / height, LARGEST_ENCODED);
  return { width: size.width + size.width % 2, height: size.height + size.height % 2 };
}

/** A browser guesses at untagged colours. Tagged as sRGB, they come out as on the general path. */
function flvArgs({ matrix, fullRange }: Pick<VideoTrack, "matrix" | "fullRange">): string[] {
  const tags = [
    "colour_primaries=1",
    "transfer_characteristics=13",
    `matrix_coefficients=${MATRIX_CODES[matrix]}`,
    `video_full_range_flag=${Number(fullRange)}`,
  ];
  return flags({
    "bsf:v": `h264_metadata=${tags.join(":")}`,
    f: "flv",
    flvflags: "no_metadata+no_sequence_end+no_duration_filesize",
  });
}

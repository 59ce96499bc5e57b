// A movie as JPEG pictures, for a viewer that cannot decode H.264. The work is planned so that it
// takes less than half a core: a large movie gets smaller pictures, and a very large one fewer.
import { Buffer } from "node:buffer";
import { fit, type Size } from "../../core/frame/geometry.ts";
import { toJpeg } from "./colors.ts";
import { undecodable } from "./failure.ts";
import { flags } from "./input.ts";
import type { MovieFile, MovieInfo } from "./probe.ts";
import { FfmpegProcess } from "./process.ts";
import { type Reader, readerOf } from "./reader.ts";
import { decodingJob, pictureAt, timeOfPicture } from "./timeline.ts";

export interface Jpeg {
  /** When it starts to show. */
  readonly atMs: number;
  readonly data: Uint8Array;
}

export interface JpegPlan {
  readonly size: Size;
  /** Pictures a second. */
  readonly frameRate: number;
  /** Whether only the movie's keyframes are decoded. */
  readonly keysOnly: boolean;
}

/** The share of a core that FFmpeg may take. The rest of the half is for sending and for sound. */
const BUDGET = 0.38;
/** Seconds of CPU, measured with H.264 on a 2.6 GHz Xeon. */
const COST = { decodedPixel: 2e-9, decodedBit: 5e-9, scaledPixel: 0.8e-9, jpegPixel: 8e-9 };
/** How many times as much it costs to decode these, and to convert HDR. */
const SLOW_CODECS: Record<string, number> = { hevc: 2, av1: 2, vp9: 1.5 };
const HDR_COST = 4;

/** From best to cheapest: the largest height of a 16:9 picture, and the highest rate. */
const STEPS = [[720, 30], [540, 30], [360, 30], [360, 15], [360, 8]];
const KEYS_ONLY_STEP = [360, 2];

const END_OF_PICTURE = Uint8Array.of(0xff, 0xd9);

/** The best pictures that fit the budget. */
export function planJpeg(info: MovieInfo): JpegPlan {
  const { width, height, track } = info;
  const planOf = ([lines, highestRate]: number[], keysOnly: boolean) => {
    const largest = { width: lines * 16 / 9, height: lines };
    const fits = width * height <= largest.width * largest.height;
    const size = fits ? { width, height } : fit(width / height, largest);
    return { size, frameRate: info.frameRate / Math.ceil(info.frameRate / highestRate), keysOnly };
  };
  const decoding = (SLOW_CODECS[track.codec] ?? 1) *
    (width * height * info.frameRate * COST.decodedPixel + info.bitRate * COST.decodedBit);
  const costOf = ({ size, frameRate }: JpegPlan) =>
    decoding + frameRate * (width * height * COST.scaledPixel +
        size.width * size.height * COST.jpegPixel * (track.hdr ? HDR_COST : 1));
  return STEPS.map((step) => planOf(step, false)).find((plan) => costOf(plan) <= BUDGET) ??
    planOf(KEYS_ONLY_STEP, true);
}

/** A movie's pictures from the one that shows at `fromMs`. */
export function readJpegs(movie: MovieFile, { fromMs = 0 } = {}): Reader<Jpeg> {
  const { size, frameRate, keysOnly } = planJpeg(movie.info);
  const info = { ...movie.info, frameRate };
  const first = pictureAt(info, fromMs);
  const job = decodingJob({ ...movie, info }, {
    first,
    input: keysOnly ? flags({ skip_frame: "nokey" }) : [],
    threads: 1,
    filters: toJpeg(info, size),
    output: flags({ "c:v": "mjpeg", "q:v": 4, huffman: "default", f: "image2pipe" }),
  });
  return readerOf(async function* (signal) {
    await using ffmpeg = new FfmpegProcess({ ...job, signal });
    let picture = first;
    let unread = Buffer.alloc(0);
    for (let bytes; (bytes = await ffmpeg.read(1, { eagerly: true })).length > 0;) {
      unread = Buffer.concat([unread, bytes]);
      // Inside a picture, 0xff is always followed by another byte than this marker's.
      for (let end; (end = unread.indexOf(END_OF_PICTURE) + 2) > 1; unread = unread.subarray(end)) {
        yield { atMs: timeOfPicture(info, picture++), data: unread.subarray(0, end) };
      }
    }
    if (picture === first) throw undecodable(job.file);
  });
}

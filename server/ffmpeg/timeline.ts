// A decoded movie is evenly spaced pictures from its start to its end, whatever its own timestamps
// are. So a picture's number gives its time, in live playback, stills and exports alike.
import { clamp } from "../../core/frame/geometry.ts";
import { flags, inputArgs, KEEP_TIMES, seekArgs } from "./input.ts";
import type { MovieFile, MovieInfo } from "./probe.ts";
import type { Job } from "./process.ts";

/** One thread keeps up with pictures this large, starts sooner and costs less in all. */
const ONE_THREAD_PIXELS = 1280 * 720;
/** Each thread holds pictures of its own, so memory would otherwise grow with the machine. */
const MAX_THREADS = 4;
/** Reaching a time may mean decoding all before it, as in Bink. It should go at least this fast. */
const SLOWEST_SEEK_SPEED = 4;
/** The deinterlacer refuses a picture of only a few lines. */
const SMALLEST_FIELDS = 8;

export function pictureCount({ durationMs, frameRate }: MovieInfo): number {
  return Math.max(1, Math.round(durationMs * frameRate / 1000));
}

/** The number of the picture that shows at a time. The margin absorbs the rounding of times. */
export function pictureAt(info: MovieInfo, atMs: number): number {
  return clamp(Math.floor(atMs * info.frameRate / 1000 + 1e-6), 0, pictureCount(info) - 1);
}

export function timeOfPicture({ frameRate }: MovieInfo, picture: number): number {
  return picture * 1000 / frameRate;
}

/** Filters that give whole, evenly spaced pictures from `first` to the last, timed from zero. */
export function timelineFilters(info: MovieInfo, first: number): string[] {
  const { interlaced } = info.track;
  const deinterlace = interlaced !== "none" && Math.min(info.width, info.height) >= SMALLEST_FIELDS;
  return [
    ...deinterlace ? [`yadif=deint=${interlaced === "all" ? "all" : "interlaced"}`] : [],
    "tpad=stop=-1:stop_mode=clone",
    `settb=AVTB,setpts=PTS-${Math.round(timeOfPicture(info, first) * 1000)}`,
    `fps=${info.frameRate}:start_time=0`,
    `trim=end_frame=${pictureCount(info) - first}`,
  ];
}

export interface Decoding {
  /** The number of the first picture. */
  readonly first: number;
  /** Options for the decoder. */
  readonly input?: readonly string[];
  readonly threads?: number;
  /** What each picture passes through. */
  readonly filters: readonly string[];
  /** Options for the encoder and the format. */
  readonly output: readonly string[];
}

/** The job that decodes a movie from a picture on, and writes to its standard output. */
export function decodingJob(
  { path, name = path, info }: MovieFile,
  { first, input = [], threads = threadsFor(info), filters, output }: Decoding,
): Job {
  const fromMs = timeOfPicture(info, first);
  return {
    file: name,
    extraStartMs: fromMs / SLOWEST_SEEK_SPEED,
    args: [
      ...[...KEEP_TIMES, ...seekArgs(fromMs), ...input, ...flags({ threads, filter_threads: 1 })],
      ...inputArgs(path, "movie"),
      ...flags({
        map: `0:${info.track.index}`,
        vf: [...timelineFilters(info, first), ...filters].join(),
        threads,
      }),
      ...output,
      "pipe:1",
    ],
  };
}

function threadsFor({ width, height }: MovieInfo): number {
  if (width * height <= ONE_THREAD_PIXELS) return 1;
  return Math.min(MAX_THREADS, navigator.hardwareConcurrency);
}

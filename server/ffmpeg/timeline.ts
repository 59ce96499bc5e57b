// Both paths see a movie as evenly spaced pictures from its first instant to its last, whatever its
// own timestamps do. So a picture's number gives its time, and the same number is the same picture.
import { clamp } from "../../core/frame/geometry.ts";
import { flags, inputArgs, seekArgs } from "./input.ts";
import type { MovieFile, MovieInfo } from "./probe.ts";
import type { Job } from "./process.ts";

/** One thread keeps up with pictures this large, starts sooner and costs less in all. */
const ONE_THREAD_PIXELS = 1280 * 720;
/** Each thread holds pictures of its own, so memory would otherwise grow with the machine. */
const MAX_THREADS = 4;
/** Reaching a time may mean decoding all before it, as in Bink. It should go at least this fast. */
const SLOWEST_SEEK_SPEED = 4;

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

/** The job that decodes from a picture on, passes each through `filter`, and ends in `output`. */
export function decodingJob(
  { path, name = path, info }: MovieFile,
  { first, filter, output }: { first: number; filter: string; output: readonly string[] },
): Job {
  const fromMs = timeOfPicture(info, first);
  const threads = info.width * info.height <= ONE_THREAD_PIXELS
    ? 1
    : Math.min(MAX_THREADS, navigator.hardwareConcurrency);
  const evenly = `tpad=stop=-1:stop_mode=clone,fps=${info.frameRate}:start_time=0`;
  return {
    file: name,
    headStartMs: fromMs / SLOWEST_SEEK_SPEED,
    args: [
      // An accurate seek drops the picture that is still showing then. The fps filter keeps it.
      "-noaccurate_seek",
      ...seekArgs(fromMs),
      ...flags({ threads, filter_threads: 1 }),
      ...inputArgs(path, "movie"),
      ...flags({
        map: `0:${info.track.index}`,
        vf: `${evenly},${filter}`,
        "frames:v": pictureCount(info) - first,
        threads,
      }),
      ...output,
      "pipe:1",
    ],
  };
}

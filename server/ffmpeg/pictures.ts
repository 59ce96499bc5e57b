import type { Size } from "../../core/frame/geometry.ts";
import { toRgb } from "./colors.ts";
import { undecodable } from "./failure.ts";
import { flags } from "./input.ts";
import type { MovieFile } from "./probe.ts";
import { FfmpegProcess } from "./process.ts";
import { type Reader, readerOf } from "./reader.ts";
import { decodingJob, pictureAt, timeOfPicture } from "./timeline.ts";

/** One opaque picture of a movie. The caller may keep its pixels. */
export interface Picture extends Size {
  /** When it starts to show. */
  readonly atMs: number;
  readonly rgba: Uint8Array<ArrayBuffer>;
}

/** A movie's pictures, from the one that shows at `fromMs`, stretched to `size` if that is given. */
export function readPictures(
  movie: MovieFile,
  { fromMs = 0, size = movie.info }: { fromMs?: number; size?: Size } = {},
): Reader<Picture> {
  const { info } = movie;
  const { width, height } = size;
  const first = pictureAt(info, fromMs);
  const job = decodingJob(movie, {
    first,
    filters: toRgb(info, size),
    output: flags({ pix_fmt: "rgba", f: "rawvideo" }),
  });
  return readerOf(async function* (signal) {
    await using ffmpeg = new FfmpegProcess({ ...job, signal });
    for (let picture = first;; picture++) {
      const rgba = await ffmpeg.read(width * height * 4);
      if (rgba.length === 0 && picture === first) throw undecodable(job.file);
      if (rgba.length < width * height * 4) return;
      yield { atMs: timeOfPicture(info, picture), width, height, rgba };
    }
  });
}

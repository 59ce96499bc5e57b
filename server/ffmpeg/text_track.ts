import { flags, inputArgs } from "./input.ts";
import type { MovieFile } from "./probe.ts";
import { FfmpegProcess } from "./process.ts";
import type { Track } from "./tracks.ts";

/** A track of captions inside a movie, as SubRip. This reads the whole file, undecoded. */
export async function readTextTrack(
  { path, name = path, info }: MovieFile,
  track: Track,
  signal?: AbortSignal,
): Promise<string> {
  await using ffmpeg = new FfmpegProcess({
    file: name,
    signal,
    extraStartMs: info.durationMs,
    args: [...inputArgs(path, "movie"), ...flags({ map: `0:${track.index}`, f: "srt" }), "pipe:1"],
  });
  return await ffmpeg.text();
}

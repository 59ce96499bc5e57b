// Writes a movie as a video file with the least work: a track is copied where the format takes it
// and nothing alters it, and one FFmpeg process does all the rest.
import { fit, type Size } from "../../core/frame/geometry.ts";
import type { Cue } from "../../core/text/captions.ts";
import { withoutOverlaps } from "../../core/text/cue_times.ts";
import { writeCaptions } from "../../core/text/write_captions.ts";
import { writeWhole } from "../files/output.ts";
import { writeScratch } from "../files/scratch.ts";
import { colorTagArgs, evenSize, toRgb, toYuv } from "./colors.ts";
import { undecodable } from "./failure.ts";
import { gifFilters, PALETTE_FILTER, paletteInput, paletteOutput } from "./gif.ts";
import { fileUrl, flags, inputArgs, KEEP_TIMES, seconds, seekArgs } from "./input.ts";
import { type Overlay, writeOverlay } from "./overlay.ts";
import { type MovieFile, ownSize } from "./probe.ts";
import { FfmpegProcess } from "./process.ts";
import { SOUND_LEAD_MS, soundFilters, type SoundSource } from "./sound.ts";
import { timelineFilters, timeOfPicture } from "./timeline.ts";
import { usualMatrix } from "./tracks.ts";
import {
  AVI,
  AVI_TAG,
  encoderArgs,
  GIF,
  type VideoFormat,
  videoFormatOf,
} from "./video_formats.ts";

export interface Transcoding {
  readonly movie: MovieFile & { readonly sound?: SoundSource };
  /** The number of the picture to start at. The times below are counted from it. */
  readonly first: number;
  readonly size: Size;
  readonly overlays: readonly Overlay[];
  /** Becomes a track that a player can switch, where the format has such tracks. */
  readonly captions?: { readonly cues: readonly Cue[]; readonly language?: string };
  /** Told how much is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** FFmpeg can print nothing for a long time, such as while it moves an MP4's index to the front. */
const TIMEOUT = { leastMs: 60_000, perMovieMs: 20 };

export interface Transcoded {
  /** Whether the pictures were copied, without loss. */
  readonly copied: boolean;
  /** The size that was asked for, or the next even one if the encoder needs that. */
  readonly size: Size;
}

/** Writes the video, whole or not at all. */
export async function transcode(path: string, job: Transcoding): Promise<Transcoded> {
  const format = videoFormatOf(path);
  const copied = canCopyPictures(job, format);
  await writeWhole(path, async (draft) => {
    const command = new Command(path, draft, job);
    const output = [...format.muxerArgs ?? [], ...flags({ f: format.muxer }), fileUrl(draft)];
    if (format === GIF) return await writeGif(command, output);
    await command.run([
      ...copied ? copyPictures(job) : await encodePictures(command, format),
      ...await addSound(command, format),
      ...await addCaptions(command, format),
      ...output,
    ]);
  });
  return { copied, size: copied || format === GIF ? job.size : evenSize(job.size) };
}

/** Collects the inputs of one FFmpeg command, and runs it. The movie is input 0. */
class Command {
  readonly path: string;
  readonly job: Transcoding;
  /** Where in the movie the video starts. */
  readonly fromMs: number;
  readonly lengthMs: number;
  readonly #draft: string;
  readonly #inputs: string[][] = [];

  constructor(path: string, draft: string, job: Transcoding) {
    const { info } = job.movie;
    this.path = path;
    this.job = job;
    this.fromMs = timeOfPicture(info, job.first);
    this.lengthMs = info.durationMs - this.fromMs;
    this.#draft = draft;
    // An AVI has no presentation timestamps, and a copy needs them.
    this.addInput(["-fflags", "+genpts", ...this.seek, ...inputArgs(job.movie.path, "movie")]);
  }

  get seek(): string[] {
    return seekArgs(this.fromMs - SOUND_LEAD_MS);
  }

  addInput(args: string[]): number {
    return this.#inputs.push(args) - 1;
  }

  scratchPath(name: string): string {
    return `${this.#draft}.${name}`;
  }

  /** Runs FFmpeg on the inputs so far. `progressOf` turns this run's progress into the export's. */
  async run(outputArgs: string[], progressOf = (share: number) => share): Promise<void> {
    const { movie, onProgress } = this.job;
    const file = movie.name ?? movie.path;
    await using ffmpeg = new FfmpegProcess({
      file,
      output: this.path,
      timeoutMs: TIMEOUT.leastMs + TIMEOUT.perMovieMs * movie.info.durationMs,
      args: [
        ...["-progress", "pipe:1", ...KEEP_TIMES, ...this.#inputs.flat()],
        // A phone's movie says where it was made, which an export should not pass on unasked.
        ...flags({ map_metadata: -1, map_chapters: -1 }),
        ...outputArgs,
      ],
    });
    let pictures;
    for await (const lines of ffmpeg.lines()) {
      for (const [name, value] of lines.map((line) => line.split("="))) {
        if (name === "frame") pictures = Number(value);
        if (name !== "out_time_us" || !(Number(value) > 0)) continue;
        onProgress?.(progressOf(Math.min(1, Number(value) / 1000 / this.lengthMs)));
      }
    }
    if (pictures === 0) throw undecodable(file);
  }
}

/** Whether the file's packets can be taken as they are, if the format takes their codec. */
function canCopy(
  { movie: { info }, first }: Transcoding,
  format: VideoFormat,
  codec = "",
): boolean {
  return format.copies.includes(codec) && first === 0 && info.flaws.length === 0 &&
    (format.hasEdits || !info.trimmed) && (format !== AVI || info.container === "avi");
}

function canCopyPictures(job: Transcoding, format: VideoFormat): boolean {
  const { info } = job.movie;
  const { track } = info;
  const { width, height } = ownSize(info);
  const altered = job.overlays.length > 0 || job.size.width !== width ||
    job.size.height !== height ||
    track.hdr !== undefined || track.interlaced === "all" || (track.rotated && !format.hasEdits);
  // FFmpeg cannot tell from an AVI in which order H.264's pictures show.
  const unordered = info.container === "avi" && ["h264", "hevc"].includes(track.codec);
  return !altered && !unordered && canCopy(job, format, track.codec) &&
    (format !== AVI || track.tag === AVI_TAG);
}

function copyPictures({ movie: { info: { track } } }: Transcoding): string[] {
  const tags = track.tagged ? [] : colorTagArgs(track.matrix);
  return [...flags({ map: `0:${track.index}`, "c:v": "copy" }), ...tags];
}

async function encodePictures(command: Command, format: VideoFormat): Promise<string[]> {
  const { info } = command.job.movie;
  const size = evenSize(command.job.size);
  const inner = evenSize(fit(info.aspect, command.job.size));
  const colors = toYuv(info, inner, format === AVI ? usualMatrix(size) : undefined);
  return [
    ...flags({
      filter_complex: `${await pictureGraph(command, colors, size, "yuv420")}[video]`,
      map: "[video]",
    }),
    ...await encoderArgs(command.path, "v", format.video),
  ];
}

async function writeGif(command: Command, output: string[]): Promise<void> {
  const { size, movie: { info } } = command.job;
  const colors = [...toRgb(info, fit(info.aspect, size)), "format=rgb24", "setsar=1"];
  const graph = await pictureGraph(command, colors, size, "rgb");
  const palette = command.scratchPath("palette");
  await command.run(
    [...flags({ filter_complex: `${graph},${PALETTE_FILTER}` }), "-an", ...paletteOutput(palette)],
    () => 0,
  );
  const reduce = gifFilters(info.frameRate, command.addInput(paletteInput(palette)));
  await command.run([...flags({ filter_complex: `${graph},${reduce}` }), ...output]);
}

/** The filters from the movie's track to finished pictures of a size, with the overlays on top. */
async function pictureGraph(
  command: Command,
  colors: string[],
  { width, height }: Size,
  blendAs: "yuv420" | "rgb",
): Promise<string> {
  const { movie: { info }, first, overlays, size } = command.job;
  const inner = fit(info.aspect, size);
  const hasBars = inner.width < size.width || inner.height < size.height;
  const bars = hasBars ? [`pad=${width}:${height}:${inner.x}:${inner.y}`] : [];
  let graph = `[0:${info.track.index}]${[...timelineFilters(info, first), ...colors, ...bars]}`;
  for (const [index, overlay] of overlays.entries()) {
    const path = command.scratchPath(`overlay-${index}`);
    await writeOverlay(path, overlay, command.path);
    const input = command.addInput(flags({ threads: 1, f: "ivf", i: fileUrl(path) }));
    const { x, y } = overlay.rect;
    // Without `eof_action=pass`, an older FFmpeg allocates new memory for every picture. It also
    // repeats the last picture if the overlay changes after it.
    graph += `[under${index}];[under${index}][${input}]` +
      `overlay=${x}:${y}:format=${blendAs}:eof_action=pass`;
  }
  return graph;
}

async function addSound(command: Command, format: VideoFormat): Promise<string[]> {
  const { job, path, fromMs, lengthMs } = command;
  const { sound, info: { soundTrack: own } } = job.movie;
  if (!sound || !format.sound) return [];
  const input = own ? 0 : command.addInput([...command.seek, ...inputArgs(sound.path, "sound")]);
  const track = flags({
    map: `${input}:${sound.index ?? "a:0"}`,
    "disposition:a": "default",
    "metadata:s:a": own?.language && `language=${own.language}`,
  });
  if (canCopy(job, format, own?.codec)) return [...track, "-c:a", "copy"];
  // A sound file of its own may go on after the movie.
  const filters = [...soundFilters(fromMs), `apad,atrim=end=${seconds(lengthMs)}`];
  return [
    ...track,
    ...flags({ af: [...filters, ...format.soundFilters ?? []].join() }),
    ...await encoderArgs(path, "a", format.sound),
  ];
}

async function addCaptions(command: Command, { text }: VideoFormat): Promise<string[]> {
  const { cues = [], language } = command.job.captions ?? {};
  if (!text || cues.length === 0) return [];
  const path = command.scratchPath(`captions.${text.format}`);
  const kept = text.codec === "mov_text" ? withoutOverlaps(cues) : cues;
  const bytes = new TextEncoder().encode(writeCaptions(kept, text.format));
  await writeScratch(path, bytes, { forPath: command.path });
  const demuxer = text.format === "vtt" ? "webvtt" : "srt";
  return flags({
    map: command.addInput(flags({ f: demuxer, i: fileUrl(path) })),
    "c:s": text.codec,
    "disposition:s": "default",
    "metadata:s:s": language && `language=${language}`,
  });
}

import { join } from "node:path";
import { movieFrame } from "../../core/cinematic/draw_movie.ts";
import { drawCaptions } from "../../core/cinematic/draw_movie_captions.ts";
import { InputError } from "../../core/errors.ts";
import { fit, type Size } from "../../core/frame/geometry.ts";
import { extensionOf, withoutExtension } from "../../core/paths.ts";
import type { Cue } from "../../core/text/captions.ts";
import { cuesBetween } from "../../core/text/cue_times.ts";
import { writeCaptions } from "../../core/text/write_captions.ts";
import type { Renderer } from "../../render/renderer.ts";
import { encoderNames } from "../ffmpeg/encoders.ts";
import { ownSize } from "../ffmpeg/probe.ts";
import { pictureAt, pictureCount, timeOfPicture } from "../ffmpeg/timeline.ts";
import { transcode } from "../ffmpeg/transcode.ts";
import { AVI, GIF, VIDEO_EXTENSIONS, videoFormatOf } from "../ffmpeg/video_formats.ts";
import { folderSource, statOf } from "../files/disk.ts";
import { checkOutput, removeOutput, writeOutput, writeTogether } from "../files/output.ts";
import { textKind } from "../files/output_kinds.ts";
import { captionOverlays } from "./caption_overlays.ts";
import { MovieDecoder } from "./decoder.ts";
import { checkStart, type OpenMovie } from "./open.ts";

export interface ExportOptions {
  /** A video, a PNG, or a folder for frames: its extension says which. */
  readonly out: string;
  /** The time of a still, and otherwise where to start. */
  readonly atMs?: number;
  /** The movie's own unless given. */
  readonly size?: Size;
  /**
   * `true` draws them into the picture, and `false` leaves them out. Otherwise they go into a track
   * or a file of their own, and are drawn only where the format allows neither.
   */
  readonly captions?: boolean;
  /** Told how much is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface Exported {
  readonly kind: "still" | "frames" | "video";
  readonly size: Size;
  readonly pictures: number;
  /** Whether the pictures were copied, without loss. */
  readonly copied?: boolean;
  /** How a video holds its captions, if it has any inside it. */
  readonly captions?: "track" | "drawn";
  /** The path of the captions that were written beside it. */
  readonly captionsFile?: string;
}

type FullOptions = ExportOptions & { readonly atMs: number; readonly size: Size };

const CAPTIONS_FILE = textKind("a movie's captions", /^\d+:\d+:\d+:\d+\s+\d+:\d+:\d+:\d+/);

/**
 * Starts to load what an export will need, so that this goes on while its movie is opened. Any
 * failure is reported later, by the step that needs the result.
 */
export function prepareExport({ out, captions }: ExportOptions): void {
  const isVideo = VIDEO_EXTENSIONS.includes(extensionOf(out));
  if (isVideo) encoderNames().catch(() => {});
  if (captions || !isVideo) loadRenderer().catch(() => {});
}

/** Writes a movie as a video, a still or a folder of frames. */
export async function exportMovie(movie: OpenMovie, options: ExportOptions): Promise<Exported> {
  const { out, atMs = 0, size = ownSize(movie.info), captions } = options;
  checkStart(movie, atMs);
  const kind = await kindOf(out);
  if (captions !== false) await movie.cuesRead;
  const cues = captions === false ? [] : movie.cues;
  const full = { ...options, atMs, size };
  const pictures = kind === "still" ? 1 : pictureCount(movie.info) - pictureAt(movie.info, atMs);
  if (kind === "video") return { kind, pictures, ...await writeVideo(movie, cues, full) };
  await writePngs(movie, cues, kind === "still" ? undefined : pictures, full);
  return { kind, size, pictures };
}

async function writeVideo(
  movie: OpenMovie,
  all: readonly Cue[],
  options: FullOptions,
): Promise<Omit<Exported, "kind" | "pictures">> {
  const { out, atMs, size, captions, onProgress } = options;
  const format = videoFormatOf(out);
  const first = pictureAt(movie.info, atMs);
  const cues = cuesBetween(all, timeOfPicture(movie.info, first), movie.info.durationMs);
  const drawn = cues.length > 0 && (captions === true || format === GIF);
  const beside = cues.length > 0 && !drawn && format === AVI;
  const captionsFile = beside ? `${withoutExtension(out)}.txt` : undefined;
  if (captionsFile) checkOutput(captionsFile, CAPTIONS_FILE);

  const written = await transcode(out, {
    movie,
    first,
    size,
    overlays: drawn ? captionOverlays(cues, size, await loadRenderer()) : [],
    captions: drawn ? undefined : { cues, language: movie.cuesLanguage },
    onProgress,
  });
  if (captionsFile) {
    await writeOutput(captionsFile, writeCaptions(cues, "txt"), { kind: CAPTIONS_FILE });
    return { ...written, captionsFile };
  }
  return cues.length > 0 ? { ...written, captions: drawn ? "drawn" : "track" } : written;
}

/** Writes this many frames into a folder or, given no count, one still. */
async function writePngs(
  movie: OpenMovie,
  cues: readonly Cue[],
  count: number | undefined,
  { out, atMs, size, onProgress }: FullOptions,
): Promise<void> {
  const { info } = movie;
  await using decoder = new MovieDecoder(movie);
  const pngAt = async (ms: number) => {
    const [picture, renderer] = await Promise.all([
      decoder.pictureAt(ms, fit(info.aspect, size)),
      loadRenderer(),
    ]);
    const frame = movieFrame(info.aspect, size, drawCaptions(cues, ms, size, renderer.measureText));
    return renderer.png(frame, picture);
  };
  if (count === undefined) return await writeOutput(out, await pngAt(atMs));
  await writeTogether(out, async (add) => {
    for (let index = 0; index < count; index++) {
      await add(frameName(index), await pngAt(timeOfPicture(info, pictureAt(info, atMs) + index)));
      onProgress?.((index + 1) / count);
    }
  });
  await removeFramesFrom(count, out);
}

/** Most exports draw nothing, and so do not wait for the renderer to load. */
async function loadRenderer(): Promise<Renderer> {
  return await (await import("../../render/renderer.ts")).loadMenuRenderer();
}

async function kindOf(out: string): Promise<Exported["kind"]> {
  const extension = extensionOf(out);
  if (extension === "" || (await statOf(out))?.isDirectory) return "frames";
  if (extension === ".png") return "still";
  if (VIDEO_EXTENSIONS.includes(extension)) return "video";
  throw new InputError(`A movie cannot be written as ${extension}`, {
    at: { file: out },
    cure: `End the name in ${VIDEO_EXTENSIONS.join(", ")} for a video, .png for one frame, ` +
      "or no extension for a folder of frames",
  });
}

function frameName(index: number): string {
  return `frame-${String(index).padStart(6, "0")}.png`;
}

/** Removes the frames that an earlier, longer export left in the folder. */
async function removeFramesFrom(first: number, folder: string): Promise<void> {
  for (const name of await folderSource(folder).list("")) {
    const index = Number(/\d+/.exec(name));
    if (index >= first && name === frameName(index)) await removeOutput(join(folder, name));
  }
}

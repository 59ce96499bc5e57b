import { join } from "node:path";
import { CHANNELS, SAMPLE_RATE } from "../../core/audio/pcm.ts";
import { movieFrame } from "../../core/cinematic/draw_movie.ts";
import { drawCaptions } from "../../core/cinematic/draw_movie_captions.ts";
import { InputError } from "../../core/errors.ts";
import type { Frame } from "../../core/frame/frame.ts";
import { fit, type Size } from "../../core/frame/geometry.ts";
import { extensionOf } from "../../core/paths.ts";
import type { Picture, Renderer } from "../../render/renderer.ts";
import { folderSource, statOf } from "../files/disk.ts";
import { removeOutput, writeOutput } from "../files/output.ts";
import type { MovieInfo } from "../ffmpeg/probe.ts";
import { readSound } from "../ffmpeg/sound.ts";
import { pictureAt, pictureCount, timeOfPicture } from "../ffmpeg/timeline.ts";
import { VIDEO_EXTENSIONS } from "../ffmpeg/video_formats.ts";
import { type VideoWriter, writeVideo } from "../ffmpeg/video_writer.ts";
import { checkStart, type OpenMovie } from "./open.ts";
import { MovieDecoder } from "./decoder.ts";

export interface ExportOptions {
  /** A video, a PNG, or a folder for frames: its extension says which. */
  readonly out: string;
  /** The time of a still, and otherwise where to start. */
  readonly atMs?: number;
  /** The movie's own unless given. */
  readonly size?: Size;
  /** On unless turned off. */
  readonly captions?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Exported {
  readonly kind: "still" | "frames" | "video";
  readonly size: Size;
  readonly pictures: number;
}

/** Writes a movie as a player would see it: through the renderer, with its captions. */
export async function exportMovie(
  movie: OpenMovie,
  renderer: Renderer,
  { out, atMs = 0, size = ownSize(movie.info), captions = true, onProgress }: ExportOptions,
): Promise<Exported> {
  const { info } = movie;
  checkStart(movie, atMs);
  const kind = await kindOf(out);
  const first = pictureAt(info, atMs);
  const pictures = kind === "still" ? 1 : pictureCount(info) - first;
  const rect = fit(info.aspect, size);

  await using decoder = new MovieDecoder(movie);
  async function eachFrame(
    write: (frame: Frame, picture: Picture | undefined, index: number) => Promise<void>,
  ) {
    for (let index = 0; index < pictures; index++) {
      const ms = kind === "still" ? atMs : timeOfPicture(info, first + index);
      const lines = captions ? drawCaptions(movie.cues, ms, size, renderer.measureText) : [];
      await write(movieFrame(info.aspect, size, lines), await decoder.pictureAt(ms, rect), index);
      onProgress?.(index + 1, pictures);
    }
  }

  if (kind === "video") {
    const { frameRate, hasSound: sound } = info;
    await writeVideo(out, { size, frameRate, sound }, async (writer) => {
      await eachFrame((frame, picture) => writer.picture(renderer.rgba(frame, picture)));
      if (sound) await copySound(movie, timeOfPicture(info, first), writer);
    });
  } else {
    const pathOf = (index: number) => kind === "still" ? out : join(out, frameName(index));
    await eachFrame((frame, picture, index) =>
      writeOutput(pathOf(index), renderer.png(frame, picture))
    );
    if (kind === "frames") await removeFramesFrom(pictures, out);
  }
  return { kind, size, pictures };
}

/** The size at which a movie's pixels are square and none is lost. */
function ownSize({ width, height, aspect }: MovieInfo): Size {
  return aspect >= width / height
    ? { width: Math.round(height * aspect), height }
    : { width, height: Math.round(width / aspect) };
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

/** An earlier, longer export would otherwise seem to be the end of this one. */
async function removeFramesFrom(first: number, folder: string): Promise<void> {
  for (const name of await folderSource(folder).list("")) {
    const index = Number(/\d+/.exec(name));
    if (index >= first && name === frameName(index)) await removeOutput(join(folder, name));
  }
}

async function copySound(movie: OpenMovie, fromMs: number, writer: VideoWriter): Promise<void> {
  const { sound, info } = movie;
  await using reader = readSound(sound!, { fromMs });
  // A sound file of its own may go on after the movie.
  let left = Math.round((info.durationMs - fromMs) * SAMPLE_RATE / 1000) * CHANNELS;
  for (let piece; left > 0 && (piece = await reader.next()); left -= piece.length) {
    await writer.sound(piece.subarray(0, left));
  }
}

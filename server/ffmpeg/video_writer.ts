import { InputError } from "../../core/errors.ts";
import type { Size } from "../../core/frame/geometry.ts";
import { writeWhole } from "../files/output.ts";
import { writeScratch } from "../files/scratch.ts";
import { evenSize, rgbToYuv } from "./colors.ts";
import { gifFilters, PALETTE_FILTER, paletteInput, paletteOutput } from "./gif.ts";
import { fileUrl, flags } from "./input.ts";
import { FfmpegProcess } from "./process.ts";
import { PCM_ARGS } from "./sound.ts";
import { usualMatrix } from "./tracks.ts";
import { AVI, encoderArgs, GIF, type VideoFormat, videoFormatOf } from "./video_formats.ts";

export interface VideoOptions {
  readonly size: Size;
  /** Pictures a second. */
  readonly frameRate: number;
  /** Whether to keep the sound that is written, where the format has any. */
  readonly sound: boolean;
  /** Keeps the file small: the pictures' average bit rate, and a low one for sound. */
  readonly videoKbps?: number;
}

/** Takes a video's two tracks, interleaved in any way. Await each call before the next. */
export interface VideoWriter {
  /** Its bytes must not be changed afterwards. */
  picture(rgba: Uint8Array): Promise<void>;
  /** 44.1 kHz stereo, interleaved. */
  sound(samples: Int16Array): Promise<void>;
}

const SMALL_SOUND_KBPS = 64;
/** The last step prints nothing as it works, so it is allowed this long for each picture. */
const FINISHING_MS_PER_PICTURE = 500;

/**
 * Writes the video that `write` supplies, in the format of the path's extension, whole or not at
 * all. The tracks go to files of their own and are joined at the end, because an ffmpeg that reads
 * two pipes waits on one of them while we wait on the other.
 */
export async function writeVideo(
  path: string,
  options: VideoOptions,
  write: (writer: VideoWriter) => Promise<void>,
): Promise<void> {
  const format = videoFormatOf(path);
  const { videoKbps } = options;
  const videoArgs = await encoderArgs(path, "v", format.video, videoKbps);
  const soundArgs = options.sound && format.sound &&
    await encoderArgs(path, "a", format.sound, videoKbps && SMALL_SOUND_KBPS);

  await writeWhole(path, async (whole) => {
    const [pictures, sound, palette] = [`${whole}.pictures`, `${whole}.sound`, `${whole}.palette`];
    const trackArgs = [
      ...flags({ vf: format === GIF ? undefined : yuvFilters(format, options.size) }),
      ...[...videoArgs, ...flags({ f: trackMuxer(format) }), fileUrl(pictures)],
      ...(format === GIF ? ["-vf", PALETTE_FILTER, ...paletteOutput(palette)] : []),
    ];
    const soundPath = soundArgs ? sound : undefined;
    const written = await writeTracks({ ...options, path, trackArgs, soundPath }, write);

    const joinArgs = format === GIF
      ? [...paletteInput(palette), "-filter_complex", `[0]${gifFilters(options.frameRate, 1)}`]
      : [
        ...(soundArgs && written.samples > 0
          ? [
            ...PCM_ARGS,
            ...flags({ i: fileUrl(sound), af: format.soundFilters?.join() }),
            ...soundArgs,
          ]
          : []),
        ...flags({ "c:v": "copy" }),
      ];
    await using ffmpeg = new FfmpegProcess({
      file: path,
      extraStartMs: written.pictures * FINISHING_MS_PER_PICTURE,
      args: [
        ...flags({ f: trackMuxer(format), i: fileUrl(pictures) }),
        ...joinArgs,
        ...(format.muxerArgs ?? []),
        ...["-y", ...flags({ f: format.muxer }), fileUrl(whole)],
      ],
    });
    await ffmpeg.finish();
  });
}

function trackMuxer(format: VideoFormat): string {
  return format === GIF ? "nut" : format.muxer;
}

/** Colour samples each cover two pixels each way, so an odd size gains a black line. */
function yuvFilters(format: VideoFormat, size: Size): string {
  const even = evenSize(size);
  const matrix = format === AVI ? usualMatrix(even) : "bt709";
  return [`pad=${even.width}:${even.height}`, ...rgbToYuv(matrix)].join();
}

/** Encodes the pictures as they come, keeps the sound as it is, and counts both. */
async function writeTracks(
  job: VideoOptions & { path: string; trackArgs: string[]; soundPath?: string },
  write: (writer: VideoWriter) => Promise<void>,
): Promise<{ pictures: number; samples: number }> {
  const { path, soundPath, size: { width, height } } = job;
  await using ffmpeg = new FfmpegProcess({
    file: path,
    hasInput: true,
    args: [
      ...flags({
        f: "rawvideo",
        pixel_format: "rgb0",
        video_size: `${width}x${height}`,
        framerate: job.frameRate,
        i: "pipe:0",
      }),
      ...job.trackArgs,
    ],
  });
  const written = { pictures: 0, samples: 0 };
  // The encoder takes one picture while the caller makes the next.
  let taking = Promise.resolve();
  await write({
    async picture(rgba) {
      if (rgba.length !== width * height * 4) {
        throw new RangeError(`A picture of ${rgba.length} bytes is not ${width}x${height} RGBA`);
      }
      written.pictures++;
      await taking;
      taking = ffmpeg.write(rgba);
      taking.catch(() => {}); // Whoever awaits it next reports it.
    },
    async sound({ buffer, byteOffset, byteLength, length }) {
      if (!soundPath) return;
      written.samples += length;
      const bytes = new Uint8Array(buffer, byteOffset, byteLength);
      await writeScratch(soundPath, bytes, { append: true, forPath: path });
    },
  });
  await taking;
  if (written.pictures === 0) {
    throw new InputError("The video would have no pictures", {
      at: { file: path },
      cure: "Let some time pass in it",
    });
  }
  await ffmpeg.finish();
  return written;
}

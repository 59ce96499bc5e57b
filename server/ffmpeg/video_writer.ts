import { InputError } from "../../core/errors.ts";
import type { Size } from "../../core/frame/geometry.ts";
import { writeWhole } from "../files/output.ts";
import { writeScratch } from "../files/scratch.ts";
import { encoderNames } from "./encoders.ts";
import { fileUrl, flags } from "./input.ts";
import { FfmpegProcess } from "./process.ts";
import { PCM_ARGS } from "./sound.ts";
import { type Encoders, GIF, type VideoFormat, videoFormatOf } from "./video_formats.ts";

export interface VideoOptions {
  readonly size: Size;
  /** Pictures a second. */
  readonly frameRate: number;
  /** Whether to keep the sound that is written, where the format has any. */
  readonly sound: boolean;
  /** Keeps the file small: the pictures' average bit rate, with modest sound to match. */
  readonly videoKbps?: number;
}

/** Takes a video's two tracks, interleaved in any way. Await each call before the next. */
export interface VideoWriter {
  /** Its bytes must not be changed afterwards. */
  picture(rgba: Uint8Array): Promise<void>;
  /** 44.1 kHz stereo, interleaved. */
  sound(samples: Int16Array): Promise<void>;
}

const MODEST_SOUND_KBPS = 64;
/** Browsers slow down a GIF whose pictures are less than 20 ms apart. */
const HIGHEST_GIF_RATE = 50;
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
    await encoderArgs(path, "a", format.sound, videoKbps && MODEST_SOUND_KBPS);

  await writeWhole(path, async (whole) => {
    const [pictures, sound, palette] = [`${whole}.pictures`, `${whole}.sound`, `${whole}.palette`];
    const trackArgs = [
      ...[...videoArgs, ...flags({ f: trackMuxer(format) }), fileUrl(pictures)],
      ...(format === GIF ? paletteArgs(palette) : []),
    ];
    const soundPath = soundArgs ? sound : undefined;
    const written = await writeTracks({ ...options, path, trackArgs, soundPath }, write);

    const joinArgs = format === GIF ? gifArgs(palette, options.frameRate) : [
      ...(soundArgs && written.samples > 0
        ? [...PCM_ARGS, ...flags({ i: fileUrl(sound) }), ...soundArgs]
        : []),
      ...flags({ "c:v": "copy" }),
    ];
    await using ffmpeg = new FfmpegProcess({
      file: path,
      headStartMs: written.pictures * FINISHING_MS_PER_PICTURE,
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

async function encoderArgs(
  file: string,
  track: "v" | "a",
  encoders: Encoders,
  kbps?: number,
): Promise<string[]> {
  const present = await encoderNames();
  const name = Object.keys(encoders).find((each) => present.has(each));
  if (name) {
    const { args = [], quality = [] } = encoders[name];
    return [`-c:${track}`, name, ...args, ...(kbps ? [`-b:${track}`, `${kbps}k`] : quality)];
  }
  throw new InputError(`This FFmpeg has no ${Object.keys(encoders).join(" or ")} encoder`, {
    at: { file },
    cure: "Write an .mp4 instead, or install a fuller build of FFmpeg",
  });
}

function trackMuxer(format: VideoFormat): string {
  return format === GIF ? "nut" : format.muxer;
}

/** A second output, of the 256 colours that suit best. One pixel in sixteen is sample enough. */
function paletteArgs(path: string): string[] {
  const vf = "scale=ceil(iw/4):ceil(ih/4):flags=neighbor,palettegen";
  return [...flags({ vf, "c:v": "rawvideo", f: "rawvideo" }), fileUrl(path)];
}

function gifArgs(palettePath: string, frameRate: number): string[] {
  const rate = Math.min(frameRate, HIGHEST_GIF_RATE);
  // An ordered dither stays put where the picture does, so only what moves is stored again.
  const reduce = "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle";
  return [
    ...flags({ f: "rawvideo", pixel_format: "bgra", video_size: "16x16", i: fileUrl(palettePath) }),
    ...flags({ filter_complex: `[0]fps=${rate}[pictures];[pictures][1]${reduce}` }),
  ];
}

/** Encodes the pictures as they come, keeps the sound as it is, and counts both. */
async function writeTracks(
  job: VideoOptions & { path: string; trackArgs: string[]; soundPath?: string },
  write: (writer: VideoWriter) => Promise<void>,
): Promise<{ pictures: number; samples: number }> {
  const { path, soundPath, size: { width, height } } = job;
  await using ffmpeg = new FfmpegProcess({
    file: path,
    fed: true,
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

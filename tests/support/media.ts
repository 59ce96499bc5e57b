// Movies for tests, made by the real ffmpeg. A test that calls these needs "ffmpeg".
import assert from "node:assert/strict";
import { dirname } from "node:path";
import { DEFAULT_SIZE, type Size } from "../../core/frame/geometry.ts";
import { usualMatrix } from "../../server/ffmpeg/tracks.ts";

/** Runs ffmpeg and gives its output. Arguments in `options` are split at blanks; `last` are not. */
export async function ffmpeg(options: string, ...last: string[]): Promise<Uint8Array> {
  const args = ["-nostdin", "-y", "-v", "error", ...options.split(/\s+/).filter(Boolean), ...last];
  const { success, stdout, stderr } = await new Deno.Command("ffmpeg", { args }).output();
  assert(success, `ffmpeg ${args.join(" ")}\n${new TextDecoder().decode(stderr)}`);
  return stdout;
}

const FORMATS = {
  // MP3 comes out 1105 samples late in an AVI, so that much is cut from its start.
  retail: () =>
    "-c:v mpeg4 -vtag BLZ0 -q:v 2 -g 24 -c:a libmp3lame -af atrim=start_sample=1105 -f avi",
  h264: (rate: number) => `-c:v libx264 -preset superfast -g ${Math.round(rate)} -c:a aac -f mp4`,
  webm: () =>
    "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -c:a opus -strict experimental -f webm",
};

export interface TestMovie {
  /** 320x180 unless given. */
  readonly size?: Size;
  /** 1 unless given. */
  readonly seconds?: number;
  /** 24 unless given. */
  readonly frameRate?: number;
  /** `retail`, the default, is Warcraft III's AVI. `h264` is an MP4 whose packets get copied. */
  readonly format?: keyof typeof FORMATS;
}

/** The colour of a plain movie, unless another is asked for. */
export const MOVIE_RGB = 0x20c040;

/** Writes a movie of one colour, with a steady tone unless `sound` is false. Returns its path. */
export function plainMovie(
  path: string,
  { rgb = MOVIE_RGB, sound = true, ...movie }: TestMovie & { rgb?: number; sound?: boolean } = {},
): Promise<string> {
  const color = `0x${rgb.toString(16).padStart(6, "0")}`;
  return generate(path, movie, { color, wave: sound ? "0.25*sin(2*PI*440*t)" : undefined });
}

/** When each flash and its beep start within every second of a flash-and-beep movie, and end. */
export const FLASH = { fromMs: 500, toMs: 625 };

/** Writes a black, silent movie that turns white and beeps once in each second. Returns its path. */
export function flashAndBeepMovie(path: string, movie: TestMovie = {}): Promise<string> {
  const during = `gte(mod(t,1),${(FLASH.fromMs - 0.01) / 1000})*lt(mod(t,1),${
    (FLASH.toMs - 0.01) / 1000
  })`;
  return generate(path, { seconds: 3, ...movie }, {
    color: "black",
    filter: `drawbox=color=white:thickness=fill:enable='${during}'`,
    wave: `0.5*sin(2*PI*1000*t)*${during}`,
  });
}

/** Writes a movie with motion and detail, which costs a codec about as much as a real one. */
export async function busyMovie(path: string, movie: TestMovie = {}): Promise<string> {
  const { size = DEFAULT_SIZE, seconds = 1, frameRate = 24, format = "retail" } = movie;
  await Deno.mkdir(dirname(path), { recursive: true });
  await ffmpeg(
    `-f lavfi -i testsrc2=s=${size.width}x${size.height}:r=${frameRate}:d=${seconds}
     -f lavfi -i sine=d=${seconds} -ac 2 ${FORMATS[format](frameRate)}`,
    `file:${path}`,
  );
  return path;
}

async function generate(
  path: string,
  { size = { width: 320, height: 180 }, seconds = 1, frameRate = 24, format = "retail" }: TestMovie,
  { color, filter = "null", wave }: { color: string; filter?: string; wave?: string },
): Promise<string> {
  await Deno.mkdir(dirname(path), { recursive: true });
  // The colour source rounds its size down to an even one, so the size is set afterwards.
  const pictures = `color=${color}:s=16x16:r=${frameRate}:d=${seconds},${filter},` +
    `format=rgb24,scale=${size.width}:${size.height}:out_color_matrix=${usualMatrix(size)},` +
    "format=yuv420p,setparams=colorspace=unknown,setsar=1";
  const sound = wave ? `-f lavfi -i aevalsrc='${wave}|${wave}':s=44100:d=${seconds}` : "";
  await ffmpeg(`-f lavfi -i ${pictures} ${sound} ${FORMATS[format](frameRate)}`, `file:${path}`);
  return path;
}

/** The red, green and blue of one pixel of an RGBA picture, by default the one in the middle. */
export function colorAt(
  { width, height, rgba }: Size & { rgba: Uint8Array },
  { x, y } = { x: width >> 1, y: height >> 1 },
): number[] {
  const offset = (y * width + x) * 4;
  return [...rgba.subarray(offset, offset + 3)];
}

/** Asserts that a colour is `0xRRGGBB`, give or take what a codec loses. */
export function assertColor(actual: ArrayLike<number>, rgb: number, tolerance = 4): void {
  const expected = [rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff];
  const near = expected.every((level, channel) => Math.abs(level - actual[channel]) <= tolerance);
  assert(near, `the colour is ${Array.from(actual)}, and should be near ${expected}`);
}

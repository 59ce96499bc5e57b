// Movies that cost a codec about as much as real ones.
import type { Size } from "../../core/frame/geometry.ts";
import { ffmpeg } from "../support/media.ts";

export const CLIP_SECONDS = 4;
export const AVI = "-c:v mpeg4 -vtag BLZ0 -b:v 5400k -g 96 -c:a libmp3lame -f avi";
export const MP4 = "-c:v libx264 -preset veryfast -crf 21 -g 48 -pix_fmt yuv420p -c:a aac -f mp4";

/** A pan and zoom over a fractal, with grain. */
export async function writeClip(
  path: string,
  { width, height }: Size,
  format: string,
): Promise<string> {
  const zoom = `zoompan=z=1.1+on/200:x=on*3:y=on:d=${
    24 * CLIP_SECONDS
  }:s=${width}x${height}:fps=24`;
  await ffmpeg(
    `-f lavfi -i mandelbrot=s=2560x1440:start_scale=0.02,trim=end_frame=1,gblur=sigma=1.5,${zoom},format=yuv420p,noise=c0s=4:c0f=t
     -f lavfi -i sine=d=${CLIP_SECONDS} -ac 2 ${format}`,
    path,
  );
  return path;
}

/** Writes a movie that is another, this many times over. */
export async function repeated(movie: string, times: number, path: string): Promise<string> {
  await ffmpeg(`-stream_loop ${times - 1} -i`, movie, "-c", "copy", path);
  return path;
}

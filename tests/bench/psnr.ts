// Picture quality, measured in one way for every stream: luma PSNR, from RGB, against the source.
import assert from "node:assert/strict";
import type { Size } from "../../core/frame/geometry.ts";
import { pixelsOf } from "../support/pixels.ts";
import { median } from "./row.ts";

/** One byte a pixel, row by row. */
export type Luma = Uint8Array;

/** A prime, so that the pixels looked at to tell which picture it is do not line up. */
const GLANCE_STEP = 101;

export function lumaOf(pixels: Uint8Array, channels: 3 | 4): Luma {
  const luma = new Uint8Array(pixels.length / channels);
  for (let pixel = 0, at = 0; pixel < luma.length; pixel++, at += channels) {
    luma[pixel] = 0.299 * pixels[at] + 0.587 * pixels[at + 1] + 0.114 * pixels[at + 2] + 0.5;
  }
  return luma;
}

export async function lumaOfImage(file: Uint8Array): Promise<Luma> {
  return lumaOf((await pixelsOf(file)).rgba, 4);
}

/** Every picture of a movie. */
export async function lumaOfMovie(path: string, { width, height }: Size): Promise<Luma[]> {
  const filter = "scale=flags=accurate_rnd+full_chroma_int,format=rgb24";
  const output = ["-vf", filter, "-fps_mode", "passthrough", "-f", "rawvideo", "pipe:1"];
  const args = ["-nostdin", "-v", "error", "-i", `file:${path}`, ...output];
  await using ffmpeg = new Deno.Command("ffmpeg", { args, stdout: "piped" }).spawn();
  const reader = ffmpeg.stdout.getReader({ mode: "byob" });
  const pictures = [];
  for (let rgb = new Uint8Array(width * height * 3);;) {
    const { value } = await reader.read(rgb, { min: rgb.length });
    if (!value?.length) return pictures;
    pictures.push(lumaOf(rgb = value, 3));
  }
}

function meanSquareError(a: Luma, b: Luma, step: number): number {
  let sum = 0;
  for (let at = 0; at < a.length; at += step) sum += (a[at] - b[at]) ** 2;
  return sum * step / a.length;
}

/** The median PSNR of what a viewer saw, each picture against the source picture most like it. */
export function psnrDb(seen: readonly Luma[], source: readonly Luma[]): number {
  assert(seen.length > 0, "The viewer saw nothing");
  return median(seen.map((picture) => {
    assert.equal(picture.length, source[0].length, "The viewer's picture is of another size");
    const errors = source.map((original) => meanSquareError(picture, original, GLANCE_STEP));
    const original = source[errors.indexOf(Math.min(...errors))];
    return 10 * Math.log10(255 ** 2 / meanSquareError(picture, original, 1));
  }));
}

export function describeDb(db: number): string {
  return db === Infinity ? "exact" : `${db.toFixed(1)} dB`;
}

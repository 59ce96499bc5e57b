import assert from "node:assert/strict";
import { CHANNELS, SAMPLE_RATE } from "../../../core/audio/pcm.ts";
import { InputError } from "../../../core/errors.ts";
import { type MovieFile, probeMovie } from "../../../server/ffmpeg/probe.ts";
import type { Reader } from "../../../server/ffmpeg/reader.ts";
import { readSound, type SoundSource } from "../../../server/ffmpeg/sound.ts";
import { ffmpeg } from "../../support/media.ts";

export async function probed(path: string): Promise<MovieFile> {
  return { path, info: await probeMovie(path) };
}

/** Has ffmpeg write a file from these options, and probes it. */
export async function made(path: string, options: string): Promise<MovieFile> {
  await ffmpeg(options, `file:${path}`);
  return probed(path);
}

/** An input whose nth picture is grey of level 8 n, for up to 32 pictures. */
export function counting(rate: number | string, pictures: number): string {
  return `-f lavfi -i color=s=64x48:r=${rate},format=gray,geq=8*N,trim=end_frame=${pictures}`;
}

/** Everything that a reader has, or the first `most` pieces. */
export async function drain<T>(opened: Reader<T>, most = Infinity): Promise<T[]> {
  await using reader = opened;
  const pieces: T[] = [];
  for (let piece; pieces.length < most && (piece = await reader.next());) pieces.push(piece);
  return pieces;
}

/** A file's sound: how long it is, how loud each side is, and when it is first heard. */
export async function listenTo(from: string | SoundSource, fromMs = 0) {
  const source = typeof from === "string" ? { path: from } : from;
  const samples = (await drain(readSound(source, { fromMs }))).flatMap((piece) => [...piece]);
  const toMs = (count: number) => count / CHANNELS / SAMPLE_RATE * 1000;
  const peak = (side: number) =>
    samples.reduce((most, sample, at) => at % 2 === side ? Math.max(most, sample) : most, 0);
  return {
    lengthMs: toMs(samples.length),
    peaks: [peak(0), peak(1)],
    onsetMs: fromMs + toMs(samples.findIndex((sample) => Math.abs(sample) > 1500)),
  };
}

export function assertNear(actual: number, expected: number, tolerance: number): void {
  assert(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not within ${tolerance} of ${expected}`,
  );
}

/** Asserts that something fails with our own error, and a message like this. */
export async function assertRefused(work: Promise<unknown>, message: RegExp): Promise<void> {
  await assert.rejects(work, (error) => {
    assert(error instanceof InputError, String(error));
    assert.match(error.message, message);
    return true;
  });
}

/** The ids of the processes whose command line holds a text. */
export async function processesNaming(text: string): Promise<number[]> {
  const { stdout } = await new Deno.Command("ps", { args: ["-axww", "-o", "pid=,args="] }).output();
  return new TextDecoder().decode(stdout).split("\n")
    .filter((line) => /^\s*\d+ \S*ff(mpeg|probe) /.test(line) && line.includes(text))
    .map((line) => parseInt(line));
}

/** Waits until something holds. */
export async function until(holds: () => boolean | Promise<boolean>): Promise<void> {
  for (let tries = 0; !await holds(); tries++) {
    assert(tries < 3000, `it never held that ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

// All sound is 16-bit stereo at 44.1 kHz, left then right. A frame is one sample of each.
import { clamp } from "../frame/geometry.ts";
import { TICKS_PER_SECOND } from "../time.ts";

/** Frames of sound a second. */
export const SAMPLE_RATE = 44_100;
export const CHANNELS = 2;
const FRAMES_PER_TICK = SAMPLE_RATE / TICKS_PER_SECOND;
export const SAMPLES_PER_TICK = FRAMES_PER_TICK * CHANNELS;

/** Rounds mixed samples to 16 bits, clipping those that are too loud. */
export function toPcm(mixed: Float32Array, gain = 1): Int16Array {
  const pcm = new Int16Array(mixed.length);
  for (let index = 0; index < pcm.length; index++) {
    pcm[index] = clamp(Math.round(mixed[index] * gain), -0x8000, 0x7fff);
  }
  return pcm;
}

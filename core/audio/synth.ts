import { seededRandom } from "../random.ts";
import { CHANNELS, SAMPLE_RATE, toPcm } from "./pcm.ts";

/** One note of a synthesised sound. Its volume rises, and then falls to zero. */
export interface Note {
  /** Its timbre. Noise is sampled at the note's pitch, so low noise rumbles and high noise hisses. */
  readonly wave: "sine" | "triangle" | "square" | "saw" | "noise";
  /** Its pitch. */
  readonly hz: number;
  /** The pitch that it slides to, if any. */
  readonly toHz?: number;
  /** When it starts. At once, unless given. */
  readonly atMs?: number;
  /** How long it lasts. */
  readonly durationMs: number;
  /**
   * How long its volume takes to rise. 4 ms unless given, which is just enough to prevent a click.
   */
  readonly attackMs?: number;
  /** Its peak, from 0 to 1. */
  readonly gain: number;
  /** From -1, left, to 1, right. Central unless given. */
  readonly pan?: number;
}

const noise = Float32Array.from({ length: 4096 }, seededRandom(1));

/** Each wave's value, from -1 to 1, after a number of cycles. */
const WAVES: Record<Note["wave"], (cycles: number) => number> = {
  sine: (cycles) => Math.sin(2 * Math.PI * cycles),
  triangle: (cycles) => 4 * Math.abs(cycles - Math.round(cycles)) - 1,
  square: (cycles) => cycles - Math.floor(cycles) < 0.5 ? 1 : -1,
  saw: (cycles) => 2 * (cycles - Math.round(cycles)),
  noise: (cycles) => 2 * noise[Math.floor(cycles) % noise.length] - 1,
};

/**
 * Turns notes into 44.1 kHz stereo samples, for a Game's `sounds`. With `loopMs` the sound has that
 * length, and samples past its end are added to its start, so that it loops without a gap.
 */
export function synthesise(notes: readonly Note[], options: { loopMs?: number } = {}): Int16Array {
  const endMs = notes.reduce((end, note) => Math.max(end, (note.atMs ?? 0) + note.durationMs), 0);
  const mixed = new Float32Array(framesIn(options.loopMs ?? endMs) * CHANNELS);
  for (const note of notes) addNote(mixed, note);
  return toPcm(mixed, 0x7fff);
}

function addNote(mixed: Float32Array, note: Note): void {
  const { hz, toHz = hz, atMs = 0, attackMs = 4, gain, pan = 0 } = note;
  const wave = WAVES[note.wave];
  const length = framesIn(note.durationMs);
  const attack = Math.min(length, framesIn(attackMs));
  const slide = (toHz / hz) ** (1 / length);
  const left = gain * Math.min(1, 1 - pan);
  const right = gain * Math.min(1, 1 + pan);
  let at = framesIn(atMs) * CHANNELS % mixed.length;
  let cycles = 0;
  let cyclesPerFrame = hz / SAMPLE_RATE;
  for (let frame = 0; frame < length; frame++) {
    const envelope = frame < attack ? frame / attack : (length - frame) / (length - attack);
    const height = wave(cycles) * envelope * envelope;
    mixed[at++] += height * left;
    mixed[at++] += height * right;
    if (at === mixed.length) at = 0;
    cycles += cyclesPerFrame;
    cyclesPerFrame *= slide;
  }
}

function framesIn(ms: number): number {
  return Math.round(ms * SAMPLE_RATE / 1000);
}

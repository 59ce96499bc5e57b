import { CHANNELS, SAMPLE_RATE, SAMPLES_PER_TICK } from "../../core/audio/pcm.ts";
import { messageOf } from "../../core/errors.ts";
import type { Reader } from "../ffmpeg/reader.ts";
import type { SoundSource } from "../ffmpeg/sound.ts";

const SAMPLES_PER_SECOND = SAMPLE_RATE * CHANNELS;
const READ_AHEAD_SAMPLES = SAMPLES_PER_SECOND;
/** Starting a new decoder costs about as much as reading past this much sound. */
const SEEK_BEYOND_SAMPLES = 5 * SAMPLES_PER_SECOND;

/** Decoded samples, and the place of the first in the movie. */
interface Chunk {
  readonly at: number;
  readonly samples: Int16Array;
}

/**
 * A movie's sound, addressed by movie time. What is decoded too late is dropped and never played
 * late, so it cannot drift from the picture. About a second of it is held.
 */
export class MovieSound implements AsyncDisposable {
  readonly #source: SoundSource;
  readonly #warn: (message: string) => void;
  #reader?: Reader<Int16Array>;
  #chunks: Chunk[] = [];
  // Places in the movie, in samples: where it has got to, and where the decoder has.
  #played = 0;
  #decoded = 0;
  #ended = false;
  #reading?: Promise<void>;

  constructor(source: SoundSource, warn: (message: string) => void) {
    this.#source = source;
    this.#warn = warn;
  }

  /** Waits until the tick at this time is decoded, or the sound has ended. */
  async ready(atMs: number): Promise<void> {
    this.#moveTo(atMs);
    while (!this.#ended && this.#decoded < this.#played + SAMPLES_PER_TICK) await this.#readOn();
  }

  /** The tick that begins at this time, as far as it is decoded. */
  tickAt(atMs: number): Int16Array {
    this.#moveTo(atMs);
    const tick = new Int16Array(SAMPLES_PER_TICK);
    for (const { at, samples } of this.#chunks) {
      const offset = at - this.#played;
      if (offset >= tick.length) break;
      tick.set(samples.subarray(Math.max(0, -offset), tick.length - offset), Math.max(0, offset));
    }
    return tick;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#ended = true;
    await this.#close();
    await this.#reading;
  }

  #moveTo(atMs: number): void {
    this.#played = Math.round(atMs * SAMPLE_RATE / 1000) * CHANNELS;
    this.#chunks = this.#chunks.filter((chunk) => this.#isAhead(chunk));
    if (this.#wantsMore()) this.#readOn();
  }

  #isAhead({ at, samples }: Chunk): boolean {
    return at + samples.length > this.#played;
  }

  #wantsMore(): boolean {
    return !this.#ended && this.#decoded < this.#played + READ_AHEAD_SAMPLES;
  }

  #readOn(): Promise<void> {
    return this.#reading ??= this.#read().finally(() => this.#reading = undefined);
  }

  async #read(): Promise<void> {
    try {
      const { readSound } = await import("../ffmpeg/sound.ts");
      while (this.#wantsMore()) {
        if (this.#played > this.#decoded + SEEK_BEYOND_SAMPLES) {
          await this.#close();
          // A whole second is a whole number of samples, however a decoder rounds the time.
          this.#decoded = this.#played - this.#played % SAMPLES_PER_SECOND;
        } else {
          const fromMs = this.#decoded / SAMPLES_PER_SECOND * 1000;
          this.#reader ??= readSound(this.#source, { fromMs });
          this.#take(await this.#reader.next());
        }
      }
    } catch (error) {
      this.#warn(`The movie plays on with no sound: ${messageOf(error)}`);
      this.#ended = true;
    }
  }

  #take(samples: Int16Array | null): void {
    if (!samples) {
      this.#ended = true;
      return;
    }
    const chunk = { at: this.#decoded, samples };
    this.#decoded += samples.length;
    if (this.#isAhead(chunk)) this.#chunks.push(chunk);
  }

  async #close(): Promise<void> {
    const reader = this.#reader;
    this.#reader = undefined;
    await reader?.[Symbol.asyncDispose]();
  }
}

import { LRUCache } from "lru-cache";
import { TEST_SOUND } from "../../core/audio/mixer.ts";
import { synthesise } from "../../core/audio/synth.ts";
import { messageOf } from "../../core/errors.ts";
import type { MixerOutput } from "../../core/session/player.ts";
import type { OpenMovie } from "../movies/open.ts";
import { MovieSound } from "../movies/movie_sound.ts";

const CACHE_MIB = 192;
const CACHE_BYTES = CACHE_MIB * 2 ** 20;
const CACHE_SOUNDS = 1024;
/** Each load may be an ffmpeg process, and a script can name any number of sounds in one frame. */
const MAX_LOADS = 4;

const SILENCE = new Int16Array();

export interface SoundLoaderOptions {
  /** A sound's samples, or `undefined` if there is no such sound. */
  load(name: string): Promise<Int16Array | undefined>;
  warn(message: string): void;
}

/** The movie that plays, and how far it has got. */
export interface PlayingMovie {
  readonly movie: OpenMovie;
  elapsedMs(): number;
}

/** Finds the samples for a session's mixers. Nothing is decoded until somebody listens. */
export class SoundLoader implements AsyncDisposable {
  readonly #options: SoundLoaderOptions;
  readonly #sounds = new LRUCache<string, Int16Array>({
    max: CACHE_SOUNDS,
    maxSize: CACHE_BYTES,
    sizeCalculation: (samples) => samples.byteLength || 1,
  });
  readonly #loading = new Map<string, Promise<void>>();
  #playing?: PlayingMovie;
  #movieSound?: MovieSound;
  #closing: Promise<unknown> = Promise.resolve();

  constructor(options: SoundLoaderOptions) {
    this.#options = options;
  }

  get movie(): PlayingMovie | undefined {
    return this.#playing;
  }

  set movie(playing: PlayingMovie | undefined) {
    const old = this.#movieSound;
    if (old) this.#closing = this.#closing.then(() => old[Symbol.asyncDispose]());
    const source = playing?.movie.sound;
    this.#playing = playing;
    this.#movieSound = source ? new MovieSound(source, this.#options.warn) : undefined;
  }

  /** Drops what was decoded of the movie's sound, which only ever reads forward. */
  restartMovie(): void {
    this.movie = this.#playing;
  }

  /** Loads all that the next tick needs, for an export, which must not miss a sample. */
  async ready(mixer: MixerOutput): Promise<void> {
    for (const name of mixer.sounding()) if (!this.#sounds.has(name)) await this.#load(name);
    if (this.#playing) await this.#movieSound?.ready(this.#playing.elapsedMs());
  }

  /** What a player hears in the tick about to run, if anything. It never waits for a load. */
  mix(mixer: MixerOutput): Int16Array | undefined {
    const movie = this.#playing && this.#movieSound?.tickAt(this.#playing.elapsedMs());
    return mixer.mix((name) => {
      const samples = this.#sounds.get(name);
      if (!samples && this.#loading.size < MAX_LOADS) this.#load(name);
      return samples;
    }, movie);
  }

  /** Forgets the loaded sounds. Call it for a new map, whose files may have the same names. */
  clear(): void {
    this.#sounds.clear();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.movie = undefined;
    await Promise.all([this.#closing, ...this.#loading.values()]);
    this.clear();
  }

  #load(name: string): Promise<void> {
    const loading = this.#loading.get(name) ?? this.#read(name).then((samples) => {
      this.#sounds.set(name, samples);
      this.#loading.delete(name);
    });
    this.#loading.set(name, loading);
    return loading;
  }

  /** A sound that cannot be loaded is kept as silence, so that it is tried and reported once. */
  async #read(name: string): Promise<Int16Array> {
    const { load, warn } = this.#options;
    try {
      const samples = await load(name) ?? (name === TEST_SOUND ? testSound() : SILENCE);
      if (samples.byteLength <= CACHE_BYTES) return samples;
      throw new RangeError(`It is larger than the limit of ${CACHE_MIB} MiB`);
    } catch (error) {
      warn(`Cannot play the sound "${name}": ${messageOf(error)}`);
      return SILENCE;
    }
  }
}

function testSound(): Int16Array {
  return synthesise([
    { wave: "triangle", hz: 660, durationMs: 220, gain: 0.6 },
    { wave: "triangle", hz: 990, atMs: 90, durationMs: 320, gain: 0.6 },
  ]);
}

import { FULL_VOLUME, type Settings } from "../settings/settings.ts";
import { SAMPLES_PER_TICK, toPcm } from "./pcm.ts";
import { effectVolume, musicVolume, speechVolume } from "./volume.ts";

/** The built-in effect that the audio screen plays, so that the player can hear its volume. */
export const TEST_SOUND = "intermission:test";

/** The level at which a mission's music starts. */
export const MISSION_MUSIC_LEVEL = 80;

/** Finds a sound: `undefined` while it is loading, and an empty array if loading failed. */
export type FindSamples = (name: string) => Int16Array | undefined;

/** A sound that plays. */
interface Voice {
  readonly name: string;
  readonly volume: number;
  readonly loop: boolean;
  /** The tick of its channel's clock on which it began. */
  start: number;
}

/** Voices that pause together. They share a clock, so time passes for all of them in one step. */
class Channel {
  voices: Voice[] = [];
  clock = 0;
  readonly #maxVoices: number;

  constructor(maxVoices: number) {
    this.#maxVoices = maxVoices;
  }

  /** Starts a voice. If the channel is full, the oldest voice stops. */
  play(name: string, volume = FULL_VOLUME, loop = false): void {
    if (this.voices.push({ name, volume, loop, start: this.clock }) > this.#maxVoices) {
      this.voices.shift();
    }
  }

  /** Passes each voice's samples for this tick to `add`, and removes the voices that have ended. */
  pull(find: FindSamples, add: (samples: Int16Array, voice: Voice) => void): void {
    this.voices = this.voices.filter((voice) => {
      const { loop } = voice;
      const sound = find(voice.name);
      if (!sound) {
        // A sound that is still loading waits, so as not to lose its beginning.
        if (voice.start === this.clock) voice.start++;
        return true;
      }
      const from = (this.clock - voice.start) * SAMPLES_PER_TICK;
      if (loop ? sound.length === 0 : from >= sound.length) return false;
      if (from < 0) return true;
      add(loop ? looped(sound, from) : sound.subarray(from, from + SAMPLES_PER_TICK), voice);
      return true;
    });
  }
}

/** One tick of a sound that repeats for ever. */
function looped(sound: Int16Array, from: number): Int16Array {
  const start = from % sound.length;
  const samples = sound.subarray(start, start + SAMPLES_PER_TICK);
  if (samples.length === SAMPLES_PER_TICK) return samples;
  return new Int16Array(SAMPLES_PER_TICK).map((_, index) => sound[(start + index) % sound.length]);
}

/**
 * What one player hears. It stores only names and start times, and needs samples only in `mix`. So
 * a session with no listener decodes nothing, and a late listener joins at the right place.
 */
export class Mixer {
  /** The music's own level, from 0 to 127, which a mission may set. */
  musicLevel = MISSION_MUSIC_LEVEL;
  /** Pauses the music. */
  musicPaused = false;
  /** Pauses effects and speech. */
  voicesPaused = false;
  /** Silences the movie's sound, for a player who has skipped a movie that others still watch. */
  movieMuted = false;

  readonly #owner: { readonly settings: Settings };
  readonly #effects = new Channel(16);
  readonly #speech = new Channel(8);
  readonly #menu = new Channel(4);
  readonly #track = new Channel(1);
  /** Music that plays once, in place of the track. */
  readonly #interlude = new Channel(1);

  constructor(owner: { readonly settings: Settings }) {
    this.#owner = owner;
  }

  playEffect(name: string, volume?: number, options: { loop?: boolean } = {}): void {
    this.#effects.play(name, volume, options.loop);
  }

  /** Plays an effect that sounds even while the voices are paused. */
  playMenuEffect(name: string, volume?: number): void {
    this.#menu.play(name, volume);
  }

  playSpeech(name: string): void {
    this.#speech.play(name);
  }

  /**
   * Loops a track, or stops the music. With `once`, it plays once and the earlier track resumes.
   */
  playMusic(name: string | undefined, options: { once?: boolean } = {}): void {
    this.#interlude.voices = [];
    if (name === undefined) this.#track.voices = [];
    else (options.once ? this.#interlude : this.#track).play(name, FULL_VOLUME, !options.once);
  }

  /** Ends the effects and speech of this name. */
  stop(name: string): void {
    for (const channel of [this.#effects, this.#speech]) {
      channel.voices = channel.voices.filter((voice) => voice.name !== name);
    }
  }

  /** Ends the mission's effects and speech. */
  stopVoices(): void {
    this.#effects.voices = [];
    this.#speech.voices = [];
  }

  /** Moves on by one tick. */
  advance(): void {
    this.#menu.clock++;
    if (!this.voicesPaused) {
      this.#effects.clock++;
      this.#speech.clock++;
    }
    if (!this.musicPaused) {
      this.#interlude.clock++;
      if (this.#interlude.voices.length === 0) this.#track.clock++;
    }
  }

  /** The names of the sounds that the next tick may need. */
  sounding(): string[] {
    const channels = [
      this.#menu,
      ...this.voicesPaused ? [] : [this.#effects, this.#speech],
      ...this.musicPaused ? [] : [this.#interlude, this.#track],
    ];
    return channels.flatMap(({ voices }) => voices.map(({ name }) => name));
  }

  /**
   * The samples of the tick about to run, or `undefined` for silence. `movie` is the movie's sound
   * for the same tick.
   */
  mix(find: FindSamples, movie?: Int16Array): Int16Array | undefined {
    const { settings } = this.#owner;
    let mixed: Float32Array | undefined;
    const add = (samples: Int16Array, volume: number) => {
      if (!(volume > 0)) return;
      const sum = mixed ??= new Float32Array(SAMPLES_PER_TICK);
      const gain = volume / FULL_VOLUME;
      for (let index = 0; index < samples.length; index++) sum[index] += samples[index] * gain;
    };
    const addEffect = (samples: Int16Array, { volume }: Voice) =>
      add(samples, effectVolume(settings, volume));
    const addMusic = (samples: Int16Array) => add(samples, musicVolume(settings, this.musicLevel));

    if (movie && !this.movieMuted) add(movie, settings.master);
    this.#menu.pull(find, addEffect);
    if (!this.voicesPaused) {
      this.#effects.pull(find, addEffect);
      this.#speech.pull(find, (samples) => add(samples, speechVolume(settings)));
    }
    if (!this.musicPaused) {
      this.#interlude.pull(find, addMusic);
      if (this.#interlude.voices.length === 0) this.#track.pull(find, addMusic);
    }
    const pcm = mixed && toPcm(mixed);
    return pcm?.some((sample) => sample !== 0) ? pcm : undefined;
  }
}

// How long scripts wait for speech, sounds and music.
import type { StringTable } from "../../text/string_table.ts";
import { TICKS_PER_SECOND } from "../../time.ts";
import { subtitleLabel } from "./map/scripts.ts";
import type { ConditionOf } from "./map/vocabulary.ts";

type Wait = ConditionOf<"sounds">;

/** With no file, speech is taken to last as long as its subtitle takes to say, or else this long. */
const ESTIMATED_SECONDS = 5;
const SPOKEN = { pauseSeconds: 1.5, charactersPerSecond: 14 };

export interface SoundOptions {
  /** Every label that the map can show. */
  readonly strings: StringTable;
  /** The length of each speech and sound that scripts wait for, where it is known. */
  readonly soundSeconds?: ReadonlyMap<string, number>;
  /** The seconds after which a wait on music, or on a sound of unknown length, passes. */
  readonly assumeFinished?: number;
  /** If false, nothing happens at a time that we could only estimate. */
  readonly estimates?: boolean;
}

/** The game times a sound from when a script first asks about it, whether or not it plays. */
export class SoundWaits {
  readonly #options: SoundOptions;
  readonly #endFrames = new Map<string | Wait, number>();
  #asked = false;

  constructor(options: SoundOptions) {
    this.#options = options;
  }

  /** Nothing for a wait that never ends. */
  framesOf({ kind, sound }: Wait): number | undefined {
    const { soundSeconds, assumeFinished, estimates = true } = this.#options;
    const seconds = kind === "MUSIC_TRACK_HAS_COMPLETED"
      ? assumeFinished
      : soundSeconds?.get(sound) ?? assumeFinished ??
        (estimates ? this.#estimate(sound) : undefined);
    return seconds === undefined ? undefined : Math.trunc(seconds * TICKS_PER_SECOND);
  }

  #estimate(sound: string): number {
    const { strings } = this.#options;
    const label = subtitleLabel(sound, strings);
    if (label === undefined) return ESTIMATED_SECONDS;
    return SPOKEN.pauseSeconds + strings(label)!.length / SPOKEN.charactersPerSecond;
  }

  /** Whether a script has asked about a sound since the last call. */
  takeAsked(): boolean {
    const asked = this.#asked;
    this.#asked = false;
    return asked;
  }

  /** True once, and then the wait starts again. Scripts that ask about one sound share its wait. */
  finished(wait: Wait, frame: number): boolean {
    this.#asked = true;
    const key = wait.kind === "MUSIC_TRACK_HAS_COMPLETED" ? wait : wait.sound;
    const end = this.#endFrames.getOrInsertComputed(
      key,
      () => frame + (this.framesOf(wait) ?? Infinity),
    );
    return frame >= end && this.#endFrames.delete(key);
  }
}

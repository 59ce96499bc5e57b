import { CHANNELS, SAMPLE_RATE } from "../../core/audio/pcm.ts";

/** Sound that would wait this much longer than the lead has drifted, and is brought forward. */
const DRIFT_MS = 200;

/**
 * Plays the sound, and says which moment of the session is being heard, so that pictures follow it.
 * It schedules buffers because a page on plain HTTP has no AudioWorklet.
 */
export class Playout {
  leadMs = 0;

  readonly #context = new AudioContext({ sampleRate: SAMPLE_RATE });
  readonly #scheduled = new Set<AudioBufferSourceNode>();
  /** The time on our own clock at which session time zero was due. */
  #anchorMs?: number;

  /** `changed` is called when the browser lets sound start, or stops it. */
  constructor(changed: () => void) {
    this.#context.onstatechange = () => {
      this.forget();
      changed();
    };
  }

  get running(): boolean {
    return this.#context.state === "running";
  }

  /** A browser allows this only in answer to a click or a key. */
  unlock(): void {
    if (!this.running) this.#context.resume();
  }

  /** Nothing is due until the server has next told the time. */
  forget(): void {
    this.#anchorMs = undefined;
  }

  /** Takes the news that it is now `atMs` on the server, and returns when that is due here. */
  follow(atMs: number, restart = false): number {
    const nowMs = this.running ? this.#context.currentTime * 1000 : performance.now();
    const before = this.#anchorMs ?? -Infinity;
    const waitMs = before + atMs - nowMs;
    if (!restart && waitMs >= 0 && waitMs <= this.leadMs + DRIFT_MS) return before + atMs;
    // On a whole sample, consecutive buffers join without a click.
    const samples = Math.round((nowMs + this.leadMs - atMs) * SAMPLE_RATE / 1000);
    this.#anchorMs = samples * 1000 / SAMPLE_RATE;
    if (this.#anchorMs < before) this.silence();
    return this.#anchorMs + atMs;
  }

  /** The session time that is leaving the speakers, or would be. */
  heardMs(): number {
    if (this.#anchorMs === undefined) return -Infinity;
    if (!this.running) return performance.now() - this.#anchorMs;
    const { contextTime = 0, performanceTime } = this.#context.getOutputTimestamp();
    const sinceMs = performanceTime ? performance.now() - performanceTime : 0;
    return contextTime * 1000 + sinceMs - this.#anchorMs;
  }

  play(atMs: number, pcm: Int16Array): void {
    if (!this.running) return;
    const buffer = this.#context.createBuffer(CHANNELS, pcm.length / CHANNELS, SAMPLE_RATE);
    for (let channel = 0; channel < CHANNELS; channel++) {
      const samples = buffer.getChannelData(channel);
      for (let at = 0; at < samples.length; at++) {
        samples[at] = pcm[at * CHANNELS + channel] / 32768;
      }
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.onended = () => this.#scheduled.delete(source);
    source.start(this.follow(atMs) / 1000);
    this.#scheduled.add(source);
  }

  /** Stops all that has been scheduled. */
  silence(): void {
    for (const source of this.#scheduled) source.stop();
    this.#scheduled.clear();
  }
}

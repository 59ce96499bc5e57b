import { CHANNELS, SAMPLE_RATE } from "../../core/audio/pcm.ts";

/** Sound that would wait this much longer than the lead has drifted, and is brought forward. */
const DRIFT_MS = 200;

/** An output timestamp that is further than this from the context's own time is wrong. */
const TIMESTAMP_TOLERANCE_MS = 100;

/**
 * Plays the sound, and says which moment of the session is being heard, so that pictures follow it.
 * It schedules buffers because a page on plain HTTP has no AudioWorklet.
 */
export class Playout {
  leadMs = 0;

  readonly #context: AudioContext;
  readonly #now: () => number;
  readonly #scheduled = new Set<AudioBufferSourceNode>();
  /** The time on our own clock at which session time zero was due. */
  #anchorMs?: number;

  /** `changed` is called when the browser lets sound start, or stops it. */
  constructor(
    changed: () => void,
    context = new AudioContext({ sampleRate: SAMPLE_RATE }),
    now = () => performance.now(),
  ) {
    this.#context = context;
    this.#now = now;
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

  /** Call it when the server's time is `atMs`. Returns when that moment is due here. */
  follow(atMs: number, restart = false): number {
    const nowMs = this.running ? this.#context.currentTime * 1000 : this.#now();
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
    return (this.running ? this.#outputMs() : this.#now()) - this.#anchorMs;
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
    const source = Object.assign(this.#context.createBufferSource(), { buffer });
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

  /** `currentTime` moves in steps, and the output timestamp is smooth. But WebKit's is wrong. */
  #outputMs(): number {
    const { currentTime, outputLatency = 0 } = this.#context;
    const { contextTime = 0, performanceTime = 0 } = this.#context.getOutputTimestamp();
    const coarse = (currentTime - outputLatency) * 1000;
    const smooth = contextTime * 1000 + this.#now() - performanceTime;
    return Math.abs(smooth - coarse) < TIMESTAMP_TOLERANCE_MS ? smooth : coarse;
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { cpuMs } from "../support/processes.ts";

const PATIENCE_MS = 20_000;

/** Counts the updates that a viewer, ours or a peer's, is sent. */
export class Tally {
  bytes = 0;
  /** Those updates that change the picture. */
  pictures = 0;
  #waiting?: (at: number) => void;

  add(bytes: number, { picture = true, at = performance.now() } = {}): void {
    this.bytes += bytes;
    if (!picture) return;
    this.pictures++;
    this.#waiting?.(at);
  }

  /** Gives the time at which the next picture has arrived whole. */
  next(): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("No picture came")), PATIENCE_MS);
      this.#waiting = (at) => {
        clearTimeout(timer);
        resolve(at);
      };
    });
  }
}

/** What one input cost. */
export interface Reaction {
  readonly ms: number;
  readonly bytes: number;
}

/** Times each input until its picture has come, and counts the bytes until the next input. */
export async function reactions(
  tally: Tally,
  inputs: readonly (() => unknown)[],
  gapMs = 20,
): Promise<Reaction[]> {
  const all = [];
  for (const input of inputs) {
    const [arrived, bytes, start] = [tally.next(), tally.bytes, performance.now()];
    input();
    const ms = await arrived - start;
    await sleep(gapMs);
    all.push({ ms, bytes: tally.bytes - bytes });
  }
  return all;
}

/** What a stream costs in each second. 1000 ms of CPU is one core. */
export interface Usage {
  readonly cpuMs: number;
  readonly mbit: number;
  readonly pictures: number;
}

/** How long a stream is watched for. */
const WATCH_MS = 4000;

/** Watches the process trees of `pids` serve the viewers that share a tally. */
export async function usage(pids: readonly number[], tally: Tally, ms = WATCH_MS): Promise<Usage> {
  const read = () => ({
    cpuMs: pids.reduce((sum, pid) => sum + cpuMs(pid), 0),
    mbit: tally.bytes * 8 / 1e6,
    pictures: tally.pictures,
    seconds: performance.now() / 1000,
  });
  const before = read();
  await sleep(ms);
  const after = read();
  const rate = (key: keyof Usage) => (after[key] - before[key]) / (after.seconds - before.seconds);
  return { cpuMs: rate("cpuMs"), mbit: rate("mbit"), pictures: rate("pictures") };
}

import type { Point } from "../../../core/frame/geometry.ts";
import { describeDb, type Luma, psnrDb } from "../psnr.ts";
import { type Tally, type Usage, usage } from "../tally.ts";

/** How a peer codes its pictures. */
export interface Coding {
  /** From 1 to 100. Lossless without it. */
  readonly jpeg?: number;
  /** VNC's, from 0 to 9. Below 2, Xvnc also stops looking for the pixels that did not change. */
  readonly compression?: number;
}

/** One viewer of a peer. It decodes nothing until it is asked for `pictures`. */
export interface Watcher extends AsyncDisposable {
  readonly tally: Tally;
  move(to: Point): void;
  /** What it showed after each of its first updates. */
  pictures(): Promise<Luma[]>;
}

/** Programs that show something to a remote viewer. */
export interface Peer {
  readonly name: string;
  /** The roots of the process trees that are counted. */
  readonly pids: readonly number[];
  /** Settles once the first picture has come. */
  watch(coding: Coding): Promise<Watcher>;
}

/** How many updates a watcher keeps for `pictures`. */
export const KEPT_UPDATES = 9;

/** A peer is never asked for more, even against a stream of ours that is exact. */
export const BEST_JPEG = 80;

/** Under this, a peer is showing something other than its source. */
const LEAST_CREDIBLE_DB = 22;

export interface Streamed extends Usage {
  /** The peer, its coding, and the quality that it reached. */
  readonly name: string;
}

export function describe(peer: Peer, { jpeg, compression }: Coding): string {
  const level = compression === undefined ? "" : `, level ${compression}`;
  return `${peer.name}, ${jpeg === undefined ? "lossless" : `JPEG ${jpeg}`}${level}`;
}

/** The PSNR of what a watcher saw. It throws if that was not the source at all. */
async function checkedDb(watcher: Watcher, source: readonly Luma[]): Promise<number> {
  const db = psnrDb(await watcher.pictures(), source);
  if (db < LEAST_CREDIBLE_DB) throw new Error(`A peer shows the wrong picture: ${describeDb(db)}`);
  return db;
}

/** What a peer's stream costs. */
export async function streamed(peer: Peer, coding: Coding, source: Luma[]): Promise<Streamed> {
  await using watcher = await peer.watch(coding);
  const used = await usage(peer.pids, watcher.tally);
  const quality = describeDb(await checkedDb(watcher, source));
  const name = `${describe(peer, coding)} (${quality})`;
  return { ...used, name };
}

/** The highest JPEG quality that does not pass a PSNR, so that the last step favours the peer. */
export async function jpegFor(peer: Peer, db: number, source: Luma[]): Promise<number> {
  if (db === Infinity) return BEST_JPEG;
  let [low, high] = [1, BEST_JPEG];
  while (low < high) {
    const jpeg = Math.ceil((low + high) / 2);
    await using watcher = await peer.watch({ jpeg });
    while (watcher.tally.pictures < 3) await watcher.tally.next();
    if (psnrDb(await watcher.pictures(), source) <= db) low = jpeg;
    else high = jpeg - 1;
  }
  return low;
}

import type { SessionDriver } from "../driver/driver.ts";
import { canStreamPackets } from "../ffmpeg/packets.ts";
import type { OpenMovie } from "../movies/open.ts";
import type { Client } from "../stream/client.ts";
import { type FeedOwner, MovieFeed, type MoviePath } from "./movie_feed.ts";

/** Viewers play a movie this far behind the server, which hides a short stall on either side. */
export const MOVIE_LEAD_MS = 250;

/** The lead, the last tick's sound, and a sound card's delay. */
const TAIL_MS = MOVIE_LEAD_MS + 100;

export interface MovieStreamListener {
  /** The clock may now go on. */
  changed(): void;
  failed(error: unknown): void;
}

/** One movie as it plays in a room: a feed for each path in use, and when the clock must wait. */
export class MovieStream implements AsyncDisposable {
  readonly movie: OpenMovie;

  readonly #driver: SessionDriver;
  readonly #listener: MovieStreamListener;
  readonly #owner: FeedOwner;
  readonly #feeds = new Map<MoviePath, MovieFeed>();
  readonly #closing = new Set<PromiseLike<void>>();
  #audience: readonly Client[] = [];
  /** Whether the movie can go as H.264, once that is known. */
  #h264?: boolean;
  #sound?: "loading" | "ready";
  /** How far viewers are with the end of the movie, which they play after the server has sent it. */
  #tail?: "playing" | "played";
  #tailTimer?: ReturnType<typeof setTimeout>;

  constructor(
    driver: SessionDriver,
    movie: OpenMovie,
    speed: number,
    listener: MovieStreamListener,
  ) {
    const { session } = driver;
    const elapsedMs = () => session.movie?.elapsedMs ?? 0;
    this.movie = movie;
    this.#driver = driver;
    this.#listener = listener;
    this.#owner = {
      movie,
      originMs: session.nowMs - elapsedMs(),
      speed,
      elapsedMs,
      begun: listener.changed,
      failed: listener.failed,
    };
    this.#whenDone(canStreamPackets(movie), (h264) => this.#h264 = h264);
  }

  get awaitsPicture(): boolean {
    return this.#h264 === undefined || (this.#feeds.size > 0 && !this.#begun);
  }

  /** Whether the clock must wait: for the first picture and sound, or for anyone to be looking. */
  get holds(): boolean {
    return this.awaitsPicture || this.#sound === "loading" || this.#tail === "playing" ||
      (this.#audience.length > 0 && !this.#audience.some(({ visible }) => visible));
  }

  /** If the next tick would end the movie, holds the clock while the viewers play it out. */
  pauseAtEnd(): boolean {
    const last = this.#driver.session.movie?.inLastTick;
    if (!last || this.#audience.length === 0 || this.#tail === "played") return false;
    this.#tail = "playing";
    this.#tailTimer = setTimeout(() => {
      this.#tail = "played";
      this.#listener.changed();
    }, TAIL_MS);
    return true;
  }

  /** Starts and stops feeds to suit who watches now. `unseen` has it decoded even for nobody. */
  update(audience: readonly Client[], unseen: boolean): void {
    for (const client of this.#audience) if (!audience.includes(client)) client.endMovie();
    this.#audience = audience;
    if (!this.#sound && audience.some(({ listening }) => listening)) this.#loadSound();
    if (this.#h264 === undefined) return;
    const paths = Map.groupBy<MoviePath, Client>(
      audience,
      ({ greeting }) => this.#h264 && greeting.h264 ? "h264" : "jpeg",
    );
    if (unseen && paths.size === 0) paths.set("unseen", []);
    for (const [path, feed] of this.#feeds) {
      if (paths.has(path)) continue;
      this.#feeds.delete(path);
      this.#track(feed[Symbol.asyncDispose]());
    }
    for (const [path, clients] of paths) {
      if (!this.#feeds.has(path)) this.#feeds.set(path, new MovieFeed(path, this.#owner));
      this.#feeds.get(path)!.update(clients);
    }
  }

  /** Leaves its viewers in the movie, for a stream that takes over from another time. */
  handOver(): void {
    for (const client of this.#audience) client.seekMovie();
    this.#audience = [];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearTimeout(this.#tailTimer);
    this.update([], false);
    await Promise.all(this.#closing);
  }

  /** The first to listen loses none of the sound, unless others are already watching. */
  #loadSound(): void {
    const { sound, session } = this.#driver;
    this.#sound = this.#begun ? "ready" : "loading";
    this.#whenDone(sound.ready(session.seated[0].mixer), () => this.#sound = "ready");
  }

  get #begun(): boolean {
    return [...this.#feeds.values()].some(({ begun }) => begun);
  }

  #whenDone<T>(work: Promise<T>, take: (result: T) => void): void {
    this.#track(work.then(take).then(this.#listener.changed, this.#listener.failed));
  }

  #track(work: PromiseLike<void>): void {
    this.#closing.add(work);
    work.then(() => this.#closing.delete(work));
  }
}

import { readJpegs } from "../ffmpeg/jpeg.ts";
import { readPackets } from "../ffmpeg/packets.ts";
import { readPictures } from "../ffmpeg/pictures.ts";
import type { MovieFile } from "../ffmpeg/probe.ts";
import type { Reader } from "../ffmpeg/reader.ts";
import { pictureAt, timeOfPicture } from "../ffmpeg/timeline.ts";
import type { Client } from "../stream/client.ts";
import { JPEG } from "../stream/protocol.ts";
import { encodeUpdate } from "../stream/updates.ts";

/** How pictures reach a viewer. `unseen` decodes them for nobody, which still finds any damage. */
export type MoviePath = "h264" | "jpeg" | "unseen";

const UNSEEN_SIZE = { width: 64, height: 36 };

/** Pictures go this far ahead of the clock: a decoder holds a few back, however long each lasts. */
const AHEAD_MS = 100;
const AHEAD_PICTURES = 4;

/** A JPEG this late is not sent, unless the viewers have had none for as long. */
const LATE_MS = 200;
/** Sending costs CPU for each viewer, so a crowd that would need more than this gets fewer JPEGs. */
const JPEG_BYTES_PER_MS = 12_000;

/** One coded picture. */
interface Piece {
  readonly atMs: number;
  /** When it is needed, which for a reordered picture is before it shows. */
  readonly neededMs: number;
  readonly key: boolean;
  readonly codec: string;
  readonly data: Uint8Array;
}

/** What a feed needs of its room. Times are the movie's. */
export interface FeedOwner {
  readonly movie: MovieFile;
  /** The session time at which the movie's time is zero. */
  readonly originMs: number;
  readonly speed: number;
  elapsedMs(): number;
  begun(): void;
  failed(error: unknown): void;
}

/** One decoding of a movie, paced by the room's clock and shared by all its viewers on one path. */
export class MovieFeed implements AsyncDisposable {
  /** Whether its first picture has gone out. */
  begun = false;

  readonly #path: MoviePath;
  readonly #owner: FeedOwner;
  readonly #pieces: Reader<Piece>;
  /** Earlier pictures are sent only so that later ones can be decoded. */
  readonly #fromMs: number;
  readonly #running: Promise<void>;
  #clients: readonly Client[] = [];
  /** Those who have had every picture since the last key. */
  #inStep = new Set<Client>();
  #sentAt = 0;
  /** The movie's time from which the next JPEG may be sent. */
  #nextJpegMs = 0;
  #wake = () => {};
  #disposed = false;

  constructor(path: MoviePath, owner: FeedOwner) {
    this.#path = path;
    this.#owner = owner;
    const { info } = owner.movie;
    // Half a picture earlier, since the times of copied pictures are rounded.
    const first = pictureAt(info, owner.elapsedMs()) - 0.5;
    this.#fromMs = timeOfPicture(info, path === "h264" ? first : -1);
    this.#pieces = readPieces(path, owner.movie, owner.elapsedMs());
    this.#running = this.#run().catch((error) => {
      if (!this.#disposed) owner.failed(error);
    });
  }

  /** Takes note of who watches now, and that the clock may have moved. */
  update(clients: readonly Client[]): void {
    this.#clients = clients;
    this.#wake();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#disposed = true;
    this.update([]);
    await Promise.all([this.#pieces[Symbol.asyncDispose](), this.#running]);
  }

  async #run(): Promise<void> {
    const owner = this.#owner;
    const picturesMs = AHEAD_PICTURES * 1000 / owner.movie.info.frameRate;
    const aheadMs = Math.max(AHEAD_MS * owner.speed, picturesMs);
    const startMs = owner.elapsedMs();
    const mustWait = ({ neededMs }: Piece) =>
      (this.begun && neededMs > owner.elapsedMs() + aheadMs) ||
      // A clock that is held never comes to a later key picture, so nothing may be left out.
      (owner.elapsedMs() === startMs && this.#allBehind());
    for (let piece; (piece = await this.#pieces.next());) {
      while (!this.#disposed && mustWait(piece)) {
        await new Promise<void>((resolve) => this.#wake = resolve);
      }
      this.#send(piece);
      if (piece.atMs >= this.#fromMs) this.#begin();
    }
    for (const { link } of this.#clients) link.notify({ kind: "movie-drained" });
    this.#begin();
  }

  /** Whether no viewer keeps up. The room is then updated when one has caught up. */
  #allBehind(): boolean {
    if (this.#clients.some(({ link }) => link.ready)) return false;
    for (const client of this.#clients) client.missed = true;
    return this.#clients.length > 0;
  }

  #begin(): void {
    if (this.begun || this.#disposed) return;
    this.begun = true;
    this.#owner.begun();
  }

  #send({ atMs, key, codec, data }: Piece): void {
    const late = atMs < this.#owner.elapsedMs() - LATE_MS &&
      performance.now() - this.#sentAt < LATE_MS;
    const dropped = this.#path === "jpeg" && (late || atMs < this.#nextJpegMs);
    const able = (client: Client) => client.link.ready && (key || this.#inStep.has(client));
    this.#inStep = new Set(dropped ? [] : this.#clients.filter(able));
    if (this.#inStep.size === 0) return;

    this.#nextJpegMs = atMs + data.length * this.#inStep.size / JPEG_BYTES_PER_MS;
    const update = encodeUpdate({ kind: "picture", atMs: this.#stamp(atMs), key, data });
    this.#sentAt = performance.now();
    for (const client of this.#clients.filter((each) => this.#inStep.has(each))) {
      client.tellCodec(codec, this.#stamp(this.#fromMs));
      client.link.send(update);
    }
  }

  #stamp(movieMs: number): number {
    return (this.#owner.originMs + movieMs) / this.#owner.speed;
  }
}

function readPieces(path: MoviePath, movie: MovieFile, fromMs: number): Reader<Piece> {
  const whole = (atMs: number, data: Uint8Array) => ({
    atMs,
    neededMs: atMs,
    key: true,
    codec: JPEG,
    data,
  });
  switch (path) {
    case "h264":
      return mapped(readPackets(movie, { fromMs }), (packet) => (
        { ...packet, neededMs: packet.decodeMs, codec: packet.config.codec }
      ));
    case "jpeg":
      return mapped(readJpegs(movie, { fromMs }), ({ atMs, data }) => whole(atMs, data));
    case "unseen":
      return mapped(
        readPictures(movie, { fromMs, size: UNSEEN_SIZE }),
        ({ atMs, rgba }) => whole(atMs, rgba),
      );
  }
}

function mapped<T>(reader: Reader<T>, pieceOf: (item: T) => Piece): Reader<Piece> {
  return {
    next: () => reader.next().then((item) => item && pieceOf(item)),
    [Symbol.asyncDispose]: () => reader[Symbol.asyncDispose](),
  };
}

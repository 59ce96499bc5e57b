import { fit, type Size } from "../../core/frame/geometry.ts";
import type { Renderer } from "../../render/renderer.ts";
import { readPackets } from "../ffmpeg/packets.ts";
import { readPictures } from "../ffmpeg/pictures.ts";
import type { MovieFile } from "../ffmpeg/probe.ts";
import type { Reader } from "../ffmpeg/reader.ts";
import type { Client } from "./client.ts";
import { JPEG } from "./protocol.ts";
import { encodeUpdate } from "./updates.ts";

/** How pictures reach a viewer. `unseen` decodes them for nobody, which still finds any damage. */
export type MoviePath = "h264" | "jpeg" | "unseen";

/** The largest picture of each path that carries pixels. */
const LARGEST: Record<"jpeg" | "unseen", Size> = {
  jpeg: { width: 1280, height: 720 },
  unseen: { width: 64, height: 36 },
};

/** Pictures go this far ahead of the clock: a decoder holds a few back, however long each lasts. */
const AHEAD_MS = 100;
const AHEAD_PICTURES = 4;

/** A JPEG this late is not made, unless the viewers have had none for as long. */
const LATE_MS = 200;

/** One picture, not yet coded. */
interface Piece {
  readonly atMs: number;
  /** When it is needed, which for a reordered picture is before it shows. */
  readonly neededMs: number;
  readonly key: boolean;
  readonly codec: string;
  code(): Uint8Array | Promise<Uint8Array>;
}

/** What a feed needs of its room. Times are the movie's. */
export interface FeedOwner {
  readonly movie: MovieFile;
  readonly renderer: Renderer;
  /** The session time at which the movie's time is zero. */
  readonly originMs: number;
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
  readonly #running: Promise<void>;
  #clients: readonly Client[] = [];
  /** Those who have had every picture since the last key. */
  #inStep = new Set<Client>();
  #sentAt = 0;
  #wake = () => {};
  #disposed = false;

  constructor(path: MoviePath, owner: FeedOwner) {
    this.#path = path;
    this.#owner = owner;
    this.#pieces = path === "h264" ? packetPieces(owner) : jpegPieces(owner, LARGEST[path]);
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
    const aheadMs = Math.max(AHEAD_MS, AHEAD_PICTURES * 1000 / owner.movie.info.frameRate);
    for (let piece; (piece = await this.#pieces.next());) {
      while (this.begun && !this.#disposed && piece.neededMs > owner.elapsedMs() + aheadMs) {
        await new Promise<void>((resolve) => this.#wake = resolve);
      }
      await this.#send(piece);
      this.#begin();
    }
    for (const { link } of this.#clients) link.notify({ kind: "movie-drained" });
    this.#begin();
  }

  #begin(): void {
    if (this.begun || this.#disposed) return;
    this.begun = true;
    this.#owner.begun();
  }

  async #send({ atMs, key, codec, code }: Piece): Promise<void> {
    const late = this.#path === "jpeg" && atMs < this.#owner.elapsedMs() - LATE_MS &&
      performance.now() - this.#sentAt < LATE_MS;
    const able = (client: Client) => client.link.ready && (key || this.#inStep.has(client));
    this.#inStep = new Set(late ? [] : this.#clients.filter(able));
    if (this.#inStep.size === 0) return;

    const data = await code();
    const update = encodeUpdate({ kind: "picture", atMs: this.#owner.originMs + atMs, key, data });
    this.#sentAt = performance.now();
    for (const client of this.#clients.filter((each) => this.#inStep.has(each))) {
      client.tellCodec(codec);
      client.link.send(update);
    }
  }
}

function packetPieces({ movie, elapsedMs }: FeedOwner): Reader<Piece> {
  return mapped(
    readPackets(movie, { fromMs: elapsedMs() }),
    ({ atMs, decodeMs, key, config: { codec }, data }) => (
      { atMs, neededMs: decodeMs, key, codec, code: () => data }
    ),
  );
}

function jpegPieces({ movie, renderer, elapsedMs }: FeedOwner, largest: Size): Reader<Piece> {
  const { width, height } = movie.info;
  const fits = width * height <= largest.width * largest.height;
  const size = fits ? movie.info : fit(width / height, largest);
  return mapped(readPictures(movie, { fromMs: elapsedMs(), size }), (picture) => ({
    atMs: picture.atMs,
    neededMs: picture.atMs,
    key: true,
    codec: JPEG,
    code: () => renderer.jpeg(picture),
  }));
}

function mapped<T>(reader: Reader<T>, pieceOf: (item: T) => Piece): Reader<Piece> {
  return {
    next: () => reader.next().then((item) => item && pieceOf(item)),
    [Symbol.asyncDispose]: () => reader[Symbol.asyncDispose](),
  };
}

import { InputError } from "../../core/errors.ts";
import type { Frame } from "../../core/frame/frame.ts";
import type { Picture } from "../../render/renderer.ts";
import type { SessionDriver } from "../driver/driver.ts";
import type { OpenMovie } from "../movies/open.ts";
import { MovieDecoder } from "../movies/decoder.ts";

/** A frame, and the picture of its movie backdrop if it has one. */
export interface Captured {
  readonly frame: Frame;
  readonly picture?: Picture;
}

/** Gets a frame ready to render. A movie is decoded only once a frame that shows it is asked for. */
export class FrameCapture implements AsyncDisposable {
  readonly #driver: SessionDriver;
  #decoding?: { readonly movie: OpenMovie; readonly decoder: MovieDecoder };

  constructor(driver: SessionDriver) {
    this.#driver = driver;
  }

  /** What a player sees `laterMs` into the present tick. */
  async frameFor(player: string, laterMs = 0): Promise<Captured> {
    const { movie, session, game } = this.#driver;
    await movie?.cuesRead;
    const frame = this.#driver.frameFor(player);
    if (this.#decoding?.movie !== movie) await this[Symbol.asyncDispose]();
    if (!movie || frame.backdrop.kind !== "movie") return { frame };
    this.#decoding ??= { movie, decoder: new MovieDecoder(movie) };
    const atMs = session.movie!.elapsedMs + laterMs;
    try {
      return { frame, picture: await this.#decoding.decoder.pictureAt(atMs, frame.backdrop.rect) };
    } catch (error) {
      // The movie keeps its probed duration, so that taking a screenshot does not change the trace.
      if (!(error instanceof InputError)) throw error;
      game.options.warn?.(error.message);
      return { frame };
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#decoding?.decoder[Symbol.asyncDispose]();
    this.#decoding = undefined;
  }
}

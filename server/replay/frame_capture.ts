import { InputError } from "../../core/errors.ts";
import type { Frame } from "../../core/frame/frame.ts";
import type { SessionDriver } from "../driver/driver.ts";
import type { OpenMovie } from "../movies/open.ts";
import { MovieDecoder } from "../movies/decoder.ts";

/** Gets a frame ready to render. A movie is decoded only from the first time that it is looked at. */
export class FrameCapture implements AsyncDisposable {
  readonly #driver: SessionDriver;
  #showing?: { readonly movie: OpenMovie; readonly screen: MovieDecoder };

  constructor(driver: SessionDriver) {
    this.#driver = driver;
  }

  /** What a player sees `laterMs` into the present tick, with the movie's picture in the renderer. */
  async frameFor(player: string, laterMs = 0): Promise<Frame> {
    const { movie, renderer, session, game } = this.#driver;
    const frame = this.#driver.frameFor(player);
    if (this.#showing?.movie !== movie) await this[Symbol.asyncDispose]();
    if (movie && frame.backdrop.kind === "movie") {
      this.#showing ??= { movie, screen: new MovieDecoder(movie, renderer) };
      const atMs = session.movieQueue.playing!.elapsedMs + laterMs;
      await this.#showing.screen.show(atMs, frame.backdrop.rect).catch((error) => {
        // The movie still lasts as its probe said, so that looking does not change the trace.
        if (!(error instanceof InputError)) throw error;
        game.options.warn?.(error.message);
      });
    }
    return frame;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#showing?.screen[Symbol.asyncDispose]();
    this.#showing = undefined;
  }
}

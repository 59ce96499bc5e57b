import { InputError } from "../../core/errors.ts";
import type { Frame } from "../../core/frame/frame.ts";
import type { Host } from "../host/host.ts";
import type { OpenMovie } from "../movies/open.ts";
import { MovieScreen } from "../movies/screen.ts";

/** Gets a frame ready to render. A movie is decoded only from the first time that it is looked at. */
export class Camera implements AsyncDisposable {
  readonly #host: Host;
  #showing?: { readonly movie: OpenMovie; readonly screen: MovieScreen };

  constructor(host: Host) {
    this.#host = host;
  }

  /** What a player sees `laterMs` into the present tick, with the movie's picture in the renderer. */
  async frameFor(player: string, laterMs = 0): Promise<Frame> {
    const { movie, renderer, session, game } = this.#host;
    const frame = this.#host.frameFor(player);
    if (this.#showing?.movie !== movie) await this[Symbol.asyncDispose]();
    if (movie && frame.backdrop.kind === "movie") {
      this.#showing ??= { movie, screen: new MovieScreen(movie, renderer) };
      const atMs = session.projector.playing!.elapsedMs + laterMs;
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

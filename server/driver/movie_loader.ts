import { InputError } from "../../core/errors.ts";
import type { MovieRequest } from "../../core/session/ports.ts";
import type { Session } from "../../core/session/session.ts";
import type { FileSource } from "../files/source.ts";
import type { LoadedGame } from "../games/loaded_game.ts";
import type { OpenMovie } from "../movies/open.ts";
import { openRequestedMovie } from "./requested_movie.ts";
import type { SoundLoader } from "./sound.ts";

/** Opens and closes the one movie that a session plays at a time. */
export class MovieLoader {
  /** The movie that plays. */
  current?: OpenMovie;
  /** Settles when the session has been told how the last opening went. */
  opened: Promise<void> = Promise.resolve();

  readonly #session: Session;
  readonly #sound: SoundLoader;
  readonly #report: (error: InputError) => void;
  #opening = new AbortController();

  constructor(session: Session, sound: SoundLoader, report: (error: InputError) => void) {
    this.#session = session;
    this.#sound = sound;
    this.#report = report;
  }

  open(request: MovieRequest, game: LoadedGame, files: FileSource): Promise<void> {
    return this.opened = this.#open(request, game, files);
  }

  /** Ends the movie because of an error. One that a seek only passes is not reported. */
  fail(error: unknown, reason: "error" | "unavailable" = "error"): void {
    if (!(error instanceof InputError)) throw error;
    if (!this.#session.seeking) this.#report(error);
    this.#session.endMovie(reason);
  }

  /** Gives up any opening. If a movie was open, returns a promise for its closing. */
  close(): PromiseLike<void> | undefined {
    this.#opening.abort();
    const closing = this.current?.[Symbol.asyncDispose]();
    this.current = this.#sound.movie = undefined;
    return closing;
  }

  async #open(request: MovieRequest, game: LoadedGame, files: FileSource): Promise<void> {
    const session = this.#session;
    const { signal } = this.#opening = new AbortController();
    const outcome = await openRequestedMovie(request, { game, files, signal });
    if ("error" in outcome) {
      return signal.aborted ? undefined : this.fail(outcome.error, outcome.reason);
    }
    const { movie } = outcome;
    if (signal.aborted) return await movie[Symbol.asyncDispose]();
    this.current = movie;
    this.#sound.movie = { movie, elapsedMs: () => session.movie?.elapsedMs ?? 0 };
    session.movieOpened({ ...movie.info, cues: movie.cues });
  }
}

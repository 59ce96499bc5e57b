import type { SessionDriver } from "../driver/driver.ts";
import { pictureAt, timeOfPicture } from "../ffmpeg/timeline.ts";
import type { OpenMovie } from "../movies/open.ts";
import type { TimelineContents } from "../stream/timeline_protocol.ts";
import type { SourcePort, TimelineSource } from "./source.ts";

/** The movie of `playmovie`. Its lines are its captions. */
export class MovieSource implements TimelineSource {
  readonly subject = "movie";
  readonly atEnd = false;
  readonly #driver: SessionDriver;
  readonly #movie: OpenMovie;
  readonly #port: SourcePort;
  #contents?: TimelineContents;
  /** The cues that the contents were made from. */
  #cues?: OpenMovie["cues"];

  constructor(driver: SessionDriver, movie: OpenMovie, port: SourcePort) {
    this.#driver = driver;
    this.#movie = movie;
    this.#port = port;
    movie.cuesRead.then(() => {
      this.#contents = undefined;
      port.changed();
    }, () => {});
  }

  get ms(): number {
    return this.#driver.session.movie?.elapsedMs ?? 0;
  }

  get durationMs(): number {
    return this.#movie.info.durationMs;
  }

  contents(): TimelineContents {
    const frameMs = 1000 / this.#movie.info.frameRate;
    if (this.#cues !== this.#movie.cues) this.#contents = undefined;
    this.#cues = this.#movie.cues;
    return this.#contents ??= {
      subject: this.subject,
      frameMs,
      lines: this.#cues.map(({ fromMs, toMs, text }) => {
        const ms = Math.ceil(fromMs / frameMs) * frameMs;
        return {
          ms,
          readMs: ms,
          durationMs: toMs - ms,
          text,
          speaker: "",
          label: "",
          findings: [],
        };
      }),
      cutscenes: [],
      marks: [],
      findings: [],
    };
  }

  /** It lands on the start of a picture, rounded up so that a script can give the same time. */
  async seek(wantedMs: number): Promise<void> {
    const { info } = this.#movie;
    const ms = Math.ceil(timeOfPicture(info, pictureAt(info, wantedMs)) * 1000) / 1000;
    await this.#port.perform(`seek ${ms}ms`, () => this.#driver.session.seek(ms));
  }

  async [Symbol.asyncDispose](): Promise<void> {}
}

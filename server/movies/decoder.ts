import type { Size } from "../../core/frame/geometry.ts";
import { type Picture, readPictures } from "../ffmpeg/pictures.ts";
import type { MovieFile } from "../ffmpeg/probe.ts";
import type { Reader } from "../ffmpeg/reader.ts";
import { pictureAt } from "../ffmpeg/timeline.ts";

/** Starting a new decoder costs about as much as reading past this many pictures. */
const SEEK_BEYOND_PICTURES = 48;

/** Gives a movie's picture at any time. It is quickest when the times go forward in small steps. */
export class MovieDecoder implements AsyncDisposable {
  readonly #movie: MovieFile;
  #reader?: Reader<Picture>;
  #shown?: Picture;
  #disposed = false;

  constructor(movie: MovieFile) {
    this.#movie = movie;
  }

  /**
   * The picture that shows at a time. Given the size at which it will be
   * drawn, it is scaled as it is decoded, which is sharper and quicker.
   */
  async pictureAt(atMs: number, size: Size = this.#movie.info): Promise<Picture | undefined> {
    const { info } = this.#movie;
    const due = pictureAt(info, atMs);
    const behind = () => due - pictureAt(info, this.#shown!.atMs);

    const inReach = this.#shown?.width === size.width && this.#shown.height === size.height &&
      behind() >= 0 && behind() <= SEEK_BEYOND_PICTURES;
    if (!inReach) {
      await this.#close();
      if (this.#disposed) return;
      this.#reader = readPictures(this.#movie, { fromMs: atMs, size });
    }
    while (!this.#shown || behind() > 0) {
      const picture = await this.#reader?.next();
      if (!picture) break;
      this.#shown = picture;
    }
    return this.#shown;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#disposed = true;
    await this.#close();
  }

  async #close(): Promise<void> {
    const reader = this.#reader;
    this.#reader = this.#shown = undefined;
    await reader?.[Symbol.asyncDispose]();
  }
}

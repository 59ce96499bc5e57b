import { JPEG } from "../stream/protocol.ts";
import type { CodedPicture } from "../stream/updates.ts";
import type { Playout } from "./playout.ts";

type Picture = ImageBitmap | VideoFrame;

/** What is painted now reaches the eye about this much later. */
const SCREEN_DELAY_MS = 12;

/** A decoder this far behind will not catch up, so it skips to the next key picture. */
const MAX_UNDECODED = 150;

/** If the picture at the wanted time has not come this long after an earlier one, there is none. */
const EARLY_PICTURE_WAIT_MS = 250;

/** Whether this page can decode H.264. One on plain HTTP from another machine has no WebCodecs. */
export async function decodesH264(): Promise<boolean> {
  if (!("VideoDecoder" in globalThis)) return false;
  return (await VideoDecoder.isConfigSupported({ codec: "avc1.640028" })).supported === true;
}

/** Decodes one movie's pictures, and holds each until the sound reaches it. */
export class Movie {
  /** The picture to show. */
  current?: Picture;

  readonly #codec: string;
  readonly #playout: Playout;
  readonly #failed: () => void;
  readonly #decoder?: VideoDecoder;
  readonly #waiting: { atMs: number; picture: Picture }[] = [];
  #lastJpeg = Promise.resolve();
  #fromMs = -Infinity;
  /** The latest picture before `#fromMs`, in case no other comes. */
  #early?: { readonly picture: Picture; readonly timer: ReturnType<typeof setTimeout> };
  /** Whether `current` is one of its own pictures. */
  #begun = false;
  #needsKey = true;
  #fresh = false;
  #closed = false;

  constructor(codec: string, playout: Playout, failed: () => void) {
    this.#codec = codec;
    this.#playout = playout;
    this.#failed = failed;
    if (codec === JPEG) return;
    this.#decoder = new VideoDecoder({
      output: (frame) => this.#hold(frame.timestamp / 1000, frame),
      error: failed,
    });
  }

  /** Closes it, and gives one for the pictures that follow a seek. The screen does not go black. */
  successor(): Movie {
    const next = new Movie(this.#codec, this.#playout, this.#failed);
    [next.current, this.current] = [this.current, undefined];
    this.close();
    return next;
  }

  configure(codec: string, fromMs: number): void {
    this.#fromMs = fromMs;
    this.#decoder?.configure({ codec, optimizeForLatency: true });
  }

  async decode({ atMs, key, data }: CodedPicture): Promise<void> {
    if (!this.#decoder) {
      const decoding = createImageBitmap(new Blob([data as BlobPart]));
      // Decodes overlap, and may finish in any order.
      await (this.#lastJpeg = this.#lastJpeg.then(async () => this.#hold(atMs, await decoding)));
      return;
    }
    const behind = this.#decoder.decodeQueueSize > MAX_UNDECODED;
    this.#needsKey = behind || (this.#needsKey && !key);
    if (this.#needsKey || this.#decoder.state !== "configured") return;
    const type = key ? "key" : "delta";
    this.#decoder.decode(new EncodedVideoChunk({ type, timestamp: atMs * 1000, data }));
  }

  drain(): void {
    // It is refused if the decoder closes first, which is no fault.
    this.#decoder?.flush().catch(() => {});
  }

  /** Moves on to the picture that is due. True if `current` has changed since the last call. */
  advance(): boolean {
    this.#dropLate();
    const fresh = this.#fresh;
    this.#fresh = false;
    return fresh;
  }

  close(): void {
    this.#closed = true;
    this.#takeEarly()?.close();
    if (this.#decoder?.state === "configured") this.#decoder.close();
    for (const { picture } of this.#waiting.splice(0)) picture.close();
    this.current?.close();
    this.current = undefined;
  }

  #hold(atMs: number, picture: Picture): void {
    if (this.#closed) return picture.close();
    this.#takeEarly()?.close();
    if (this.#begun || atMs >= this.#fromMs) return this.#queue(atMs, picture);
    const timer = setTimeout(() => this.#queue(atMs, this.#takeEarly()!), EARLY_PICTURE_WAIT_MS);
    this.#early = { picture, timer };
  }

  #takeEarly(): Picture | undefined {
    const { picture, timer } = this.#early ?? {};
    clearTimeout(timer);
    this.#early = undefined;
    return picture;
  }

  #queue(atMs: number, picture: Picture): void {
    this.#waiting.push({ atMs, picture });
    // A hidden tab paints nothing, and its pictures must not pile up.
    this.#dropLate();
  }

  /** The first picture does not wait for its time: it is better than a black screen. */
  #dropLate(): void {
    const dueMs = this.#playout.heardMs() + SCREEN_DELAY_MS;
    while (this.#waiting.length > 0 && (!this.#begun || this.#waiting[0].atMs <= dueMs)) {
      this.current?.close();
      this.current = this.#waiting.shift()!.picture;
      this.#fresh = this.#begun = true;
    }
  }
}

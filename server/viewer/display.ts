import {
  clamp,
  fit,
  type Point,
  type Size,
  SMALLEST_SIZE,
  wholeOf,
} from "../../core/frame/geometry.ts";
import { gammaRamp, paintFill, paintSprite } from "../../core/frame/pixels.ts";
import type { Drawing, View } from "../stream/draw_list.ts";
import { applyPatch, type Pixels } from "../stream/patch.ts";
import { LARGEST_DISPLAY } from "../stream/protocol.ts";
import type { Asset } from "../stream/updates.ts";
import { inflate } from "./inflate.ts";
import type { Movie } from "./movie.ts";
import { StagePainter } from "./stage.ts";

interface Bitmap extends Omit<Asset, "bytes"> {
  readonly image: ImageBitmap;
}

/** A set stays as it came, for the stage's worker to read. */
export async function decodeAsset(asset: Asset): Promise<Bitmap | Asset> {
  if (asset.kind === "set") return asset;
  if (asset.kind === "patch") return { ...asset, bytes: await inflate(asset.bytes) };
  const { bytes, ...sprite } = asset;
  const blob = new Blob([bytes as BlobPart]);
  return { ...sprite, image: await createImageBitmap(blob, { colorSpaceConversion: "none" }) };
}

/** The canvas: it places the server's bitmaps, at most once for each refresh of the screen. */
export class Display {
  /** A narrower window is sent a picture this wide, and shows it smaller. */
  leastWidth = 0;

  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #bitmaps = new Map<number, Bitmap>();
  readonly #sets = new Map<number, Uint8Array>();
  readonly #stage = new StagePainter();
  /** The window, in device pixels. */
  #window: Size;
  #view?: View;
  #movie?: Movie;
  #patched?: Pixels;
  #brightness = 1;
  #stale = false;
  #requested = false;

  constructor(canvas: HTMLCanvasElement, resized: () => void) {
    this.#canvas = canvas;
    this.#context = canvas.getContext("2d", { alpha: false })!;
    this.#window = devicePixelsOf(canvas);
    const observer = new ResizeObserver(([entry]) => {
      this.#window = devicePixelsOf(canvas, entry.devicePixelContentBoxSize?.[0]);
      this.#fit();
      resized();
    });
    // Safari has no such box, and refuses to observe it.
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
  }

  /** The size to ask the server for: the window's, as far as the limits allow. */
  get wanted(): Size {
    const { width, height } = this.#window;
    const enlarged = Math.max(1, this.leastWidth / width);
    const scale = Math.min(
      enlarged,
      LARGEST_DISPLAY.width / width,
      LARGEST_DISPLAY.height / height,
    );
    return {
      width: clamp(Math.round(width * scale), SMALLEST_SIZE.width, LARGEST_DISPLAY.width),
      height: clamp(Math.round(height * scale), SMALLEST_SIZE.height, LARGEST_DISPLAY.height),
    };
  }

  set movie(movie: Movie | undefined) {
    this.#movie = movie;
    this.#request();
  }

  /** The pixel of the frame that is under the pointer. */
  pixelAt({ clientX, clientY }: MouseEvent): Point {
    // The canvas takes the frame's size only when it is next painted.
    const { width, height } = this.#view?.size ?? this.wanted;
    const box = this.#canvas.getBoundingClientRect();
    const scale = this.#window.width / box.width;
    const shown = fit(width / height, this.#window);
    return {
      x: clamp(Math.floor((clientX * scale - shown.x) * width / shown.width), 0, width - 1),
      y: clamp(Math.floor((clientY * scale - shown.y) * height / shown.height), 0, height - 1),
    };
  }

  keep(evicted: readonly number[], added: readonly (Bitmap | Asset)[]): void {
    for (const id of evicted) {
      this.#bitmaps.get(id)?.image.close();
      this.#bitmaps.delete(id);
      this.#sets.delete(id);
    }
    for (const asset of added) {
      if ("image" in asset) this.#bitmaps.set(asset.id, asset);
      else if (asset.kind === "set") this.#sets.set(asset.id, asset.bytes);
      else this.#patched = applyPatch(this.#patched, asset.bytes);
    }
  }

  /** A view of a stage shows once its picture is drawn, so that name tags stay with their figures. */
  show(view: View): void {
    const ready = () => {
      this.#view = view;
      this.#stale = true;
      this.#request();
    };
    const [backdrop] = view.drawings;
    if (backdrop.kind === "stage") {
      const set = this.#sets.get(backdrop.setId)!;
      return this.#stage.request({ set, shot: backdrop.shot, size: view.size }, ready);
    }
    this.#stage.cancel();
    ready();
  }

  /** Forgets all that a server sent. The last picture stays on the canvas. */
  reset(): void {
    this.keep([...this.#bitmaps.keys(), ...this.#sets.keys()], []);
    this.#stage.cancel();
    this.#view = this.#patched = undefined;
  }

  #request(): void {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      if ((this.#movie?.advance() || this.#stale) && this.#view) this.#paint(this.#view);
      if (this.#movie) this.#request();
    });
  }

  #paint({ size, drawings, brightness, systemCursor }: View): void {
    const canvas = this.#canvas;
    this.#stale = false;
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
      this.#fit();
    }
    canvas.style.cursor = systemCursor ? "" : "none";
    if (brightness !== this.#brightness) this.#setBrightness(brightness);
    this.#context.clearRect(0, 0, size.width, size.height);
    for (const drawing of drawings) this.#draw(drawing);
  }

  #draw(drawing: Drawing): void {
    const context = this.#context;
    if (drawing.kind === "fill") return paintFill(context, drawing);
    if (drawing.kind === "sprite") {
      // A view that waited for its stage may have lost a sprite meanwhile.
      const bitmap = this.#bitmaps.get(drawing.id);
      return bitmap && paintSprite(context, bitmap, drawing);
    }
    if (drawing.kind === "patched") {
      const { pixels, width } = this.#patched!;
      const rgba = new Uint8ClampedArray(pixels.buffer as ArrayBuffer);
      return context.putImageData(new ImageData(rgba, width), drawing.x, drawing.y);
    }
    const picture = drawing.kind === "stage" ? this.#stage.picture : this.#movie?.current;
    const { x, y, width, height } = drawing.kind === "stage" ? wholeOf(this.#canvas) : drawing;
    context.globalAlpha = 1;
    if (picture) context.drawImage(picture, x, y, width, height);
  }

  #fit(): void {
    const { width, height } = this.#window;
    const canvas = this.#canvas;
    canvas.classList.toggle("fitted", canvas.width !== width || canvas.height !== height);
  }

  #setBrightness(brightness: number): void {
    this.#brightness = brightness;
    // The filter rounds down, so a quarter of a level is added to land on the ramp's own.
    const table = Array.from(gammaRamp(brightness), (level) => Math.min(1, (level + 0.25) / 255));
    for (const channel of document.querySelectorAll("#gamma [type=table]")) {
      channel.setAttribute("tableValues", table.join(" "));
    }
    // Without a GPU even a filter that changes nothing is slow.
    this.#canvas.style.filter = brightness === 1 ? "" : "url(#gamma)";
  }
}

/** The exact size is believed only where it is near the estimate: an emulated screen misreports it. */
function devicePixelsOf(canvas: HTMLCanvasElement, exact?: ResizeObserverSize): Size {
  const box = canvas.getBoundingClientRect();
  const choose = (estimate: number, reported = 0) =>
    Math.max(1, Math.abs(reported - estimate) <= 1 ? reported : Math.round(estimate));
  return {
    width: choose(box.width * devicePixelRatio, exact?.inlineSize),
    height: choose(box.height * devicePixelRatio, exact?.blockSize),
  };
}

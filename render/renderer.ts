import type { Canvas, CanvasRenderingContext2D, ImageData } from "skia-canvas";
import { type Frame, place, type Placement, type SpritePlacement } from "../core/frame/frame.ts";
import type { Rect, Size } from "../core/frame/geometry.ts";
import { cssColor, gammaRamp, paintFill, paintSprite } from "../core/frame/pixels.ts";
import type { MeasureText, ShapeSprite, Sprite } from "../core/frame/sprite.ts";
import type { StageSet } from "../core/frame/stage_set.ts";
import type { Shot } from "../core/frame/stage_shot.ts";
import { packShot } from "../core/stage/packed_shot.ts";
import { TAG_PAINTER } from "../core/stage/tags.ts";
import { MENU_PAINTERS } from "./art.ts";
import { tagPlate } from "./art/tag.ts";
import type { Painters } from "./painter.ts";
import { loadSkia, newCanvas, quickPng, type Skia } from "./skia.ts";
import { SpriteCache, type SpriteImage } from "./sprites.ts";
import type { StageRasteriser } from "./stage/rasteriser.ts";

/** Opaque pixels, row by row from the top, four bytes each. */
export interface Picture extends Size {
  /** Red, green, blue and alpha. */
  readonly rgba: Uint8Array;
}

type Warn = (message: string) => void;

const OWN_PAINTERS: Painters = { ...MENU_PAINTERS, [TAG_PAINTER]: tagPlate };
const NO_PAINTERS: Painters = {};
const caches = new WeakMap<Painters, SpriteCache>();

export async function loadRenderer(painters?: Painters, warn?: Warn): Promise<Renderer> {
  const [skia, { StageRasteriser }] = await Promise.all([
    loadSkia(),
    import("./stage/rasteriser.ts"),
  ]);
  return new Renderer(skia, spritesOf(skia, painters), { stage: new StageRasteriser(), warn });
}

/** A renderer that cannot draw a stage, and so loads sooner. */
export async function loadMenuRenderer(painters?: Painters): Promise<Renderer> {
  const skia = await loadSkia();
  return new Renderer(skia, spritesOf(skia, painters));
}

/** Renderers with the same painters, as all the rooms of a server have, share their sprites. */
function spritesOf(skia: Skia, painters: Painters = NO_PAINTERS): SpriteCache {
  return caches.getOrInsertComputed(
    painters,
    () => new SpriteCache(skia, { ...OWN_PAINTERS, ...painters }),
  );
}

/** Turns a Frame into pixels. A movie backdrop shows the picture that is passed with the Frame. */
export class Renderer {
  readonly measureText: MeasureText;
  readonly #skia: Skia;
  readonly #sprites: SpriteCache;
  readonly #stage?: StageRasteriser;
  readonly #warn?: Warn;
  #lastStage?: { set: StageSet; key: string; pixels: Uint8ClampedArray };

  constructor(
    skia: Skia,
    sprites: SpriteCache,
    { stage, warn }: { stage?: StageRasteriser; warn?: Warn } = {},
  ) {
    this.#stage = stage;
    this.#warn = warn;
    this.#skia = skia;
    this.#sprites = sprites;
    this.measureText = (text, font) => sprites.typesetter.measure(text, font);
  }

  /** For a live viewer, where a missing font is a warning and play goes on. */
  spriteImage(sprite: Sprite): SpriteImage {
    const image = this.#sprites.image(sprite);
    if (image.missingFont) this.#warn?.(`Some text shows as boxes. ${image.missingFont.cure}`);
    return image;
  }

  spritePixels(sprite: ShapeSprite): Int32Array {
    return this.#sprites.pixels(sprite);
  }

  /** One rectangle of some placements, with nothing under them, to lay over a video. */
  transparentPng(placements: readonly Placement[], rect: Rect): Uint8Array {
    using canvas = newCanvas(this.#skia, rect);
    const context = canvas.getContext("2d");
    context.translate(-rect.x, -rect.y);
    this.#drawPlacements(context, placements);
    return quickPng(canvas);
  }

  rgba(frame: Frame, picture?: Picture): Uint8Array {
    if (picture && showsOnly(frame, picture)) return picture.rgba;
    using canvas = this.#compose(frame, picture);
    // Every pixel is opaque, so there is nothing to unpremultiply.
    const rgba: Uint8Array = canvas.toBufferSync("raw", { premultiplied: true });
    if (frame.brightness !== 1) {
      // The ramp ends at 255, which leaves alpha as it is.
      const ramp = gammaRamp(frame.brightness);
      for (let at = 0; at < rgba.length; at++) rgba[at] = ramp[rgba[at]];
    }
    return rgba;
  }

  png(frame: Frame, picture?: Picture): Uint8Array {
    using canvas = frame.brightness === 1 ? this.#compose(frame, picture) : canvasOf(
      this.#skia,
      imageData(this.#skia, { ...frame.size, rgba: this.rgba(frame, picture) }),
    );
    return quickPng(canvas);
  }

  #compose(frame: Frame, picture?: Picture): Canvas {
    const canvas = newCanvas(this.#skia, frame.size);
    const context = canvas.getContext("2d");
    this.#drawBackdrop(context, frame, picture);
    this.#drawPlacements(context, frame.placements);
    return canvas;
  }

  #drawPlacements(context: CanvasRenderingContext2D, placements: readonly Placement[]): void {
    for (const placement of placements) {
      if (placement.kind === "fill") paintFill(context, placement);
      else this.#drawSprite(context, placement);
    }
  }

  #drawBackdrop(
    context: CanvasRenderingContext2D,
    { backdrop, size }: Frame,
    picture?: Picture,
  ): void {
    context.fillStyle = cssColor(backdrop.kind === "color" ? backdrop.rgb : 0);
    context.fillRect(0, 0, size.width, size.height);
    if (backdrop.kind === "picture") {
      this.#drawSprite(context, place(backdrop.sprite, backdrop.at.x, backdrop.at.y));
    } else if (backdrop.kind === "stage") {
      const pixels = this.#stagePixels(backdrop.set, backdrop.shot, size);
      context.putImageData(new this.#skia.ImageData(pixels, size.width, size.height), 0, 0);
    } else if (backdrop.kind === "movie" && picture) {
      const { x, y, width, height } = backdrop.rect;
      context.drawImage(imageData(this.#skia, picture), x, y, width, height);
    }
  }

  /** Most frames of a video show the same shot as the one before, which is not drawn again. */
  #stagePixels(set: StageSet, shot: Shot, size: Size): Uint8ClampedArray {
    if (!this.#stage) throw new Error("This renderer draws only menus");
    const rows = packShot(shot, set);
    const key = `${size.width}x${size.height} ${rows}`;
    if (this.#lastStage?.set !== set || this.#lastStage.key !== key) {
      this.#lastStage = { set, key, pixels: this.#stage.draw(set, rows, size) };
    }
    return this.#lastStage.pixels;
  }

  #drawSprite(context: CanvasRenderingContext2D, placement: SpritePlacement): void {
    paintSprite(context, this.#sprites.decoded(placement.sprite), placement);
  }
}

/** Whether a frame is a movie's picture of this size and nothing else. */
function showsOnly({ size, backdrop, placements, brightness }: Frame, picture: Size): boolean {
  return backdrop.kind === "movie" && placements.length === 0 && brightness === 1 &&
    [size, backdrop.rect].every(({ width, height }) =>
      width === picture.width && height === picture.height
    );
}

export function imageData(skia: Skia, { rgba, width, height }: Picture): ImageData {
  const data = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  return new skia.ImageData(data, width, height);
}

export function canvasOf(skia: Skia, pixels: ImageData): Canvas {
  const canvas = newCanvas(skia, pixels);
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas;
}

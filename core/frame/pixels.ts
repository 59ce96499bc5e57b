// What a Frame's placements mean, as canvas operations. The renderer and the viewer share this file,
// which is why the viewer shows the same pixels as a PNG.
import type { Blend, FillPlacement, SpritePlacement } from "./frame.ts";

/** The part of a 2D context that a fill needs. Both skia-canvas's and a browser's have it. */
export interface FillContext {
  fillStyle: unknown;
  globalAlpha: number;
  globalCompositeOperation: string;
  fillRect(x: number, y: number, width: number, height: number): void;
}

/** The part that a sprite needs. */
export interface SpriteContext<Image> {
  globalAlpha: number;
  save(): void;
  restore(): void;
  beginPath(): void;
  rect(x: number, y: number, width: number, height: number): void;
  clip(): void;
  drawImage(image: Image, x: number, y: number): void;
}

const WHITE = 0xffffff;

/** Each blend, as passes of a composite operation and a colour. */
const PASSES: Record<Blend, (rgb: number) => [operation: string, rgb: number][]> = {
  normal: (rgb) => [["source-over", rgb]],
  add: (rgb) => [["lighter", rgb]],
  multiply: (rgb) => [["multiply", rgb]],
  // A canvas cannot subtract, but c - v = 1 - ((1 - c) + v).
  subtract: (rgb) => [["difference", WHITE], ["lighter", rgb], ["difference", WHITE]],
  // `color-dodge` with 50% grey doubles the colour.
  saturate: (rgb) => [["multiply", rgb], ["color-dodge", 0x808080]],
};

export function cssColor(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

export function paintFill(context: FillContext, fill: FillPlacement): void {
  context.globalAlpha = fill.blend === "normal" ? fill.alpha / 255 : 1;
  for (const [operation, rgb] of PASSES[fill.blend](fill.rgb)) {
    context.globalCompositeOperation = operation;
    context.fillStyle = cssColor(rgb);
    context.fillRect(fill.x, fill.y, fill.width, fill.height);
  }
  context.globalCompositeOperation = "source-over";
}

export function paintSprite<Image>(
  context: SpriteContext<NoInfer<Image>>,
  { image, left, top }: { image: Image; left: number; top: number },
  { x, y, alpha, clip }: Omit<SpritePlacement, "sprite">,
): void {
  context.globalAlpha = alpha / 255;
  if (clip) {
    context.save();
    context.beginPath();
    context.rect(clip.x, clip.y, clip.width, clip.height);
    context.clip();
  }
  context.drawImage(image, x + left, y + top);
  if (clip) context.restore();
}

/** What each of a channel's 256 levels becomes at this brightness. */
export function gammaRamp(brightness: number): Uint8Array {
  return Uint8Array.from(
    { length: 256 },
    (_, level) => Math.round(255 * (level / 255) ** (1 / brightness)),
  );
}

// Fills convex polygons against a depth buffer, and then softens their edges.
import type { Size } from "../../core/frame/geometry.ts";
import { Cover } from "./cover.ts";
import { EdgeList } from "./edges.ts";
import { MAX_CORNERS } from "./mesh.ts";
import { darken, IN_SHADOW, LIT_GROUND } from "./pixel.ts";

/**
 * A `solid` polygon hides what is behind it. A `decal` paints, and a `shadow` darkens, only the lit
 * ground that is at about the polygon's own depth.
 */
export type FillMode = "solid" | "decal" | "shadow";

/** Clipping can add a corner. */
const CAPACITY = MAX_CORNERS + 1;

export class Raster {
  readonly width: number;
  readonly height: number;
  /** See pixel.ts. */
  readonly pixels: Int32Array;
  /** The polygon to fill, in pixels. Nearness is inversely proportional to depth. */
  readonly xs = new Float64Array(CAPACITY);
  readonly ys = new Float64Array(CAPACITY);
  readonly nearnesses = new Float64Array(CAPACITY);
  /** What a shadow multiplies the ground by, as a pixel. */
  shade = 0;

  readonly #nearness: Int32Array;
  /** For each row, the polygon's first pixel and the one after its last. */
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  readonly #cover: Cover;
  readonly #edges = new EdgeList();

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
    this.#nearness = new Int32Array(width * height);
    this.#cover = new Cover(this, this.pixels, this.#nearness);
    this.#starts = new Int32Array(height);
    this.#ends = new Int32Array(height);
  }

  /** Starts a picture, in which each row has one colour. */
  clear(pixelOfRow: (row: number) => number): void {
    const { width, height, pixels } = this;
    for (let row = 0; row < height; row++) {
      pixels.fill(pixelOfRow(row), row * width, (row + 1) * width);
    }
    this.#nearness.fill(0);
    this.#cover.clear();
  }

  /** Whether a rectangle at this nearness would be wholly hidden by what is drawn, or off the display. */
  hides(minX: number, minY: number, maxX: number, maxY: number, nearness: number): boolean {
    const { width, height } = this;
    const left = firstPixel(minX, width), right = firstPixel(maxX, width);
    const top = firstPixel(minY, height), bottom = firstPixel(maxY, height);
    return left >= right || top >= bottom || this.#cover.hides(left, top, right, bottom, nearness);
  }

  /**
   * Fills the polygon if its corners run anticlockwise on the display. `slack` is how far the
   * nearness of the ground may be from that of a decal or shadow.
   */
  fill(count: number, mode: FillMode, pixel: number, slack: number): void {
    const { xs, ys, nearnesses, width, height } = this;
    const x0 = xs[0], y0 = ys[0], n0 = nearnesses[0];
    let minY = y0, maxY = y0, minX = x0, maxX = x0, area = 0, acrossX = 0, acrossY = 0;
    let nearest = n0, lastX = 0, lastY = 0, lastN = 0;
    for (let corner = 1; corner < count; corner++) {
      const x = xs[corner], y = ys[corner];
      if (y < minY) minY = y;
      if (y > maxY) maxY = y;
      if (x < minX) minX = x;
      if (x > maxX) maxX = x;
      if (nearnesses[corner] > nearest) nearest = nearnesses[corner];
      const dx = x - x0, dy = y - y0, dn = nearnesses[corner] - n0;
      area += lastX * dy - lastY * dx;
      acrossX += lastN * dy - lastY * dn;
      acrossY += lastX * dn - lastN * dx;
      lastX = dx, lastY = dy, lastN = dn;
    }
    if (!(area < 0)) return;
    const left = firstPixel(minX, width), right = firstPixel(maxX, width);
    const top = firstPixel(minY, height), bottom = firstPixel(maxY, height);
    if (left >= right || top >= bottom) return;
    const hidden = mode === "solid"
      ? this.#cover.hides(left, top, right, bottom, nearest | 0)
      : !this.#cover.mayBeLit(left, top, right, bottom);
    if (hidden) return;
    this.#traceSides(count);

    const perColumn = acrossX / area, perRow = acrossY / area;
    const atOrigin = n0 + (0.5 - x0) * perColumn + (0.5 - y0) * perRow;
    if (mode === "shadow") pixel = IN_SHADOW;
    const changed = mode === "solid"
      ? this.#fillSolid(top, bottom, atOrigin, perColumn, perRow, pixel)
      : this.#fillGround(top, bottom, atOrigin, perColumn, perRow, pixel, slack | 0);
    if (changed) this.#edges.add(xs, ys, count, pixel);
  }

  /** Ends the picture. */
  softenEdges(): void {
    this.#edges.soften(this.pixels, this.width, this.height, this.shade);
  }

  /** Each side is traced from its top, so two polygons that share it leave no gap. */
  #traceSides(count: number): void {
    const { xs, ys, width, height } = this;
    for (let from = count - 1, to = 0; to < count; from = to++) {
      const down = ys[to] > ys[from];
      const upper = down ? from : to, lower = down ? to : from;
      const top = firstPixel(ys[upper], height), bottom = firstPixel(ys[lower], height);
      if (top >= bottom) continue;
      const side = down ? this.#starts : this.#ends;
      const slope = (xs[lower] - xs[upper]) / (ys[lower] - ys[upper]);
      let x = xs[upper] + (top + 0.5 - ys[upper]) * slope;
      for (let row = top; row < bottom; row++, x += slope) side[row] = firstPixel(x, width);
    }
  }

  #fillSolid(
    top: number,
    bottom: number,
    atOrigin: number,
    perColumn: number,
    perRow: number,
    pixel: number,
  ): boolean {
    const { pixels, width } = this;
    const buffer = this.#nearness, starts = this.#starts, ends = this.#ends;
    const step = perColumn | 0;
    let changed = false;
    for (let row = top; row < bottom; row++) {
      const start = starts[row], end = row * width + ends[row] | 0;
      let nearness = atOrigin + start * perColumn + row * perRow | 0;
      for (let at = row * width + start | 0; at < end; at++, nearness = nearness + step | 0) {
        if (nearness <= buffer[at]) continue;
        buffer[at] = nearness;
        pixels[at] = pixel;
        changed = true;
      }
    }
    return changed;
  }

  /** Paints a decal's pixel, or darkens if the pixel is `IN_SHADOW`. */
  #fillGround(
    top: number,
    bottom: number,
    atOrigin: number,
    perColumn: number,
    perRow: number,
    pixel: number,
    slack: number,
  ): boolean {
    const { pixels, width, shade } = this;
    const buffer = this.#nearness, starts = this.#starts, ends = this.#ends;
    const step = perColumn | 0;
    let changed = false, before = 0, after = pixel;
    for (let row = top; row < bottom; row++) {
      const start = starts[row], end = row * width + ends[row] | 0;
      let nearness = atOrigin + start * perColumn + row * perRow | 0;
      for (let at = row * width + start | 0; at < end; at++, nearness = nearness + step | 0) {
        const ground = pixels[at];
        if ((ground & LIT_GROUND) === 0 || ground === pixel) continue;
        const gap = buffer[at] - nearness | 0;
        if (gap > slack || gap < -slack) continue;
        if (ground !== before && pixel === IN_SHADOW) after = darken(before = ground, shade);
        pixels[at] = after;
        changed = true;
      }
    }
    return changed;
  }
}

/** The first of `count` pixels whose middle is past a coordinate. */
function firstPixel(coordinate: number, count: number): number {
  return coordinate > 0 ? coordinate < count ? coordinate + 0.5 | 0 : count : 0;
}

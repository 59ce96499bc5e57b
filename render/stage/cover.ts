// Occlusion culling: finds what is hidden before it is drawn. The display is cut into tiles. A
// tile's pixels are scanned only when its cached value cannot answer. Drawing only brings pixels
// nearer, so a cached value stays valid.
import type { Size } from "../../core/frame/geometry.ts";
import { LIT_GROUND } from "./pixel.ts";

/** A tile is 16 pixels wide and 8 high. */
const COLUMN_BITS = 4, ROW_BITS = 3;

export class Cover {
  readonly #width: number;
  readonly #height: number;
  readonly #columns: number;
  readonly #pixels: Int32Array;
  readonly #nearness: Int32Array;
  /** For each tile, a lower bound on the nearness of its pixels. */
  readonly #minNearness: Int32Array;
  /** For each tile, 1 once it is known to show no lit ground. */
  readonly #unlit: Uint8Array;

  constructor({ width, height }: Size, pixels: Int32Array, nearness: Int32Array) {
    this.#width = width;
    this.#height = height;
    this.#pixels = pixels;
    this.#nearness = nearness;
    this.#columns = (width - 1 >> COLUMN_BITS) + 1;
    this.#minNearness = new Int32Array(this.#columns * ((height - 1 >> ROW_BITS) + 1));
    this.#unlit = new Uint8Array(this.#minNearness.length);
  }

  clear(): void {
    this.#minNearness.fill(0);
    this.#unlit.fill(0);
  }

  /** Whether all the pixels from the left and top, up to the right and bottom, are at least this near. */
  hides(left: number, top: number, right: number, bottom: number, nearness: number): boolean {
    for (let row = top >> ROW_BITS; row <= bottom - 1 >> ROW_BITS; row++) {
      for (let column = left >> COLUMN_BITS; column <= right - 1 >> COLUMN_BITS; column++) {
        const known = this.#minNearness[row * this.#columns + column] >= nearness;
        if (!known && !this.#tileHides(column, row, nearness)) return false;
      }
    }
    return true;
  }

  /** Whether any of those pixels may be lit ground. To be asked only once all the ground is drawn. */
  mayBeLit(left: number, top: number, right: number, bottom: number): boolean {
    for (let row = top >> ROW_BITS; row <= bottom - 1 >> ROW_BITS; row++) {
      for (let column = left >> COLUMN_BITS; column <= right - 1 >> COLUMN_BITS; column++) {
        if (!this.#unlit[row * this.#columns + column] && this.#isLit(column, row)) return true;
      }
    }
    return false;
  }

  #tileHides(column: number, row: number, nearness: number): boolean {
    const buffer = this.#nearness, width = this.#width;
    const right = Math.min(width, column + 1 << COLUMN_BITS);
    const bottom = Math.min(this.#height, row + 1 << ROW_BITS);
    let least = buffer[(bottom - 1) * width + right - 1];
    for (let y = row << ROW_BITS; y < bottom && least >= nearness; y++) {
      for (let at = y * width + (column << COLUMN_BITS); at < y * width + right; at++) {
        if (buffer[at] < least) least = buffer[at];
      }
    }
    if (least >= nearness) this.#minNearness[row * this.#columns + column] = least;
    return least >= nearness;
  }

  #isLit(column: number, row: number): boolean {
    const pixels = this.#pixels, width = this.#width;
    const right = Math.min(width, column + 1 << COLUMN_BITS);
    for (let y = row << ROW_BITS; y < Math.min(this.#height, row + 1 << ROW_BITS); y++) {
      for (let at = y * width + (column << COLUMN_BITS); at < y * width + right; at++) {
        if (pixels[at] & LIT_GROUND) return true;
      }
    }
    this.#unlit[row * this.#columns + column] = 1;
    return false;
  }
}

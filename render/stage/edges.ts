// Anti-aliasing. Once the picture is filled, each side of each polygon is walked again. Where it
// still shows, the pixel that it crosses is blended with its neighbour by the area that each covers.
// The cost follows the length of the sides, and not the number of pixels.
import { blend, contrast, darken, IN_SHADOW, LIT_GROUND } from "./pixel.ts";

/** Where a side is hidden or faint, only every so many pixels are looked at. */
const SKIP = 6;

export class EdgeList {
  /** For each side: x and y of both ends, and the polygon's pixel. */
  #sides = new Float64Array(1 << 15);
  #length = 0;
  /** Pairs of an index and a new pixel. They are stored last, so that no blend reads another. */
  #blends = new Int32Array(1 << 17);
  #blendsLength = 0;

  add(xs: Float64Array, ys: Float64Array, count: number, pixel: number): void {
    if (this.#length + 5 * count > this.#sides.length) {
      const larger = new Float64Array(2 * this.#sides.length);
      larger.set(this.#sides);
      this.#sides = larger;
    }
    const sides = this.#sides;
    let at = this.#length;
    for (let from = count - 1, to = 0; to < count; from = to++) {
      sides[at++] = xs[from];
      sides[at++] = ys[from];
      sides[at++] = xs[to];
      sides[at++] = ys[to];
      sides[at++] = pixel;
    }
    this.#length = at;
  }

  /** Softens every side that was added, and forgets them. */
  soften(pixels: Int32Array, width: number, height: number, shade: number): void {
    for (let at = 0; at < this.#length; at += 5) this.#walk(pixels, width, height, shade, at);
    const blends = this.#blends;
    for (let at = 0; at < this.#blendsLength; at += 2) pixels[blends[at]] = blends[at + 1];
    this.#length = this.#blendsLength = 0;
  }

  /** Takes one step for each pixel along the side's longer axis, u. The other axis is v. */
  #walk(pixels: Int32Array, width: number, height: number, shade: number, side: number): void {
    const sides = this.#sides;
    const dx = sides[side + 2] - sides[side], dy = sides[side + 3] - sides[side + 1];
    const level = Math.abs(dx) > Math.abs(dy);
    const u0 = sides[level ? side : side + 1], v0 = sides[level ? side + 1 : side];
    const du = level ? dx : dy, slope = (level ? dy : dx) / du;
    const uCount = level ? width : height, lastV = (level ? height : width) - 1;
    const uStride = level ? 1 : width, vStride = level ? width : 1;
    const low = du > 0 ? u0 : u0 + du, high = du > 0 ? u0 + du : u0;
    if (high < 0 || low > uCount) return;
    const first = low > 0 ? low + 0.5 | 0 : 0, end = high < uCount ? high + 0.5 | 0 : uCount;
    if (first >= end) return;
    this.#reserve(end - first);

    const own = sides[side + 4] | 0;
    const ownInShadow = own & LIT_GROUND ? darken(own, shade) : own;
    const insideIsNext = level ? dx < 0 : dy > 0;
    const blends = this.#blends;
    let length = this.#blendsLength;
    // If the side shows after a skip, the walk goes back to `checked` and takes single steps.
    for (let u = first, checked = first, stepwiseUntil = first + 1; u < end;) {
      const v = v0 + (u + 0.5 - u0) * slope - 0.5;
      let shows = false;
      if (v >= 0 && v < lastV) {
        const at = u * uStride + (v | 0) * vStride | 0;
        const here = pixels[at], next = pixels[at + vStride];
        const inside = insideIsNext ? next : here;
        shows = own === IN_SHADOW
          ? (inside & IN_SHADOW) !== 0 && ((insideIsNext ? here : next) & LIT_GROUND) !== 0
          : (inside === own || inside === ownInShadow) && contrast(here, next);
        if (shows && u === checked) {
          const past = (v - (v | 0)) * 256 - 128 | 0;
          blends[length++] = past < 0 ? at : at + vStride;
          blends[length++] = past < 0 ? blend(here, next, -past) : blend(next, here, past);
        }
      }
      if (shows && u > checked) {
        stepwiseUntil = u;
        u = checked;
      } else {
        checked = ++u;
        if (!shows && u > stepwiseUntil && u < end) u = Math.min(u + SKIP, end - 1);
      }
    }
    this.#blendsLength = length;
  }

  #reserve(pixels: number): void {
    if (this.#blendsLength + 2 * pixels <= this.#blends.length) return;
    const larger = new Int32Array(2 * this.#blends.length);
    larger.set(this.#blends);
    this.#blends = larger;
  }
}

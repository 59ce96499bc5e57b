// Anti-aliasing. Once the picture is filled, each side of each polygon is walked again. Where it
// still shows, the pixel that it crosses is blended with its neighbour by the area that each covers.
// The cost follows the length of the sides, and not the number of pixels.
import { blend, darken, hasContrast, IN_SHADOW, LIT_GROUND } from "./pixel.ts";

/** Where a side is hidden or faint, this many pixels are skipped between two checks. */
const SKIP = 6;
/** The ground has most of the sides, and nearly all of them are faint from end to end. */
const GROUND_SKIP = 20;
/** A shorter side has no steps to soften. */
const SHORTEST_PX = 2;
/** A side that starts farther than this from the display cannot reach it. */
const FARTHEST_PX = 16384;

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
      const isShort = Math.abs(xs[to] - xs[from]) < SHORTEST_PX &&
        Math.abs(ys[to] - ys[from]) < SHORTEST_PX;
      if (isShort) continue;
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
    const skip = own & LIT_GROUND ? GROUND_SKIP : SKIP;
    const insideIsNext = level ? dx < 0 : dy > 0;
    const toInside = insideIsNext ? vStride : 0, toOutside = vStride - toInside;
    // v has 16 bits of fraction, and counts from the middle of the first pixel.
    const vFirst = v0 + (first + 0.5 - u0) * slope - 0.5;
    if (!(Math.abs(vFirst) < FARTHEST_PX)) return;
    const vStart = vFirst * 65536 | 0, vStep = slope * 65536 | 0;
    const blends = this.#blends;
    let length = this.#blendsLength;
    // If the side shows after a skip, the walk goes back to `checked` and takes single steps.
    for (let u = first, checked = first, stepwiseUntil = first; u < end;) {
      const v = vStart + Math.imul(u - first, vStep) | 0;
      const at = Math.imul(u, uStride) + Math.imul(v >> 16, vStride) | 0;
      const onDisplay = v >= 0 && v >> 16 < lastV;
      const inside = onDisplay ? pixels[at + toInside] : 0;
      const outside = onDisplay ? pixels[at + toOutside] : 0;
      const shows = own === IN_SHADOW
        ? (inside & IN_SHADOW) !== 0 && (outside & LIT_GROUND) !== 0
        : (inside === own || inside === ownInShadow) && hasContrast(inside, outside);
      if (!shows) {
        checked = ++u;
        if (u > stepwiseUntil && u < end) u = u + skip < end ? u + skip : end - 1;
      } else if (u > checked) {
        stepwiseUntil = u;
        u = checked;
      } else {
        // How far the side is past the border of the two pixels, towards the outside one.
        const past = insideIsNext ? 128 - (v >> 8 & 255) : (v >> 8 & 255) - 128;
        blends[length++] = at + (past < 0 ? toInside : toOutside);
        blends[length++] = blend(outside, inside, past & 255);
        checked = ++u;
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

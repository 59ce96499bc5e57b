// Flat, convex polygons in one array. Each is a header followed by x, y and z for each corner:
//
//   corners  colour  paint  normal: x, y, z  the plane's distance along the normal

export type Mesh = Float32Array;
export type Corner = readonly [x: number, y: number, z: number];

export const HEADER_LENGTH = 7;
export const MAX_CORNERS = 16;

/** Kinds of paint: the polygon's own colour, that colour times the prop's or team's, or unlit. */
export const PLAIN = 0, TINTED = 1, GLOWING = 2;

/** A colour as 0xRRGGBB, with one of the kinds of paint in the bits above. */
export type Paint = number;

/** The prop's or the team's colour, darkened to a share of its brightness. */
export const tinted = (share = 1): Paint => TINTED << 24 | Math.round(255 * share) * 0x010101;
export const glowing = (color: number): Paint => GLOWING << 24 | color;

/** Collects polygons. Their corners run anticlockwise, seen from the side that shows. */
export class MeshBuilder {
  readonly #numbers: number[] = [];
  #transform?: (corner: Corner) => Corner;

  polygon(given: readonly Corner[], paint: Paint): void {
    const corners = this.#transform ? given.map(this.#transform) : given;
    const normal = normalOf(corners);
    if (!normal) return;
    const [x, y, z] = normal, first = corners[0];
    const distance = x * first[0] + y * first[1] + z * first[2];
    this.#numbers.push(corners.length, paint & 0xffffff, paint >> 24, x, y, z, distance);
    for (const corner of corners) this.#numbers.push(corner[0], corner[1], corner[2]);
  }

  /** Passes each corner that `build` adds through `transform`, and then through any outer ones. */
  transformed(transform: (corner: Corner) => Corner, build: () => void): void {
    const outer = this.#transform;
    this.#transform = outer ? (corner) => outer(transform(corner)) : transform;
    build();
    this.#transform = outer;
  }

  finish(): Mesh {
    return new Float32Array(this.#numbers);
  }
}

/** The unit normal of a polygon. Undefined if it has no area. */
export function normalOf(corners: readonly Corner[]): Corner | undefined {
  let x = 0, y = 0, z = 0;
  let from = corners[corners.length - 1];
  for (const to of corners) {
    x += (from[1] - to[1]) * (from[2] + to[2]);
    y += (from[2] - to[2]) * (from[0] + to[0]);
    z += (from[0] - to[0]) * (from[1] + to[1]);
    from = to;
  }
  const length = Math.sqrt(x * x + y * y + z * z);
  return length > 1e-9 ? [x / length, y / length, z / length] : undefined;
}

/** A number from -1 to 1 that looks random, and is the same for the same two integers. */
export function noise(a: number, b: number): number {
  let hash = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x3c6e, 0x165667b1);
  hash = Math.imul(hash ^ hash >>> 15, 0x85ebca6b);
  return (hash ^ hash >>> 13) / 2 ** 31;
}

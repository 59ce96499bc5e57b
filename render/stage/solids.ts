import { type Corner, MeshBuilder, noise, type Paint } from "./mesh.ts";

export type Span = readonly [from: number, to: number];
export type Ring = readonly [radius: number, z: number];

/** Builds models out of simple solids. A model faces along x. No solid has a bottom unless it says so. */
export class SolidBuilder extends MeshBuilder {
  /** A box with all six sides, whose top is narrowed to these shares of its length and width. */
  box([x0, x1]: Span, [y0, y1]: Span, [z0, z1]: Span, paint: Paint, [long, wide] = [1, 1]): void {
    const dx = (x1 - x0) * (1 - long) / 2, dy = (y1 - y0) * (1 - wide) / 2;
    const outline = (x: number, y: number, z: number): Corner[] => [
      [x0 + x, y0 + y, z],
      [x1 - x, y0 + y, z],
      [x1 - x, y1 - y, z],
      [x0 + x, y1 - y, z],
    ];
    // Splits the box at ground level, so that the edge there is anti-aliased.
    const atGround = z0 < 0 && z1 > 0 ? [outline(0, 0, 0)] : [];
    this.#join([outline(0, 0, z0), ...atGround, outline(dx, dy, z1)], paint);
    if (z0 > 0) this.polygon(outline(0, 0, z0).reverse(), paint);
  }

  /** A solid of revolution: joins rings about the z axis, from the bottom up. */
  lathe(sides: number, rings: readonly Ring[], paint: Paint): void {
    this.#join(rings.map(([radius, z]) => circle(sides, radius, z)), paint);
    const [radius, z] = rings[0];
    if (z > 0) this.polygon(circle(sides, radius, z).reverse(), paint);
  }

  /** As a lathe, but of uneven triangles, for leaves and stones. */
  lump(sides: number, rings: readonly Ring[], paint: Paint, seed = 0): void {
    const outlines = rings.map(([radius, z], ring) =>
      circle(sides, radius, z, ring / 2).map(([x, y], side): Corner => {
        const bulge = 1 + 0.14 * noise(seed + ring, side);
        return [x * bulge, y * bulge, z && z + 0.12 * radius * noise(side, seed + ring)];
      })
    );
    for (let ring = 1; ring < outlines.length; ring++) {
      const below = outlines[ring - 1], above = outlines[ring];
      for (let side = 0; side < sides; side++) {
        const next = (side + 1) % sides;
        this.polygon([below[side], below[next], above[side]], paint);
        this.polygon([below[next], above[next], above[side]], paint);
      }
    }
  }

  /** A polygon that shows from both sides. */
  sheet(corners: readonly Corner[], paint: Paint): void {
    this.polygon(corners, paint);
    this.polygon(corners.toReversed(), paint);
  }

  /** Moves what `build` adds, after scaling it. */
  at([x, y, z]: Corner, build: () => void, [long, wide, high]: Corner = [1, 1, 1]): void {
    this.transformed(([a, b, c]) => [x + a * long, y + b * wide, z + c * high], build);
  }

  /** Turns what `build` adds about the z axis. */
  turned(angle: number, build: () => void): void {
    const cos = Math.cos(angle), sin = Math.sin(angle);
    this.transformed(([x, y, z]) => [x * cos - y * sin, x * sin + y * cos, z], build);
  }

  /** Leans the top of what `build` adds forwards, about a point at this height. */
  leaning(angle: number, pivot: number, build: () => void): void {
    const cos = Math.cos(angle), sin = Math.sin(angle);
    this.transformed(
      ([x, y, z]) => [x * cos + (z - pivot) * sin, y, pivot + (z - pivot) * cos - x * sin],
      build,
    );
  }

  #join(outlines: readonly Corner[][], paint: Paint): void {
    for (let ring = 1; ring < outlines.length; ring++) {
      const below = outlines[ring - 1], above = outlines[ring];
      for (let side = 0; side < below.length; side++) {
        const next = (side + 1) % below.length;
        this.polygon([below[side], below[next], above[next], above[side]], paint);
      }
    }
    this.polygon(outlines[outlines.length - 1], paint);
  }
}

/** A regular polygon with a side towards x, turned by a share of one side. */
export function circle(sides: number, radius: number, z: number, turn = 0): Corner[] {
  return Array.from({ length: sides }, (_, side) => {
    const angle = 2 * Math.PI * (side + 0.5 + turn) / sides;
    return [radius * Math.cos(angle), radius * Math.sin(angle), z];
  });
}

/** Calls `build` for the left side, with 1, and for the right, with -1. */
export function bothSides(build: (side: number) => void): void {
  build(1);
  build(-1);
}

/** A span of this length about a middle. */
export function around(middle: number, length: number): Span {
  return [middle - length / 2, middle + length / 2];
}

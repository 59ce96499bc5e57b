// Takes meshes from the map to the display: it places, culls, lights and clips each polygon.
import type { Vector } from "../../core/frame/stage_set.ts";
import type { Projection } from "../../core/stage/projection.ts";
import { greyedPixel, type Light } from "./light.ts";
import { GLOWING, HEADER_LENGTH, MAX_CORNERS, type Mesh, TINTED } from "./mesh.ts";
import { LIT_GROUND } from "./pixel.ts";
import type { FillMode, Raster } from "./raster.ts";

/** Where a model stands, how it is stretched, and the colour of its tinted parts. */
export interface Instance extends Vector {
  readonly facing: number;
  readonly length: number;
  readonly width: number;
  readonly height: number;
  readonly color: number;
}

/** The ground under a model: its height at the model's origin, and its rise for each unit of x and y. */
export interface Slope {
  readonly z: number;
  readonly perX: number;
  readonly perY: number;
}

/** For a mesh that is already in the map's coordinates. */
const IN_PLACE: Instance = {
  x: 0,
  y: 0,
  z: 0,
  facing: 0,
  length: 1,
  width: 1,
  height: 1,
  color: 0,
};

/** The nearness of the near plane. It leaves room in 32 bits for rounding and for differences. */
const MAX_NEARNESS = 2 ** 29;

/**
 * Light above this level is compressed, so that snow still has shading and white text shows on it.
 */
const HIGHLIGHT_LEVEL = 196;

export class MeshPainter {
  readonly #raster: Raster;
  readonly #view: Projection;
  readonly #light: Light;
  readonly #near: number;
  /** From the model to the camera: for each of right, up and depth, the factors of x, y, z and 1. */
  readonly #matrix = new Float64Array(12);
  /** One polygon's corners as the camera sees them: right, up and depth. */
  readonly #seen = new Float64Array(3 * MAX_CORNERS);

  /** Nothing nearer than `near` is drawn. */
  constructor(raster: Raster, view: Projection, light: Light, near: number) {
    this.#raster = raster;
    this.#view = view;
    this.#light = light;
    this.#near = near;
  }

  /** Whether an upright cylinder, given by its middle, is hidden by what is drawn so far. */
  hides(x: number, y: number, z: number, radius: number, height: number): boolean {
    const { eye, forward, right, up, size, focalPx } = this.#view, m = this.#matrix;
    const reach = (axis: Vector) =>
      radius * Math.sqrt(1 - axis.z * axis.z) + height / 2 * Math.abs(axis.z);
    this.#setColumn(3, x - eye.x, y - eye.y, z - eye.z);
    const nearest = m[11] - reach(forward), farthest = m[11] + reach(forward);
    if (nearest < this.#near) return false;
    const wide = reach(right) * focalPx, high = reach(up) * focalPx;
    const outermost = (offset: number) => offset / (offset > 0 ? nearest : farthest);
    return this.#raster.hides(
      size.width / 2 - outermost(wide - m[3]),
      size.height / 2 - outermost(high + m[7]),
      size.width / 2 + outermost(wide + m[3]),
      size.height / 2 + outermost(high - m[7]),
      MAX_NEARNESS * this.#near / nearest | 0,
    );
  }

  /** Draws a model, which takes no shadow. */
  object(mesh: Mesh, instance: Instance): void {
    this.#draw(mesh, instance, "solid", 0, 0);
  }

  ground(mesh: Mesh): void {
    this.#draw(mesh, IN_PLACE, "solid", LIT_GROUND, 0);
  }

  /** Paints on the ground that is within `reach` of the mesh, along the line of sight. */
  decal(mesh: Mesh, reach: number): void {
    this.#draw(mesh, IN_PLACE, "decal", LIT_GROUND, reach);
  }

  /** Darkens the ground that is within `reach` of the mesh. */
  flatShadow(mesh: Mesh, reach: number): void {
    this.#draw(mesh, IN_PLACE, "shadow", 0, reach);
  }

  /** Flattens a model's sunlit side on to a slope, and darkens the ground within `reach` of that. */
  shadow(mesh: Mesh, instance: Instance, { z, perX, perY }: Slope, reach: number): void {
    const { length, width, height } = instance, sun = this.#light.toSun;
    const cos = Math.cos(instance.facing), sin = Math.sin(instance.facing);
    // On a slope that faces away from the sun, the shadow would have no end.
    const steepness = Math.max(0.55, sun.z - sun.x * perX - sun.y * perY);
    const flatten = (column: number, dx: number, dy: number, dz: number, from?: Vector) => {
      const along = (dz - dx * perX - dy * perY) / steepness;
      const x = dx - along * sun.x, y = dy - along * sun.y, rise = x * perX + y * perY;
      if (from) this.#setColumn(column, from.x + x, from.y + y, from.z + rise);
      else this.#setColumn(column, x, y, rise);
    };
    const { eye } = this.#view;
    flatten(0, cos * length, sin * length, 0);
    flatten(1, -sin * width, cos * width, 0);
    flatten(2, 0, 0, height);
    flatten(3, 0, 0, instance.z - z, {
      x: instance.x - eye.x,
      y: instance.y - eye.y,
      z: z - eye.z,
    });

    const sunX = (sun.x * cos + sun.y * sin) / length, sunY = (sun.y * cos - sun.x * sin) / width;
    const sunZ = sun.z / height;
    for (let at = 0; at < mesh.length; at += HEADER_LENGTH + 3 * mesh[at]) {
      if (mesh[at + 3] * sunX + mesh[at + 4] * sunY + mesh[at + 5] * sunZ <= 0) continue;
      const depth = this.#transform(mesh, at);
      if (depth > 0) this.#fill(mesh[at] | 0, "shadow", 0, reach, depth);
    }
  }

  #draw(mesh: Mesh, instance: Instance, mode: FillMode, mark: number, reach: number): void {
    const { length, width, height, color } = instance, { eye, forward } = this.#view;
    const cos = Math.cos(instance.facing), sin = Math.sin(instance.facing);
    const dx = instance.x - eye.x, dy = instance.y - eye.y, dz = instance.z - eye.z;
    this.#setColumn(0, cos * length, sin * length, 0);
    this.#setColumn(1, -sin * width, cos * width, 0);
    this.#setColumn(2, 0, 0, height);
    this.#setColumn(3, dx, dy, dz);
    // The eye and the sun, in the model's coordinates.
    const eyeX = -(dx * cos + dy * sin) / length, eyeY = -(dy * cos - dx * sin) / width;
    const eyeZ = -dz / height;
    const { toSun, sun, ambient, haze, hazeStart, hazeEnd, greyscale } = this.#light;
    const sunX = toSun.x * cos + toSun.y * sin, sunY = toSun.y * cos - toSun.x * sin;
    const forwardX = forward.x * cos + forward.y * sin,
      forwardY = forward.y * cos - forward.x * sin;

    for (let at = 0; at < mesh.length; at += HEADER_LENGTH + 3 * mesh[at]) {
      if (mesh[at + 3] * eyeX + mesh[at + 4] * eyeY + mesh[at + 5] * eyeZ <= mesh[at + 6]) continue;
      const depth = this.#transform(mesh, at);
      if (depth === 0) continue;

      const own = mesh[at + 1] | 0, paint = mesh[at + 2];
      let red = own >> 16, green = own >> 8 & 255, blue = own & 255;
      if (paint === TINTED) {
        red *= (color >> 16 & 255) / 255;
        green *= (color >> 8 & 255) / 255;
        blue *= (color & 255) / 255;
      }
      if (paint !== GLOWING) {
        const x = mesh[at + 3] / length, y = mesh[at + 4] / width, z = mesh[at + 5] / height;
        const scale = 1 / Math.sqrt(x * x + y * y + z * z);
        const facingSun = (x * sunX + y * sunY + z * toSun.z) * scale;
        const direct = facingSun > 0 ? facingSun : 0;
        // Light from the sky and from behind the camera shades the faces that the sun does not
        // reach.
        const facingEye = -(x * forwardX + y * forwardY) * scale;
        const fromSky = 0.88 + 0.08 * z * scale + 0.06 * facingSun + 0.18 * facingEye;
        red *= ambient[0] * fromSky + sun[0] * direct;
        green *= ambient[1] * fromSky + sun[1] * direct;
        blue *= ambient[2] * fromSky + sun[2] * direct;
        const brightest = Math.max(red, green, blue);
        if (brightest > HIGHLIGHT_LEVEL) {
          const kept = (HIGHLIGHT_LEVEL + (brightest - HIGHLIGHT_LEVEL) * 0.4) / brightest;
          red *= kept, green *= kept, blue *= kept;
        }
      }
      if (depth > hazeStart) {
        const way = Math.min(1, (depth - hazeStart) / (hazeEnd - hazeStart));
        const share = way * (0.5 + 0.5 * way);
        red += ((haze >> 16) - red) * share;
        green += ((haze >> 8 & 255) - green) * share;
        blue += ((haze & 255) - blue) * share;
      }
      // A wall takes no shadow or decal.
      const pixel = greyedPixel(red, green, blue, greyscale) | (mesh[at + 5] > 0.1 ? mark : 0);
      this.#fill(mesh[at] | 0, mode, pixel, reach, depth);
    }
  }

  /** Sets where one of the model's axes, or as column 3 its origin, lies from the eye. */
  #setColumn(column: number, x: number, y: number, z: number): void {
    const { right, up, forward, focalPx } = this.#view;
    this.#matrix[column] = (x * right.x + y * right.y + z * right.z) * focalPx;
    this.#matrix[column + 4] = (x * up.x + y * up.y + z * up.z) * focalPx;
    this.#matrix[column + 8] = x * forward.x + y * forward.y + z * forward.z;
  }

  /** Puts a polygon in `#seen`. Returns its mean depth, or 0 if it is out of view. */
  #transform(mesh: Mesh, polygon: number): number {
    const m = this.#matrix, seen = this.#seen, near = this.#near, far = this.#light.hazeEnd;
    const halfWidth = this.#view.size.width / 2, halfHeight = this.#view.size.height / 2;
    const count = mesh[polygon] | 0;
    let outside = 63, sum = 0;
    for (let to = 0, from = polygon + HEADER_LENGTH; to < 3 * count; to += 3, from += 3) {
      const x = mesh[from], y = mesh[from + 1], z = mesh[from + 2];
      const right = seen[to] = m[0] * x + m[1] * y + m[2] * z + m[3];
      const up = seen[to + 1] = m[4] * x + m[5] * y + m[6] * z + m[7];
      const depth = seen[to + 2] = m[8] * x + m[9] * y + m[10] * z + m[11];
      const wide = halfWidth * depth, high = halfHeight * depth;
      outside &= +(depth < near) | +(depth > far) << 1 | +(right < -wide) << 2 |
        +(right > wide) << 3 | +(up < -high) << 4 | +(up > high) << 5;
      sum += depth;
    }
    return outside ? 0 : Math.max(near, sum / count);
  }

  /** Cuts the polygon in `#seen` at the near plane, and fills what is left. */
  #fill(count: number, mode: FillMode, pixel: number, reach: number, depth: number): void {
    const seen = this.#seen, near = this.#near, { xs, ys, nearnesses } = this.#raster;
    const middleX = this.#view.size.width / 2, middleY = this.#view.size.height / 2;
    let corners = 0;
    for (let from = 3 * count - 3, to = 0; to < 3 * count; from = to, to += 3) {
      const fromDepth = seen[from + 2], toDepth = seen[to + 2];
      if (fromDepth < near !== toDepth < near) {
        const share = (near - fromDepth) / (toDepth - fromDepth);
        xs[corners] = middleX + (seen[from] + (seen[to] - seen[from]) * share) / near;
        ys[corners] = middleY - (seen[from + 1] + (seen[to + 1] - seen[from + 1]) * share) / near;
        nearnesses[corners++] = MAX_NEARNESS;
      }
      if (toDepth < near) continue;
      const inverse = 1 / toDepth;
      xs[corners] = middleX + seen[to] * inverse;
      ys[corners] = middleY - seen[to + 1] * inverse;
      nearnesses[corners++] = MAX_NEARNESS * near * inverse;
    }
    const slack = MAX_NEARNESS * Math.min(1, near * reach / (depth * depth));
    this.#raster.fill(corners, mode, pixel, slack | 0);
  }
}

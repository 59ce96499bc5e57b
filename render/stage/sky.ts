// The sky: a gradient, with the sun or the moon, clouds and stars. All are infinitely far away.
import { clamp } from "../../core/frame/geometry.ts";
import { mixColors } from "../../core/stage/color.ts";
import type { Projection } from "../../core/stage/projection.ts";
import { channelsOf, greyedPixel, type Light } from "./light.ts";
import { noise } from "./mesh.ts";
import type { Raster } from "./raster.ts";
import { circle } from "./solids.ts";

/** The sky has the colour of the zenith from this angle above the horizon. */
const GRADIENT_ANGLE = 0.42;
/** The sun is drawn lower than the direction of its light, since few shots look up. */
const SUN_ANGLE = 0.2;
const CLOUDS = 34, STARS = 260;

const DISC = circle(16, 1, 0).map(([x, y]) => [x, y]);
const STAR = circle(4, 1, 0, 0.5).map(([x, y]) => [x, y]);
const PUFF = [[1, 0], [0.8, 0.5], [0.35, 0.95], [-0.25, 1], [-0.75, 0.6], [-1, 0]];

export function drawSky(raster: Raster, view: Projection, light: Light): void {
  const { eye, forward, focalPx, size } = view;
  const pitch = Math.asin(clamp(forward.z, -1, 1));
  const angleOf = (row: number) => pitch + Math.atan((size.height / 2 - row) / focalPx);
  const skyAt = (angle: number) =>
    mixColors(light.haze, light.zenith, 1 - (1 - clamp(angle / GRADIENT_ANGLE, 0, 1)) ** 2);
  const pixel = (color: number) => greyedPixel(...channelsOf(color), light.greyscale);
  raster.clear((row) => pixel(skyAt(angleOf(row))));
  if (angleOf(0) < 0) return;

  // Each shape is a little nearer than the one before, and all are behind the map.
  let nearness = 1;
  const draw = (
    outline: readonly number[][],
    [bearing, angle]: readonly number[],
    [wide, high]: readonly number[],
    color: number,
    opacity: number,
  ) => {
    const at = view.project({
      x: eye.x + Math.cos(bearing) * Math.cos(angle),
      y: eye.y + Math.sin(bearing) * Math.cos(angle),
      z: eye.z + Math.sin(angle),
    });
    if (!at || opacity <= 0) return;
    raster.nearnesses.fill(++nearness);
    for (const [corner, [x, y]] of outline.entries()) {
      raster.xs[corner] = at.x + x * wide * focalPx;
      raster.ys[corner] = at.y - y * high * focalPx;
    }
    raster.fill(outline.length, "solid", pixel(mixColors(skyAt(angle), color, opacity)), 0);
  };

  const { night, toSun } = light;
  for (let star = 0; star < STARS; star++) {
    const place = [Math.PI * noise(star, 1), 0.36 + 0.32 * noise(star, 2)];
    const radius = 0.0012 + 0.0004 * noise(star, 3);
    draw(STAR, place, [radius, radius], 0xffffff, night * (0.6 + 0.3 * noise(star, 4)));
  }
  const sunPlace = [Math.atan2(toSun.y, toSun.x), SUN_ANGLE];
  const sunColor = mixColors(0xfff6d8, 0xdce6f8, night);
  for (const [radius, opacity] of [[0.05, 0.12], [0.038, 0.3], [0.028, 1]]) {
    draw(DISC, sunPlace, [radius, radius], sunColor, opacity);
  }
  const cloudColor = mixColors(light.haze, 0xffffff, 0.75 * (channelsOf(light.haze)[0] / 255) ** 2);
  for (let cloud = 0; cloud < CLOUDS; cloud++) {
    const bearing = 2 * Math.PI * (cloud + noise(cloud, 5) / 2) / CLOUDS;
    const angle = 0.05 + 0.13 * (1 + noise(cloud, 6)) ** 2;
    const wide = 0.03 + 0.13 * angle;
    for (const [aside, scale] of [[-0.9, 0.55], [0, 1], [0.95, 0.7]]) {
      draw(
        PUFF,
        [bearing + aside * wide, angle],
        [wide * scale, 0.42 * wide * scale],
        cloudColor,
        0.7,
      );
    }
  }
}

// The colours of light, sky and haze in one shot.
import { clamp } from "../../core/frame/geometry.ts";
import type { StageSet, Vector } from "../../core/frame/stage_set.ts";
import { mixColors } from "../../core/stage/color.ts";
import type { PackedShot } from "../../core/stage/packed_shot.ts";
import { unit } from "../../core/stage/projection.ts";
import { pixelOf } from "./pixel.ts";

/** Red, green and blue. */
export type Channels = readonly [number, number, number];

export interface Light {
  /** The direction to the sun, or to the moon. */
  readonly toSun: Vector;
  /** What a surface's colour is multiplied by, for each kind of light. */
  readonly sun: Channels;
  readonly ambient: Channels;
  readonly zenith: number;
  readonly haze: number;
  /** The depths at which haze begins, and at which nothing else is seen. */
  readonly hazeStart: number;
  readonly hazeEnd: number;
  /** From 0 by day to 1 at night. */
  readonly night: number;
  readonly greyscale: number;
}

/** `own` is how much of the sky's colour comes from the hour. The rest comes from the set. */
const NIGHT = { sun: 0x4c5870, ambient: 0x6874a0, zenith: 0x0a1230, horizon: 0x2c3c66, own: 1 };
const TWILIGHT = {
  sun: 0xc88c50,
  ambient: 0x8c86a4,
  zenith: 0x5468a8,
  horizon: 0xf4b488,
  own: 0.8,
};
const DAY = { sun: 0x96845e, ambient: 0x9ca6bc, zenith: 0x5468a8, horizon: 0xf4b488, own: 0 };
const HOURS = [
  [0, NIGHT],
  [4.5, NIGHT],
  [6, TWILIGHT],
  [8, DAY],
  [16, DAY],
  [18, TWILIGHT],
  [19.5, NIGHT],
  [24, NIGHT],
] as const;

const USUAL_SUNLIGHT: Vector = { x: 0.6, y: 0.36, z: -0.72 };
/** A lower sun would leave the ground dark, and its shadows would be too long. */
const LOWEST_SUN = 0.6;
/** Fog covers at most this share of what the camera aims at. */
const MAX_FOG_AT_AIM = 0.25;

export function lightOf(set: StageSet, shot: PackedShot): Light {
  const hour = clamp(shot.hour, 0, 24);
  const next = Math.max(1, HOURS.findIndex(([from]) => from >= hour));
  const [fromHour, from] = HOURS[next - 1], [toHour, to] = HOURS[next];
  const share = (hour - fromHour) / (toHour - fromHour);
  const mixed = (key: "sun" | "ambient" | "zenith" | "horizon") =>
    mixColors(from[key], to[key], share);
  const own = from.own + (to.own - from.own) * share;

  // A map's tint gives its hue, and only a little of its darkness, so that the picture stays readable.
  const tint = channelsOf(shot.tint), brightest = Math.max(...tint, 1);
  const lit = (color: number) =>
    channelsOf(color).map((level, channel) =>
      level / 255 * (0.5 + 0.5 * tint[channel] / brightest) * (0.8 + 0.2 * brightest / 255)
    ) as unknown as Channels;

  const { sky } = set.colors;
  const paleSky = mixColors(sky, 0xfff8ec, 0.7 * Math.max(...channelsOf(sky)) / 255);
  const zenith = mixColors(sky, mixed("zenith"), own);
  const horizon = mixColors(paleSky, mixed("horizon"), own);
  const { fog, camera: { far } } = shot;
  return {
    toSun: toSunOf(set),
    sun: lit(mixed("sun")),
    ambient: lit(mixed("ambient")),
    zenith: fog ? mixColors(zenith, fog.color, 0.35) : zenith,
    haze: fog ? mixColors(horizon, fog.color, 0.6) : horizon,
    ...hazeRange(shot, far),
    night: Number(from === NIGHT) * (1 - share) + Number(to === NIGHT) * share,
    greyscale: shot.greyscale,
  };
}

function hazeRange({ fog, camera: { eye, aim } }: PackedShot, far: number) {
  const toAim = Math.sqrt((aim.x - eye.x) ** 2 + (aim.y - eye.y) ** 2 + (aim.z - eye.z) ** 2);
  const hazeStart = Math.min(fog?.start ?? far, clamp(toAim, 0.2 * far, 0.7 * far));
  const thinned = hazeStart + Math.max(1, (toAim - hazeStart) / MAX_FOG_AT_AIM);
  return { hazeStart, hazeEnd: Math.min(far, Math.max(fog?.end ?? far, thinned, 2 * toAim)) };
}

export function toSunOf({ sunlight = USUAL_SUNLIGHT }: StageSet): Vector {
  const { x, y, z } = unit(sunlight) ?? USUAL_SUNLIGHT;
  return unit({ x: -x, y: -y, z: Math.max(-z, LOWEST_SUN) })!;
}

export function channelsOf(color: number): Channels {
  return [color >> 16 & 255, color >> 8 & 255, color & 255];
}

/** The pixel for a colour, mixed with grey by `greyscale`, from 0 to 1. */
export function greyedPixel(red: number, green: number, blue: number, greyscale: number): number {
  if (greyscale === 0) return pixelOf(red, green, blue);
  const grey = (0.3 * red + 0.59 * green + 0.11 * blue) * greyscale, rest = 1 - greyscale;
  return pixelOf(grey + red * rest, grey + green * rest, grey + blue * rest);
}

/** What a shadow multiplies level ground by, as a pixel. */
export function shadeOf({ sun, ambient, toSun, greyscale }: Light): number {
  const [red, green, blue] = ambient.map((level, channel) =>
    255 * level / (level + 0.9 * sun[channel] * toSun.z)
  );
  return greyedPixel(red, green, blue, greyscale);
}

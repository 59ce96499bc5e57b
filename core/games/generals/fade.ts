import type { FadeEvent } from "../../cinematic/fade_event.ts";
import type { Fade } from "../../cinematic/imports.ts";
import type { Blend } from "../../frame/frame.ts";
import { clamp } from "../../frame/geometry.ts";
import { ticksToMs } from "../../time.ts";

/** A camera fade: a grey that rises from one value to another, holds, and falls back. */
export interface CameraFade {
  readonly blend: Exclude<Blend, "normal">;
  readonly from: number;
  readonly to: number;
  readonly riseFrames: number;
  readonly holdFrames: number;
  readonly fallFrames: number;
}

/** Every map fades in from black. */
export const OPENING_FADE: CameraFade = {
  blend: "multiply",
  from: 1,
  to: 0,
  riseFrames: 0,
  holdFrames: 0,
  fallFrames: 33,
};

/** What a fade shows so many steps after its start, or `undefined` once it is over. */
export function fadeAt(fade: CameraFade, step: number): Fade | undefined {
  const { blend, from, to, riseFrames, holdFrames, fallFrames } = fade;
  const fallen = step - riseFrames - holdFrames;
  if (fallen > fallFrames) return undefined;
  let value = to;
  if (step < riseFrames) value = from + (to - from) * step / riseFrames;
  else if (fallen > 0) value = to + (from - to) * fallen / (fallFrames + 1);
  return { blend, rgb: Math.round(clamp(value || 0, 0, 1) * 255) * 0x010101, opacity: 1 };
}

export function fadeEvent(fade: CameraFade): FadeEvent {
  // A stored 0.1 would be traced as 0.10000000149011612.
  const asTyped = (real: number) => Number(real.toPrecision(6));
  const duration = Math.round(ticksToMs(fade.riseFrames + fade.holdFrames + fade.fallFrames));
  return {
    ...fade,
    from: asTyped(fade.from),
    to: asTyped(fade.to),
    color: "#ffffff",
    duration,
    texture: "",
  };
}

// The cinematic filter, of which fades are made: a texture over the stage, tinted over time.
import type { FadeEvent } from "../../../cinematic/fade_event.ts";
import type { Blend } from "../../../frame/frame.ts";
import { clamp } from "../../../frame/geometry.ts";
import { stemOf } from "../../../paths.ts";
import { TICKS_PER_SECOND } from "../../../time.ts";
import { CONSTANTS } from "./constants.ts";
import { type Native, native, type Natives } from "./native.ts";
import { type NativeContext, topicState } from "./context.ts";

/** Red, green, blue and alpha, each from 0 to 255. */
type Color = readonly number[];

interface Filter {
  texture: string;
  blend: Blend;
  start: Color;
  end: Color;
  seconds: number;
}

const BLENDS: Readonly<Partial<Record<number, Blend>>> = {
  [CONSTANTS.BLEND_MODE_ADDITIVE]: "add",
  [CONSTANTS.BLEND_MODE_MODULATE]: "multiply",
  [CONSTANTS.BLEND_MODE_MODULATE_2X]: "saturate",
};

/** The brightness of the plain textures. The others are pictures, which are not drawn. */
const PLAIN_TEXTURES = new Map([["", 1], ["white_mask", 1], ["black_mask", 0]]);

const filters = topicState((): {
  /** What the next `DisplayCineFilter` will show. */
  next: Filter;
  shown?: Filter & { readonly sinceSeconds: number; settled?: boolean };
} => ({
  next: { texture: "", blend: "normal", start: [0, 0, 0, 0], end: [0, 0, 0, 0], seconds: 0 },
}));

const brightnessOf = ({ texture }: Filter) => PLAIN_TEXTURES.get(texture.toLowerCase());

function rgbOf([red, green, blue]: Color, scale: number): number {
  return Math.round(red * scale) << 16 | Math.round(green * scale) << 8 | Math.round(blue * scale);
}

/** Brings the colour over the stage up to date, at the end of a frame. */
export function updateFade(context: NativeContext): void {
  const { shown } = filters(context);
  if (!shown || shown.settled) return;
  const { start, end, seconds, sinceSeconds, blend } = shown;
  const brightness = brightnessOf(shown);
  const share = seconds > 0 ? Math.min(1, (context.clock.seconds - sinceSeconds) / seconds) : 1;
  shown.settled = share === 1;
  if (brightness === undefined) return context.imports.fade(undefined);
  const color = start.map((from, channel) => from + (end[channel] - from) * share);
  const opacity = color[3] / 255;
  const rgb = rgbOf(color, blend === "add" ? brightness * opacity : brightness);
  context.imports.fade({ blend, rgb, opacity, once: true });
}

function show(context: NativeContext): void {
  const state = filters(context);
  const { texture, blend, start, end, seconds } = state.next;
  const opacityOf = (color: Color) => Math.round(color[3] / 2.55) / 100;
  state.shown = { ...state.next, sinceSeconds: context.clock.seconds };
  const event: FadeEvent = {
    color: `#${rgbOf(end, brightnessOf(state.next) ?? 1).toString(16).padStart(6, "0")}`,
    from: opacityOf(start),
    to: opacityOf(end),
    duration: Math.round(seconds * 1000),
    texture,
    blend,
    riseFrames: Math.round(seconds * TICKS_PER_SECOND),
    holdFrames: null,
    fallFrames: 0,
  };
  context.output().trace("fade", event);
}

function setColor(which: "start" | "end"): Native {
  return native(["integer", "integer", "integer", "integer"], "nothing", (context, ...color) => {
    filters(context).next[which] = color.map((channel) => clamp(channel, 0, 255));
  });
}

export const FILTER_NATIVES: Natives = {
  SetCineFilterTexture: native(["text"], "nothing", (context, path) => {
    filters(context).next.texture = stemOf(path);
  }),
  SetCineFilterBlendMode: native(["handle"], "nothing", (context, mode) => {
    filters(context).next.blend = BLENDS[mode] ?? "normal";
  }),
  SetCineFilterStartColor: setColor("start"),
  SetCineFilterEndColor: setColor("end"),
  SetCineFilterDuration: native(["real"], "nothing", (context, seconds) => {
    filters(context).next.seconds = Math.max(0, seconds);
  }),
  DisplayCineFilter: native(["boolean"], "nothing", (context, on) => {
    if (on) return show(context);
    filters(context).shown = undefined;
    context.imports.fade(undefined);
  }),
  IsCineFilterDisplayed: native([], "boolean", (context) => filters(context).shown !== undefined),
};

import { framesOf, missingText } from "../cinematic/display.ts";
import { drawDisplay } from "../cinematic/draw.ts";
import { drawCaptions } from "../cinematic/draw_movie_captions.ts";
import { parseFontSpec } from "../cinematic/font.ts";
import type { DrawContext } from "../cinematic/layouts.ts";
import type { DisplayState } from "../cinematic/state.ts";
import { keystrokesOf } from "../cinematic/typing.ts";
import type { Backdrop, Frame, Placement } from "../frame/frame.ts";
import type { TextReport, Use } from "./report.ts";

/** The strip above and below the text, in lines. */
const MARGIN = 0.8;
/** A panel is as high as many lines, so this share of the display bounds the strip. */
const MAX_MARGIN = 0.04;

/** The strip of the screen that holds a text, at the moment when the most of it shows. */
export function pictureOf(report: TextReport, backdrop: Backdrop, context: DrawContext): Frame {
  const overlay = placementsOf(report, context);
  const spans = overlay.map((placement) => spanOf(placement, context));
  const top = Math.max(
    0,
    Math.floor(Math.min(...spans.map((it) => it.top), context.size.height - 1)),
  );
  const bottom = Math.min(
    context.size.height,
    Math.ceil(Math.max(...spans.map((it) => it.bottom))),
  );
  return {
    size: { width: context.size.width, height: Math.max(1, bottom - top) },
    backdrop: backdrop.kind === "picture"
      ? { ...backdrop, at: { x: backdrop.at.x, y: backdrop.at.y - top } }
      : backdrop,
    placements: overlay.map((placement) => ({ ...placement, y: placement.y - top })),
    upcoming: [],
    brightness: 1,
    systemCursor: false,
  };
}

function placementsOf(report: TextReport, context: DrawContext): Placement[] {
  const { use } = report;
  return use.kind === "cue"
    ? drawCaptions([use.cue], use.cue.fromMs, context.size, context.measureText)
    : drawDisplay(stateOf(use, report, context), context).overlay;
}

function stateOf(
  use: Exclude<Use, { kind: "cue" }>,
  report: TextReport,
  { style }: DrawContext,
): DisplayState {
  const { colors, text = missingText(use.label) } = report;
  const bare = { messages: [], letterbox: false };
  const framesLeft = Infinity;
  if (use.kind === "message") return { ...bare, messages: [{ text, colors, framesLeft }] };
  if (use.kind === "dialogue") {
    return { ...bare, dialogue: { speaker: use.speaker, text, colors, framesLeft } };
  }
  if (use.kind === "text") {
    return { ...bare, text: { text, font: parseFontSpec(use.fontSpec), framesLeft } };
  }
  const lifeFrames = Math.min(
    framesOf(use.durationMs ?? Infinity),
    report.replacedAfter ?? Infinity,
  );
  const typed = keystrokesOf(text, style).filter(({ frame }) => frame <= lifeFrames).length;
  return { ...bare, caption: { text, lifeFrames, ageFrames: lifeFrames, typed, cursorOn: true } };
}

function spanOf(placement: Placement, { measureText, size }: DrawContext) {
  const around = (top: number, bottom: number) => {
    const margin = Math.min(MARGIN * (bottom - top), MAX_MARGIN * size.height);
    return { top: top - margin, bottom: bottom + margin };
  };
  const { y } = placement;
  if (placement.kind === "fill") return around(y, y + placement.height);
  if (placement.sprite.kind === "shape") return around(y, y + placement.sprite.height);
  const { ascent, descent } = measureText("", placement.sprite.font);
  return around(y - ascent, y + descent);
}

// Draws each caption once, so that FFmpeg can lay it over the pictures for as long as it shows.
import { byPosition, drawCaptions } from "../../core/cinematic/draw_movie_captions.ts";
import type { Placement } from "../../core/frame/frame.ts";
import type { Rect, Size } from "../../core/frame/geometry.ts";
import type { Cue } from "../../core/text/captions.ts";
import { changesOf } from "../../core/text/cue_times.ts";
import type { Renderer } from "../../render/renderer.ts";
import type { Overlay } from "../ffmpeg/overlay.ts";

/** Room for what reaches outside a plate, such as stacked accents, as a share of its height. */
const OVERHANG = 0.15;

/** An overlay for each position in use. Each is as small as it can be, since FFmpeg blends all of it. */
export function captionOverlays(cues: readonly Cue[], size: Size, renderer: Renderer): Overlay[] {
  return [...byPosition(cues).values()].map((group) => {
    const changes = changesOf(group).map(({ atMs, showing }) => (
      { atMs, placements: drawCaptions(showing, atMs, size, renderer.measureText) }
    ));
    const rect = rectAround(changes.flatMap(({ placements }) => placements), size);
    const empty = renderer.transparentPng([], rect);
    const pictures = changes.values().map(({ atMs, placements }) => (
      { atMs, png: placements.length > 0 ? renderer.transparentPng(placements, rect) : empty }
    ));
    return { rect, pictures };
  });
}

/** The even rectangle that holds every plate. */
function rectAround(placements: readonly Placement[], size: Size): Rect {
  let [left, top, right, bottom] = [size.width, size.height, 0, 0];
  for (const { x, y, width, height } of placements.filter((each) => each.kind === "fill")) {
    const margin = height * OVERHANG;
    [left, top] = [Math.min(left, x), Math.min(top, y - margin)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height + margin)];
  }
  const [x, y] = [left, top].map((edge) => 2 * Math.floor(Math.max(0, edge) / 2));
  const [width, height] = [right - x, bottom - y].map((span) =>
    2 * Math.ceil(Math.max(1, span) / 2)
  );
  return { x, y, width, height };
}

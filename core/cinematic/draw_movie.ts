import type { Frame, Placement } from "../frame/frame.ts";
import { fit, type Size } from "../frame/geometry.ts";

/** A movie's picture, as large as fits the display, under its captions. */
export function movieFrame(aspect: number, size: Size, captions: readonly Placement[] = []): Frame {
  return {
    size,
    backdrop: { kind: "movie", rect: fit(aspect, size) },
    placements: captions,
    upcoming: [],
    brightness: 1,
    systemCursor: false,
  };
}

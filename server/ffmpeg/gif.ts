// A GIF is made in two passes: the first chooses 256 colours, and the second uses them.
import { fileUrl, flags } from "./input.ts";

/** Browsers slow down a GIF whose pictures are less than 20 ms apart. */
const HIGHEST_RATE = 50;

/** The palette is chosen from one pixel in sixteen. */
export const PALETTE_FILTER = "scale=ceil(iw/4):ceil(ih/4):flags=neighbor,palettegen";

/** Writes what `PALETTE_FILTER` gives. */
export function paletteOutput(path: string): string[] {
  return [...flags({ "c:v": "rawvideo", pix_fmt: "bgra", f: "rawvideo" }), fileUrl(path)];
}

export function paletteInput(path: string): string[] {
  return flags({ f: "rawvideo", pixel_format: "bgra", video_size: "16x16", i: fileUrl(path) });
}

/** Filters that reduce pictures to the colours of the palette, which is the input of this number. */
export function gifFilters(frameRate: number, palette: number): string {
  // An ordered dither does not change between equal pictures, so only what moves is stored again.
  return `fps=${Math.min(frameRate, HIGHEST_RATE)}[pictures];` +
    `[pictures][${palette}]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle`;
}

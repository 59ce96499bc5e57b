import type { Canvas } from "skia-canvas";
import { fileURLToPath } from "node:url";
import type { Size } from "../core/frame/geometry.ts";

export type Skia = typeof import("skia-canvas");

let loading: Promise<Skia> | undefined;

/** skia-canvas is native code and slow to load, so it is loaded on first need. */
export function loadSkia(): Promise<Skia> {
  return loading ??= load();
}

async function load(): Promise<Skia> {
  // A system's font configuration takes as long to read as all the rest of a cold start, and its
  // hinting rules differ between machines. Ours lists folders only. It must not reach the programs
  // that we start, so it is set only until fontconfig has read it.
  const ours = !Deno.env.has("FONTCONFIG_FILE");
  if (ours) Deno.env.set("FONTCONFIG_FILE", fileURLToPath(new URL("fonts.conf", import.meta.url)));
  const skia = await import("skia-canvas");
  skia.FontLibrary.has("Arial");
  if (ours) Deno.env.delete("FONTCONFIG_FILE");
  return skia;
}

/** Always on the CPU, so that the pixels do not depend on the graphics card. */
export function newCanvas(skia: Skia, { width, height }: Size): Canvas {
  return new skia.Canvas(width, height, { gpu: false });
}

/** Twice as fast as the default settings, for files about half as large again. */
export function quickPng(canvas: Canvas): Uint8Array {
  return canvas.toBufferSync("png", { filters: "none", quality: 0.1 });
}

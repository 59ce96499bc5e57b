// Transparent pictures that FFmpeg lays over a movie. They are handed over as PNG in IVF, the
// simplest container that gives each picture a time.
import { Buffer } from "node:buffer";
import type { Rect } from "../../core/frame/geometry.ts";
import { writeScratch } from "../files/scratch.ts";

/** What shows in one rectangle of a video. Its place and size are even. */
export interface Overlay {
  readonly rect: Rect;
  /** In order. Each shows until the next, and the last must be empty. */
  readonly pictures: Iterable<{ readonly atMs: number; readonly png: Uint8Array }>;
}

const TICKS_PER_MS = 1000;

/** Writes an overlay into a scratch folder. An error names `forPath`. */
export function writeOverlay(path: string, overlay: Overlay, forPath: string): Promise<void> {
  return writeScratch(path, ReadableStream.from(ivfParts(overlay)), { forPath });
}

function* ivfParts({ rect, pictures }: Overlay): Generator<Uint8Array> {
  const header = Buffer.alloc(32);
  header.write("DKIF\0\0\x20\0MPNG");
  header.writeUInt16LE(rect.width, 12);
  header.writeUInt16LE(rect.height, 14);
  header.writeUInt32LE(TICKS_PER_MS * 1000, 16);
  header.writeUInt32LE(1, 20);
  yield header;
  for (const { atMs, png } of pictures) {
    const start = Buffer.alloc(12);
    start.writeUInt32LE(png.length);
    start.writeBigUInt64LE(BigInt(Math.floor(atMs * TICKS_PER_MS)), 4);
    yield Buffer.concat([start, png]);
  }
}

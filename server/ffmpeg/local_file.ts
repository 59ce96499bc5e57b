import { join } from "node:path";
import { type Scratch, scratchFolder, writeScratch } from "../files/scratch.ts";
import type { GameFile } from "../files/source.ts";

/**
 * A path at which FFmpeg can read and seek in a game's file. A loose file is used in place. An
 * archive's member is copied, a chunk at a time, to a temporary file that disposal removes.
 */
export async function localFile(file: GameFile, signal?: AbortSignal): Promise<Scratch> {
  if (file.diskPath) return { path: file.diskPath, [Symbol.dispose]() {} };
  const scratch = scratchFolder();
  const path = join(scratch.path, "member.tmp");
  try {
    await writeScratch(path, ReadableStream.from(chunksUntil(file, signal)));
    return { ...scratch, path };
  } catch (error) {
    scratch[Symbol.dispose]();
    signal?.throwIfAborted();
    throw error;
  }
}

async function* chunksUntil(file: GameFile, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  for await (const chunk of file.chunks()) {
    signal?.throwIfAborted();
    yield chunk;
  }
}

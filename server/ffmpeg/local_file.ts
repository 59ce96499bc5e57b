import { fileError } from "../files/disk.ts";
import { type Scratch, scratchAt } from "../files/output.ts";
import type { GameFile } from "../files/source.ts";

/**
 * A path at which FFmpeg can read and seek in a game's file. A loose file is used in place. An
 * archive's member is copied, a chunk at a time, to a temporary file that disposal removes.
 */
export async function localFile(file: GameFile, signal?: AbortSignal): Promise<Scratch> {
  if (file.diskPath) return { path: file.diskPath, [Symbol.dispose]() {} };
  let copy: Scratch | undefined;
  try {
    // Made and noted in one step, so that no exit can come between the two.
    copy = scratchAt(Deno.makeTempFileSync({ prefix: "intermission-", suffix: ".tmp" }));
    await Deno.writeFile(copy.path, ReadableStream.from(chunksUntil(file, signal)));
    return copy;
  } catch (cause) {
    copy?.[Symbol.dispose]();
    signal?.throwIfAborted();
    throw fileError("write", copy?.path ?? "the temporary folder", cause);
  }
}

async function* chunksUntil(file: GameFile, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  for await (const chunk of file.chunks()) {
    signal?.throwIfAborted();
    yield chunk;
  }
}

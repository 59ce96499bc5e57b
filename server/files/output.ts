import { basename, dirname, join } from "node:path";
import { fileError } from "./disk.ts";

const unfinished = new Set<string>();

/** A path that is removed when disposed of, and also if the process exits first. */
export interface Scratch extends Disposable {
  readonly path: string;
}

export function scratchAt(path: string): Scratch {
  // Adding one listener twice is adding it once.
  addEventListener("unload", removeUnfinished);
  unfinished.add(path);
  return { path, [Symbol.dispose]: () => remove(path) };
}

function removeUnfinished(): void {
  unfinished.forEach(remove);
}

function remove(path: string): void {
  unfinished.delete(path);
  try {
    Deno.removeSync(path, { recursive: true });
  } catch {
    // It was never made, or has been renamed into place.
  }
}

/**
 * Makes a file whole or not at all. `write` is given a hidden path beside `path`, with the same
 * extension, which takes its place once `write` has finished.
 */
export async function writeWhole(
  path: string,
  write: (scratchPath: string) => Promise<void>,
): Promise<void> {
  const orFail = (cause: unknown) => Promise.reject(fileError("write", path, cause));
  await Deno.mkdir(dirname(path), { recursive: true }).catch(orFail);
  const name = `.${crypto.randomUUID().slice(0, 8)}-${basename(path)}`;
  using scratch = scratchAt(join(dirname(path), name));
  // Finds out now, and not after a long encode, that the folder cannot be written to.
  await Deno.writeFile(scratch.path, new Uint8Array()).catch(orFail);
  await write(scratch.path);
  await Deno.rename(scratch.path, path).catch(orFail);
}

/** Writes a file whole or not at all, making its folder if need be. */
export function writeOutput(path: string, content: Uint8Array | string): Promise<void> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return writeWhole(
    path,
    (scratch) =>
      Deno.writeFile(scratch, bytes).catch((cause) =>
        Promise.reject(fileError("write", path, cause))
      ),
  );
}

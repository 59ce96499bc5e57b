// Hidden folders for unfinished files. Each is locked by its process. The system releases the lock
// when the process ends, even if it is killed. So a later run can find abandoned folders and remove
// them.
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { attempt } from "./attempt.ts";
import { fileError } from "./disk.ts";

const PREFIX = ".intermission-";
const NAME = /^\.intermission-[0-9a-f]{8}$/;
const LOCK = ".lock";
/** A folder that is still not locked after this long is abandoned. */
const LOCKING_MS = 60_000;

const unfinished = new Set<Scratch>();
const cleanedFolders = new Set<string>();

/** A private folder. It is removed when disposed of, and also if the process exits first. */
export interface Scratch extends Disposable {
  readonly path: string;
}

/** Makes a scratch folder in `parent`, by default the system's temporary folder. */
export function scratchFolder(parent: string = tmpdir()): Scratch {
  removeAbandoned(parent);
  const path = join(parent, PREFIX + crypto.randomUUID().slice(0, 8));
  let lock: Deno.FsFile | undefined;
  const scratch = {
    path,
    [Symbol.dispose]() {
      if (!unfinished.delete(scratch)) return;
      lock?.close();
      attempt(() => Deno.removeSync(path, { recursive: true }));
    },
  };
  try {
    Deno.mkdirSync(path, { mode: 0o700 });
    // Adding the same listener again has no effect.
    addEventListener("unload", removeUnfinished);
    unfinished.add(scratch);
    const file = lock = Deno.openSync(join(path, LOCK), { write: true, create: true });
    // A length of 1 says that the lock was taken. Some network file systems have no locks.
    attempt(() => file.tryLockSync(true) && file.truncateSync(1));
    return scratch;
  } catch (cause) {
    scratch[Symbol.dispose]();
    throw fileError("write", parent, cause);
  }
}

/** Writes a file in a scratch folder. An error names `forPath`, the file that the user knows. */
export async function writeScratch(
  path: string,
  content: Uint8Array | ReadableStream<Uint8Array>,
  { append = false, forPath = path } = {},
): Promise<void> {
  if (!unfinished.values().some((scratch) => path.startsWith(scratch.path))) {
    throw new RangeError(`${path} is in no scratch folder`);
  }
  try {
    // Made in the background, the file could appear while an exit removes its folder, and stay.
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.openSync(path, { write: true, create: true }).close();
    await Deno.writeFile(path, content, { append, create: false });
  } catch (cause) {
    throw fileError("write", forPath, cause);
  }
}

function removeUnfinished(): void {
  for (const scratch of unfinished) scratch[Symbol.dispose]();
}

/** Removes what killed processes left in a folder, the first time that we write there. */
function removeAbandoned(parent: string): void {
  if (cleanedFolders.has(parent)) return;
  cleanedFolders.add(parent);
  for (const { name, isDirectory } of attempt(() => [...Deno.readDirSync(parent)]) ?? []) {
    const path = join(parent, name);
    if (!isDirectory || !NAME.test(name)) continue;
    attempt(() => isAbandoned(path) && Deno.removeSync(path, { recursive: true }));
  }
}

function isAbandoned(path: string): boolean {
  using lock = attempt(() => Deno.openSync(join(path, LOCK), { write: true }));
  const old = Date.now() - Deno.statSync(path).mtime!.getTime() > LOCKING_MS;
  return lock ? (old || lock.statSync().size > 0) && lock.tryLockSync(true) : old;
}

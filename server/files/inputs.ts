// The files that a run reads. Each is noted when it is opened, so that no output can overwrite it.
import { AsyncLocalStorage } from "node:async_hooks";
import { resolve } from "node:path";

/** Absolute paths, with links not followed. */
export interface Inputs {
  readonly files: Set<string>;
  readonly gameFolders: Set<string>;
}

const runs = new AsyncLocalStorage<Inputs>();
const ofProcess: Inputs = { files: new Set(), gameFolders: new Set() };

/** The inputs of the run that is calling. A command is one run, for the life of its process. */
export function currentInputs(): Inputs {
  return runs.getStore() ?? ofProcess;
}

/** Runs one call of the library. A later call may replace a file that this one has read. */
export function separateRun<T>(work: () => T): T {
  const { files, gameFolders } = currentInputs();
  return runs.run({ files: new Set(files), gameFolders: new Set(gameFolders) }, work);
}

/** `diskFile` calls this. Call it yourself only for a file that is opened in another way. */
export function noteInput(path: string): void {
  currentInputs().files.add(resolve(path));
}

/** From now on, the run writes nothing inside this folder. */
export function noteGameFolder(path: string | undefined): void {
  if (path !== undefined) currentInputs().gameFolders.add(resolve(path));
}

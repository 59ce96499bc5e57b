import { basename, dirname, join } from "node:path";

/** An editor writes a file in several steps, so a save is over only after this long a quiet. */
const QUIET_MS = 80;

/** Calls back when any of some files is saved, made or removed. The calls never overlap. */
export class FileWatch implements AsyncDisposable {
  readonly #watcher: Deno.FsWatcher;
  readonly #watching: Promise<void>;
  #timer?: ReturnType<typeof setTimeout>;
  #calls = Promise.resolve();

  static async start(paths: readonly string[], saved: () => Promise<void>): Promise<FileWatch> {
    // Events name the real folder. One that does not exist has no files to save.
    const real = await Promise.all(
      paths.map((path) =>
        Deno.realPath(dirname(path)).then((folder) => [join(folder, basename(path))], () => [])
      ),
    );
    return new FileWatch(real.flat(), saved);
  }

  constructor(paths: readonly string[], saved: () => Promise<void>) {
    // Many editors put a new file in the old one's place, so it is the folders that are watched.
    this.#watcher = Deno.watchFs([...new Set(paths.map(dirname))], { recursive: false });
    this.#watching = this.#watch(new Set(paths.map((path) => path.toLowerCase())), saved);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#watcher.close();
    await this.#watching;
    clearTimeout(this.#timer);
    await this.#calls;
  }

  async #watch(wanted: ReadonlySet<string>, saved: () => Promise<void>): Promise<void> {
    for await (const { kind, paths } of this.#watcher) {
      if (kind === "access" || !paths.some((path) => wanted.has(path.toLowerCase()))) continue;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#calls = this.#calls.then(saved), QUIET_MS);
    }
  }
}

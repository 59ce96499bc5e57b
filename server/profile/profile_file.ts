import { basename, dirname, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { diskFile, fileError, locate, statOf } from "../files/disk.ts";
import { readBytes } from "../files/source.ts";

/** No file of a profile is read or written past this. */
export const PROFILE_LIMIT_MIB = 4;

/** One file of a profile, which several running copies may share. */
export class ProfileFile {
  readonly path: string;

  private constructor(path: string) {
    this.path = path;
  }

  /** The file of this name in any letter case, or else the place for it. */
  static async in(folder: string, name: string): Promise<ProfileFile> {
    return new ProfileFile(await locate(folder, name) ?? join(folder, name));
  }

  /** Its bytes, if it exists. A reader needs no lock, since the file is only ever replaced whole. */
  async read(): Promise<Uint8Array | undefined> {
    if (!await statOf(this.path)) return undefined;
    return await readBytes(await diskFile(this.path), PROFILE_LIMIT_MIB);
  }

  /**
   * Does some work while no other copy changes the profile. The lock is the system's, so it ends
   * with its process, however that ends.
   */
  async locked<T>(work: () => Promise<T>): Promise<T> {
    try {
      const folder = dirname(this.path);
      await Deno.mkdir(folder, { recursive: true });
      using lock = await Deno.open(join(folder, ".lock"), { write: true, create: true });
      await lock.lock(true);
      return await work();
    } catch (cause) {
      throw fileError("write", this.path, cause);
    }
  }

  /** Replaces the file in one step, keeping its permissions and any link to it. Hold the lock. */
  async replace(bytes: Uint8Array): Promise<void> {
    if (bytes.length > PROFILE_LIMIT_MIB * 2 ** 20) {
      throw new InputError(`It would grow past the limit of ${PROFILE_LIMIT_MIB} MiB`, {
        at: { file: this.path },
      });
    }
    const old = await statOf(this.path);
    const target = old ? await Deno.realPath(this.path) : this.path;
    // A rename would replace even a file that the user has made read-only. Opening it asks first.
    if (old) (await Deno.open(target, { write: true })).close();
    // Under the lock one name serves every save, so the next clears up after one that was killed.
    const draft = join(dirname(target), `.${basename(target)}.saving`);
    await Deno.writeFile(draft, bytes, { mode: old?.mode ?? undefined });
    {
      using file = await Deno.open(draft, { write: true });
      await file.sync();
    }
    await Deno.rename(draft, target);
  }

  /** Renames the file to a name that nothing has, and returns that. Hold the lock. */
  async setAside(): Promise<string> {
    for (let number = 1;; number++) {
      const aside = `${this.path}.damaged-${number}`;
      if (await statOf(aside)) continue;
      await Deno.rename(this.path, aside);
      return aside;
    }
  }
}

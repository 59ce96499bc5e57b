import { dirname, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { locate, statOf, updatableFile } from "../files/disk.ts";
import { lockFolder, setAside, writeOutput } from "../files/output.ts";
import type { OutputKind } from "../files/output_kinds.ts";
import { readBytes } from "../files/source.ts";

/** The size limit for reading and writing a profile's file. */
export const PROFILE_LIMIT_MIB = 4;

/**
 * Any existing content may be replaced: a save only edits it, and a damaged file is renamed first.
 */
const kind: OutputKind = { name: "a profile's file", recognises: () => true };

/** One file of a profile, which several processes may share. */
export class ProfileFile {
  readonly path: string;

  private constructor(path: string) {
    this.path = path;
  }

  /** The file of this name in any letter case. It need not exist yet. */
  static in(folder: string, name: string): ProfileFile {
    return new ProfileFile(locate(folder, name) ?? join(folder, name));
  }

  /** Its bytes, if it exists. A reader needs no lock, since the file is only ever replaced whole. */
  async read(): Promise<Uint8Array | undefined> {
    if (!await statOf(this.path)) return undefined;
    return await readBytes(await updatableFile(this.path), PROFILE_LIMIT_MIB);
  }

  /**
   * Does some work while no other process can change the profile. The system releases the lock when
   * this process ends, even if it is killed.
   */
  async locked<T>(work: () => Promise<T>): Promise<T> {
    using _lock = await lockFolder(dirname(this.path));
    return await work();
  }

  /**
   * Replaces the file in one step, keeping its permissions and any link to it. Call it inside
   * `locked`.
   */
  async replace(bytes: Uint8Array): Promise<void> {
    if (bytes.length > PROFILE_LIMIT_MIB * 2 ** 20) {
      throw new InputError(`It would grow past the limit of ${PROFILE_LIMIT_MIB} MiB`, {
        at: { file: this.path },
      });
    }
    await writeOutput(this.path, bytes, { kind, durable: true });
  }

  /** Renames the file to an unused name, and returns that. Call it inside `locked`. */
  setAside(): Promise<string> {
    return setAside(this.path, (number) => `${this.path}.damaged-${number}`, { kind });
  }
}

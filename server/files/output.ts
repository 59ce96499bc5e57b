// Every file that the user keeps is written, renamed or removed here, after `checkOutput`.
import { basename, dirname, join, parse } from "node:path";
import { attempt } from "./attempt.ts";
import { fileError, statOf } from "./disk.ts";
import type { OutputKind } from "./output_kinds.ts";
import { checkOutput, checkOutputFolder } from "./output_rules.ts";
import { scratchFolder, writeScratch } from "./scratch.ts";

export { checkOutput, checkOutputFolder };

export interface OutputOptions {
  /** What an existing file must be, to be replaced. By default, what the extension stands for. */
  readonly kind?: OutputKind;
  /** Waits for the disk, so that a power cut leaves the old file or the new one. */
  readonly durable?: boolean;
}

/**
 * Makes a file whole or not at all. `write` is given a draft's path in a scratch folder, where it
 * may keep other files too. The draft then takes the place of `path`, or of what that links to.
 */
export async function writeWhole(
  path: string,
  write: (draftPath: string) => Promise<void>,
  { kind, durable }: OutputOptions = {},
): Promise<void> {
  const folder = dirname(checkOutput(path, kind));
  await writing(path, () => Deno.mkdir(folder, { recursive: true }));
  using scratch = scratchFolder(folder);
  const draft = join(scratch.path, basename(path));
  await write(draft);
  // The run may have opened the file as an input since the first check.
  const target = checkOutput(path, kind);
  await writing(path, async () => {
    if (durable) {
      using file = await Deno.open(draft, { write: true });
      await file.sync();
    }
    const mode = attempt(() => Deno.statSync(target).mode);
    // Some file systems have no permissions.
    if (mode) attempt(() => Deno.chmodSync(draft, mode));
    await Deno.rename(draft, target);
  });
}

/** Writes a file whole or not at all, making its folder if need be. */
export function writeOutput(
  path: string,
  content: Uint8Array | string,
  options?: OutputOptions,
): Promise<void> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return writeWhole(path, (draft) => writeScratch(draft, bytes, { forPath: path }), options);
}

/**
 * Makes many files in one folder. `write` gives each to `add`, and none is in its place until
 * `write` has ended. So a run that is stopped does not leave its files mixed with an earlier run's.
 */
export async function writeTogether(
  folder: string,
  write: (add: (name: string, bytes: Uint8Array) => Promise<void>) => Promise<void>,
): Promise<void> {
  const target = checkOutputFolder(folder);
  await writing(folder, () => Deno.mkdir(target, { recursive: true }));
  using scratch = scratchFolder(target);
  const targets = new Map<string, string>();
  await write(async (name, bytes) => {
    const [draft, path] = [join(scratch.path, name), join(folder, name)];
    targets.set(draft, checkOutput(path));
    await writeScratch(draft, bytes, { forPath: path });
  });
  try {
    // With no `await` here, a signal is handled before the first of these or after the last.
    for (const [draft, path] of targets) Deno.renameSync(draft, path);
  } catch (cause) {
    throw fileError("write", folder, cause);
  }
}

/** Removes an earlier run's output, by the rules for replacing it. */
export async function removeOutput(path: string, { kind }: OutputOptions = {}): Promise<void> {
  checkOutput(path, kind);
  await writing(path, () => Deno.remove(path));
}

/** Renames an earlier output to the first free path of `pathFor(1)`, `pathFor(2)`… and returns it. */
export async function setAside(
  path: string,
  pathFor: (number: number) => string,
  { kind }: OutputOptions = {},
): Promise<string> {
  checkOutput(path, kind);
  let number = 1;
  while (await statOf(pathFor(number))) number++;
  checkOutput(pathFor(number), kind);
  await writing(path, () => Deno.rename(path, pathFor(number)));
  return pathFor(number);
}

/** Renames `a.ext` to the first free one of `a.1.ext`, `a.2.ext`… and returns that path. */
export function keepEarlier(path: string, options?: OutputOptions): Promise<string> {
  const { dir, name, ext } = parse(path);
  return setAside(path, (number) => join(dir, `${name}.${number}${ext}`), options);
}

/** Waits until no other process holds a folder's lock, and holds it until disposed of. */
export async function lockFolder(folder: string): Promise<Disposable> {
  const path = checkOutputFolder(join(folder, ".lock"));
  return await writing(folder, async () => {
    await Deno.mkdir(dirname(path), { recursive: true });
    const file = await Deno.open(path, { write: true, create: true });
    await file.lock(true).catch((cause) => {
      file.close();
      throw cause;
    });
    return file;
  });
}

function writing<T>(path: string, work: () => Promise<T>): Promise<T> {
  return work().catch((cause) => Promise.reject(fileError("write", path, cause)));
}

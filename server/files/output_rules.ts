// Decides whether a path may be written. Paths are compared by the file that they lead to, so
// letter case, `..` and links make no difference.
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { attempt } from "./attempt.ts";
import { fileError } from "./disk.ts";
import { currentInputs } from "./inputs.ts";
import { fileStart, kindOf, type OutputKind, START_BYTES } from "./output_kinds.ts";

/** How deep in a game's folder we look for links to other places, such as a moved `Movies`. */
const LINK_DEPTH = 2;
const MAX_LINK_HOPS = 40;

/**
 * Throws unless a file of this kind may be written at a path. Returns the path with its links
 * followed. Every write checks for itself: call this only to fail before long work.
 */
export function checkOutput(path: string, kind: OutputKind | undefined = kindOf(path)): string {
  const target = checkOutputFolder(path);
  const existing = attempt(() => Deno.statSync(target));
  if (!existing) return target;
  if (!existing.isFile) {
    refuse(path, `It is ${existing.isDirectory ? "a folder" : "a device or a pipe"}, not a file`);
  }
  const identity = identityOf(target);
  if (currentInputs().files.values().some((input) => identityOf(input) === identity)) {
    refuse(path, "It is one of this run's inputs, so it is not replaced");
  }
  const start = readStart(target);
  if (start.length > 0 && !kind?.recognises(fileStart(start))) {
    const reason = kind ? ` and is not ${kind.name}` : "";
    refuse(path, `It exists${reason}, so it is not replaced`, "Give another path, or delete it");
  }
  return target;
}

/** Throws if a path is in a game's folder. Returns the path with its links followed. */
export function checkOutputFolder(path: string): string {
  const target = followLinks(resolve(path));
  const ancestors = new Set([resolve(path), target].flatMap(withParents).map(identityOf));
  for (const folder of currentInputs().gameFolders) {
    if (!placesOf(folder).map(identityOf).some((place) => place && ancestors.has(place))) continue;
    refuse(
      path,
      `It is inside the game's folder, ${folder}, which is never written to`,
      "Give a path outside that folder",
    );
  }
  return target;
}

function refuse(file: string, problem: string, cure = "Give the output another path"): never {
  throw new InputError(problem, { at: { file }, cure });
}

/** Opens the file for writing too, because a rename would replace even a read-only file. */
function readStart(path: string): Uint8Array {
  try {
    using file = Deno.openSync(path, { read: true, write: true });
    const start = new Uint8Array(START_BYTES);
    return start.subarray(0, file.readSync(start) ?? 0);
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}

/** An ID that is equal for all paths to one file or folder. Undefined if nothing is at the path. */
function identityOf(path: string): string | undefined {
  return attempt(() => {
    const { dev, ino } = Deno.statSync(path);
    return ino && Number.isSafeInteger(ino) ? `${dev}:${ino}` : Deno.realPathSync(path);
  });
}

/** The real path of something that need not exist yet. It follows broken links too. */
function followLinks(path: string, hops = 0): string {
  const real = attempt(() => Deno.realPathSync(path));
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const parent = followLinks(dirname(path), hops);
  const link = attempt(() => Deno.readLinkSync(path));
  if (link === undefined) return join(parent, basename(path));
  if (hops === MAX_LINK_HOPS) refuse(path, "It is a link that leads back to itself");
  return followLinks(resolve(parent, link), hops + 1);
}

function withParents(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withParents(dirname(path))];
}

const places = new Map<string, string[]>();

/** A game's folder, and the links in it. */
function placesOf(folder: string): string[] {
  if (!places.has(folder)) places.set(folder, [folder, ...linksIn(folder, LINK_DEPTH)]);
  return places.get(folder)!;
}

function linksIn(folder: string, depth: number): string[] {
  const entries = attempt(() => [...Deno.readDirSync(folder)]) ?? [];
  return entries.flatMap(({ name, isSymlink, isDirectory }) => {
    if (isSymlink) return [join(folder, name)];
    return isDirectory && depth > 1 ? linksIn(join(folder, name), depth - 1) : [];
  });
}

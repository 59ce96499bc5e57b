// Which of a game's files a movie's name stands for.
import type { Campaign } from "../../core/campaign/campaign.ts";
import { InputError } from "../../core/errors.ts";
import { extensionOf, moviePath, pathKey, pathParts, stemOf } from "../../core/paths.ts";
import { suggest } from "../../core/suggest.ts";
import type { FileSource, GameFile } from "../files/source.ts";

const EXTENSIONS = [".mpq", ".avi", ".mp4", ".mkv", ".webm", ".bik", ".mov", ".m4v"];

/** Warcraft III from 1.32 has each movie at these widths, as `HumanEd_1920.avi`. */
const WIDTH_SUFFIXES = ["_1920", "_1280", "_640"];

/** An archive need not list its members, but can be asked for these. */
const RETAIL_MOVIES = [
  "TutorialIn",
  "TutorialOp",
  "HumanOp",
  "HumanEd",
  "UndeadEd",
  "OrcEd",
  "NightElfEd",
  "IntroX",
  "OutroX",
];

/** A movie's name as its captions and its sound file have it: with no folder, width or extension. */
export function titleOf(path: string): string {
  const stem = stemOf(path);
  const suffix = WIDTH_SUFFIXES.find((each) => stem.endsWith(each));
  return suffix ? stem.slice(0, -suffix.length) : stem;
}

export function folderOf(path: string): string {
  return pathParts(path).slice(0, -1).join("\\");
}

function withoutExtension(path: string): string {
  return path.slice(0, path.length - extensionOf(path).length);
}

/** The paths that may hold a movie, best first. */
function candidatesFor(path: string): string[] {
  // The dot in `Intro.v2` may be part of the name.
  const bases = new Set([
    ...(EXTENSIONS.includes(extensionOf(path)) ? [] : [path]),
    withoutExtension(path),
  ]);
  const others = [...bases].flatMap((base) => [
    ...EXTENSIONS.map((extension) => base + extension),
    ...WIDTH_SUFFIXES.map((suffix) => `${base}${suffix}.avi`),
  ]);
  return [path, ...others.filter((other) => pathKey(other) !== pathKey(path))];
}

/** The first of these paths that is there. */
export async function findFirst(
  paths: readonly string[],
  files: FileSource,
): Promise<GameFile | undefined> {
  for (const path of paths) {
    const file = await files.find(path);
    if (file) return file;
  }
}

/** The file at a movie's path or, failing that, the same name with another movie extension. */
export function findMovie(path: string, files: FileSource): Promise<GameFile | undefined> {
  return findFirst(candidatesFor(path), files);
}

/** The error for a path at which `findMovie` found nothing. */
export async function missingMovie(
  path: string,
  files: FileSource,
  alsoTried: string[] = [],
): Promise<InputError> {
  const tried = [
    ...candidatesFor(path).slice(1).map((each) => pathParts(each).at(-1)),
    ...alsoTried,
  ];
  const known = (await listMovies(files)).map(({ name }) => name);
  return new InputError(`There is no such movie. Also tried: ${tried.join(", ")}`, {
    at: { file: path },
    cure: suggest(stemOf(path), known) ??
      "The game has no Movies folder with anything in it: give its folder as --data, or the movie's path",
  });
}

/** One of a game's movies. */
export interface ListedMovie {
  /** What `playmovie` takes. */
  readonly name: string;
  readonly file: GameFile;
}

/** A game's movies: those that its campaigns name, in their order, and then the rest. */
export async function listMovies(
  files: FileSource,
  campaigns: readonly Campaign[] = [],
): Promise<ListedMovie[]> {
  const authored = campaigns
    .flatMap(({ intro, opening, ending }) => [intro, opening, ending])
    .flatMap((row) => row ? [row.file] : []);
  // A Mac leaves a hidden `._HumanEd.mpq` beside each file that it copies to a foreign disk.
  const listed = (await files.list("Movies"))
    .filter((name) => EXTENSIONS.includes(extensionOf(name)) && !name.startsWith("."))
    // Without its extension, a name with a dot in it would seem to have another.
    .map((name) => titleOf(name).includes(".") ? name : titleOf(name));

  const movies = new Map<string, ListedMovie>();
  for (const name of [...authored, ...RETAIL_MOVIES, ...listed]) {
    const file = await findMovie(moviePath(name), files);
    if (file && !movies.has(pathKey(file.name))) movies.set(pathKey(file.name), { name, file });
  }
  return [...movies.values()];
}

// Which of a game's files a movie's name stands for.
import type { Campaign } from "../../core/campaign/campaign.ts";
import { InputError } from "../../core/errors.ts";
import { extensionOf, pathKey, pathParts, stemOf, withoutExtension } from "../../core/paths.ts";
import { suggest } from "../../core/suggest.ts";
import { type FileSource, findFirst, type GameFile } from "../files/source.ts";
import { DEFAULT_NAMING, type MovieNaming, titleOf } from "./naming.ts";

const EXTENSIONS = [".mpq", ".avi", ".mp4", ".mkv", ".webm", ".bik", ".mov", ".m4v"];

const byName = (a: string, b: string) => a.localeCompare(b, "en", { numeric: true });

export function isMovieFile(path: string): boolean {
  return EXTENSIONS.includes(extensionOf(path));
}

/** The paths that may hold a movie, best first. */
function candidatesFor(path: string, naming: MovieNaming): string[] {
  // The dot in `Intro.v2` may be part of the name.
  const bases = new Set([...isMovieFile(path) ? [] : [path], withoutExtension(path)]);
  const others = [...bases].flatMap((base) => {
    const paths = EXTENSIONS.map((extension) => base + extension);
    return [...paths, ...naming.variantsOf?.(paths[0]) ?? []];
  });
  return [...new Set([path, ...others.filter((other) => pathKey(other) !== pathKey(path))])];
}

/** The file at a movie's path or, failing that, the same name with another movie extension. */
export function findMovie(
  path: string,
  files: FileSource,
  naming = DEFAULT_NAMING,
): Promise<GameFile | undefined> {
  return findFirst(files, candidatesFor(path, naming));
}

/** The error for a path at which `findMovie` found nothing. */
export async function missingMovie(
  path: string,
  files: FileSource,
  naming = DEFAULT_NAMING,
  alsoTried: string[] = [],
): Promise<InputError> {
  const others = candidatesFor(path, naming).slice(1).map((each) => pathParts(each).at(-1));
  const known = (await listMovies(files, naming)).map(({ name }) => name);
  const tried = [...others, ...alsoTried].join(", ");
  return new InputError(`There is no such movie. Also tried: ${tried}`, {
    at: { file: path },
    cure: suggest(stemOf(path), known) ?? noMoviesCure(naming),
  });
}

/** What to tell someone whose `--data` has no movies. Often it is the movies' own folder. */
export function noMoviesCure({ folders }: MovieNaming): string {
  return `Give --data the folder that has ${folders.at(-1)} inside it, or name a movie by its path`;
}

/** One of a game's movies. */
export interface ListedMovie {
  /** What `playmovie` takes. No two movies have the same. */
  readonly name: string;
  readonly file: GameFile;
}

/** A game's movies: those that its campaigns name, in their order, and then the rest by name. */
export async function listMovies(
  files: FileSource,
  naming = DEFAULT_NAMING,
  campaigns: readonly Campaign[] = [],
): Promise<ListedMovie[]> {
  const movies = new Map<string, ListedMovie>();
  const add = async (name: string) => {
    const file = await findMovie(naming.pathOf(name), files, naming);
    if (file && !movies.has(pathKey(file.name))) movies.set(pathKey(file.name), { name, file });
    return file;
  };

  const rows = campaigns.flatMap(({ intro, opening, ending }) => [intro, opening, ending]);
  for (const row of rows) if (row) await add(row.file);
  for (const name of naming.knownNames ?? []) await add(name);
  for (const folder of naming.folders) {
    // A Mac leaves a hidden `._Intro.mp4` beside each file that it copies to a foreign disk.
    const names = (await files.list(folder)).filter((name) => isMovieFile(name) && name[0] !== ".");
    for (const name of names.sort(byName)) {
      const title = titleOf(name, naming);
      // A title with a dot in it would seem to have an extension.
      const found = title.includes(".") ? undefined : await add(title);
      const isVariant = (path: string) => pathKey(stemOf(path)) !== pathKey(title);
      // Of one movie in several sizes, only the best is listed.
      if (found && isVariant(name) && isVariant(found.name)) continue;
      // A file that its title does not find is listed by its whole name, or else by its path.
      await add(name);
      await add(`${folder}\\${name}`);
    }
  }
  return [...movies.values()];
}

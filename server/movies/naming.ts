import { extensionOf, moviePath, stemOf, withoutExtension } from "../../core/paths.ts";

/** How a game names its movies, and where it keeps them. */
export interface MovieNaming {
  /** The path that a movie's name stands for. The trace shows it. A path stands for itself. */
  pathOf(name: string): string;
  /** The folders that hold its movies. */
  readonly folders: readonly string[];
  /** Movies to ask for by name, because an archive need not list its members. */
  readonly knownNames?: readonly string[];
  /** Other files of the movie at a path, best first, such as those of other sizes. */
  variantsOf?(path: string): string[];
  /** A movie's name, given the path of any of its files. By default, the file's stem. */
  titleOf?(path: string): string;
  /** Where the game keeps the captions of the movie with this name. */
  captionsPath?(title: string): string;
}

export const WIDTH_SUFFIXES: readonly string[] = ["_1920", "_1280", "_640"];

/** The layout of a user's own Game and of a plain folder, as docs/movies.md describes it. */
export const DEFAULT_NAMING: MovieNaming = {
  pathOf: moviePath,
  folders: ["Movies"],
  variantsOf: (path) => WIDTH_SUFFIXES.map((suffix) => `${withoutExtension(path)}${suffix}.avi`),
  titleOf(path) {
    const stem = stemOf(path);
    const suffix = WIDTH_SUFFIXES.find((each) => stem.endsWith(each));
    return suffix && extensionOf(path) === ".avi" ? stem.slice(0, -suffix.length) : stem;
  },
  captionsPath: (title) => `UI\\Captions\\${title}.txt`,
};

/** For a user's own Game on a classic game's data: it keeps its names, and finds the movies of both. */
export function defaultNamingOver(classic: MovieNaming): MovieNaming {
  return {
    ...DEFAULT_NAMING,
    folders: [...new Set([...DEFAULT_NAMING.folders, ...classic.folders])],
    knownNames: classic.knownNames,
    variantsOf: (path) => [...DEFAULT_NAMING.variantsOf!(path), classic.pathOf(path)],
  };
}

export function titleOf(path: string, naming: MovieNaming): string {
  return naming.titleOf?.(path) ?? stemOf(path);
}

// The sides of `playmovie` that need no viewer: listing movies and writing them.
import { basename, join } from "node:path";
import { InputError } from "../core/errors.ts";
import { pathKey, pathParts, withoutExtension } from "../core/paths.ts";
import { loadRenderer } from "../render/renderer.ts";
import { checkOutputFolder } from "../server/files/output.ts";
import type { GameFile } from "../server/files/source.ts";
import type { LoadedGame } from "../server/games/open.ts";
import { probeMovie } from "../server/ffmpeg/probe.ts";
import type { MovieChoice } from "../server/movies/choice.ts";
import { type Exported, exportMovie, type ExportOptions } from "../server/movies/export.ts";
import { isMovieFile, type ListedMovie, listMovies } from "../server/movies/names.ts";
import { openMovie } from "../server/movies/open.ts";
import { print, progressBar, tell } from "./terminal.ts";

const PROBES_AT_ONCE = 4;

async function moviesOf(
  { files, movieNaming, campaigns, options }: LoadedGame,
): Promise<ListedMovie[]> {
  const movies = await listMovies(files, movieNaming, campaigns);
  if (movies.length > 0) return movies;
  throw new InputError("The game has no movies", {
    at: options.data === undefined ? undefined : { file: options.data },
    cure: `Give --data the folder that holds ${movieNaming.folders.at(-1)}`,
  });
}

export async function printMovies(game: LoadedGame): Promise<void> {
  const movies = await moviesOf(game);
  const nameWidth = Math.max(...movies.map(({ name }) => name.length));
  for (let start = 0; start < movies.length; start += PROBES_AT_ONCE) {
    const lines = movies.slice(start, start + PROBES_AT_ONCE).map(async ({ name, file }) =>
      `${name.padEnd(nameWidth)}  ${await describe(file, game.movies)}`
    );
    (await Promise.all(lines)).forEach((line) => print(line));
  }
}

/** An archive's member is not probed, since that would mean extracting it. */
async function describe({ name, size, diskPath }: GameFile, mayProbe: boolean): Promise<string> {
  const row = (length = "", shape = "", note = "") =>
    `${length.padStart(7)}  ${shape.padStart(9)}  ${
      (size / 1e6).toFixed(1).padStart(6)
    } MB  ${name}${note}`;
  if (!diskPath || !mayProbe) return row("-", "-");
  try {
    const { durationMs, width, height } = await probeMovie(diskPath);
    return row(clockTime(durationMs), `${width}x${height}`);
  } catch (error) {
    if (error instanceof InputError) return row("-", "-", `  (${error.problem})`);
    throw error;
  }
}

/** `2:36`, or `1:02:36`. */
function clockTime(ms: number): string {
  return new Date(Math.round(ms / 1000) * 1000).toISOString().slice(11, 19).replace(
    /^[0:]{1,4}/,
    "",
  );
}

export async function writeMovie(
  game: LoadedGame,
  { path, onDisk }: MovieChoice,
  options: ExportOptions,
): Promise<void> {
  await using movie = await openMovie(path, game.files, {
    ...game.options,
    naming: game.movieNaming,
    onDisk,
  });
  const renderer = await loadRenderer(game.painters);
  const bar = await progressBar(basename(options.out));
  const exported = await exportMovie(movie, renderer, { ...options, onProgress: bar.update })
    .finally(() => bar[Symbol.dispose]());
  print(`Wrote ${options.out}: ${summary(exported, movie.info.frameRate)}`);
}

function summary({ kind, size: { width, height }, pictures }: Exported, frameRate: number): string {
  if (kind === "still") return `${width}x${height}`;
  const length = kind === "video" ? `${(pictures / frameRate).toFixed(1)} s` : `${pictures} frames`;
  return `${length}, ${width}x${height} at ${Number(frameRate.toFixed(3))} frames a second`;
}

/** A file name for each movie. `Intro.mkv` keeps its extension only if there is another `Intro`. */
function outputNames(movies: readonly ListedMovie[]): string[] {
  const stemOf = (name: string) => isMovieFile(name) ? withoutExtension(name) : name;
  const namesakes = Map.groupBy(movies, ({ name }) => pathKey(stemOf(name)));
  return movies.map(({ name }) => {
    const unique = namesakes.get(pathKey(stemOf(name)))!.length === 1;
    return `${pathParts(unique ? stemOf(name) : name).join("-")}.mp4`;
  });
}

/** One movie that cannot be written does not stop the others. */
export async function writeAllMovies(game: LoadedGame, options: ExportOptions): Promise<void> {
  checkOutputFolder(options.out);
  const movies = await moviesOf(game);
  let failures = 0;
  const names = outputNames(movies);
  for (const [index, { name }] of movies.entries()) {
    const out = join(options.out, names[index]);
    try {
      await writeMovie(game, { path: game.movieNaming.pathOf(name), onDisk: false }, {
        ...options,
        out,
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(`error: ${error.message}`);
      failures++;
    }
  }
  if (failures > 0) {
    throw new InputError(`${failures} of ${movies.length} movies could not be written`);
  }
}

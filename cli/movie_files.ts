// The parts of `playmovie` that need no viewer: listing movies and writing them.
import { basename, join } from "node:path";
import { InputError } from "../core/errors.ts";
import { pathKey, pathParts, withoutExtension } from "../core/paths.ts";
import { checkOutputFolder } from "../server/files/output.ts";
import type { GameFile } from "../server/files/source.ts";
import { probeMovie } from "../server/ffmpeg/probe.ts";
import type { LoadedGame } from "../server/games/loaded_game.ts";
import type { MovieChoice } from "../server/movies/choice.ts";
import {
  type Exported,
  exportMovie,
  type ExportOptions,
  prepareExport,
} from "../server/movies/export.ts";
import { isMovieFile, type ListedMovie, listMovies, noMoviesCure } from "../server/movies/names.ts";
import { openMovie } from "../server/movies/open.ts";
import { print, progressBar, tell } from "./terminal.ts";

const PROBES_AT_ONCE = 4;
/** One encoder leaves cores idle while it starts, ends and works on the sound. */
const EXPORTS_AT_ONCE = 2;

const CAPTION_NOTES = { track: ", with a subtitle track", drawn: ", with captions drawn in" };

async function moviesOf(
  { files, movieNaming, campaigns, options }: LoadedGame,
): Promise<ListedMovie[]> {
  const movies = await listMovies(files, movieNaming, campaigns);
  if (movies.length > 0) return movies;
  throw new InputError("The game has no movies", {
    at: options.data === undefined ? undefined : { file: options.data },
    cure: noMoviesCure(movieNaming),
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
    return row(formatDuration(durationMs), `${width}x${height}`);
  } catch (error) {
    if (error instanceof InputError) return row("-", "-", `  (${error.problem})`);
    throw error;
  }
}

/** `2:36`, or `1:02:36`. */
function formatDuration(ms: number): string {
  return new Date(Math.round(ms / 1000) * 1000).toISOString().slice(11, 19).replace(
    /^[0:]{1,4}/,
    "",
  );
}

export async function writeMovie(
  game: LoadedGame,
  choice: MovieChoice,
  options: ExportOptions,
): Promise<void> {
  const bar = await progressBar(basename(options.out));
  const onProgress = (share: number) => bar.update(share, 1);
  print(await write(game, choice, { ...options, onProgress }).finally(() => bar[Symbol.dispose]()));
}

/** Writes one movie, and returns what to say of it. */
async function write(
  game: LoadedGame,
  { path, onDisk }: MovieChoice,
  options: ExportOptions,
): Promise<string> {
  prepareExport(options);
  await using movie = await openMovie(path, game.files, {
    ...game.options,
    naming: game.movieNaming,
    onDisk,
  });
  const exported = await exportMovie(movie, options);
  const captions = exported.captionsFile ? `\nWrote ${exported.captionsFile}: its captions` : "";
  return `Wrote ${options.out}: ${summary(exported, movie.info.frameRate)}${captions}`;
}

function summary(
  { kind, size: { width, height }, pictures, copied, captions }: Exported,
  frameRate: number,
): string {
  if (kind === "still") return `${width}x${height}`;
  const length = kind === "video" ? `${(pictures / frameRate).toFixed(1)} s` : `${pictures} frames`;
  const how = copied
    ? ", pictures copied without loss"
    : ` at ${Number(frameRate.toFixed(3))} frames a second`;
  return `${length}, ${width}x${height}${how}${captions ? CAPTION_NOTES[captions] : ""}`;
}

/** A file name for each movie. `Intro.mkv` keeps its extension only if there is another `Intro`. */
function outputNames(movies: readonly ListedMovie[], format: string): string[] {
  const baseOf = (name: string) => isMovieFile(name) ? withoutExtension(name) : name;
  const byStem = Map.groupBy(movies, ({ name }) => pathKey(baseOf(name)));
  return movies.map(({ name }) => {
    const unique = byStem.get(pathKey(baseOf(name)))!.length === 1;
    return `${pathParts(unique ? baseOf(name) : name).join("-")}.${format}`;
  });
}

/** Writes every movie in a format such as `mp4`. One that fails does not stop the others. */
export async function writeAllMovies(
  game: LoadedGame,
  format: string,
  options: ExportOptions,
): Promise<void> {
  checkOutputFolder(options.out);
  const movies = await moviesOf(game);
  const names = outputNames(movies, format);
  const results: (string | InputError)[] = [];
  const doneBytes = movies.map(() => 0);
  const allBytes = movies.reduce((sum, { file }) => sum + file.size, 0);
  const waiting = movies.entries();
  const bar = await progressBar(`${movies.length} movies`);

  async function work(): Promise<void> {
    for (const [index, { name, file }] of waiting) {
      const onProgress = (share: number) => {
        doneBytes[index] = share * file.size;
        bar.update(doneBytes.reduce((sum, bytes) => sum + bytes), allBytes);
      };
      const choice = { path: game.movieNaming.pathOf(name), onDisk: false };
      const out = join(options.out, names[index]);
      results[index] = await write(game, choice, { ...options, out, onProgress }).catch((error) => {
        if (error instanceof InputError) return error;
        throw error;
      });
      onProgress(1);
    }
  }
  await Promise.all(Array.from({ length: EXPORTS_AT_ONCE }, work)).finally(() =>
    bar[Symbol.dispose]()
  );

  for (const result of results) {
    if (typeof result === "string") print(result);
    else tell(`error: ${result.message}`);
  }
  const failures = results.filter((result) => result instanceof InputError).length;
  if (failures > 0) {
    throw new InputError(`${failures} of ${movies.length} movies could not be written`);
  }
}

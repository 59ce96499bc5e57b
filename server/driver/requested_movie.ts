import { InputError } from "../../core/errors.ts";
import type { MovieRequest } from "../../core/session/ports.ts";
import { playbackCure } from "../ffmpeg/ffmpeg.ts";
import type { FileSource } from "../files/source.ts";
import type { LoadedGame } from "../games/loaded_game.ts";
import type { OpenMovie } from "../movies/open.ts";

/** A movie is `unavailable` if it is missing or playback is off, and an `error` if it is broken. */
export type MovieOutcome =
  | { readonly movie: OpenMovie }
  | { readonly error: unknown; readonly reason: "error" | "unavailable" };

/** Opens the movie that a session asks for, from the game's and the running map's files. */
export async function openRequestedMovie(
  { path, file }: MovieRequest,
  { game, files, signal }: { game: LoadedGame; files: FileSource; signal: AbortSignal },
): Promise<MovieOutcome> {
  const [{ findMovie }, { openMovie }] = await Promise.all([
    import("../movies/names.ts"),
    import("../movies/open.ts"),
  ]);
  if (!game.movies) {
    const cure = playbackCure(game.options);
    const error = new InputError(`${path} is skipped: movie playback is disabled`, { cure });
    return { error, reason: "unavailable" };
  }
  const naming = game.movieNaming;
  try {
    const options = { ...game.options, naming, onDisk: file !== undefined, signal };
    return { movie: await openMovie(file ?? path, files, options) };
  } catch (error) {
    const found = file ?? await findMovie(path, files, naming).catch(() => true);
    return { error, reason: found ? "error" : "unavailable" };
  }
}

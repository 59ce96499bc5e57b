import { basename, dirname } from "node:path";
import type { Cue } from "../../core/text/captions.ts";
import { InputError } from "../../core/errors.ts";
import { moviePath } from "../../core/paths.ts";
import { diskFile, folderSource } from "../files/disk.ts";
import type { FileSource, GameFile } from "../files/source.ts";
import type { TextOptions } from "../files/text.ts";
import { localFile } from "../ffmpeg/local_file.ts";
import { type MovieFile, probeMovie } from "../ffmpeg/probe.ts";
import type { SoundSource } from "../ffmpeg/sound.ts";
import { findSoundFile, readCues, type Whereabouts } from "./companions.ts";
import { findMovie, missingMovie, titleOf } from "./names.ts";

export { findMovie };

/** A movie that is ready to be read. Disposing of it removes whatever was extracted for it. */
export interface OpenMovie extends MovieFile, AsyncDisposable {
  /** What messages call it: its path, or its archive's path and its own. */
  readonly name: string;
  /** Its own track of sound, or else a file that goes with it. */
  readonly sound?: SoundSource;
  /** Its captions, in order. */
  readonly cues: readonly Cue[];
}

export interface OpenMovieOptions extends TextOptions {
  /** Whether the path is one on disk, and not one of the game's. */
  readonly onDisk?: boolean;
  /** Chooses among its sound tracks and its captions. */
  readonly language?: string;
  /** Gives up, even in the middle of an extraction. */
  readonly signal?: AbortSignal;
}

/** Finds, extracts if need be, and probes a movie. Throws InputError if it cannot be played. */
export async function openMovie(
  path: string,
  files: FileSource,
  options: OpenMovieOptions = {},
): Promise<OpenMovie> {
  const { onDisk, language, signal, warn } = options;
  const file = onDisk ? await diskFile(path) : await findMovie(path, files);
  if (!file) throw await missingMovie(path, files);
  const where = onDisk ? await besideOnDisk(file, files) : { path, files, game: files };

  using extracted = new DisposableStack();
  const local = extracted.use(await localFile(file, signal));
  // Both are waited for even if one fails, so that no ffprobe is left running.
  const probing = probeMovie(local.path, { name: file.name, language, signal });
  const reading = readCues(where, options);
  await Promise.allSettled([probing, reading]);
  const [info, cues] = [await probing, await reading];
  for (const flaw of info.flaws) warn?.(`${file.name}: ${flaw}`);

  const soundFile = info.hasSound ? undefined : await findSoundFile(where);
  const sound = soundFile
    ? { path: extracted.use(await localFile(soundFile, signal)).path, name: soundFile.name }
    : info.soundTrack && { path: local.path, name: file.name, index: info.soundTrack.index };
  const kept = extracted.move();
  return {
    name: file.name,
    path: local.path,
    sound,
    info: { ...info, hasSound: sound !== undefined },
    cues,
    [Symbol.asyncDispose]: () => Promise.resolve(kept.dispose()),
  };
}

/** Refuses to start a movie after its end. */
export function checkStart({ name, info }: OpenMovie, atMs: number): void {
  if (atMs <= info.durationMs) return;
  const seconds = info.durationMs / 1000;
  throw new InputError(`It ends at ${seconds} s, so there is nothing at ${atMs / 1000} s`, {
    at: { file: name },
    cure: `Give --at a time from 0 to ${seconds}`,
  });
}

/** A file named by its path has the game's captions, unless they belong to another of that name. */
async function besideOnDisk({ name }: GameFile, game: FileSource): Promise<Whereabouts> {
  const namesake = await findMovie(moviePath(titleOf(name)), game);
  const isAnother = namesake !== undefined && namesake.diskPath !== name;
  return {
    path: basename(name),
    files: folderSource(dirname(name)),
    game: isAnother ? undefined : game,
  };
}

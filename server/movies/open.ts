import { basename, dirname } from "node:path";
import { InputError } from "../../core/errors.ts";
import { type Cue, parseCaptions } from "../../core/text/captions.ts";
import { localFile } from "../ffmpeg/local_file.ts";
import { type MovieFile, probeMovie } from "../ffmpeg/probe.ts";
import type { SoundSource } from "../ffmpeg/sound.ts";
import { readTextTrack } from "../ffmpeg/text_track.ts";
import { diskFile, folderSource } from "../files/disk.ts";
import type { FileSource, GameFile } from "../files/source.ts";
import type { TextOptions } from "../files/text.ts";
import {
  type Captions,
  cuesOrNone,
  findSoundFile,
  type MoviePlace,
  readCaptionsFile,
} from "./companions.ts";
import { findMovie, missingMovie } from "./names.ts";
import { DEFAULT_NAMING, type MovieNaming, titleOf } from "./naming.ts";

/** A movie that is ready to be read. Disposing of it removes whatever was extracted for it. */
export interface OpenMovie extends MovieFile, AsyncDisposable {
  /** What messages call it: its path, or its archive's path and its own. */
  readonly name: string;
  /** Its own track of sound, or else a file that goes with it. */
  readonly sound?: SoundSource;
  /** Its captions, in order. Those inside the movie are added once the whole file has been read. */
  readonly cues: readonly Cue[];
  /** Resolves when `cues` is complete. Live playback does not wait for that. */
  readonly cuesRead: Promise<void>;
  /** The three-letter code of the captions' language, if it is known. */
  readonly cuesLanguage?: string;
  /** The path of the captions' file, if it is a loose one. */
  readonly cuesPath?: string;
  /** Reads that file again, with its translations, and replaces `cues`. */
  rereadCues(): Promise<void>;
}

export interface OpenMovieOptions extends TextOptions {
  /** Whether the path is one on disk, and not one of the game's. */
  readonly onDisk?: boolean;
  readonly naming?: MovieNaming;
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
  const { onDisk, naming = DEFAULT_NAMING, language, signal, warn } = options;
  const file = onDisk ? await diskFile(path) : await findMovie(path, files, naming);
  if (!file) throw await missingMovie(path, files, naming);
  const { name } = file;
  const place = onDisk
    ? await placeOnDisk(file, files, naming)
    : await placeInGame(path, files, naming);

  await using parts = new AsyncDisposableStack();
  const local = parts.use(await localFile(file, signal));
  // Both are waited for even if one fails, so that no ffprobe is left running.
  const probing = probeMovie(local.path, { name, language, signal });
  const reading = readCaptionsFile(place, options);
  await Promise.allSettled([probing, reading]);
  const [info, inFile] = [await probing, await reading];
  for (const flaw of info.flaws) warn?.(`${name}: ${flaw}`);

  const soundFile = info.hasSound ? undefined : await findSoundFile(place);
  const sound = soundFile
    ? { path: parts.use(await localFile(soundFile, signal)).path, name: soundFile.name }
    : info.soundTrack && { path: local.path, name, index: info.soundTrack.index };
  const movie = { name, path: local.path, info: { ...info, hasSound: sound !== undefined } };
  const inTrack = inFile ? undefined : parts.use(startReadingTrack(movie, options));
  let captions: Captions = inFile ?? inTrack!;
  const kept = parts.move();
  return {
    ...movie,
    sound,
    get cues() {
      return captions.cues;
    },
    cuesRead: inTrack?.done ?? Promise.resolve(),
    cuesLanguage: captions.language,
    cuesPath: captions.diskPath,
    async rereadCues() {
      captions = await readCaptionsFile(place, options) ?? captions;
    },
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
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

/** Fills `cues` from the movie's own track of captions, if it has one, in the background. */
function startReadingTrack(
  movie: MovieFile & { name: string },
  options: TextOptions,
): Captions & { done: Promise<void> } & AsyncDisposable {
  const track = movie.info.textTrack;
  const disposal = new AbortController();
  const cues: Cue[] = [];
  const read = async () => {
    const text = track ? await readTextTrack(movie, track, disposal.signal) : "";
    return parseCaptions(text, { file: movie.name, warn: options.warn }, "srt");
  };
  const done = cuesOrNone(read, options).then((all) => void cues.push(...all), (error) => {
    if (!disposal.signal.aborted) throw error;
  });
  return {
    cues,
    language: track?.language,
    done,
    async [Symbol.asyncDispose]() {
      disposal.abort();
      await done;
    },
  };
}

async function placeInGame(
  path: string,
  files: FileSource,
  naming: MovieNaming,
): Promise<MoviePlace> {
  const title = titleOf(path, naming);
  const gameCaptions = naming.captionsPath && await files.find(naming.captionsPath(title));
  return { path, files, title, gameCaptions };
}

/** A file named by its path has the game's captions, unless the game has another movie of that name. */
async function placeOnDisk(
  { name }: GameFile,
  game: FileSource,
  naming: MovieNaming,
): Promise<MoviePlace> {
  const { title, gameCaptions } = await placeInGame(name, game, naming);
  const sameName = gameCaptions && await findMovie(naming.pathOf(title), game, naming);
  const isAnother = sameName !== undefined && sameName.diskPath !== name;
  return {
    path: basename(name),
    files: folderSource(dirname(name)),
    title,
    gameCaptions: isAnother ? undefined : gameCaptions,
  };
}

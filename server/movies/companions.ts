// The files that go with a movie: its captions, and its sound where that is kept apart.
import { type Cue, parseSrt, parseWarcraftCaptions } from "../../core/text/captions.ts";
import { InputError } from "../../core/errors.ts";
import { stemOf } from "../../core/paths.ts";
import type { FileSource, GameFile } from "../files/source.ts";
import { readText, type TextOptions } from "../files/text.ts";
import { findFirst, folderOf, titleOf } from "./names.ts";

const SOUND_EXTENSIONS = [".flac", ".ogg", ".mp3", ".wav"];

/** Where a movie is: a path within a source. */
export interface Whereabouts {
  readonly path: string;
  readonly files: FileSource;
  /** The game whose `UI\Captions` are this movie's, if any is. */
  readonly game?: FileSource;
}

/** The paths beside a movie, and then in a folder beside it, that have its name. */
function pathsBeside(path: string, subfolder: string, extensions: readonly string[]): string[] {
  const names = [...new Set([stemOf(path), titleOf(path)])]
    .flatMap((name) => extensions.map((extension) => name + extension));
  const folders = [folderOf(path), `${folderOf(path)}\\${subfolder}`];
  return folders.flatMap((folder) => names.map((name) => `${folder}\\${name}`));
}

/** Warcraft III from 1.30 keeps a movie's sound in a file of its own. */
export function findSoundFile({ path, files }: Whereabouts): Promise<GameFile | undefined> {
  return findFirst(pathsBeside(path, "Audio", SOUND_EXTENSIONS), files);
}

/** A movie's captions. An `.srt` wins over the game's own, since someone has put it there. */
export async function readCues(
  { path, files, game }: Whereabouts,
  options: TextOptions,
): Promise<Cue[]> {
  const srt = await findFirst(pathsBeside(path, "Captions", [".srt"]), files);
  const file = srt ?? await game?.find(`UI\\Captions\\${titleOf(path)}.txt`);
  if (!file) return [];
  const parse = srt ? parseSrt : parseWarcraftCaptions;
  try {
    return parse(await readText(file, options), { file: file.name, warn: options.warn });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    options.warn?.(`The movie plays with no captions: ${error.message}`);
    return [];
  }
}

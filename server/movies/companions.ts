// The files that go with a movie: its captions, and its sound where that is kept apart.
import { InputError } from "../../core/errors.ts";
import { extensionOf, pathParts, stemOf, withoutExtension } from "../../core/paths.ts";
import { type Cue, parseCaptions } from "../../core/text/captions.ts";
import { languageCode, languageNames } from "../ffmpeg/languages.ts";
import { type FileSource, findFirst, type GameFile } from "../files/source.ts";
import { readText, type TextOptions } from "../files/text.ts";

const SOUND_EXTENSIONS = [".flac", ".ogg", ".mp3", ".wav"];
const CAPTION_EXTENSIONS = [".srt", ".vtt"];

/** Where a movie is. */
export interface MoviePlace {
  readonly path: string;
  /** The source that has the path. */
  readonly files: FileSource;
  /** Its name, which may be shorter than its file's. */
  readonly title: string;
  /** The file in which its game keeps its captions, if there is one. */
  readonly gameCaptions?: GameFile;
}

export interface Captions {
  readonly cues: Cue[];
  /** A three-letter code, if it is known. */
  readonly language?: string;
  /** The path of their file, if it is a loose one. */
  readonly diskPath?: string;
}

export interface CaptionOptions extends TextOptions {
  /** The path of the user's translations. */
  readonly strings?: string;
}

/** The paths beside a movie, and then in a folder beside it, that have its name. */
function pathsBeside({ path, title }: MoviePlace, subfolder: string, endings: string[]): string[] {
  const folder = pathParts(path).slice(0, -1).join("\\");
  const stems = [...new Set([stemOf(path), title])];
  const names = endings.flatMap((ending) => stems.map((stem) => stem + ending));
  return [folder, `${folder}\\${subfolder}`].flatMap((at) => names.map((name) => `${at}\\${name}`));
}

export function findSoundFile(place: MoviePlace): Promise<GameFile | undefined> {
  return findFirst(place.files, pathsBeside(place, "Audio", SOUND_EXTENSIONS));
}

/** A movie's captions, if a file has them. One beside it wins over the game's own. */
export async function readCaptionsFile(
  place: MoviePlace,
  options: CaptionOptions,
): Promise<Captions | undefined> {
  const endings = [...languageNames(options.language).map((name) => `.${name}`), ""]
    .flatMap((language) => CAPTION_EXTENSIONS.map((extension) => language + extension));
  const file = await findFirst(place.files, pathsBeside(place, "Captions", endings)) ??
    place.gameCaptions;
  const cues = file
    ? await cuesOrNone(async () => await readCues(file, options), options)
    : await exportedCues(place, options);
  return cues && { cues, language: languageCode(options.language), diskPath: file?.diskPath };
}

/** Captions that cannot be read do not stop their movie. */
export async function cuesOrNone(
  read: () => Promise<Cue[]>,
  { warn }: TextOptions,
): Promise<Cue[]> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn?.(`The movie has no captions: ${error.message}`);
    return [];
  }
}

/** The `.txt` that an export leaves beside an AVI. It may be an unrelated file, so nothing warns. */
async function exportedCues({ path, files }: MoviePlace, options: CaptionOptions) {
  if (![".avi", ".mpq"].includes(extensionOf(path))) return undefined;
  const file = await files.find(`${withoutExtension(path)}.txt`);
  const quietly = { ...options, warn: undefined };
  const cues = file && await cuesOrNone(() => readCues(file, quietly), quietly);
  return cues?.length ? cues : undefined;
}

async function readCues(file: GameFile, options: CaptionOptions): Promise<Cue[]> {
  const source = { file: file.name, text: await readText(file, options) };
  const text = options.strings === undefined
    ? source.text
    : await (await import("./translated_captions.ts")).translated(source, options.strings, options);
  return parseCaptions(text, { file: file.name, warn: options.warn });
}

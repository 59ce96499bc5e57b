// From the names that scripts use to the files of movies and sounds.
import { CHANNELS, SAMPLE_RATE } from "../../../core/audio/pcm.ts";
import { fieldByBlock } from "../../../core/games/generals/ini.ts";
import {
  allScripts,
  type MapScripts,
  moviesOfMap,
} from "../../../core/games/generals/map/scripts.ts";
import { lazy } from "../../../core/lazy.ts";
import { type FileSource, findFirst } from "../../files/source.ts";
import type { DataOptions } from "../game.ts";
import { type Localisation, readIni } from "./folder.ts";
import type { GeneralsMap } from "./maps.ts";

/** The path to play for each name of `Video.ini`. One with no file fails as any missing movie does. */
export async function moviePathsOf(
  scripts: MapScripts,
  localisation: Localisation,
): Promise<Map<string, string>> {
  const used = moviesOfMap(scripts);
  const paths = new Map<string, string>();
  for (const name of localisation.movies.keys()) {
    const found = used.has(name) ? (await localisation.findMovie(name))?.found : undefined;
    paths.set(name, found ?? localisation.moviePaths(name).at(-1)!);
  }
  return paths;
}

/** Where each kind of sound is declared, and where its files are. */
const SOUND_KINDS = [
  { ini: "Music.ini", block: "MusicTrack", field: "Filename", folder: "Tracks", extension: "" },
  { ini: "Speech.ini", block: "DialogEvent", field: "Filename", folder: "Speech", extension: "" },
  {
    ini: "SoundEffects.ini",
    block: "AudioEvent",
    field: "Sounds",
    folder: "Sounds",
    extension: ".wav",
  },
];

/** Gives the paths that a sound's name may stand for. */
export type SoundFinder = (name: string) => Promise<string[]>;

/** The INI files are read on the first call. */
export function soundFinder(
  files: FileSource,
  language: string,
  options: DataOptions,
): SoundFinder {
  const kinds = lazy(() =>
    Promise.all(SOUND_KINDS.map(async (kind) => {
      const lines = await readIni(files, [`Data/INI/${kind.ini}`], options);
      return { ...kind, filenames: fieldByBlock(lines, kind.block, kind.field) };
    }))
  );
  return async (name) =>
    (await kinds()).flatMap(({ filenames, folder, extension }) => {
      const filename = filenames.get(name);
      const folders = filename ? [`${folder}\\${language}`, folder] : [];
      return folders.map((each) => `Data\\Audio\\${each}\\${filename}${extension}`);
    });
}

/** The length of each speech or sound that a script waits for, where it can be known. */
export async function soundSecondsOf(
  { scripts, ini }: GeneralsMap,
  files: FileSource,
  soundPaths: SoundFinder,
): Promise<Map<string, number>> {
  const waits = allScripts(scripts).flatMap(({ alternatives }) => alternatives.flat())
    .filter((condition) =>
      condition.kind === "HAS_FINISHED_SPEECH" || condition.kind === "HAS_FINISHED_AUDIO"
    );
  const allSpeechKnown = await files.find("Data/INI/Speech.ini") &&
    !ini.some(({ key }) => key === "dialogevent");
  const lengths = new Map<string, number>();
  for (const [name, [{ kind }]] of Map.groupBy(waits, ({ sound }) => sound)) {
    const paths = await soundPaths(name);
    // The game does not wait for speech that is not declared.
    if (paths.length === 0 && kind === "HAS_FINISHED_SPEECH" && allSpeechKnown) {
      lengths.set(name, 0);
    }
    const file = await findFirst(files, paths);
    if (!file) continue;
    const { decodeSound } = await import("../../ffmpeg/sound.ts");
    // A file that cannot be read is reported when it is played.
    const samples = await decodeSound(file).catch(() => undefined);
    if (samples) lengths.set(name, samples.length / CHANNELS / SAMPLE_RATE);
  }
  return lengths;
}

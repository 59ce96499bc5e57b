// A Generals or Zero Hour folder: its languages, and what the game reads for each.
import type { CinematicStyle } from "../../../core/cinematic/imports.ts";
import { fieldByBlock, type IniLine, parseIni } from "../../../core/games/generals/ini.ts";
import { styleOf } from "../../../core/games/generals/style.ts";
import { chooseLanguage, stringsOf } from "../../../core/text/table.ts";
import type { StringTable } from "../../../core/text/string_table.ts";
import { statOf } from "../../files/disk.ts";
import { type FileSource, findFirst, layered } from "../../files/source.ts";
import { readText } from "../../files/text.ts";
import type { DataOptions } from "../game.ts";
import { gameFiles } from "./archives.ts";
import { readTable, type TableOnDisk } from "./tables.ts";

export interface GeneralsFolder {
  readonly files: FileSource;
  /** The folders under `Data` that hold a string table or a `Language.ini`. There may be none. */
  readonly languages: readonly string[];
  /** The one asked for, else English, else the first. */
  readonly language: string;
  /** The game as it is in one language, by default `language`. It is read again only once its table is saved. */
  localisation(language?: string): Promise<Localisation>;
}

export interface Localisation {
  readonly language: string;
  /** The main table, if the folder has one. */
  readonly table?: TableOnDisk;
  readonly strings?: StringTable;
  readonly style: CinematicStyle;
  /** The lines of `InGameUI.ini`. */
  readonly ui: readonly IniLine[];
  /** The `Filename` of each block of `Video.ini`. Names are case-sensitive. */
  readonly movies: ReadonlyMap<string, string>;
  /** Where the game looks for one of `movies`, best first. */
  moviePaths(name: string): string[];
  /** Where the game looks for a movie, and where it is. Nothing, if `Video.ini` lacks the name. */
  findMovie(name: string): Promise<{ paths: string[]; found?: string } | undefined>;
}

/** Opens `options.data`, which may be absent or hold nothing of the game. */
export async function openFolder(options: DataOptions): Promise<GeneralsFolder> {
  const { data, language: wanted } = options;
  const files = data === undefined ? layered() : await gameFiles(data);
  const languages = await languagesIn(files);
  const language = languages.length > 0
    ? chooseLanguage(wanted, languages, data!)
    : wanted ?? "English";
  const localisations = new Map<string, { localisation: Localisation; savedAt?: number }>();
  return {
    files,
    languages,
    language,
    async localisation(name = language) {
      const known = localisations.get(name);
      if (known && known.savedAt === await savedAt(known.localisation)) return known.localisation;
      // With no language asked for or found, a multi-language table picks its own default.
      const inTable = languages.length > 0 || name !== language ? name : wanted;
      const localisation = await readLocalisation(files, name, inTable, options);
      localisations.set(name, { localisation, savedAt: await savedAt(localisation) });
      return localisation;
    },
  };
}

async function savedAt({ table }: Localisation): Promise<number | undefined> {
  return table?.diskPath ? (await statOf(table.diskPath))?.mtime?.getTime() : undefined;
}

async function languagesIn(files: FileSource): Promise<string[]> {
  const languages = [];
  for (const name of (await files.list("Data")).sort()) {
    const paths = [`Data/${name}/Generals.csf`, `Data/${name}/Language.ini`];
    if (await findFirst(files, paths)) languages.push(name);
  }
  return languages;
}

async function readLocalisation(
  files: FileSource,
  language: string,
  languageInTable: string | undefined,
  options: DataOptions,
): Promise<Localisation> {
  const tableFile = await findFirst(files, ["Data/Generals.str", `Data/${language}/Generals.csf`]);
  const [table, ui, languageIni, videos] = await Promise.all([
    tableFile && readTable(tableFile, options),
    readIni(files, ["Data/INI/InGameUI.ini"], options),
    readIni(files, [`Data/${language}/Language.ini`], options),
    readIni(files, ["Data/INI/Default/Video.ini", "Data/INI/Video.ini"], options),
  ]);
  const movies = fieldByBlock(videos, "Video", "Filename");
  const moviePaths = (name: string) =>
    movieFolders(language).map((folder) => `${folder}\\${movies.get(name)}.bik`);
  return {
    language,
    table,
    strings: table && stringsOf(table, languageInTable),
    style: styleOf(ui, languageIni),
    ui,
    movies,
    moviePaths,
    async findMovie(name) {
      if (!movies.has(name)) return undefined;
      const paths = moviePaths(name);
      const present = await Promise.all(paths.map((path) => files.find(path)));
      return { paths, found: paths.find((_, index) => present[index]) };
    },
  };
}

/** Best first. */
export function movieFolders(language: string): string[] {
  return [`Data\\${language}\\Movies`, "Data\\Movies"];
}

/** The lines of those of these files that exist, one file after another. */
export async function readIni(
  files: Pick<FileSource, "find">,
  paths: readonly string[],
  { encoding }: DataOptions,
): Promise<IniLine[]> {
  const read = async (path: string) => {
    const file = await files.find(path);
    // The encoding gets no warning, because only the comments of these files go beyond ASCII.
    return file ? parseIni(await readText(file, { encoding }), file.name) : [];
  };
  return (await Promise.all(paths.map(read))).flat();
}

// The languages of Warcraft III, and how each generation of its files names them.
import type { MpqOptions } from "../../archives/mpq.ts";
import { type FileSource, layered, subfolder } from "../../files/source.ts";

export interface Language {
  /** As `--language` takes it. Where two share a name, the code tells them apart. */
  readonly name: string;
  /** Names its folder in a CASC storage, and in a map's `_Locales`. */
  readonly code: string;
  /** Windows' number, by which an MPQ archive can hold a copy of a member for each language. */
  readonly locale: number;
}

const language = (name: string, code: string, locale: number): Language => ({ name, code, locale });

export const ENGLISH: Language = language("English", "enUS", 0x409);

export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  language("German", "deDE", 0x407),
  language("French", "frFR", 0x40c),
  language("Spanish", "esES", 0x40a),
  language("Spanish", "esMX", 0x80a),
  language("Italian", "itIT", 0x410),
  language("Portuguese", "ptBR", 0x416),
  language("Czech", "csCZ", 0x405),
  language("Polish", "plPL", 0x415),
  language("Russian", "ruRU", 0x419),
  language("Japanese", "jaJP", 0x411),
  language("Korean", "koKR", 0x412),
  language("Chinese", "zhTW", 0x404),
  language("Chinese", "zhCN", 0x804),
];

/** The languages that `German`, `de`, `deDE` or `de-DE` may mean, in any letter case. */
export function languagesNamed(text: string): Language[] {
  const wanted = text.toLowerCase().replace(/[-_]/, "");
  return LANGUAGES.filter(({ name, code }) =>
    [name, code, code.slice(0, 2)].some((each) => each.toLowerCase() === wanted)
  );
}

/** How to choose among the copies of a file. */
export interface LanguageOptions extends MpqOptions {
  /** What `--language` may mean, best first. */
  readonly languages?: readonly Language[];
}

/**
 * From patch 1.32, a map may hold a file again for each language, in `_Locales\deDE.w3mod`. These
 * are the folders to look in, best first. The empty one is the map's root.
 */
export function languageFolders(languages: readonly Language[]): string[] {
  const folderOf = ({ code }: Language) => `_Locales\\${code}.w3mod\\`;
  return [...new Set([...languages.map(folderOf), "", folderOf(ENGLISH)])];
}

export function inLanguage(files: FileSource, { languages = [] }: LanguageOptions): FileSource {
  return layered(...languageFolders(languages).map((folder) => subfolder(files, folder)));
}

/** Each language's code in a movie's tracks, and then its other names and codes. */
const LANGUAGES = [
  ["chi", "chinese", "zh", "zho"],
  ["cze", "czech", "cs", "ces"],
  ["dut", "dutch", "nl", "nld"],
  ["eng", "english", "en"],
  ["fre", "french", "fr", "fra"],
  ["ger", "german", "de", "deu"],
  ["hun", "hungarian", "hu"],
  ["ita", "italian", "it"],
  ["jpn", "japanese", "ja"],
  ["kor", "korean", "ko"],
  ["pol", "polish", "pl"],
  ["por", "portuguese", "pt", "brazilian"],
  ["rus", "russian", "ru"],
  ["spa", "spanish", "es"],
  ["swe", "swedish", "sv"],
  ["tha", "thai", "th"],
  ["tur", "turkish", "tr"],
  ["ukr", "ukrainian", "uk"],
];

/** Their English names, for messages. */
export const LANGUAGE_NAMES: readonly string[] = LANGUAGES
  .map(([, name]) => name[0].toUpperCase() + name.slice(1));

/** All that a language such as `Polish`, `plPL` or `pol` is called, in lower case, its code first. */
export function languageNames(language = ""): readonly string[] {
  const name = /^[a-z]*/.exec(language.toLowerCase())![0];
  const isCode = name.length === 3 && name !== "und";
  const named = (wanted: string) => LANGUAGES.find((names) => names.includes(wanted));
  // Warcraft III joins a country to the language, as in `deDE`.
  const withoutCountry = name.length === 4 ? name.slice(0, 2) : name;
  return named(name) ?? named(withoutCountry) ?? (isCode ? [name] : []);
}

/** A language's three-letter code (ISO 639-2), if it is known. */
export function languageCode(language?: string): string | undefined {
  return languageNames(language).at(0);
}

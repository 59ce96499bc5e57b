// A string table as the game reads it, from any of its three forms: `.csf`, `.str`, and `.str` of
// many languages. To change a table's file, open it as a TextFile. Both use the same parsers.
import { describePlace, InputError } from "../errors.ts";
import { type StringTable, stringTable } from "./string_table.ts";
import { suggest } from "../suggest.ts";
import type { Refusal } from "./text_file.ts";

export interface TableEntry {
  readonly label: string;
  /** As the game shows it: escapes replaced and blanks tidied. */
  readonly text: string;
  /** The label's line or, in the multi-language form, the text's. A `.csf` has no lines. */
  readonly line?: number;
  /** The speech that goes with the text. */
  readonly speech?: string;
}

/** A mistake in a `.str` file. The entries hold what the game reads despite it. */
export interface TableFault {
  readonly kind:
    | "missing-end"
    | "second-string"
    | "no-string"
    | "unclosed-quote"
    | "quote-past-end"
    | "text-after-quote"
    | "stray-line"
    | "too-long";
  readonly label: string;
  readonly line: number;
  /** What is wrong and what follows from it, as a sentence without its full stop. */
  readonly message: string;
}

/** One language's entries in file order, duplicates included. */
export interface Translation {
  /** Such as `German`. Only the multi-language form names it. */
  readonly language?: string;
  readonly entries: readonly TableEntry[];
}

/** A string table's file, parsed. */
export interface Table {
  readonly file: string;
  readonly format: "csf" | "str" | "multi-language";
  /** Exactly one, except in the multi-language form. */
  readonly translations: readonly Translation[];
  readonly faults: readonly TableFault[];
}

/** The size of the game's buffer for one text. */
export const TEXT_BUFFER_LENGTH = 10_240;

/** Refuses a text that, as the file stores it, does not fit the game's buffer. */
export function refuseLength(stored: string): Refusal | undefined {
  if (stored.length < TEXT_BUFFER_LENGTH) return undefined;
  return { problem: `has ${TEXT_BUFFER_LENGTH} characters or more`, cure: "Shorten it" };
}

/** The codes of the multi-language form, and the game's folder for each. */
export const LANGUAGES: ReadonlyMap<string, string> = new Map(Object.entries({
  US: "English",
  DE: "German",
  FR: "French",
  ES: "Spanish",
  IT: "Italian",
  KO: "Korean",
  ZH: "Chinese",
  BP: "Brazilian",
  PL: "Polish",
  RU: "Russian",
  AR: "Arabic",
  UK: "Ukrainian",
}));

/** Picks a language by its name or code, in any case. By default English, or else the first. */
export function chooseLanguage(
  wanted: string | undefined,
  known: readonly string[],
  file: string,
): string {
  const name = wanted === undefined ? "English" : LANGUAGES.get(wanted.toUpperCase()) ?? wanted;
  const found = known.find((each) => each.toLowerCase() === name.toLowerCase());
  if (found !== undefined || wanted === undefined) return found ?? known[0];
  throw new InputError(`It has no language named "${wanted}"`, {
    at: { file },
    cure: suggest(wanted, known),
  });
}

/** A table's entries in a language. A table of one language ignores `language`. */
export function entriesIn(table: Table, language?: string): readonly TableEntry[] {
  const { format, translations, file } = table;
  if (format !== "multi-language") return translations[0].entries;
  const known = translations.map((each) => each.language!);
  return translations[known.indexOf(chooseLanguage(language, known, file))].entries;
}

/** Looks labels up in a table. If a label is defined twice, the first wins. */
export function stringsOf(table: Table, language?: string): StringTable {
  return stringTable(entriesIn(table, language).map(({ label, text }) => [label, text]));
}

const MAX_FAULTS_SHOWN = 5;

/** Warns of the faults with which the game still runs, and throws for the one that stops it. */
export function reportFaults(
  { file, faults }: Pick<Table, "file" | "faults">,
  warn?: (message: string) => void,
): void {
  const fatal = faults.find(({ kind }) => kind === "unclosed-quote");
  if (fatal) {
    throw new InputError(`${fatal.label}: ${fatal.message}`, {
      at: { file, line: fatal.line },
      cure: 'End the text with "',
    });
  }
  for (const { line, label, message } of faults.slice(0, MAX_FAULTS_SHOWN)) {
    warn?.(`${describePlace({ file, line })}: ${label}: ${message}`);
  }
  const unreported = faults.length - MAX_FAULTS_SHOWN;
  if (unreported > 0) warn?.(`${file}: ${unreported} more mistakes; proofread lists them all`);
}

/** The game's clean-up: one blank for many, and none at the ends or beside a line feed or tab. */
export function tidyBlanks(text: string): string {
  return text.replace(/ {2,}/g, " ").replace(/^ | $| (?=[\n\t])|(?<=[\n\t]) /g, "");
}

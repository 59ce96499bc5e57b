// A `.str` as a file to translate, and a new `.str` from entries.
import { editableFile } from "./edit.ts";
import { encodeText, unencodable } from "./encode.ts";
import { findStrStrings, stringsIn, type StrString } from "./str.ts";
import { chooseLanguage, LANGUAGES, refuseLength, type TableFault } from "./table.ts";
import {
  cannotHold,
  checkTexts,
  type DecodedText,
  type Refusal,
  type TextEntry,
  type TextFile,
} from "./text_file.ts";

/**
 * The game reads each byte as the character of that number. This is `TextDecoder`'s nearest match.
 */
export const GAME_ENCODING = "windows-1252";
/** The characters that the game loses when it reads a `.str`. 0xFF even ends the text. */
const LOST_IN_GAME = /[^\n\t -~\xa1-\xfe]/u;
const ESCAPED: Readonly<Record<string, string>> = { "\n": "\\n", "\t": "\\t" };

export interface StrOptions {
  /** Which language of the multi-language form is read and written. */
  readonly language?: string;
  /** Also lists the entries that lack that language, so that they can be given a line in it. */
  readonly addsLanguage?: boolean;
  /** The encoding that the user gave. Without one, a file that is all ASCII gets the game's. */
  readonly encoding?: string;
}

/** A `.str` of one language or many. */
export function strFile(
  source: DecodedText,
  options: StrOptions = {},
): TextFile & { readonly faults: readonly TableFault[] } {
  const { strings, faults } = findStrStrings(source.text, source.file);
  const languages = [...new Set(strings.map(({ language }) => language))]
    .filter((language) => language !== undefined);
  const file = languages.length > 0
    ? multiLanguageFile(source, strings, languages, options)
    : oneLanguageFile(source, stringsIn(strings), options);
  return { ...file, faults };
}

function oneLanguageFile(source: DecodedText, entries: StrString[], options: StrOptions): TextFile {
  const isAscii = source.encoding === "utf-8" && source.text.length === source.bytes.length;
  const encoding = isAscii && !options.encoding ? GAME_ENCODING : source.encoding;
  return editableFile(source, {
    format: "str",
    entries,
    encoding,
    refuse: (text, entry) => refuseEntry(text, entry) ?? refuseInEncoding(text, encoding),
    edit: (text, { start, end }) => ({ start, end, written: escape(text) }),
  });
}

function multiLanguageFile(
  source: DecodedText,
  strings: readonly StrString[],
  known: readonly string[],
  { language: wanted, addsLanguage }: StrOptions,
): TextFile {
  const choices = addsLanguage ? [...new Set([...known, ...LANGUAGES.values()])] : known;
  const first = chooseLanguage(undefined, known, source.file);
  const language = wanted === undefined ? first : chooseLanguage(wanted, choices, source.file);
  const code = [...LANGUAGES].find(([, name]) => name === language)![0];

  const own = shownIn(strings, language);
  const originals = language === first ? [] : shownIn(strings, first);
  const originalTexts = new Map(originals.toReversed().map((each) => [key(each), each.text]));
  const present = new Set(addsLanguage ? own.map(key) : originalTexts.keys());
  const entries = [...own, ...originals.filter((each) => !present.has(key(each)))]
    .map((entry) => ({ ...entry, original: originalTexts.get(key(entry)) }))
    .sort((a, b) => a.start - b.start);

  return editableFile(source, {
    format: "multi-language",
    entries,
    has: (text, entry) => text === entry.text && (entry.language ?? language) === language,
    refuse: refuseEntry,
    edit(text, entry) {
      const { start, end, lines } = entry;
      if (entry.language === language) return { start, end, written: escape(text) };
      const line = `${code}: "${escape(text)}"`;
      // A string with no language code is for every language. A line with a code must come before
      // it.
      return entry.language
        ? { start: lines.end, end: lines.end, written: `\n${line}` }
        : { start: lines.start, end: lines.start, written: `${line}\n` };
    },
  });
}

/** A string with no code is shown only where the language has none of its own. */
function shownIn(all: readonly StrString[], language: string): StrString[] {
  const strings = stringsIn(all, language);
  const coded = new Set(strings.filter((each) => each.language).map(key));
  return strings.filter((each) => each.language || !coded.has(key(each)));
}

function key({ label }: TextEntry): string {
  return label.toLowerCase();
}

/** A new `.str` of one language. */
export function writeStr(
  file: string,
  entries: readonly TextEntry[],
  encoding: string,
): Uint8Array {
  checkTexts(file, entries.map((entry) => [entry, entry.text]), (text, { label, speech = "" }) => {
    if (label === "" || /^\s|^\/\/|[\r\n]|\s$/.test(label) || /\W/.test(speech)) {
      const problem = "has a label or a speech name that a .str cannot hold";
      return { problem, cure: "Keep the table as a .csf, or rename the entry" };
    }
    if (text.includes("\r")) return cannotHold("\r", "a .str", "Keep the table as a .csf");
    return refuseLength(escape(text)) ?? refuseInEncoding(text, encoding);
  });
  const written = entries.map(({ label, text, speech }) =>
    `${label}\r\n"${escape(text)}"${speech ? ` = ${speech}` : ""}\r\nEND\r\n\r\n`
  );
  return encodeText(written.join(""), encoding);
}

/** Whether the game can read this text from a `.str`. */
export function fitsGameEncoding(text: string): boolean {
  return !LOST_IN_GAME.test(text);
}

function escape(text: string): string {
  return text.replace(/["\\\n\t]/g, (special) => ESCAPED[special] ?? `\\${special}`);
}

function refuseEntry(text: string, { isQuoted }: StrString): Refusal | undefined {
  if (isQuoted) return refuseLength(escape(text));
  return { problem: "has no pair of quotes to go between", cure: "Mend the entry in the source" };
}

function refuseInEncoding(text: string, encoding: string): Refusal | undefined {
  if (encoding.startsWith("utf-")) return undefined;
  const lost = encoding === GAME_ENCODING
    ? LOST_IN_GAME.exec(text)?.[0]
    : unencodable(text, encoding) ??
      [...new Set(text)].find((character) => encodeText(character, encoding).includes(0xff));
  const holder = `a .str in ${encoding === GAME_ENCODING ? "Latin-1" : encoding}`;
  return lost === undefined
    ? undefined
    : cannotHold(lost, holder, "Replace it, or write a .csf, as with --out generals.csf");
}

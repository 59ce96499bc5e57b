import { distance } from "fastest-levenshtein";
import { latin1 } from "../../../bytes.ts";
import { parseStr } from "../../../text/str.ts";
import { entriesIn, type Table, type TableEntry } from "../../../text/table.ts";
import { duplicatesIn } from "../../../proofread/duplicates.ts";
import type { Finding } from "../../../proofread/finding.ts";
import type { Strings } from "../../../proofread/report.ts";
import { excerpt } from "../../../proofread/wording.ts";

/** Keeps the search for a mistyped label from growing with the square of a table. */
const MAX_COMPARED = 500;
/** No Western language has five accented letters in a row. */
const OTHER_ALPHABET = /(?!(.)\1\1)[\xc0-\xff]{5}/;
const END_OF_FILE = "\xff";
const COMPILE = "use strings or translate to write the text into a .csf";

/** A string table, with how it was saved. */
export interface SavedTable extends Table {
  readonly bytes: Uint8Array;
  /** The encoding in which we read it. A `.csf` has none. */
  readonly encoding?: string;
  /** Whether it starts with a byte order mark, which the game takes as part of the first line. */
  readonly bom: boolean;
}

/** A text, and where it is written. */
export interface Entry extends TableEntry {
  readonly file: string;
}

/** One language of a string table, indexed for proofreading. */
export class IndexedTable {
  readonly file: string;
  readonly strings: Strings;
  readonly #table: SavedTable;
  readonly #language?: string;
  readonly #byLabel: ReadonlyMap<string, readonly TableEntry[]>;
  #gameTextByLine?: ReadonlyMap<number | undefined, string>;

  constructor(table: SavedTable, language?: string) {
    this.file = table.file;
    this.#table = table;
    this.#language = table.format === "multi-language" ? language : undefined;
    this.strings = { file: table.file, format: table.format, entries: entriesIn(table, language) };
    this.#byLabel = Map.groupBy(this.strings.entries, ({ label }) => label.toLowerCase());
  }

  find(label: string): Entry | undefined {
    const entry = this.#byLabel.get(label.toLowerCase())?.[0];
    return entry && { ...entry, file: this.file };
  }

  /** A label from which this one differs by no more than a typing mistake. */
  similarTo(label: string): string | undefined {
    const typed = label.toLowerCase();
    const keys = this.#byLabel.keys().take(MAX_COMPARED)
      .filter((key) => Math.abs(key.length - typed.length) <= 2).toArray();
    const near = keys.find((key) => key === typed.trim()) ??
      keys.find((key) => distance(key, typed) <= Math.min(2, typed.length / 4));
    return near === undefined ? undefined : this.find(near)?.label;
  }

  /** The first entry of each label, in file order. */
  entries(): Entry[] {
    return Array.from(this.#byLabel.values(), ([entry]) => ({ ...entry, file: this.file }));
  }

  /** One finding for each definition after a label's first. */
  duplicates(): Finding[] {
    return duplicatesIn(this.strings, "either", this.#language);
  }

  /** The game takes each byte of a `.str` file for one Latin-1 character. */
  *garbling({ label, text, line }: Entry): Generator<Finding> {
    const { format, bytes, encoding, file } = this.#table;
    if (format !== "str" || isUtf16(this.#table) || /^\p{ASCII}*$/u.test(text)) return;
    this.#gameTextByLine ??= new Map(
      entriesIn(parseStr(latin1(bytes), file)).map((entry) => [entry.line, entry.text]),
    );
    const message = describeGarbling(text, this.#gameTextByLine.get(line) ?? text, encoding);
    if (message) yield { rule: "garbled", label, file, message, line };
  }
}

/** `shown` has one character for each byte of the text, as the game reads it. */
function describeGarbling(text: string, shown: string, encoding?: string): string | undefined {
  const problems = [];
  let cure = /[\xff-\uffff]/.test(text)
    ? `Keep to Latin-1 without ÿ, or ${COMPILE}`
    : "Save it as Western (Windows-1252)";
  if (shown !== text) {
    // The two are alike up to the first word that is not ASCII.
    const from = text.lastIndexOf(" ", text.search(/\P{ASCII}/u)) + 1;
    problems.push(
      `The file is ${encoding}, but the game reads Latin-1: it shows ` +
        `${excerpt(text.slice(from))} as ${excerpt(shown.slice(from))}`,
    );
  }
  if (OTHER_ALPHABET.test(text)) {
    problems.push(`${excerpt(text)} seems to be another alphabet, read as Latin-1`);
    cure = `Write it in its own alphabet, and ${COMPILE}`;
  }
  if (shown.includes(END_OF_FILE)) {
    problems.push(
      `The game takes the byte 0xFF for the end of the file, so the text stops at character ${
        shown.indexOf(END_OF_FILE) + 1
      }`,
    );
  }
  return problems.length > 0 ? [...problems, cure].join(". ") : undefined;
}

function isUtf16({ encoding }: SavedTable): boolean {
  return encoding?.startsWith("utf-16") ?? false;
}

/** What is wrong with a table's file, whichever language is read from it. */
export function* fileFindings(table: SavedTable): Generator<Finding> {
  const { file, format, bom, faults } = table;
  for (const { label, line, message } of faults) {
    yield { rule: "syntax", label, file, message, line };
  }

  // The multi-language form is for a compiler, and the game never reads it.
  if (format !== "str") return;
  if (isUtf16(table)) {
    const message = "The file is UTF-16, but the game reads a byte at a time and finds no label " +
      "in it. Save it as Western (Windows-1252)";
    yield { rule: "garbled", label: "", file, message };
  } else if (bom) {
    const message = "The game takes the file's byte order mark for the start of a label, so this " +
      "first entry is never found. Save the file without the mark";
    yield { rule: "garbled", label: entriesIn(table)[0]?.label ?? "", file, message, line: 1 };
  }
}

// String tables in text form: `.str`, `map.str`, and the source form with a line for each language.
// A mistake has the effect that it has in the game, and is also returned as a fault.
import { InputError } from "../errors.ts";
import { type Line, linesOf, type Span } from "./lines.ts";
import {
  LANGUAGES,
  type Table,
  type TableEntry,
  type TableFault,
  TEXT_BUFFER_LENGTH,
  tidyBlanks,
} from "./table.ts";

const MAX_COMMENT_LINES = 20;

const CODES = [...LANGUAGES.keys()].join("|");
const LANGUAGE_LINE = new RegExp(`^(${CODES})\\s*:\\s*"`, "i");
const OPTIONAL_MARKER = /^\/\/patch104p-optional-(begin|end)/;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t" };

const NO_CODE = `The line is passed over: it must start with one of ${CODES}, a colon and a quote`;
const TEXT_AFTER_QUOTE =
  'A quote ends the text, and the rest of the line is lost; write \\" to show one';
const TOO_LONG = `The game holds under ${TEXT_BUFFER_LENGTH} characters of a text`;
const takenAsLabel = (lost: string) =>
  `This line is taken as a label, so "${lost}" is lost; a comment starts with //`;

/** One string as it is written. Its span is what lies between its quotes. */
export interface StrString extends TableEntry, Span {
  /** With its escapes replaced. Its blanks are tidied only if it is written on several lines. */
  readonly text: string;
  readonly language?: string;
  /** Whether it is between the `//patch104p-optional` comments, which mark an optional variant. */
  readonly optional: boolean;
  /** The comments directly above its label, and those in its entry so far. */
  readonly comment?: string;
  /** The whole lines that it is written on. */
  readonly lines: Span;
  /** False for an entry with no string, or with a quote that is not closed where it should be. */
  readonly isQuoted: boolean;
}

/** Parses either text form of a string table. Mistakes in it are returned, not thrown. */
export function parseStr(text: string, file: string): Table {
  const { strings, faults } = findStrStrings(text, file);
  const entriesOfLanguage = (language?: string) =>
    stringsIn(strings, language).map(({ label, text, line, speech }) => (
      { label, text: tidyBlanks(text), line, ...speech && { speech } }
    ));
  const languages = new Set(strings.map(({ language }) => language));
  languages.delete(undefined);
  if (languages.size === 0) {
    return { file, format: "str", translations: [{ entries: entriesOfLanguage() }], faults };
  }
  const translations = [...languages].map((language) => ({
    language,
    entries: entriesOfLanguage(language),
  }));
  return { file, format: "multi-language", translations, faults };
}

/** Every string of every language, in the file's order. */
export function findStrStrings(
  text: string,
  file: string,
): { strings: StrString[]; faults: TableFault[] } {
  if (text.includes("\0")) {
    throw new InputError("It holds a zero byte, so it is not a string table", {
      at: { file },
      cure: "Give a .str or .csf. For UTF-16 text, add --encoding utf-16le",
    });
  }
  return new StrParser(text);
}

/**
 * One language's strings, and then those with no code, which are the same in every language. An
 * optional variant is kept only where the label has no other text.
 */
export function stringsIn(all: readonly StrString[], language?: string): StrString[] {
  const strings = [...new Set([language, undefined])]
    .flatMap((wanted) => all.filter((each) => each.language === wanted));
  if (!strings.some(({ optional }) => optional)) return strings;
  const key = ({ label }: StrString) => label.toLowerCase();
  const required = new Set(strings.filter(({ optional }) => !optional).map(key));
  return strings.filter((each) => !each.optional || !required.has(key(each)));
}

function isEnd(line: string): boolean {
  return line.length === 3 && line.toUpperCase() === "END";
}

class StrParser {
  readonly strings: StrString[] = [];
  readonly faults: TableFault[] = [];
  readonly #lines: Line[];
  /** The number of the line last read. */
  #line = 0;
  #label = "";
  #optional = false;
  #comments: string[] = [];
  /** Set by the first entry that opens with a language code. */
  #multiLanguage = false;

  constructor(text: string) {
    this.#lines = linesOf(text);
    for (let label = this.#nextLine(); label !== undefined; label = this.#nextLine()) {
      this.#label = label;
      this.#readEntry();
      this.#label = "";
      this.#comments = [];
    }
  }

  /** The next line that is neither empty nor a comment. */
  #nextLine(): string | undefined {
    while (this.#line < this.#lines.length) {
      const line = this.#lines[this.#line++].text.trim();
      if (line !== "" && !line.startsWith("//")) return line;
      const marker = OPTIONAL_MARKER.exec(line);
      if (marker) this.#optional = marker[1] === "begin";
      else if (line === "" && this.#label === "") this.#comments = [];
      else this.#addComment(line);
    }
  }

  /** Keeps a comment that has letters or digits, unless it is a `//patch104p-` marker. */
  #addComment(line: string): void {
    if (!/[\p{L}\p{N}]/u.test(line) || line.startsWith("//patch104p-")) return;
    this.#comments.push(line.replace(/^[/;\s]+/, ""));
  }

  #fault(kind: TableFault["kind"], line: number, message: string): void {
    this.faults.push({ kind, label: this.#label, line, message });
  }

  #readEntry(): void {
    const label = this.#label;
    const labelLine = this.#line;
    /** The languages and variants that have a string. */
    const filled = new Set<string>();
    /** The last line that the game skipped. If a string follows it, it was meant as a label. */
    let skipped: string | undefined;
    let text = this.#nextLine();
    for (; text !== undefined && !isEnd(text); text = this.#nextLine()) {
      const line = this.#line;
      const code = filled.size === 0 || this.#multiLanguage ? LANGUAGE_LINE.exec(text) : null;
      if (!code && !text.startsWith('"')) {
        if (text.startsWith(";")) this.#addComment(text);
        else if (this.#multiLanguage && text.includes('"')) {
          this.#fault("stray-line", line, NO_CODE);
        } else skipped = text;
        continue;
      }
      this.#multiLanguage ||= code !== null;
      const language = code ? LANGUAGES.get(code[1].toUpperCase()) : undefined;
      const quoted = this.#readQuoted(code ? line : labelLine, language);
      const slot = `${language} ${this.#optional}`;
      if (!filled.has(slot)) {
        this.strings.push(quoted);
        if (skipped && filled.size === 0) {
          this.#fault("stray-line", labelLine, takenAsLabel(skipped));
        }
      } else if (skipped) {
        this.#fault("missing-end", labelLine, `The entry has no END, so it swallows "${skipped}"`);
      } else {
        this.#fault("second-string", line, "The entry has a second string, which is never shown");
      }
      filled.add(slot);
      skipped = undefined;
    }

    if (filled.size === 0) {
      const lines = this.#lines[labelLine - 1];
      const place = { line: labelLine, lines, start: lines.end, end: lines.end };
      this.strings.push({ label, text: "", optional: this.#optional, isQuoted: false, ...place });
    }
    if (text === undefined) {
      const unclosed = this.faults.at(-1)?.kind === "unclosed-quote";
      if (!unclosed) this.#fault("missing-end", labelLine, "The file ends before this entry's END");
    } else if (filled.size === 0) {
      this.#fault("no-string", labelLine, "The entry has no text in straight double quotes");
    }
  }

  /** Reads from the first quote of the line last read, to the end of the line that closes it. */
  #readQuoted(line: number, language: string | undefined): StrString {
    const first = this.#lines[this.#line - 1];
    const open = first.text.indexOf('"') + 1;
    const parts: string[] = [];
    let rest = first.text.slice(open);
    let close = closingQuote(rest);
    while (close < 0 && this.#line < this.#lines.length) {
      parts.push(rest);
      rest = this.#lines[this.#line++].text;
      close = closingQuote(rest);
    }
    const pastEnd = parts.slice(1).some((part) => isEnd(part.trim()));
    parts.push(close < 0 ? rest : rest.slice(0, close));
    const written = parts.join(" ").replaceAll("\t", " ");
    const text = written.replace(/\\(.)/gs, (_, next) => ESCAPES[next] ?? next);
    const after = close < 0 ? "" : rest.slice(close + 1).trim();
    const losesText = !/^($|=|;|\/\/)/.test(after);

    if (close < 0) {
      this.#fault("unclosed-quote", first.number, "The quote is never closed");
    } else if (pastEnd) {
      const message = `The quote is not closed before END, so the text runs to line ${this.#line}`;
      this.#fault("quote-past-end", first.number, message);
    } else if (losesText) {
      this.#fault("text-after-quote", this.#line, TEXT_AFTER_QUOTE);
    } else if (written.length >= TEXT_BUFFER_LENGTH) {
      this.#fault("too-long", first.number, TOO_LONG);
    }
    if (!losesText) this.#addComment(after.replace(/^=\s*\w*/, ""));
    const { end } = this.#lines[this.#line - 1];
    return {
      label: this.#label,
      text: parts.length > 1 ? tidyBlanks(text) : text,
      line,
      language,
      optional: this.#optional,
      speech: /^=\s*(\w+)/.exec(after)?.[1],
      comment: this.#comments.slice(0, MAX_COMMENT_LINES).join("\n") || undefined,
      start: first.start + open,
      end: end - rest.length + parts.at(-1)!.length,
      lines: { start: first.start, end },
      isQuoted: close >= 0 && !pastEnd,
    };
  }
}

/** The index of the first quote that no backslash escapes, or -1. */
function closingQuote(line: string): number {
  for (let index = 0; index < line.length; index++) {
    if (line[index] === '"') return index;
    if (line[index] === "\\") index++;
  }
  return -1;
}

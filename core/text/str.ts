// String tables in text form: `.str`, `map.str`, and the source form with a line for each language.
// A slip has the effect that it has in the game, and is also returned as a fault.
import { LANGUAGES, type Table, type TableEntry, type TableFault, tidyBlanks } from "./table.ts";

/** The size of the game's buffer for one text. */
const LONGEST_TEXT = 10_240;

const CODES = [...LANGUAGES.keys()].join("|");
const LANGUAGE_LINE = new RegExp(`^(${CODES})\\s*:\\s*"`, "i");
const OPTIONAL_FENCE = /^\/\/patch104p-optional-(begin|end)/;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t" };

const NO_CODE = `The line is passed over: it must start with one of ${CODES}, a colon and a quote`;
const takenAsLabel = (lost: string) =>
  `This line is taken as a label, so "${lost}" is lost; a comment starts with //`;

/** One quoted string, before it is known which form the file has. */
interface Quoted extends TableEntry {
  readonly language?: string;
  /** Inside a fence that marks an optional variant. */
  readonly optional: boolean;
}

/** Parses either text form of a string table. It never throws. */
export function parseStr(text: string, file: string): Table {
  const { strings, faults } = new StrParser(text);
  const byLanguage = Map.groupBy(strings, ({ language }) => language);
  const plain = byLanguage.get(undefined) ?? [];
  byLanguage.delete(undefined);
  if (byLanguage.size === 0) {
    return { file, format: "str", translations: [{ entries: chooseVariants(plain) }], faults };
  }
  // A string with no code before it is the same in every language.
  const translations = [...byLanguage].map(([language, own]) => ({
    language,
    entries: chooseVariants([...own, ...plain]),
  }));
  return { file, format: "multi-language", translations, faults };
}

/** Keeps an optional variant only where the label has no other text. */
function chooseVariants(strings: readonly Quoted[]): TableEntry[] {
  const key = ({ label }: Quoted) => label.toLowerCase();
  const required = new Set(strings.filter(({ optional }) => !optional).map(key));
  return strings
    .filter((each) => !each.optional || !required.has(key(each)))
    .map(({ label, text, line, speech }) => ({ label, text, line, ...speech && { speech } }));
}

function isEnd(line: string): boolean {
  return line.length === 3 && line.toUpperCase() === "END";
}

class StrParser {
  readonly strings: Quoted[] = [];
  readonly faults: TableFault[] = [];
  readonly #lines: string[];
  /** The number of the line last read. */
  #line = 0;
  #label = "";
  #optional = false;
  /** Set by the first entry that opens with a language code. */
  #multiLanguage = false;

  constructor(text: string) {
    this.#lines = text.split(/\r\n?|\n/);
    for (let label = this.#nextLine(); label !== undefined; label = this.#nextLine()) {
      this.#label = label;
      this.#readEntry();
    }
  }

  /** The next line that is neither empty nor a comment. */
  #nextLine(): string | undefined {
    while (this.#line < this.#lines.length) {
      const line = this.#lines[this.#line++].trim();
      if (line !== "" && !line.startsWith("//")) return line;
      const fence = OPTIONAL_FENCE.exec(line);
      if (fence) this.#optional = fence[1] === "begin";
    }
  }

  #fault(kind: TableFault["kind"], line: number, message: string): void {
    this.faults.push({ kind, label: this.#label, line, message });
  }

  #readEntry(): void {
    const label = this.#label;
    const labelLine = this.#line;
    /** The languages and variants that have a string. */
    const filled = new Set<string>();
    /** The last line that the game passed over. Just before a string, it was meant as a label. */
    let meant: string | undefined;
    let text = this.#nextLine();
    for (; text !== undefined && !isEnd(text); text = this.#nextLine()) {
      const line = this.#line;
      const code = filled.size === 0 || this.#multiLanguage ? LANGUAGE_LINE.exec(text) : null;
      if (!code && !text.startsWith('"')) {
        if (text.startsWith(";")) continue;
        if (this.#multiLanguage && text.includes('"')) this.#fault("stray-line", line, NO_CODE);
        else meant = text;
        continue;
      }
      this.#multiLanguage ||= code !== null;
      const language = code ? LANGUAGES.get(code[1].toUpperCase()) : undefined;
      const optional = this.#optional;
      const quoted = this.#readQuoted(text.slice(code?.[0].length ?? 1));
      const slot = `${language} ${optional}`;
      if (!filled.has(slot)) {
        this.strings.push({ label, ...quoted, line: code ? line : labelLine, language, optional });
        if (meant && filled.size === 0) this.#fault("stray-line", labelLine, takenAsLabel(meant));
      } else if (meant) {
        this.#fault("missing-end", labelLine, `The entry has no END, so it swallows "${meant}"`);
      } else {
        this.#fault("second-string", line, "The entry has a second string, which is never shown");
      }
      filled.add(slot);
      meant = undefined;
    }

    if (filled.size === 0) {
      this.strings.push({ label, text: "", line: labelLine, optional: this.#optional });
    }
    if (text === undefined) {
      const unclosed = this.faults.at(-1)?.kind === "unclosed-quote";
      if (!unclosed) this.#fault("missing-end", labelLine, "The file ends before this entry's END");
    } else if (filled.size === 0) {
      this.#fault("no-string", labelLine, "The entry has no text in straight double quotes");
    }
  }

  /** Reads from just after an opening quote to the end of the line that closes it. */
  #readQuoted(start: string): { text: string; speech?: string } {
    const firstLine = this.#line;
    const parts: string[] = [];
    let rest = start;
    let close = closingQuote(rest);
    while (close < 0 && this.#line < this.#lines.length) {
      parts.push(rest);
      rest = this.#lines[this.#line++];
      close = closingQuote(rest);
    }
    const pastEnd = parts.slice(1).some((part) => isEnd(part.trim()));
    parts.push(close < 0 ? rest : rest.slice(0, close));
    const written = parts.join(" ").replaceAll("\t", " ");
    const text = tidyBlanks(written.replace(/\\(.)/gs, (_, next) => ESCAPES[next] ?? next));
    const after = rest.slice(close + 1).trim();

    if (close < 0) {
      this.#fault("unclosed-quote", firstLine, "The quote is never closed");
      return { text };
    }
    if (pastEnd) {
      const message = `The quote is not closed before END, so the text runs to line ${this.#line}`;
      this.#fault("quote-past-end", firstLine, message);
    } else if (!/^($|=|;|\/\/)/.test(after)) {
      const message =
        'A quote ends the text, and the rest of the line is lost; write \\" to show one';
      this.#fault("text-after-quote", this.#line, message);
    } else if (written.length >= LONGEST_TEXT) {
      this.#fault(
        "too-long",
        firstLine,
        `The game holds under ${LONGEST_TEXT} characters of a text`,
      );
    }
    return { text, speech: /^=\s*(\w+)/.exec(after)?.[1] };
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

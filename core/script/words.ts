// One line of a script, as words, and the reading of those words as values.
import { InputError } from "../errors.ts";
import { LARGEST_SIZE, type Size, SMALLEST_SIZE } from "../frame/geometry.ts";
import { suggest } from "../suggest.ts";

export interface Word {
  readonly text: string;
  /** Whether any of it was in quotes, which makes even a number a label. */
  readonly quoted: boolean;
  /** Where it stands in its line, from 0, and how much of the line it takes. */
  readonly start: number;
  readonly length: number;
}

/** A fault in one word, which the parser turns into a message with a caret under that word. */
export class WordError extends InputError {
  readonly word: Pick<Word, "start" | "length">;

  constructor(word: Pick<Word, "start" | "length">, problem: string, cure?: string) {
    super(problem, { cure });
    this.word = word;
  }
}

/** Splits at blanks, up to a `#`. Quotes hold blanks, and `""` inside them is a quote. */
export function splitWords(line: string): Word[] {
  const words: Word[] = [];
  for (const { 0: raw, index: start } of line.matchAll(/(?:"[^"]*"?|[^\s"#])+|#.*/gs)) {
    if (raw.startsWith("#")) break;
    const quotes = raw.split('"').length - 1;
    if (quotes % 2 === 1) {
      const at = { start: start + raw.lastIndexOf('"'), length: 1 };
      throw new WordError(
        at,
        "This quote is never closed",
        'Close it, or write "" for a quote inside',
      );
    }
    const text = raw.replace(/"((?:[^"]|"")*)"/g, (_, inside) => inside.replaceAll('""', '"'));
    words.push({ text, quoted: quotes > 0, start, length: raw.length });
  }
  return words;
}

/** A value as a word that reads back the same. */
export function quote(text: string): string {
  return /^[^\s"#]+$/.test(text) ? text : `"${text.replaceAll('"', '""').replace(/[\r\n]/g, " ")}"`;
}

/** `1280x720` as a size. */
export function parseSize(text: string): Size {
  const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  const [least, most] = [SMALLEST_SIZE, LARGEST_SIZE];
  if (
    width >= least.width && width <= most.width && height >= least.height && height <= most.height
  ) {
    return { width, height };
  }
  throw new InputError(`"${text}" is not a display size`, {
    cure: `Write WIDTHxHEIGHT, from ${least.width}x${least.height} to ${most.width}x${most.height}`,
  });
}

/** A command's arguments, taken from the left. */
export class Arguments {
  readonly #words: readonly Word[];
  readonly #usage: string;
  #next = 1;

  /** The first word is the command's name. */
  constructor(words: readonly Word[], usage: string) {
    this.#words = words;
    this.#usage = `Write: ${usage}`;
  }

  peek(): Word | undefined {
    return this.#words[this.#next];
  }

  /** A fault in the word that was taken last. */
  fault(problem: string, cure: string = this.#usage): WordError {
    return new WordError(this.#words[this.#next - 1], problem, cure);
  }

  text(what: string): string {
    const word = this.#words[this.#next++];
    if (word) return word.text;
    const last = this.#words.at(-1)!;
    const after = { start: last.start + last.length + 1, length: 1 };
    throw new WordError(after, `${what} is missing`, this.#usage);
  }

  /** Text that cannot be empty. */
  name(what: string): string {
    const text = this.text(what);
    if (text.trim() === "") throw this.fault(`${what} is empty`);
    return text;
  }

  /** A word as `convert` reads it; what that throws is a fault in the word. */
  as<T>(what: string, convert: (text: string) => T): T {
    const text = this.text(what);
    try {
      return convert(text);
    } catch (error) {
      throw error instanceof InputError ? this.fault(error.problem, error.cure) : error;
    }
  }

  number(what: string, least: number, most: number): number {
    const text = this.text(what);
    const value = /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw this.fault(`${what} must be a number from ${least} to ${most}, not "${text}"`);
  }

  integer(what: string, least: number, most: number): number {
    const value = this.number(what, least, most);
    if (!Number.isInteger(value)) throw this.fault(`${what} must be a whole number`);
    return value;
  }

  /** One of these, in any case. */
  choice<const T extends string>(...choices: T[]): T {
    const text = this.text(choices.join(" or "));
    const chosen = choices.find((choice) => choice === text.toLowerCase());
    if (chosen) return chosen;
    throw this.fault(`"${text}" is not ${choices.join(" or ")}`, suggest(text, choices));
  }

  /** Takes this word if it is next. */
  flag(word: string): boolean {
    const there = this.peek()?.text.toLowerCase() === word;
    if (there) this.#next++;
    return there;
  }

  /** All that is left, as `NAME=VALUE` pairs. */
  pairs(checkName: (name: string) => string): [string, string][] {
    const pairs: [string, string][] = [];
    while (this.peek()) {
      pairs.push(this.as("A field", (text) => {
        const at = text.indexOf("=");
        if (at > 0) return [checkName(text.slice(0, at)), text.slice(at + 1)];
        throw new InputError(`"${text}" is not NAME=VALUE`, {
          cure: "Put no blanks around =, and quotes around a value that has blanks",
        });
      }));
    }
    return pairs;
  }

  end(): void {
    const extra = this.peek();
    if (!extra) return;
    const cure = `${this.#usage}, with quotes around a value that has blanks`;
    throw new WordError(extra, `"${extra.text}" is one word too many`, cure);
  }
}

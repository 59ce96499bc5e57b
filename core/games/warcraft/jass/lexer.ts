import { InputError } from "../../../errors.ts";
import type { Position } from "./syntax.ts";

/** A keyword is a `symbol`, like an operator. `text` is as written, but a string's is its value. */
export interface Token extends Position {
  readonly kind: "name" | "symbol" | "integer" | "real" | "string" | "newline" | "end";
  readonly text: string;
  /** A number's value; 0 for the other kinds. */
  readonly value: number;
}

const KEYWORDS = `and array call constant debug else elseif endfunction endglobals endif endloop
  exitwhen extends false function globals if local loop native not nothing null or return returns
  set takes then true type`.split(/\s+/);
const ESCAPES = new Map(
  Object.entries({ b: "\b", t: "\t", r: "\r", n: "\n", f: "\f", '"': '"', "'": "'", "\\": "\\" }),
);

const REAL = /\d+\.\d*|\.\d+/y;
const INTEGER = /(?:0[xX]|\$)[\da-fA-F]+|\d+/y;
const REST_OF_LINE = /[^\r\n]*/y;

// What each ASCII character can begin. A table is several times faster here than a pattern for each.
const BLANK = 1, LETTER = 2, DIGIT = 3, OPERATOR = 4, COMPARISON = 5, LINE_END = 6;
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const patterns = [/[ \t]/, /[A-Za-z_]/, /\d/, /[-+*/%()[\],]/, /[=!<>]/, /[\r\n]/];
  return 1 + patterns.findIndex((pattern) => pattern.test(String.fromCharCode(code)));
});
const SLASH = 0x2f, EQUALS = 0x3d;

/** The game takes a no-break space or a byte order mark for a blank, wherever it stands. */
function classOf(code: number): number {
  return code < 128 ? CLASSES[code] : code === 0xa0 || code === 0xfeff ? BLANK : 0;
}

/** Reads a file's tokens, one ahead of the parser. */
export class Lexer {
  /** The next token, not yet taken. */
  token: Token;
  readonly #text: string;
  readonly #file: string;
  /**
   * Each word so far. The engine keeps one copy of an object's key, so all the uses of a name share
   * a string, which is much faster to look up and to compare than a slice of the source.
   */
  readonly #words: Record<string, Pick<Token, "kind" | "text">> = Object.create(null);
  #offset = 0;
  #line = 1;
  #lineStart = 0;

  constructor(text: string, file: string) {
    this.#text = text;
    this.#file = file;
    for (const keyword of KEYWORDS) this.#words[keyword] = { kind: "symbol", text: keyword };
    this.#offset = this.#lineStart = text.startsWith("\ufeff") ? 1 : 0;
    this.token = this.#scan();
  }

  take(): Token {
    const taken = this.token;
    this.token = this.#scan();
    return taken;
  }

  /** Whether the next token is this keyword or operator. */
  sees(symbol: string): boolean {
    return this.token.kind === "symbol" && this.token.text === symbol;
  }

  /** Takes this keyword or operator, if it is next. */
  accept(symbol: string): boolean {
    const seen = this.sees(symbol);
    if (seen) this.take();
    return seen;
  }

  expect(symbol: string, cure?: string): void {
    if (!this.accept(symbol)) throw this.unexpected(`"${symbol}"`, cure);
  }

  name(of: string): Token {
    if (this.token.kind !== "name") throw this.unexpected(`the name of ${of}`);
    return this.take();
  }

  endLine(): void {
    if (this.token.kind !== "newline" && this.token.kind !== "end") {
      throw this.unexpected("the end of the line", "JASS takes one statement a line.");
    }
    this.skipEmptyLines();
  }

  skipEmptyLines(): void {
    while (this.token.kind === "newline") this.take();
  }

  unexpected(wanted: string, cure?: string): InputError {
    return this.error(`Expected ${wanted}, but found ${describe(this.token)}`, this.token, cure);
  }

  error(problem: string, { line, column }: Position, cure?: string): InputError {
    return new InputError(problem, { at: { file: this.#file, line, column }, cure });
  }

  #scan(): Token {
    const source = this.#text;
    let start = this.#offset;
    while (classOf(source.charCodeAt(start)) === BLANK) start++;
    this.#offset = start;
    if (source.charCodeAt(start) === SLASH && source.charCodeAt(start + 1) === SLASH) {
      this.#match(REST_OF_LINE);
      start = this.#offset;
    }
    const line = this.#line;
    const column = start - this.#lineStart + 1;
    let end = start + 1;
    switch (classOf(source.charCodeAt(start))) {
      case LETTER: {
        for (let next; (next = classOf(source.charCodeAt(end))) === LETTER || next === DIGIT;) {
          end++;
        }
        const word = source.slice(start, this.#offset = end);
        const { kind, text } = this.#words[word] ??= { kind: "name", text: word };
        return { kind, text, value: 0, line, column };
      }
      case COMPARISON:
        if (source.charCodeAt(end) === EQUALS) end++;
        else if (source[start] === "!") break;
        return {
          kind: "symbol",
          text: source.slice(start, this.#offset = end),
          value: 0,
          line,
          column,
        };
      case OPERATOR:
        this.#offset = end;
        return { kind: "symbol", text: source[start], value: 0, line, column };
      case LINE_END:
        return { kind: "newline", text: this.#newline()!, value: 0, line, column };
    }
    return this.#scanLiteral({ line, column });
  }

  #scanLiteral(at: Position): Token {
    const { line, column } = at;
    const token = (kind: Token["kind"], text: string, value = 0) => {
      return { kind, text, value, line, column };
    };
    const first = this.#text[this.#offset];
    let text;
    if (first === undefined) return token("end", "");
    if ((text = this.#match(REAL))) return token("real", text, Math.fround(Number(text)));
    if ((text = this.#match(INTEGER))) return token("integer", text, this.#integer(text, at));
    if (first === '"') return token("string", this.#quoted(first, at));
    if (first === "'") {
      text = this.#quoted(first, at);
      return token("integer", `'${text}'`, this.#rawcode(text, at));
    }
    const stray = String.fromCodePoint(this.#text.codePointAt(this.#offset)!);
    throw this.error(
      `JASS has no use for the character ${JSON.stringify(stray)}`,
      at,
      "Remove it. A script in vJASS, Zinc or Wurst must be compiled to plain JASS first.",
    );
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#offset;
    if (!pattern.test(this.#text)) return undefined;
    return this.#text.slice(this.#offset, this.#offset = pattern.lastIndex);
  }

  #newline(): string | undefined {
    const first = this.#text[this.#offset];
    if (first !== "\n" && first !== "\r") return undefined;
    this.#offset += first === "\r" && this.#text[this.#offset + 1] === "\n" ? 2 : 1;
    this.#line++;
    this.#lineStart = this.#offset;
    return "\n";
  }

  /** A literal too large for 32 bits wraps. */
  #integer(text: string, at: Position): number {
    if (text.length < 10 && text[0] !== "$" && (text[0] !== "0" || text === "0")) {
      return Number(text);
    }
    const digits = text.replace(/^(?:0[xX]|\$)/, "");
    const base = digits !== text ? 16 : text[0] === "0" ? 8 : 10;
    if (base === 8 && /[89]/.test(digits)) {
      throw this.error(`${text} is not an octal number`, at, "Remove the leading 0.");
    }
    let value = 0;
    for (const digit of digits) value = Math.imul(value, base) + parseInt(digit, base) | 0;
    return value;
  }

  /** A rawcode holds bytes, which reach us as one character each or as UTF-8, by the file's encoding. */
  #rawcode(text: string, at: Position): number {
    const bytes = text.length === 1 || text.length === 4
      ? text.split("").map((character) => character.charCodeAt(0) & 0xff)
      : [...new TextEncoder().encode(text.slice(0, 5))];
    if (bytes.length !== 1 && bytes.length !== 4) {
      const cure = "Write it like 'a' or 'hfoo'. A string takes double quotes.";
      throw this.error("A rawcode must have one character or four", at, cure);
    }
    return bytes.reduce((value, byte) => value << 8 | byte, 0);
  }

  /** What stands between two quotes, which may be on different lines. */
  #quoted(quote: string, at: Position): string {
    let value = "";
    let from = ++this.#offset;
    for (;;) {
      const character = this.#text[this.#offset];
      if (character === undefined) {
        throw this.error("This quote is never closed", at, `End the text with ${quote}.`);
      }
      if (character === quote) return value + this.#text.slice(from, this.#offset++);
      if (character === "\\" || character === "\r" || character === "\n") {
        value += this.#text.slice(from, this.#offset) + (this.#newline() ?? this.#escape());
        from = this.#offset;
      } else this.#offset++;
    }
  }

  #escape(): string {
    const letter = this.#text.charAt(this.#offset + 1);
    const meaning = ESCAPES.get(letter);
    if (meaning === undefined) {
      const at = { line: this.#line, column: this.#offset - this.#lineStart + 1 };
      throw this.error(`\\${letter.trim()} is not an escape`, at, "Write a backslash as \\\\.");
    }
    this.#offset += 2;
    return meaning;
  }
}

function describe({ kind, text }: Token): string {
  if (kind === "newline") return "the end of the line";
  if (kind === "end") return "the end of the file";
  return kind === "string" ? "a string" : `"${text.slice(0, 60)}"`;
}

// Splits one line of a script into tokens.
import { InputError } from "../errors.ts";

export interface Token {
  readonly text: string;
  /** Whether any of it was in quotes, which makes even a number a label. */
  readonly quoted: boolean;
  /** Its start in the line, counted from 0, and its length there, quotes included. */
  readonly start: number;
  readonly length: number;
}

/** A fault in one token, which the parser turns into a message with a caret under that token. */
export class TokenError extends InputError {
  readonly token: Pick<Token, "start" | "length">;

  constructor(token: Pick<Token, "start" | "length">, problem: string, cure?: string) {
    super(problem, { cure });
    this.token = token;
  }
}

/** Splits at blanks, up to a `#`. A token in quotes may have blanks, and `""` in it is a quote. */
export function splitTokens(line: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: raw, index: start } of line.matchAll(/(?:"[^"]*"?|[^\s"#])+|#.*/gs)) {
    if (raw.startsWith("#")) break;
    const quotes = raw.split('"').length - 1;
    if (quotes % 2 === 1) {
      const at = { start: start + raw.lastIndexOf('"'), length: 1 };
      throw new TokenError(
        at,
        "This quote is never closed",
        'Close it, or write "" for a quote inside',
      );
    }
    const text = raw.replace(/"((?:[^"]|"")*)"/g, (_, inside) => inside.replaceAll('""', '"'));
    tokens.push({ text, quoted: quotes > 0, start, length: raw.length });
  }
  return tokens;
}

/** Quotes a value if it needs that to be read as one token. */
export function quote(text: string): string {
  return /^[^\s"#]+$/.test(text) ? text : `"${text.replaceAll('"', '""').replace(/[\r\n]/g, " ")}"`;
}

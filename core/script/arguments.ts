import { InputError } from "../errors.ts";
import { suggest } from "../suggest.ts";
import { type Token, TokenError } from "./tokens.ts";

/** A command's arguments, taken from the left. */
export class Arguments {
  readonly #tokens: readonly Token[];
  readonly #usage: string;
  #next = 1;

  /** The first token is the command's name. */
  constructor(tokens: readonly Token[], usage: string) {
    this.#tokens = tokens;
    this.#usage = `Write: ${usage}`;
  }

  peek(): Token | undefined {
    return this.#tokens[this.#next];
  }

  /** A fault in the token that was taken last. */
  fault(problem: string, cure: string = this.#usage): TokenError {
    return new TokenError(this.#tokens[this.#next - 1], problem, cure);
  }

  text(what: string): string {
    const token = this.#tokens[this.#next++];
    if (token) return token.text;
    const last = this.#tokens.at(-1)!;
    const after = { start: last.start + last.length + 1, length: 1 };
    throw new TokenError(after, `${what} is missing`, this.#usage);
  }

  /** Text that cannot be empty. */
  name(what: string): string {
    const text = this.text(what);
    if (text.trim() === "") throw this.fault(`${what} is empty`);
    return text;
  }

  /** Takes a token and converts it. An error from `convert` is reported at that token. */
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

  /** Takes one of these choices, in any letter case. */
  choice<const T extends string>(...choices: T[]): T {
    const text = this.text(choices.join(" or "));
    const chosen = choices.find((choice) => choice === text.toLowerCase());
    if (chosen) return chosen;
    throw this.fault(`"${text}" is not ${choices.join(" or ")}`, suggest(text, choices));
  }

  /** Takes this token if it is next. */
  flag(token: string): boolean {
    const there = this.peek()?.text.toLowerCase() === token;
    if (there) this.#next++;
    return there;
  }

  /** Takes all the remaining tokens, as `NAME=VALUE` pairs. */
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
    throw new TokenError(extra, `"${extra.text}" is one word too many`, cure);
  }
}

import { describePlace, InputError } from "../errors.ts";
import { suggest } from "../suggest.ts";
import { splitLines } from "../text/lines.ts";
import { Arguments } from "./arguments.ts";
import type { Command, Dialect } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { splitTokens, type Token, TokenError } from "./tokens.ts";

/** A command, and where it was written. */
export interface Statement {
  readonly command: Command;
  /** Its name, in lower case. */
  readonly verb: string;
  readonly line: number;
  readonly source: string;
}

const MAX_LINE_LENGTH = 1_000_000;
const MAX_FAULTS_SHOWN = 50;
const MAX_COLUMNS_SHOWN = 160;

/** Parses a whole script. Its error lists every line's fault, so that one run finds them all. */
export function parseScript(text: string, file: string, dialect: Dialect = {}): Statement[] {
  // deno-lint-ignore no-control-regex -- no text file holds these
  if (/[\0-\x08]/.test(text)) {
    throw new InputError("It is a binary file, not a script", {
      at: { file },
      cure: "A script is text with one command a line, such as: map blank",
    });
  }
  const statements: Statement[] = [];
  const faults: string[] = [];
  for (const [index, source] of splitLines(text).entries()) {
    const line = index + 1;
    try {
      const parsed = parseLine(source, dialect);
      if (parsed) statements.push({ ...parsed, line, source });
    } catch (error) {
      if (!(error instanceof TokenError)) throw error;
      faults.push(describeFault(error, { file, line, source }, error.token));
      if (faults.length === MAX_FAULTS_SHOWN) {
        faults.push(`${file}: the lines after ${line} were not read`);
        break;
      }
    }
  }
  if (faults.length > 0) throw new InputError(faults.join("\n"));
  return statements;
}

function parseLine(source: string, dialect: Dialect) {
  if (source.length > MAX_LINE_LENGTH) {
    throw new TokenError(
      { start: 0, length: 1 },
      `A line is at most ${MAX_LINE_LENGTH} characters`,
    );
  }
  const tokens = splitTokens(source);
  if (tokens.length === 0) return undefined;
  const verb = tokens[0].text.toLowerCase();
  const row = COMMANDS.get(verb);
  if (!row) {
    const typed = tokens[0].text.slice(0, MAX_COLUMNS_SHOWN);
    throw new TokenError(
      tokens[0],
      `No command is named "${typed}"`,
      suggest(typed, [...COMMANDS.keys()]),
    );
  }
  const args = new Arguments(tokens, row.usage);
  const command = row.parse(args, dialect);
  args.end();
  return { verb, command };
}

/** The place, the problem, the line with carets under the token at fault, and the cure. */
export function describeFault(
  { problem, cure }: Pick<InputError, "problem" | "cure">,
  { file, line, source }: { file: string; line: number; source: string },
  token?: Pick<Token, "start" | "length">,
): string {
  const shown = source.slice(0, MAX_COLUMNS_SHOWN).replaceAll("\t", " ");
  const margin = `  ${line} | `;
  const [first, ...details] = problem.split("\n");
  return [
    `${describePlace({ file, line, column: token && token.start + 1 })}: ${first}`,
    margin + shown,
    ...token && token.start <= MAX_COLUMNS_SHOWN
      ? [" ".repeat(margin.length + token.start) + "^".repeat(Math.min(token.length, shown.length))]
      : [],
    ...details,
    ...cure ? [`  hint: ${cure}`] : [],
  ].join("\n");
}

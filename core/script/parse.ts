import { describePlace, InputError } from "../errors.ts";
import { suggest } from "../suggest.ts";
import { type Command, COMMAND_GROUPS, type CommandRow, type Dialect } from "./commands.ts";
import { Arguments, splitWords, type Word, WordError } from "./words.ts";

/** A command, and where it was written. */
export interface Statement {
  readonly command: Command;
  /** Its name, in lower case. */
  readonly verb: string;
  readonly line: number;
  readonly source: string;
}

const ROWS: ReadonlyMap<string, CommandRow> = new Map(
  Object.values(COMMAND_GROUPS).flat().map((row) => [row.usage.split(" ")[0], row]),
);

const LONGEST_LINE = 1_000_000;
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
  for (const [index, source] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    try {
      const parsed = parseLine(source, dialect);
      if (parsed) statements.push({ ...parsed, line, source });
    } catch (error) {
      if (!(error instanceof WordError)) throw error;
      faults.push(describeFault(error, { file, line, source }, error.word));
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
  if (source.length > LONGEST_LINE) {
    throw new WordError({ start: 0, length: 1 }, `A line is at most ${LONGEST_LINE} characters`);
  }
  const words = splitWords(source);
  if (words.length === 0) return undefined;
  const verb = words[0].text.toLowerCase();
  const row = ROWS.get(verb);
  if (!row) {
    const typed = words[0].text.slice(0, MAX_COLUMNS_SHOWN);
    throw new WordError(
      words[0],
      `No command is named "${typed}"`,
      suggest(typed, [...ROWS.keys()]),
    );
  }
  const args = new Arguments(words, row.usage);
  const command = row.parse(args, dialect);
  args.end();
  return { verb, command };
}

/** The place, the problem, the line with carets under the word at fault, and the cure. */
export function describeFault(
  { problem, cure }: Pick<InputError, "problem" | "cure">,
  { file, line, source }: { file: string; line: number; source: string },
  word?: Pick<Word, "start" | "length">,
): string {
  const shown = source.slice(0, MAX_COLUMNS_SHOWN).replaceAll("\t", " ");
  const margin = `  ${line} | `;
  const [first, ...details] = problem.split("\n");
  return [
    `${describePlace({ file, line, column: word && word.start + 1 })}: ${first}`,
    margin + shown,
    ...word && word.start <= MAX_COLUMNS_SHOWN
      ? [" ".repeat(margin.length + word.start) + "^".repeat(Math.min(word.length, shown.length))]
      : [],
    ...details,
    ...cure ? [`  hint: ${cure}`] : [],
  ].join("\n");
}

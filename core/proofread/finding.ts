import type { InputError } from "../errors.ts";

/** The name of a rule. */
export type Rule =
  | "missing-label"
  | "too-wide"
  | "too-many-lines"
  | "cut-short"
  | "missing-glyph"
  | "garbled"
  | "font-spec"
  | "duplicate-label"
  | "syntax"
  | "missing-script"
  | "missing-movie"
  | "missing-level"
  | "movie-never-played";

/** Every rule, with what it finds. */
export const RULES: Readonly<Record<Rule, string>> = {
  "missing-label": "A script shows a label that no table has, or a translation lacks one",
  "too-wide": "A line runs off the right of the screen",
  "too-many-lines": "A caption has more than four lines, or text runs off the bottom",
  "cut-short": "A caption ends or is replaced before all of it has been typed",
  "missing-glyph": "No font has a character of the text",
  "garbled": "The game's 8-bit handling shows something other than what was written",
  "font-spec": "The game misreads or refuses a font spec",
  "duplicate-label": "A label is defined twice",
  "syntax": "A file cannot be read as it was meant",
  "missing-script": "A script calls or enables a script that does not exist",
  "missing-movie": "A script plays a movie that is not there",
  "missing-level": "A script goes on to a map that is not there",
  "movie-never-played": "A movie is queued, but nothing follows that would play it",
};

/** One fault. */
export interface Finding {
  /** The rule that found it. */
  readonly rule: Rule;
  /** The label, movie or level at fault. Empty if the fault is a whole file's. */
  readonly label: string;
  /** The file to mend. */
  readonly file: string;
  /** What is wrong, and what to do about it. */
  readonly message: string;
  /** In `file`, counted from 1. */
  readonly line?: number;
  /** The language in which it is a fault. */
  readonly language?: string;
  /** The display on which it is a fault, as `800x600`. */
  readonly size?: string;
}

/** What a rule says of a text, before it is known whose text it is. */
export type Fault = Pick<Finding, "rule" | "message" | "size">;

/** The finding for a file that cannot be read or run. `file` is used if the error names none. */
export function refusalOf({ at, problem, cure }: InputError, file: string): Finding {
  const within = at?.offset !== undefined
    ? ` (at byte ${at.offset})`
    : at?.column !== undefined
    ? ` (column ${at.column})`
    : "";
  const message = `${problem}${within}${cure ? `. ${cure}` : ""}`;
  return { rule: "syntax", label: "", file: at?.file ?? file, message, line: at?.line };
}

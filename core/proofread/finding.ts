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
  | "movie-never-played"
  | "too-fast"
  | "too-long"
  | "empty-text"
  | "broken-code"
  | "placeholder"
  | "hotkey"
  | "untranslated"
  | "stale-label"
  | "cue-duration"
  | "overlap"
  | "unjudged";

/** Every rule, with what it finds. */
export const RULES: Readonly<Record<Rule, string>> = {
  "missing-label": "A script shows a label that no table has, or a translation lacks one",
  "too-wide": "A line runs off the screen, or is too long for a movie's caption",
  "too-many-lines": "A text has more lines than its place on the screen holds",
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
  "too-fast": "A text is gone before it can be read",
  "too-long": "A text has more bytes than the game can hold",
  "empty-text": "A script shows a text that is empty",
  "broken-code": "A colour code or a line break is broken, or a translation lost it",
  "placeholder": "A translation loses, adds or reorders a placeholder or a reference",
  "hotkey": "A translation loses its hotkey, or has one that cannot be pressed",
  "untranslated": "A text has no translation, or is the same as its source",
  "stale-label": "A translation's label has gone from the source, or its source has changed",
  "cue-duration": "A movie's caption shows for too short or too long a time",
  "overlap": "A movie's caption starts before the last one has ended",
  "unjudged": "With --strict, something that could not be judged",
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

/** A finding without its place, as a rule returns it. */
export type Fault = Pick<Finding, "rule" | "message" | "size">;

/** Gives a fault its place. */
export function findingOf(
  { rule, message, size }: Fault,
  { label, file, line, language }: Pick<Finding, "label" | "file" | "line" | "language">,
): Finding {
  return { rule, label, file, message, line, language, size };
}

/** Something that could not be judged. It is a note or, with `--strict`, a finding for each label. */
export interface Unjudged extends Pick<Finding, "file" | "line" | "message"> {
  readonly labels?: readonly string[];
}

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

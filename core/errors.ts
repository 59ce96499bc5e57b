/** Where in a user's file something is: a line and column for text, an offset for bytes. */
export interface Place {
  /** The file, as the user would name it. */
  readonly file: string;
  /** Counted from 1. */
  readonly line?: number;
  /** Counted from 1. */
  readonly column?: number;
  /** Bytes from the start of the file. */
  readonly offset?: number;
}

/**
 * A problem with what the user gave us. Its message is complete, and is shown with no stack trace.
 */
export class InputError extends Error {
  /** Always `"InputError"`. */
  override readonly name = "InputError";
  /** What is wrong. */
  readonly problem: string;
  /** What to do about it. The message shows it as a hint. */
  readonly cure?: string;
  /** Where it is wrong. */
  readonly at?: Place;

  /** Joins the place, the problem and the cure into one message. */
  constructor(problem: string, options: { at?: Place; cure?: string; cause?: unknown } = {}) {
    const { at, cure } = options;
    super(
      `${at ? `${describePlace(at)}: ` : ""}${problem}${cure ? `\n  hint: ${cure}` : ""}`,
      options,
    );
    this.problem = problem;
    this.cure = cure;
    this.at = at;
  }
}

/** `intro.replay:7:3`, or `intro.map at byte 512`. */
export function describePlace({ file, line, column, offset }: Place): string {
  if (offset !== undefined) return `${file} at byte ${offset}`;
  return [file, line, column].filter((part) => part !== undefined).join(":");
}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** A character as `U+00E9`, for a message. */
export function describeCodePoint(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** A part of a file's text, from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One line, without its line end. */
export interface Line extends Span {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

/** Splits a text at CRLF, LF or CR. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** The lines of a text, each with its position. */
export function linesOf(whole: string): Line[] {
  let next = 0;
  return splitLines(whole).map((text, index) => {
    const start = next;
    const end = start + text.length;
    next = end + (whole.startsWith("\r\n", end) ? 2 : 1);
    return { text, start, end, number: index + 1 };
  });
}

/** The line end that a text uses first. Both games' own files use CRLF. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\r\n";
}

/** Replaces every line end in a text with this one. */
export function withLineEnd(text: string, lineEnd: string): string {
  return text.replace(/\r\n?|\n/g, lineEnd);
}

// The game's INI files: `Kind Name`, lines of `Key = value`, `End`. `;` starts a comment.
import type { Place } from "../../errors.ts";

export interface IniLine {
  /** The first word, in lower case. */
  readonly key: string;
  /** The rest, without the `=`, which the game does not require. */
  readonly value: string;
  readonly at: Place;
}

/** The lines that are not blank or comments. The files that we read need no more structure than this. */
export function parseIni(text: string, file: string): IniLine[] {
  return text.split(/\r\n?|\n/).flatMap((written, index) => {
    const [, key, value] = /^([^\s=]*)[\s=]*(.*)$/s.exec(written.split(";", 1)[0].trim())!;
    return key ? [{ key: key.toLowerCase(), value, at: { file, line: index + 1 } }] : [];
  });
}

/** The first word of one field of each block of a kind, by the block's name. A later block wins. */
export function fieldByBlock(
  lines: readonly IniLine[],
  kind: string,
  field: string,
): Map<string, string> {
  const [kindKey, fieldKey] = [kind.toLowerCase(), field.toLowerCase()];
  const values = new Map<string, string>();
  let block: string | undefined;
  for (const { key, value } of lines) {
    if (key === kindKey) block = firstWord(value).word;
    else if (key === "end") block = undefined;
    else if (key === fieldKey && block !== undefined) values.set(block, firstWord(value).word);
  }
  return values;
}

/** Splits off a word, or several in quotes. */
export function firstWord(value: string): { word: string; rest: string } {
  const [taken, quoted, bare] = /^"([^"]*)"|^(\S*)/.exec(value)!;
  return { word: quoted ?? bare, rest: value.slice(taken.length).trim() };
}

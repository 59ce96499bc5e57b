// What every format of strings and captions has in common. A file is edited, not regenerated.
import { describeCodePoint, InputError } from "../errors.ts";
import type { Cue } from "./cue.ts";

/** A file's bytes, and the text that they stand for. */
export interface DecodedText {
  /** For messages. */
  readonly file: string;
  readonly bytes: Uint8Array;
  /** Without its byte order mark. */
  readonly text: string;
  /** As `TextDecoder` names it. */
  readonly encoding: string;
}

/** One text that can be translated. */
export interface TextEntry {
  /** Such as `MAP:Intro`, `TRIGSTR_63`, `Human.Mission0.title` or a cue's `00:01:25.160`. */
  readonly label: string;
  /** With its markup, but with no escapes. A line feed breaks the line. */
  readonly text: string;
  /** Where it is written. A binary file has no lines. */
  readonly line?: number;
  /** What the file's own comments say of it. */
  readonly comment?: string;
  /** In a string table, the speech that goes with it. */
  readonly speech?: string;
  /** In a table of many languages, the text of the first language, which is translated from. */
  readonly original?: string;
  /** In captions, its times and its text as shown. */
  readonly cue?: Cue;
}

/** `txt` is Warcraft III's captions, and `multi-language` a `.str` with a line for each language. */
export type TextFormat =
  | "str"
  | "multi-language"
  | "csf"
  | "wts"
  | "campaign-list"
  | "srt"
  | "vtt"
  | "txt";

/** New texts for some of a file's own entries. */
export type NewTexts = ReadonlyMap<TextEntry, string>;

/** A file of strings or captions. */
export interface TextFile {
  /** For messages. */
  readonly file: string;
  readonly format: TextFormat;
  /** The encoding in which it was read. A binary file has none. */
  readonly encoding?: string;
  /** In the file's order, duplicates included. */
  readonly entries: readonly TextEntry[];
  /**
   * The file's bytes with these texts in it, and all else as it was. Throws an InputError that
   * names each entry whose text the format cannot hold.
   */
  replace(texts: NewTexts): Uint8Array;
}

/** Why a format cannot hold a text. */
export interface Refusal {
  /** The end of a sentence that starts with "The text". */
  readonly problem: string;
  readonly cure: string;
}

const MAX_REFUSALS_SHOWN = 10;

/** Throws one error that lists every text that `refuse` rejects. No format can hold U+0000. */
export function checkTexts<Entry extends TextEntry>(
  file: string,
  texts: Iterable<readonly [Entry, string]>,
  refuse: (text: string, entry: Entry) => Refusal | undefined,
): void {
  const refused: (Refusal & { entry: Entry })[] = [];
  for (const [entry, text] of texts) {
    const broken = /[\0\p{Surrogate}]/u.exec(text)?.[0];
    const refusal = broken ? cannotHold(broken, "a text", "Delete it") : refuse(text, entry);
    if (refusal) refused.push({ ...refusal, entry });
  }
  if (refused.length === 0) return;
  const lines = refused.slice(0, MAX_REFUSALS_SHOWN)
    .map(({ entry, problem }) => `${entry.label}: the text ${problem}`);
  if (refused.length > lines.length) lines.push(`and ${refused.length - lines.length} more`);
  throw new InputError(lines.join("\n  "), {
    at: { file, line: refused[0].entry.line },
    cure: [...new Set(refused.map(({ cure }) => cure))].join(". "),
  });
}

/** The refusal of one character. */
export function cannotHold(character: string, holder: string, cure: string): Refusal {
  const code = describeCodePoint(character);
  const problem = `has ${JSON.stringify(character)} (${code}), which ${holder} cannot hold`;
  return { problem, cure };
}

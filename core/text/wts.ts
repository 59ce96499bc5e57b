// war3map.wts and war3campaign.wts: the numbered strings that `TRIGSTR_063` stands for.
import { InputError } from "../errors.ts";
import { type Line, linesOf, type Span, withLineEnd } from "./lines.ts";

/** Texts by their numbers, markup included. */
export type TriggerStrings = ReadonlyMap<number, string>;

/** One string. Its span is the text's own lines or, if it has none, all between the braces. */
export interface WtsString extends Span {
  readonly id: number;
  readonly text: string;
  /** The line of its `STRING`. */
  readonly line: number;
  /** The line on which its text begins. */
  readonly textLine: number;
  /** The comments between its number and its brace, which say where it is used. */
  readonly comment?: string;
  readonly hasOwnLines: boolean;
}

const HEADING = /^\s*STRING\s+(\d+)(\s*\{)?/i;

/** Reads a string file. Of two strings with one number, the first wins. */
export function parseWts(text: string, file: string): TriggerStrings {
  const strings = new Map<number, string>();
  for (const found of findWtsStrings(text, file)) {
    if (!strings.has(found.id)) strings.set(found.id, found.text);
  }
  return strings;
}

/** Every string in the file's order. A brace may have a line of its own or share the text's. */
export function findWtsStrings(whole: string, file: string): WtsString[] {
  const lines = linesOf(whole);
  const strings: WtsString[] = [];
  for (let at = 0; at < lines.length; at++) {
    const digits = HEADING.exec(lines[at].text)?.[1];
    if (digits === undefined) continue;
    const line = at + 1;
    const lacks = (brace: string): never => {
      throw new InputError(`STRING ${digits} lacks its "${brace}"`, {
        at: { file, line },
        cure: 'Put the text between a line that holds only "{" and one that holds only "}"',
      });
    };
    const first = openingLine(lines, at) ?? lacks("{");
    const last = closingLine(lines, first) ?? lacks("}");
    const comment = lines.slice(at + 1, first).map(({ text }) => text.trim().slice(2).trim())
      .filter(Boolean).join("\n") || undefined;

    const open = lines[first].start + lines[first].text.indexOf("{") + 1;
    const close = lines[last].start + lines[last].text.lastIndexOf("}");
    const opensAlone = first < last && whole.slice(open, lines[first].end).trim() === "";
    const closesAlone = whole.slice(lines[last].start, close).trim() === "";
    const from = opensAlone ? lines[first + 1].start : open;
    const to = closesAlone ? lines[last - 1].end : close;
    const text = withLineEnd(whole.slice(from, to), "\n");
    const hasOwnLines = opensAlone && closesAlone && from <= to;
    const [start, end] = hasOwnLines ? [from, to] : [open, close];
    const textLine = first + (opensAlone ? 2 : 1);
    strings.push({ id: Number(digits), text, line, textLine, comment, start, end, hasOwnLines });
    at = last;
  }
  return strings;
}

/** The index of the line with the opening brace, if the line at `at` starts a string. */
function openingLine(lines: readonly Line[], at: number): number | undefined {
  const heading = HEADING.exec(lines[at].text);
  if (!heading) return undefined;
  if (heading[2]) return at;
  do at++; while (at < lines.length && /^\s*(\/\/|$)/.test(lines[at].text));
  return lines[at]?.text.trimStart().startsWith("{") ? at : undefined;
}

/** Before the next string: the first line that is only "}", or else the first that holds one. */
function closingLine(lines: readonly Line[], first: number): number | undefined {
  let shared: number | undefined;
  for (let at = first; at < lines.length; at++) {
    const { text } = lines[at];
    if (at > first && openingLine(lines, at) !== undefined) break;
    if (text.trim() === "}") return at;
    if (text.includes("}")) shared ??= at;
  }
  return shared;
}

/** The label of a string, as translators see it. */
export function wtsLabel(id: number): string {
  return `TRIGSTR_${id}`;
}

/** The number that a text such as `TRIGSTR_063` stands for; `undefined` for any other text. */
export function stringId(text: string): number | undefined {
  const digits = /^TRIGSTR_(\d+)/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The `TRIGSTR_` reference with which a text starts, if it has one. */
export function referenceIn(text: string): string | undefined {
  return /^TRIGSTR_\d+/.exec(text)?.[0];
}

/** A text as it reads on screen, with its reference looked up. One that is missing stays. */
export function shownText(text: string, lookUp: (id: number) => string | undefined): string {
  return plainText(lookUp(stringId(text) ?? NaN) ?? text);
}

/** A text as it is displayed: colour codes are removed, `|n` is a line break and `||` is a bar. */
export function plainText(text: string): string {
  return text.replace(
    /\|(?:c[\da-f]{8}|r|(n)|(\|))/gi,
    (_code, lineBreak, bar) => lineBreak ? "\n" : bar ?? "",
  );
}

// war3map.wts and war3campaign.wts: the numbered strings that `TRIGSTR_063` stands for.
import { InputError } from "../errors.ts";

/** Texts by their numbers, markup included. */
export type TriggerStrings = ReadonlyMap<number, string>;

/** Reads a string file. Of two strings with one number, the first wins. */
export function parseWts(text: string, file: string): TriggerStrings {
  const strings = new Map<number, string>();
  const lines = text.split(/\r\n?|\n/);
  for (let at = 0; at < lines.length; at++) {
    const id = /^STRING\s+(\d+)/i.exec(lines[at].trim())?.[1];
    if (id === undefined) continue;
    const place = { file, line: at + 1 };
    const fault = (brace: string) =>
      new InputError(`STRING ${id} lacks its "${brace}"`, {
        at: place,
        cure: 'Put the text between a line that holds only "{" and one that holds only "}"',
      });

    do at++; while (at < lines.length && /^(\/\/|$)/.test(lines[at].trim()));
    if (lines[at]?.trim() !== "{") throw fault("{");
    const first = ++at;
    while (at < lines.length && lines[at].trim() !== "}") at++;
    if (at === lines.length) throw fault("}");
    if (!strings.has(Number(id))) strings.set(Number(id), lines.slice(first, at).join("\n"));
  }
  return strings;
}

/** The number that a text such as `TRIGSTR_063` stands for; `undefined` for any other text. */
export function stringId(text: string): number | undefined {
  const digits = /^TRIGSTR_(\d+)/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A text as it reads on screen: colour codes go, `|n` is a line break and `||` is a bar. */
export function plainText(text: string): string {
  return text.replace(
    /\|(?:c[\da-f]{8}|r|(n)|(\|))/gi,
    (_code, lineBreak, bar) => lineBreak ? "\n" : bar ?? "",
  );
}

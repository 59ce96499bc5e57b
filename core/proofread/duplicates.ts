import type { Finding } from "./finding.ts";
import type { Strings } from "./report.ts";
import { excerpt } from "./wording.ts";

const EFFECTS = { first: "and only that one shows", either: "and the game may show either" };

/** One finding for each definition after a label's first. `shows` is the one that the game takes. */
export function duplicatesIn(
  { file, entries }: Strings,
  shows: keyof typeof EFFECTS,
  language?: string,
): Finding[] {
  const firsts = new Map<string, Strings["entries"][number]>();
  return entries.flatMap((entry): Finding[] => {
    const { label, text, line } = entry;
    const first = firsts.getOrInsert(label.toLowerCase(), entry);
    if (first === entry) return [];
    const where = first.line === undefined ? "" : ` on line ${first.line}`;
    const effect = text === first.text
      ? "with the same text"
      : `as ${excerpt(first.text)}, ${EFFECTS[shows]}`;
    const message = `It is already defined${where}, ${effect}. Remove or rename one`;
    return [{ rule: "duplicate-label", label, file, message, line, language }];
  });
}

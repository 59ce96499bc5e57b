// Compares a translation with its source: one table with another, or the rows of a `.po` or `.xlsx`.
import type { TextEntry, TextFormat } from "../text/text_file.ts";
import {
  hasText,
  labelKey,
  matchRows,
  type NamedTranslation,
  type Row,
  usableRows,
} from "../translation/rows.ts";
import type { Fault, Finding } from "./finding.ts";
import { brokenCodeFaults, codeFaults, hotkeyFaults, placeholderFaults } from "./marks.ts";
import type { Strings } from "./report.ts";
import type { PlacedEntry } from "./user_entries.ts";
import { excerpt } from "./wording.ts";

/** Which marks a text can hold: `%d` and `&`, or `|c` and references, or none. */
export type Marks = "placeholders" | "codes" | "none";

/** Names and short calls often stay the same in another language. A sentence does not. */
const SENTENCE = /(?:(?<![^ ])\p{Ll}{2,}[,.!?]?(?: |$).*?){3}/su;
const SENTENCE_CHARACTERS = 200;

export function marksOf(format: TextFormat): Marks {
  if (format === "wts" || format === "campaign-list") return "codes";
  return ["str", "multi-language", "csf"].includes(format) ? "placeholders" : "none";
}

/** A row does not say which format it came from, but each format has its own kind of label. */
function marksOfLabel(label: string): Marks {
  if (/^\d+:\d\d:\d\d/.test(label)) return "none";
  return /trigstr_\d+$/i.test(label) || /^[^:]+\.[^:]+$/.test(label) ? "codes" : "placeholders";
}

/** What is wrong with one text, given the one that it translates. */
export function* translationFaults(source: string, text: string, marks: Marks): Generator<Fault> {
  if (source === text) {
    if (!SENTENCE.test(text.slice(0, SENTENCE_CHARACTERS))) return;
    const message = `It is the same as the source, ${excerpt(source)}. Translate it`;
    yield { rule: "untranslated", message };
  } else if (marks === "codes") yield* codeFaults(source, text);
  else if (marks === "placeholders") {
    if (source.includes("%") || text.includes("%")) yield* placeholderFaults(source, text);
    if (source.includes("&")) yield* hotkeyFaults(source, text);
  }
}

/** Compares a file's entries with those of its source, label by label. */
export function compareStrings(
  { file, format, entries }: Strings,
  originals: readonly TextEntry[],
  language?: string,
): Finding[] {
  const marks = marksOf(format);
  const [own, wanted] = [firstOfEachLabel(entries), firstOfEachLabel(originals)];
  const findings: Finding[] = [];
  const add = (label: string, entry: Partial<PlacedEntry> = {}, { rule, message }: Fault) =>
    findings.push({ rule, label, file: entry.file ?? file, message, line: entry.line, language });

  // A cue's label is its time, which a translator may change.
  const hasFixedLabels = marks !== "none";
  for (const [key, original] of wanted) {
    const entry = own.get(key);
    if (!hasText(original.text)) continue;
    if (entry && entry.text !== "") {
      for (const fault of translationFaults(original.text, entry.text, marks)) {
        add(entry.label, entry, fault);
      }
    } else if (hasFixedLabels) {
      const message = `${entry ? "Its text is empty" : "It is absent"}, and the original is ` +
        `${excerpt(original.text)}. Translate it`;
      add(original.label, entry, { rule: "missing-label", message });
    }
  }
  for (const [key, entry] of hasFixedLabels ? own : []) {
    if (!wanted.has(key) && hasText(entry.text)) add(entry.label, entry, GONE);
  }
  return findings;
}

const GONE: Fault = {
  rule: "stale-label",
  message:
    "The source has no such label, so this text is not used. Correct the label, or remove it",
};
const CHANGED: Fault = {
  rule: "stale-label",
  message: "The source has changed since this was translated, so the translation is not used. " +
    "Run strings onto this file, and review the entry",
};
const IN_REVIEW: Fault = {
  rule: "stale-label",
  message: "It is marked for review, so the translation is not used. Check it, and remove the mark",
};

/** Checks each row of a translator's file against the source text that the row holds. */
export function checkRows(translation: NamedTranslation): Finding[] {
  return translation.rows.flatMap((row) => {
    if (row.obsolete) return [];
    const { label, source, translation: text } = row;
    if (!hasText(text)) {
      return hasText(source) ? [at(translation, label, untranslated(source))] : [];
    }
    if (row.review) return [at(translation, label, IN_REVIEW)];
    const faults = source === "" ? [] : [...translationFaults(source, text, marksOfLabel(label))];
    return faults.map((fault) => at(translation, label, fault));
  });
}

/** The broken codes in a translator's file. They need no source to be seen. */
export function brokenRows(translation: NamedTranslation): Finding[] {
  return usableRows(translation.rows).flatMap(({ label, translation: text }) =>
    marksOfLabel(label) === "codes"
      ? Array.from(brokenCodeFaults(text), (fault) => at(translation, label, fault))
      : []
  );
}

/** Checks a translator's file against the entries that `translate` would give its texts to. */
export function checkRowsAgainst(
  translation: NamedTranslation,
  entries: readonly TextEntry[],
): Finding[] {
  const { texts } = matchRows(entries, translation.rows);
  let rows: Map<string, Row[]> | undefined;
  const faultOfUnused = ({ label, text }: TextEntry): Fault => {
    rows ??= Map.groupBy(translation.rows, (row) => row.obsolete ? "" : labelKey(row.label));
    const row = rows.get(labelKey(label))?.find((each) => hasText(each.translation));
    return !row ? untranslated(text) : row.review ? IN_REVIEW : CHANGED;
  };
  return [...firstOfEachLabel(entries).values()].flatMap((entry) => {
    const { label, original = entry.text } = entry;
    const text = texts.get(entry);
    const faults = text !== undefined
      ? [...translationFaults(original, text, marksOfLabel(label))]
      : hasText(entry.text)
      ? [faultOfUnused(entry)]
      : [];
    return faults.map((fault) => at(translation, label, fault));
  });
}

/** The finding for a row whose label is not in the source. */
export function goneLabel(translation: NamedTranslation, label: string): Finding {
  return at(translation, label, GONE);
}

function untranslated(source: string): Fault {
  return { rule: "untranslated", message: `${excerpt(source)} has no translation` };
}

function at({ file, lineOf }: NamedTranslation, label: string, { rule, message }: Fault): Finding {
  return { rule, label, file, message, line: lineOf?.(label) };
}

function firstOfEachLabel(entries: readonly TextEntry[]): Map<string, TextEntry> {
  const firsts = new Map<string, TextEntry>();
  for (const entry of entries) firsts.getOrInsert(labelKey(entry.label), entry);
  return firsts;
}

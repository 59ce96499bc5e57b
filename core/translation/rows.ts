// The rows of a translator's file, PO or XLSX, and how they are matched to a source's entries.
import type { NewTexts, TextEntry } from "../text/text_file.ts";

/** One text and its translation. */
export interface Row {
  readonly label: string;
  /** The text that was translated. Empty if the file does not say. */
  readonly source: string;
  /** Empty until it is translated. */
  readonly translation: string;
  /** Marked for review, and so not used. */
  readonly review?: boolean;
  /** The source that the translation was made for, if that has changed since. */
  readonly earlierSource?: string;
  /** Its label is no longer in the source. The row is kept, but not used. */
  readonly obsolete?: boolean;
  /** Our notes for the translator. Each merge replaces them. */
  readonly notes?: readonly string[];
  /** The translator's own notes. */
  readonly remarks?: string;
  /** Other data of the file's format: PO's flags, or the cells of added columns. */
  readonly extra?: Readonly<Record<string, string>>;
}

/** A translator's file, read. */
export interface TranslationFile {
  readonly rows: readonly Row[];
  /** The line on which a label's entry starts, or its row in a sheet. */
  lineOf?(label: string): number | undefined;
  /** The bytes of the file with these rows. Everything else, such as a header, is kept. */
  rewrite(rows: readonly Row[]): Uint8Array | Promise<Uint8Array>;
}

/** A translator's rows, and the file that they came from. */
export type NamedTranslation = Pick<TranslationFile, "rows" | "lineOf"> & { readonly file: string };

/** The result of matching a file's rows to a source's entries. */
export interface Tally {
  /** Entries that have a translation. */
  readonly translated: number;
  /** Entries that have none. */
  readonly untranslated: number;
  /** Entries whose translation is marked for review, or was made for another text. */
  readonly review: number;
  /** The labels of translations for which the source has no entry. */
  readonly unknown: readonly string[];
}

/** A key for comparing labels: `TRIGSTR_007` equals `trigstr_7`. */
export function labelKey(label: string): string {
  return label.trim().normalize().toLowerCase().replace(/(?<=^|trigstr_)0+(?=\d+$)/, "");
}

/**
 * A key for comparing texts. It ignores what editors change: blanks, and how a number is written.
 */
export function sourceKey(text: string): string {
  const tidy = text.normalize().replace(/\s+/g, " ").trim();
  return /^[-+]?\d{1,15}(\.\d+)?$/.test(tidy) ? String(Number(tidy)) : tidy;
}

export function hasText(text: string): boolean {
  return /\S/.test(text);
}

/** Among the rows of one label, the one for this text. A label that is defined twice has two. */
export function rowFor(text: string, rows: readonly Row[] = []): Row | undefined {
  return rows.find(({ source }) => source === text) ??
    rows.find(({ source }) => source === "" || sourceKey(source) === sourceKey(text));
}

/** The rows that have a translation and are not obsolete. */
export function translatedRows(rows: readonly Row[]): Row[] {
  return rows.filter((row) => hasText(row.translation) && !row.obsolete);
}

/** The translations that are shown and written: not those marked for review or kept aside. */
export function usableRows(rows: readonly Row[]): Row[] {
  return translatedRows(rows).filter(({ review }) => !review);
}

/** Gives each entry its translation, unless that is marked for review or is of another text. */
export function matchRows(
  entries: readonly TextEntry[],
  rows: readonly Row[],
): { texts: NewTexts; tally: Tally } {
  const byLabel = Map.groupBy(translatedRows(rows), ({ label }) => labelKey(label));
  const unmatched = new Set(byLabel.keys());
  const texts = new Map<TextEntry, string>();
  /** For each entry that found no row, the rows of its label. */
  const missed: Row[][] = [];
  const used = new Set<Row>();
  let [untranslated, review] = [0, 0];
  for (const entry of entries) {
    const key = labelKey(entry.label);
    const own = byLabel.get(key) ?? [];
    unmatched.delete(key);
    const row = rowFor(entry.text, own) ?? rowFor(entry.original ?? entry.text, own) ??
      own.find(({ translation }) => translation === entry.text);
    if (row) {
      used.add(row);
      if (row.review) review++;
      else texts.set(entry, row.translation);
    } else if (hasText(entry.text)) missed.push(own);
  }
  for (const own of missed) {
    if (own.every((row) => used.has(row))) untranslated++;
    else review++;
  }
  const unknown = Array.from(unmatched, (key) => byLabel.get(key)![0].label);
  return { texts, tally: { translated: texts.size, untranslated, review, unknown } };
}

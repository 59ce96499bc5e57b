// The texts of `--strings`, which are shown in place of a game's own.
import type { Place } from "../errors.ts";
import { pathKey } from "../paths.ts";
import type { DecodedText, TextFile } from "../text/text_file.ts";
import { labelKey, type NamedTranslation, type Row, rowFor } from "./rows.ts";

/** The text that a label has now, and the file that it is in. */
interface Present {
  readonly text: string;
  readonly file: string;
}

export interface UserStrings {
  /** Looks up a label. Given the text that it has now, only a translation of that text is found. */
  (label: string, present?: Present): string | undefined;
  /** Where the user wrote the text that is found. */
  placeOf?(label: string, present?: Present): Place | undefined;
}

/** Between the name of a campaign's map and the label of one of its strings. */
export const PART_SEPARATOR = "|";

/** The name of a label's map with the separator after it, or nothing if it is of no campaign. */
export function partOf({ label }: { readonly label: string }): string {
  return label.slice(0, label.lastIndexOf(PART_SEPARATOR) + 1);
}

export function userStringsOf(
  rows: readonly Row[],
  from?: Pick<NamedTranslation, "file" | "lineOf">,
): UserStrings {
  const mapOf = ({ label }: Row) => label.slice(0, Math.max(0, label.lastIndexOf(PART_SEPARATOR)));
  const keyOf = (label: string) => labelKey(label.slice(label.lastIndexOf(PART_SEPARATOR) + 1));
  const byLabel = Map.groupBy(rows, ({ label }) => keyOf(label));
  function find(label: string, present?: Present): Row | undefined {
    const own = byLabel.get(keyOf(label)) ?? [];
    if (!present) return own.find((row) => labelKey(row.label) === labelKey(label));
    const ofThisMap = own.filter((row) => mapOf(row) && isInMap(present.file, mapOf(row)));
    const ofAnyMap = own.filter((row) => !mapOf(row));
    return rowFor(present.text, ofThisMap) ?? rowFor(present.text, ofAnyMap);
  }
  const strings: UserStrings = (label, present) => find(label, present)?.translation;
  strings.placeOf = (label, present) => {
    const row = find(label, present);
    return row && from && { file: from.file, line: from.lineOf?.(row.label) };
  };
  return strings;
}

/** Whether a file such as `a.w3n:One.w3x:war3map.wts` has this map's whole name in its path. */
function isInMap(file: string, map: string): boolean {
  const delimited = (path: string) => `\\${pathKey(path.replaceAll(":", "\\"))}\\`;
  return delimited(file).includes(delimited(map));
}

/** A file's text as it would be with the user's strings in it. */
export function withUserStrings(
  { file, text }: Pick<DecodedText, "file" | "text">,
  open: (source: DecodedText) => TextFile,
  strings: UserStrings,
): string {
  const { entries, replace } = open({
    file,
    text,
    bytes: new TextEncoder().encode(text),
    encoding: "utf-8",
  });
  const texts = entries.map((entry) =>
    [entry, strings(entry.label, { text: entry.text, file }) ?? entry.text] as const
  );
  return new TextDecoder().decode(replace(new Map(texts)));
}

// A file's entries as they are with `--strings`, each with the place where its words can be mended.
import type { TextEntry } from "../text/text_file.ts";
import type { NamedTranslation } from "../translation/rows.ts";
import { PART_SEPARATOR, type UserStrings } from "../translation/user_strings.ts";
import type { Strings } from "./report.ts";

export interface PlacedEntry extends TextEntry {
  readonly file: string;
}

/** The file of `--strings`. */
export interface UserFile extends Pick<NamedTranslation, "file" | "lineOf"> {
  readonly strings: UserStrings;
}

/** `part` is the name of a campaign's map, which starts its labels in a translator's file. */
export function placedEntries(
  { file, entries }: Strings,
  user?: UserFile,
  part?: string,
): PlacedEntry[] {
  return entries.map((entry) => {
    const text = user?.strings(entry.label, { text: entry.text, file });
    if (!user || text === undefined) return { ...entry, file };
    const line = user.lineOf?.(part ? part + PART_SEPARATOR + entry.label : entry.label);
    return { ...entry, text, file: user.file, line };
  });
}

import { extensionOf } from "../../core/paths.ts";
import { mergeRows } from "../../core/translation/merge.ts";
import { rowsOf, withUnplayed } from "../../core/translation/notes.ts";
import { translatedRows } from "../../core/translation/rows.ts";
import { statOf } from "../files/disk.ts";
import { separateRun } from "../files/inputs.ts";
import { checkOutput, keepEarlier, writeOutput } from "../files/output.ts";
import type { TextOptions } from "../files/text.ts";
import {
  isTranslationFile,
  newTranslationFile,
  readTranslationFile,
} from "../files/translation_files.ts";
import { convert } from "./convert.ts";
import { expectEntries, openTextSource } from "../translation/source.ts";

/** Where `strings` writes, and how it reads its source. */
export interface StringsOptions extends TextOptions {
  /** The file to write, in the format of its extension. A `.po` or `.xlsx` that exists is merged. */
  readonly out: string;
  /** Writes a string table whose texts are all empty. */
  readonly labelsOnly?: boolean;
  /** The game's folder, for a map that shows texts of the game's own table. */
  readonly data?: string;
  /** A folder with `common.j` and `Blizzard.j`, with which a Warcraft III map can be played. */
  readonly scripts?: string;
}

/** What the written file holds. */
export interface StringsResult {
  /** The source's entries. */
  readonly entries: number;
  /** Those of them that have a translation. */
  readonly translated: number;
  /** Those of them whose translation is marked for review. */
  readonly review: number;
  /** The rows that are marked obsolete, because their labels are no longer in the source. */
  readonly obsolete: number;
  /** The texts that are written directly in a map's script, and so cannot be translated. */
  readonly inScript: readonly string[];
}

export async function strings(given: string, options: StringsOptions): Promise<StringsResult> {
  const { out } = options;
  const source = await openTextSource(given, options);
  expectEntries(source, given);
  if (!isTranslationFile(out) || options.labelsOnly) {
    const { bytes, kind } = convert(source.file, out, options);
    await writeOutput(out, bytes, { kind });
    const entries = source.file!.entries.length;
    return { entries, translated: 0, review: 0, obsolete: 0, inScript: [] };
  }

  checkOutput(out);
  const { uses = [], inScript = [] } = await source.readScripts?.() ?? {};
  // Read as a separate run. Otherwise the file would be an input, which may not be replaced.
  const earlier = (await statOf(out))?.size
    ? await separateRun(() => readTranslationFile(out, options))
    : undefined;
  const played = source.map === undefined
    ? []
    : await (await import("./cutscene_uses.ts")).cutsceneUses(source.map, options);
  const fresh = rowsOf(source.entries, withUnplayed(played, uses));
  const rows = earlier ? mergeRows(fresh, earlier.rows) : fresh;
  const bytes = await (earlier?.rewrite(rows) ?? newTranslationFile(out, rows));
  if (earlier && extensionOf(out) === ".xlsx") {
    const kept = await keepEarlier(out);
    options.warn?.(
      `A merge drops colours and formulas, so the earlier workbook is kept as ${kept}`,
    );
  }
  await writeOutput(out, bytes, { durable: earlier !== undefined });
  const done = translatedRows(rows);
  const review = done.filter((row) => row.review).length;
  const obsolete = rows.length - fresh.length;
  return { entries: fresh.length, translated: done.length - review, review, obsolete, inScript };
}

import { InputError } from "../../core/errors.ts";
import type { TextEntry } from "../../core/text/text_file.ts";
import { matchRows, type NamedTranslation, type Tally } from "../../core/translation/rows.ts";
import { checkOutput, writeOutput } from "../files/output.ts";
import type { TextOptions } from "../files/text.ts";
import { readTranslationFile } from "../files/translation_files.ts";
import { expectEntries, openTextSource } from "./source.ts";

/** What `translate` reads and writes. */
export interface TranslateOptions extends TextOptions {
  /** The path of the `.po` or `.xlsx` that has the translations. */
  readonly with: string;
  /** Where the copy goes. */
  readonly out: string;
  /** The game's folder, whose table is copied when a map's labels go into a `.csf`. */
  readonly data?: string;
}

/** What went into the copy. */
export interface CopyResult extends Tally {
  /** The texts that are written directly in a map's script, and so cannot be translated. */
  readonly inScript: readonly string[];
  /** The files that were written. */
  readonly files: readonly string[];
}

/** Also returns what it read, which proofreading needs too. */
export async function writeTranslation(
  given: string,
  options: TranslateOptions,
): Promise<{ result: CopyResult; translation: NamedTranslation; entries: readonly TextEntry[] }> {
  const source = await openTextSource(given, { ...options, addsLanguage: true });
  expectEntries(source, given);
  const translation = { ...await readTranslationFile(options.with, options), file: options.with };
  const { rows } = translation;
  if (rows.length === 0) {
    throw new InputError("It has no entries", {
      at: { file: options.with },
      cure: "Check that it is the file you meant, and that it was saved whole",
    });
  }
  const { texts, tally } = matchRows(source.entries, rows);
  if (tally.translated === 0 && tally.review + tally.unknown.length > 0) {
    throw new InputError("None of its translations can be used, so the copy would have none", {
      at: { file: options.with },
      cure: "Check that it was made from this source. If so, run strings again with it as --out, " +
        "and review the entries that are marked",
    });
  }
  const { inScript = [] } = await source.readScripts?.() ?? {};
  const files = await source.copy(texts, options.out);
  // All paths are checked first, so that a refusal does not leave a partial copy.
  for (const { path, kind } of files) checkOutput(path, kind);
  for (const { path, bytes, kind } of files) await writeOutput(path, bytes, { kind });
  const result = { ...tally, inScript, files: files.map(({ path }) => path) };
  return { result, translation, entries: source.entries };
}

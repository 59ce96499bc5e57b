// Checks one file after another: by the rules of its game or its format, and against its source.
import { resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { brokenRows, checkRows } from "../../core/proofread/translation.ts";
import { type FileReport, findingsOf, reportOf } from "../../core/proofread/report.ts";
import type { UserFile } from "../../core/proofread/user_entries.ts";
import type { TextEntry } from "../../core/text/text_file.ts";
import { type NamedTranslation, usableRows } from "../../core/translation/rows.ts";
import { userStringsOf } from "../../core/translation/user_strings.ts";
import {
  isTranslationFile,
  readTranslationFile,
  readUserStrings,
} from "../files/translation_files.ts";
import type { CheckOptions, GameAdapter } from "../games/adapter.ts";
import { MENU, openTextSource } from "../translation/source.ts";
import { RowComparer, SourceComparer } from "./comparers.ts";
import type { ProofreadOptions } from "./options.ts";
import type { Subject } from "./subjects.ts";

/** What a caller has read already, so that a large file is not read twice. */
export interface AlreadyRead {
  /** The file of `strings`. */
  readonly translation?: NamedTranslation;
  /** The entries of the one path that is checked. */
  readonly entries?: readonly TextEntry[];
}

export interface Checker {
  check(subject: Subject): Promise<FileReport>;
  /** What can be said only after the last file. `isWhole` says that every file could be read. */
  finish(isWhole: boolean): FileReport[];
}

export async function openChecker(
  subjects: readonly Subject[],
  given: ProofreadOptions & CheckOptions,
  alreadyRead: AlreadyRead,
): Promise<Checker> {
  const { strings, against } = given;
  const read = async (file: string) => ({ ...await readTranslationFile(file, given), file });
  const translation = alreadyRead.translation ??
    (strings !== undefined && isTranslationFile(strings) ? await read(strings) : undefined);
  let userFile: Promise<UserFile> | undefined;
  const readUserFile = async (file: string): Promise<UserFile> =>
    translation
      ? { ...translation, strings: userStringsOf(usableRows(translation.rows)) }
      : { file, strings: await readUserStrings(file, given) };
  const options: CheckOptions = {
    ...given,
    translation,
    userFile: strings === undefined ? undefined : () => userFile ??= readUserFile(strings),
  };
  // The source is in another language than the one that is checked.
  const originals = against === undefined
    ? undefined
    : (await openTextSource(against, { ...given, language: undefined })).entries;
  const sources = new SourceComparer(originals, given);
  const rows = translation && new RowComparer(translation);
  const games = new Map<GameAdapter, (path: string) => Promise<FileReport>>();
  for (const { adapter } of subjects) {
    if (adapter && !games.has(adapter)) games.set(adapter, await adapter.openProofreader(options));
  }

  async function checkTranslation(file: string): Promise<FileReport> {
    // A folder may hold the file of `--strings`, which is checked with its source.
    if (strings !== undefined && resolve(file) === resolve(strings)) {
      return { file, findings: [], notes: [], languages: [] };
    }
    const own = await read(file);
    if (own.rows.length === 0) return emptyReport(file);
    const message = "could not judge whether its texts fit. Proofread their source, with this " +
      "file as --strings";
    const findings = [...brokenRows(own), ...originals ? sources.compareRows(own) : checkRows(own)];
    return { ...reportOf(file, findings), unjudged: [{ file, message }] };
  }

  async function checkMenu(): Promise<FileReport> {
    const message = "could not judge whether its texts fit. Look at them with render-menu";
    const report = { ...reportOf(MENU), unjudged: [{ file: MENU, message }] };
    if (rows) return rows.compare(report, (await openTextSource(MENU, {})).entries);
    throw new InputError("Only a translation of the menu can be checked", {
      cure: "Give its .po or .xlsx as --strings",
    });
  }

  return {
    async check({ kind, adapter, path }) {
      if (kind === "translation") return await checkTranslation(path);
      if (kind === "menu") return await checkMenu();
      const own = adapter
        ? await games.get(adapter)!(path)
        : await (await import("./captions.ts")).checkCaptionsFile(path, options);
      const report = sources.compare(own, kind === "maps");
      const hasNoText = own.languages.every(({ strings }) => strings?.entries.length === 0);
      if (kind !== "maps" && hasNoText && !translation && findingsOf(report).length === 0) {
        return emptyReport(path);
      }
      if (!rows || (adapter && !adapter.texts)) return report;
      const entries = alreadyRead.entries ??
        (await openTextSource(path, { ...given, addsLanguage: true, warn: undefined })).entries;
      return rows.compare(report, entries);
    },
    finish(isWhole) {
      if (isWhole) sources.expectUse();
      return rows && isWhole ? [rows.unusedRows()] : [];
    },
  };
}

/** An export that failed leaves such a file, which would look like one with no fault. */
function emptyReport(file: string): FileReport {
  const message = "could not judge it, since it has no texts. Check that it was saved whole";
  return { file, findings: [], notes: [], unjudged: [{ file, message }], languages: [] };
}

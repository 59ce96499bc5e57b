// A translator's file, and the file of `--strings`. Each format's library is loaded only for it.
import { InputError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import { tidyBlanks } from "../../core/text/table.ts";
import {
  type Row,
  translatedRows,
  type TranslationFile,
  usableRows,
} from "../../core/translation/rows.ts";
import { type UserStrings, userStringsOf } from "../../core/translation/user_strings.ts";
import { diskFile } from "./disk.ts";
import { readBytes } from "./source.ts";
import type { TextOptions } from "./text.ts";

const LIMIT_MIB = 256;

export function isTranslationFile(path: string): boolean {
  return [".po", ".xlsx"].includes(extensionOf(path));
}

/** Reads a `.po` or an `.xlsx`. */
export async function readTranslationFile(
  path: string,
  options: TextOptions = {},
): Promise<TranslationFile> {
  if (!isTranslationFile(path)) {
    throw new InputError("It is not a file of translations", {
      at: { file: path },
      cure: "Give a .po or an .xlsx, as the strings subcommand writes them",
    });
  }
  const bytes = await readBytes(await diskFile(path), LIMIT_MIB);
  const file = extensionOf(path) === ".po"
    ? await (await import("./po.ts")).readPo(bytes, path, options)
    : await (await import("./xlsx.ts")).readXlsx(bytes, path);
  refuseConflicts(file.rows, path);
  return file;
}

/** The bytes of a new file, in the format of the path's extension. */
export async function newTranslationFile(path: string, rows: readonly Row[]): Promise<Uint8Array> {
  return extensionOf(path) === ".po"
    ? (await import("./po.ts")).writePo(rows)
    : await (await import("./xlsx.ts")).writeXlsx(rows, path);
}

function refuseConflicts(rows: readonly Row[], file: string): void {
  for (const [label, alike] of Map.groupBy(translatedRows(rows), ({ label }) => label)) {
    if (!label || alike.length === 1) continue;
    const first = new Map<string, string>();
    const agrees = ({ source, translation }: Row) =>
      first.getOrInsert(source, translation) === translation;
    if (alike.every(agrees)) continue;
    throw new InputError(`${label} has two rows with different translations`, {
      at: { file },
      cure: "Delete one of them",
    });
  }
}

/** Reads the file of `--strings`: translations, or any file of strings. */
export async function readUserStrings(path: string, options: TextOptions): Promise<UserStrings> {
  if (isTranslationFile(path)) {
    const { rows, lineOf } = await readTranslationFile(path, options);
    return userStringsOf(usableRows(rows), { file: path, lineOf });
  }
  const { readTextFile } = await import("./text_files.ts");
  const { entries, format } = await readTextFile(await diskFile(path), options);
  const shown = format === "wts" ? (text: string) => text : tidyBlanks;
  const rows = entries.map(({ label, text }) => ({ label, source: "", translation: shown(text) }));
  const lineOf = (label: string) => entries.find((entry) => entry.label === label)?.line;
  return userStringsOf(rows, { file: path, lineOf });
}

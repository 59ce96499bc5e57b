import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { SavedTable } from "../../../core/games/generals/proofread/indexed_table.ts";
import { isCsf, parseCsf } from "../../../core/text/csf.ts";
import { parseStr } from "../../../core/text/str.ts";
import { tidyBlanks } from "../../../core/text/table.ts";
import { extensionOf } from "../../../core/paths.ts";
import { type NamedTranslation, usableRows } from "../../../core/translation/rows.ts";
import { type GameFile, readBytes } from "../../files/source.ts";
import { decodeText, type TextOptions } from "../../files/text.ts";
import { isTranslationFile, readTranslationFile } from "../../files/translation_files.ts";

export interface TableOnDisk extends SavedTable {
  /** Its path, if it is not in an archive. */
  readonly diskPath?: string;
}

/** Reads a table of any form, or translations as one. The mistakes in a text form are returned, not thrown. */
export async function readTable(file: GameFile, options: TextOptions = {}): Promise<TableOnDisk> {
  const { diskPath } = file;
  const bytes = await readBytes(file);
  if (diskPath && isTranslationFile(diskPath)) {
    const translation = await readTranslationFile(diskPath, options);
    return { ...tableOfTranslation({ ...translation, file: file.name }), bytes, diskPath };
  }
  if (isCsf(bytes) || extensionOf(file.name) === ".csf") {
    return { ...parseCsf(bytes, file.name), bytes, diskPath, bom: false };
  }
  const { text, encoding } = await decodeText(bytes, file.name, options);
  const bom = getBOMEncoding(bytes) !== null;
  return { ...parseStr(text, file.name), bytes, diskPath, encoding, bom };
}

/** Like a compiled table, it has no encoding that the game could misread. */
export function tableOfTranslation({ file, rows, lineOf }: NamedTranslation): TableOnDisk {
  const entries = usableRows(rows).map(({ label, translation }) => ({
    label,
    text: tidyBlanks(translation),
    line: lineOf?.(label),
  }));
  const bytes = new Uint8Array();
  return { file, format: "csf", translations: [{ entries }], faults: [], bytes, bom: false };
}

import { latin1 } from "../../../core/bytes.ts";
import { describePlace, InputError } from "../../../core/errors.ts";
import { isCsf, parseCsf } from "../../../core/text/csf.ts";
import { parseStr } from "../../../core/text/str.ts";
import { stringsOf, type Table } from "../../../core/text/table.ts";
import { extensionOf } from "../../../core/paths.ts";
import type { StringTable } from "../../../core/text/string_table.ts";
import { type GameFile, readBytes } from "../../files/source.ts";
import { decodeText, type TextOptions } from "../../files/text.ts";

const MAX_FAULTS_TOLD = 5;

/** A table, and how its file was saved. */
export interface TableOnDisk extends Table {
  readonly bytes: Uint8Array;
  /** Where it lies, if it is loose. */
  readonly diskPath?: string;
  /** The encoding that a text form was read in. The game reads any as Latin-1. */
  readonly encoding?: string;
  /** Whether it starts with a byte order mark, which the game takes as part of the first line. */
  readonly bom: boolean;
}

/** Reads a table of any form. The slips in a text form are returned, not thrown. */
export async function readTable(file: GameFile, options: TextOptions = {}): Promise<TableOnDisk> {
  const { diskPath } = file;
  const bytes = await readBytes(file);
  if (isCsf(bytes) || extensionOf(file.name) === ".csf") {
    return { ...parseCsf(bytes, file.name), bytes, diskPath, bom: false };
  }
  const { text, encoding } = await decodeText(bytes, file.name, options);
  if (text.includes("\0")) {
    throw new InputError("It holds a zero byte, so it is not a string table", {
      at: { file: file.name, offset: bytes.indexOf(0) },
      cure: "Give a .str or .csf. For UTF-16 text, add --encoding utf-16le",
    });
  }
  const bom = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(latin1(bytes.subarray(0, 3)));
  return { ...parseStr(text, file.name), bytes, diskPath, encoding, bom };
}

/** Reads a table in order to show its texts. */
export async function readStringTable(
  file: GameFile,
  options: TextOptions & { readonly language?: string } = {},
): Promise<StringTable> {
  const table = await readTable(file, options);
  reportSlips(table, options);
  return stringsOf(table, options.language);
}

/** Warns of the slips that the game lives with, and refuses the one it does not. */
export function reportSlips({ file, faults }: Table, { warn }: TextOptions): void {
  const fatal = faults.find(({ kind }) => kind === "unclosed-quote");
  if (fatal) {
    throw new InputError(`${fatal.label}: ${fatal.message}`, {
      at: { file, line: fatal.line },
      cure: 'End the text with "',
    });
  }
  for (const { line, label, message } of faults.slice(0, MAX_FAULTS_TOLD)) {
    warn?.(`${describePlace({ file, line })}: ${label}: ${message}`);
  }
  const untold = faults.length - MAX_FAULTS_TOLD;
  if (untold > 0) warn?.(`${file}: ${untold} more slips; proofread lists them all`);
}

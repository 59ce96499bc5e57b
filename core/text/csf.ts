import { ByteReader, latin1 } from "../bytes.ts";
import type { Span } from "./lines.ts";
import { type Table, tidyBlanks } from "./table.ts";

const NEWEST_VERSION = 3;

/** A label and its first string. The span is that string's length and text, and empty for none. */
export interface CsfString extends Span {
  readonly label: string;
  /** As stored, before `tidyBlanks`. */
  readonly text: string;
  readonly speech?: string;
  /** Where the label's count of strings is. */
  readonly countAt: number;
}

/** Whether these bytes start as a compiled string table does. */
export function isCsf(bytes: Uint8Array): boolean {
  return latin1(bytes.subarray(0, 4)) === " FSC";
}

/** Parses a compiled string table. */
export function parseCsf(bytes: Uint8Array, file: string): Table {
  const entries = findCsfStrings(bytes, file)
    .map(({ label, text, speech }) => ({ label, text: tidyBlanks(text), ...speech && { speech } }));
  return { file, format: "csf", translations: [{ entries }], faults: [] };
}

/** Every label in the file's order. */
export function findCsfStrings(bytes: Uint8Array, file: string): CsfString[] {
  const reader = new ByteReader(bytes, file);
  if (reader.tag() !== " FSC") {
    throw reader.error("It is not a .csf string table", {
      offset: 0,
      cure: "A table in text form must be named .str",
    });
  }
  const version = reader.u32();
  if (version > NEWEST_VERSION) {
    throw reader.error(`Version ${version} of .csf belongs to a later game`, {
      offset: 4,
      cure: "Use a table of Generals or Zero Hour",
    });
  }
  const labelCount = reader.u32();
  // Skips the count of strings and the language, which are often wrong in real files.
  reader.skip(12);

  const entries: CsfString[] = [];
  while (reader.remaining > 0) entries.push(readEntry(reader));
  if (entries.length < labelCount) {
    throw reader.error(`The file is cut short: it has ${entries.length} of ${labelCount} labels`);
  }
  return entries;
}

function readEntry(reader: ByteReader): CsfString {
  expectTag(reader, "a label", [" LBL"]);
  const countAt = reader.offset;
  const stringCount = reader.u32();
  const label = latin1(reader.bytes(reader.u32()));
  const first = stringCount > 0
    ? readString(reader)
    : { text: "", start: reader.offset, end: reader.offset };
  for (let index = 1; index < stringCount; index++) readString(reader);
  return { label, countAt, ...first };
}

function readString(reader: ByteReader): Omit<CsfString, "label" | "countAt"> {
  const tag = expectTag(reader, "a string", [" RTS", "WRTS"]);
  const start = reader.offset;
  const text = invertedUnits(reader.bytes(reader.u32() * 2));
  const end = reader.offset;
  const speech = tag === "WRTS" ? latin1(reader.bytes(reader.u32())) : undefined;
  return { text, start, end, speech };
}

/** UTF-16 with every bit inverted. A TextDecoder takes five times as long over such short texts. */
function invertedUnits(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 2) {
    text += String.fromCharCode(~(bytes[at] | bytes[at + 1] << 8) & 0xffff);
  }
  return text;
}

function expectTag(reader: ByteReader, what: string, tags: readonly string[]): string {
  const { offset } = reader;
  const tag = reader.tag();
  if (!tags.includes(tag)) throw reader.error(`Expected ${what} here`, { offset });
  return tag;
}

// A `.csf` as a file to translate, and new entries for one.
import { concatBytes, latin1, viewOf } from "../bytes.ts";
import { findCsfStrings } from "./csf.ts";
import { encodeText } from "./encode.ts";
import { refuseLength } from "./table.ts";
import {
  cannotHold,
  checkTexts,
  type NewTexts,
  type TextEntry,
  type TextFile,
} from "./text_file.ts";

const VERSION = 3;
/** Where the header counts its labels and its strings. */
const [LABEL_COUNT_AT, STRING_COUNT_AT] = [8, 12];
/** The header's numbers for the languages that have one. */
const LANGUAGE_IDS: ReadonlyMap<string, number> = new Map(Object.entries(
  { german: 2, french: 3, spanish: 4, italian: 5, japanese: 6, korean: 8, chinese: 9 },
));

export function csfFile(bytes: Uint8Array, file: string): TextFile {
  const entries = findCsfStrings(bytes, file);
  return {
    file,
    format: "csf",
    entries,
    replace(texts) {
      const changes = entries.map((entry) => [entry, texts.get(entry) ?? entry.text] as const)
        .filter(([entry, text]) => text !== entry.text);
      checkTexts(file, changes, refuseLength);
      const parts: Uint8Array[] = [];
      let [copied, added] = [0, 0];
      for (const [{ countAt, start, end }, text] of changes) {
        const out = new CsfWriter(16 + 2 * text.length);
        if (start < end) {
          parts.push(bytes.subarray(copied, start));
        } else {
          // The label had no string, so it gets a count of one and a tag.
          const count = new CsfWriter(4).number(1).done();
          parts.push(bytes.subarray(copied, countAt), count, bytes.subarray(countAt + 4, start));
          out.raw(" RTS");
          added++;
        }
        parts.push(out.text(text).done());
        copied = end;
      }
      return addToCounts(concatBytes([...parts, bytes.subarray(copied)]), 0, added);
    },
  };
}

/** A table with no entries. */
export function emptyCsf(language = ""): Uint8Array {
  const id = LANGUAGE_IDS.get(language.toLowerCase()) ?? 0;
  return new CsfWriter(24).raw(" FSC").number(VERSION).number(0).number(0).number(0).number(id)
    .done();
}

/**
 * A table's entries with new texts. Labels keep their original bytes, since maps match them by
 * bytes.
 */
export function csfEntriesOf(
  { entries, encoding = "utf-8" }: TextFile,
  texts: NewTexts = new Map(),
): TextEntry[] {
  return entries.map((entry) => {
    const { label, text, speech } = entry;
    const isSame = encoding.startsWith("utf-") || /^\p{ASCII}*$/u.test(label);
    const stored = isSame ? label : latin1(encodeText(label, encoding));
    return { label: stored, text: texts.get(entry) ?? text, speech };
  });
}

/** A table with more entries at its end. Each character of a label is one byte. */
export function appendToCsf(
  table: Uint8Array,
  entries: readonly TextEntry[],
  file: string,
): Uint8Array {
  checkTexts(file, entries.map((entry) => [entry, entry.text]), (text, { label }) => {
    const wide = /[^\0-\xff]/u.exec(label)?.[0];
    return wide ? cannotHold(wide, "a label in a .csf", "Rename the entry") : refuseLength(text);
  });
  const sizeOf = ({ label, text, speech = "" }: TextEntry) =>
    24 + label.length + 2 * text.length + speech.length;
  const out = new CsfWriter(entries.reduce((sum, entry) => sum + sizeOf(entry), 0));
  for (const { label, text, speech } of entries) {
    out.raw(" LBL").number(1).name(label).raw(speech ? "WRTS" : " RTS").text(text);
    if (speech) out.name(speech);
  }
  return addToCounts(concatBytes([table, out.done()]), entries.length, entries.length);
}

/** Adds to the header's counts, in place. */
function addToCounts(table: Uint8Array, labels: number, strings: number): Uint8Array {
  const view = viewOf(table);
  for (const [at, more] of [[LABEL_COUNT_AT, labels], [STRING_COUNT_AT, strings]]) {
    view.setUint32(at, view.getUint32(at, true) + more, true);
  }
  return table;
}

class CsfWriter {
  readonly #view: DataView;
  #at = 0;

  constructor(capacity: number) {
    this.#view = new DataView(new ArrayBuffer(capacity));
  }

  number(value: number): this {
    this.#view.setUint32(this.#at, value, true);
    this.#at += 4;
    return this;
  }

  /** One byte for each character. */
  raw(text: string): this {
    for (let index = 0; index < text.length; index++) {
      this.#view.setUint8(this.#at++, text.charCodeAt(index));
    }
    return this;
  }

  name(text: string): this {
    return this.number(text.length).raw(text);
  }

  /** UTF-16 with every bit inverted, after its length. */
  text(text: string): this {
    this.number(text.length);
    for (let index = 0; index < text.length; index++, this.#at += 2) {
      this.#view.setUint16(this.#at, ~text.charCodeAt(index), true);
    }
    return this;
  }

  done(): Uint8Array {
    return new Uint8Array(this.#view.buffer, 0, this.#at);
  }
}

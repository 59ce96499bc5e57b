// Puts new texts into a text file, and copies the rest of it as bytes.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { concatBytes } from "../bytes.ts";
import { encodeText, unencodable } from "./encode.ts";
import { lineEndOf, type Span, withLineEnd } from "./lines.ts";
import {
  checkTexts,
  type DecodedText,
  type Refusal,
  type TextEntry,
  type TextFile,
  type TextFormat,
} from "./text_file.ts";

/** What takes the place of a part of the file. Its line feeds become the file's line ends. */
export interface Edit extends Span {
  readonly written: string;
}

/** What a format supplies to make its file editable. */
export interface Editing<Entry extends TextEntry> {
  readonly format: TextFormat;
  readonly entries: readonly Entry[];
  /** The encoding that new texts need. By default the file's own, or UTF-8 if they do not fit it. */
  readonly encoding?: string;
  /**
   * Whether the entry needs no change to have this text. By default, compares with `entry.text`.
   */
  has?(text: string, entry: Entry): boolean;
  refuse(text: string, entry: Entry): Refusal | undefined;
  edit(text: string, entry: Entry): Edit;
}

const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

export function editableFile<Entry extends TextEntry>(
  source: DecodedText,
  editing: Editing<Entry>,
): TextFile {
  const { file, encoding } = source;
  const { format, entries, has = (text, entry) => text === entry.text } = editing;
  return {
    file,
    format,
    encoding,
    entries,
    replace(texts) {
      const changes = entries.flatMap((entry) => {
        if (!texts.has(entry)) return [];
        const text = withLineEnd(texts.get(entry)!, "\n");
        return has(text, entry) ? [] : [[entry, text] as const];
      });
      checkTexts(file, changes, editing.refuse);
      const lineEnd = lineEndOf(source.text);
      const edits = changes.map(([entry, text]) => editing.edit(text, entry))
        .map((edit) => ({ ...edit, written: withLineEnd(edit.written, lineEnd) }))
        .sort((a, b) => a.start - b.start);
      return applyEdits(source, edits, editing.encoding);
    },
  };
}

function applyEdits(source: DecodedText, edits: readonly Edit[], needed?: string): Uint8Array {
  const { bytes, text } = source;
  const written = edits.map((edit) => edit.written).join("");
  const whole = { start: 0, end: text.length };
  if (source.encoding.startsWith("utf-16")) {
    const mark = getBOMEncoding(bytes) ? "\ufeff" : "";
    return edits.length ? encodeText(mark + edited(text, whole, edits), source.encoding) : bytes;
  }
  const encoding = needed ?? (unencodable(written, source.encoding) ? "utf-8" : source.encoding);
  // ASCII is the same in both encodings. Anything else must not be mixed in one file.
  return encoding !== source.encoding && /\P{ASCII}/u.test(written)
    ? encodeText(edited(text, whole, edits), encoding)
    : editLines(source, edits);
}

/** A part of a text, with the edits that lie in it. */
function edited(text: string, part: Span, edits: readonly Edit[]): string {
  let [result, at] = ["", part.start];
  for (const { start, end, written } of edits) {
    result += text.slice(at, start) + written;
    at = end;
  }
  return result + text.slice(at, part.end);
}

/**
 * Encodes only the lines that have an edit, since real files hold invalid bytes that decoding
 * loses. A line end is one byte and one character in every encoding here, so the text and the bytes
 * can be walked together, line by line.
 */
function editLines({ bytes, text, encoding }: DecodedText, edits: readonly Edit[]): Uint8Array {
  const isEnd = (code: number) => code === LINE_FEED || code === CARRIAGE_RETURN;
  const parts: Uint8Array[] = [];
  /** The start of the current line, as an index into the text and into the bytes. */
  let [char, byte] = [0, getBOMEncoding(bytes) ? 3 : 0];
  let copied = 0;
  for (let next = 0; next < edits.length;) {
    const [first, start, startByte] = [next, char, byte];
    let reach = -1;
    do {
      while (char < text.length && !isEnd(text.charCodeAt(char))) char++;
      while (byte < bytes.length && !isEnd(bytes[byte])) byte++;
      while (next < edits.length && edits[next].start <= char) reach = edits[next++].end;
      char++;
      byte++;
    } while (char <= reach);
    if (next === first) continue;
    const lines = edited(text, { start, end: char - 1 }, edits.slice(first, next));
    parts.push(bytes.subarray(copied, startByte), encodeText(lines, encoding));
    copied = byte - 1;
  }
  return concatBytes([...parts, bytes.subarray(copied)]);
}

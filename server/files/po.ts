// GNU gettext's PO: `msgctxt` is the label, and `msgid` the text.
import { po } from "gettext-parser";
import { latin1 } from "../../core/bytes.ts";
import { InputError, messageOf } from "../../core/errors.ts";
import { splitLines, withLineEnd } from "../../core/text/lines.ts";
import type { Row, TranslationFile } from "../../core/translation/rows.ts";
import { decodeText, type TextOptions } from "./text.ts";

/** An entry, as the library reads and writes it. */
interface Message {
  readonly msgctxt?: string;
  readonly msgid: string;
  readonly msgstr: readonly string[];
  readonly comments?: Partial<
    Record<"translator" | "extracted" | "reference" | "flag" | "previous", string>
  >;
}

type Messages = Record<string, Record<string, Message>>;

interface Catalog {
  readonly headers?: Record<string, string>;
  readonly translations: Messages;
  readonly obsolete?: Messages;
}

const NEW_HEADERS = {
  "Project-Id-Version": "",
  "PO-Revision-Date": "",
  "Last-Translator": "",
  "Language-Team": "",
  "Language": "",
  "MIME-Version": "1.0",
  "Content-Transfer-Encoding": "8bit",
};
const HEADER_BYTES = 4096;
const PIECE_CHARACTERS = 1024;
/**
 * The library mistakes a text such as "constructor" for a duplicate. This is appended to such a
 * text for parsing, and removed afterwards.
 */
const MARK = "\uffff";

export async function readPo(
  bytes: Uint8Array,
  file: string,
  { language, warn }: TextOptions,
): Promise<TranslationFile> {
  const declared = /charset=((?:iso|koi8|windows)-[\w-]+)/i.exec(
    latin1(bytes.subarray(0, HEADER_BYTES)),
  );
  const { text } = await decodeText(bytes, file, { encoding: declared?.[1], language, warn });
  const [rows, aside]: Row[][] = [[], []];
  let first: Catalog | undefined;
  for (const catalog of parseInPieces(withLineEnd(text, "\n"), file)) {
    if (!first && catalog.translations[""]?.[""]) first = catalog;
    for (const row of rowsIn(catalog.translations)) rows.push(row);
    for (const row of rowsIn(catalog.obsolete ?? {})) aside.push({ ...row, obsolete: true });
  }
  let lines: Map<string, number> | undefined;
  return {
    lineOf: (label) => (lines ??= linesOfLabels(text)).get(escape(label)),
    rows: [...rows, ...aside],
    rewrite: (rows) => writePo(rows, first?.headers, first?.translations[""][""].comments),
  };
}

/** The library does not say where an entry is. The labels are as written, with their escapes. */
function linesOfLabels(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  for (const [index, line] of splitLines(text).entries()) {
    const label = /^[ \t]*msgctxt[ \t]+"(.*)"/.exec(line)?.[1];
    if (label !== undefined) lines.getOrInsert(label, index + 1);
  }
  return lines;
}

/** The library builds each text a character at a time, which is slow unless little is held at once. */
function* parseInPieces(text: string, file: string): Generator<Catalog> {
  // Plural forms are counted against the header, which only the first piece would have.
  if (text.includes("\nmsgid_plural")) return yield parse(text, file);
  const entryEnd = /"\n(?=\n+(#|msgctxt ))/g;
  for (let start = 0; start < text.length;) {
    entryEnd.lastIndex = start + PIECE_CHARACTERS;
    const end = entryEnd.test(text) ? entryEnd.lastIndex : text.length;
    yield parse(text.slice(start, end), file, () => text.slice(0, start).split("\n").length - 1);
    start = end;
  }
}

function parse(text: string, file: string, linesBefore = () => 0): Catalog {
  const marked = text
    .replace(
      /^msgid "(\w+)"$(?!\n")/gm,
      (line, word) => word in {} ? `msgid "${word}${MARK}"` : line,
    );
  try {
    return po.parse(marked, { validation: true });
  } catch (cause) {
    const { lineNumber } = cause as { lineNumber?: number };
    const problem = messageOf(cause).replace(/Error parsing PO data: | at line \d+/g, "");
    // Where a closing quote is missing, the library has already counted the line's end.
    const overshoot = problem.startsWith("End-of-line") ? 1 : 0;
    throw new InputError(problem, {
      at: { file, line: lineNumber && lineNumber + linesBefore() - overshoot },
      cure: "Mend it, or save it again from a PO editor",
      cause,
    });
  }
}

function rowsIn(messages: Messages): Row[] {
  return Object.values(messages).flatMap((ofLabel) => Object.values(ofLabel))
    .filter(({ msgctxt, msgid }) => msgctxt || msgid).map(rowOf);
}

function rowOf({ msgctxt = "", msgid, msgstr, comments = {} }: Message): Row {
  const flags = comments.flag?.split(/[,\s]+/).filter(Boolean) ?? [];
  const otherFlags = flags.filter((flag) => flag !== "fuzzy").join(", ");
  const earlier = /msgid ((?:"(?:[^"\\]|\\.)*"\s*)+)/.exec(comments.previous ?? "")?.[1];
  return {
    label: msgctxt,
    source: msgid.endsWith(MARK) ? msgid.slice(0, -1) : msgid,
    translation: compact(msgstr?.[0] ?? ""),
    review: flags.includes("fuzzy"),
    earlierSource: earlier &&
      parse(`msgctxt "x" msgid "" msgstr ${earlier}`, "").translations.x[""].msgstr[0],
    remarks: comments.translator,
    extra: otherFlags ? { flags: otherFlags } : undefined,
  };
}

/** The same text. V8 keeps one that was built by characters as a chain of them, until it is cut. */
function compact(text: string): string {
  return ` ${text}`.slice(1);
}

export function writePo(
  rows: readonly Row[],
  headers: Catalog["headers"] = NEW_HEADERS,
  comments?: Message["comments"],
): Uint8Array {
  // The library orders messages by their keys, and puts numbers first, so the keys are our own.
  const inOrder = (some: readonly Row[]): Messages => ({
    all: Object.fromEntries(some.map((row, index) => [`row ${index}`, messageOfRow(row)])),
  });
  const utf8 = { ...headers, "Content-Type": "text/plain; charset=UTF-8" };
  const catalog: Catalog = {
    headers: Object.fromEntries(Object.entries(utf8).map(([name, value]) => [name, escape(value)])),
    translations: {
      "": { "": { msgid: "", msgstr: [], comments } },
      ...inOrder(rows.filter(({ obsolete }) => !obsolete)),
    },
    obsolete: inOrder(rows.filter(({ obsolete }) => obsolete)),
  };
  // Its own escaping also folds lines, which takes most of its time.
  return po.compile(catalog, { foldLength: 0, escapeCharacters: false });
}

function messageOfRow(row: Row): Message {
  return {
    msgctxt: escape(row.label),
    msgid: escape(row.source),
    msgstr: [escape(row.translation)],
    comments: {
      translator: row.remarks,
      extracted: row.notes?.join("\n"),
      flag: [row.review && "fuzzy", row.extra?.flags].filter(Boolean).join(", "),
      previous: row.earlierSource && `msgid "${escape(row.earlierSource)}"`,
    },
  };
}

const ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function escape(text: string): string {
  return text.replace(/["\\\n\r\t]/g, (special) => ESCAPES[special] ?? `\\${special}`);
}

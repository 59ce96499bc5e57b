// A workbook with the columns Label, Source, Translation and Notes.
import type { Cell, Sheet } from "write-excel-file/node";
import { InputError, messageOf } from "../../core/errors.ts";
import { splitLines } from "../../core/text/lines.ts";
import { NOTE } from "../../core/translation/notes.ts";
import { hasText, type Row, sourceKey, type TranslationFile } from "../../core/translation/rows.ts";

type Value = string | number | boolean | Date | null;

/** What a workbook holds in addition to its rows. It is kept when the rows are rewritten. */
interface WorkbookExtras {
  readonly sheetName: string;
  /** The rows above the headings. */
  readonly titles: readonly Value[][];
  readonly addedColumns: readonly string[];
  readonly otherSheets: readonly { readonly sheet: string; readonly data: Value[][] }[];
}

const COLUMN_WIDTHS = { Label: 28, Source: 60, Translation: 60, Notes: 50 };
const HEADINGS = Object.keys(COLUMN_WIDTHS);
const ADDED_COLUMN_WIDTH = 30;
const NEW: WorkbookExtras = { sheetName: "Strings", titles: [], addedColumns: [], otherSheets: [] };
/** Excel's limit. */
const MAX_CELL_LENGTH = 32_767;

// A row's state is a line of its notes, which the translator can delete.
const REVIEW = "REVIEW: Check the translation, and then delete this line.";
const OBSOLETE = "OBSOLETE: The source no longer has this label.";
const EARLIER = "Earlier source: ";
const STATE = /^\s*(REVIEW:|OBSOLETE:|Earlier source: )/i;

export async function readXlsx(bytes: Uint8Array, file: string): Promise<TranslationFile> {
  const { default: readWorkbook } = await import("read-excel-file/node");
  const sheets = await readWorkbook(bytes, { trim: false }).catch((cause) => {
    throw new InputError(`It is not a workbook that we can read (${messageOf(cause)})`, {
      at: { file },
      cure: "Save it as Excel 2007 or later (.xlsx), with no password",
      cause,
    });
  }) as { sheet: string; data: Value[][] }[];

  const tables = sheets.filter(({ data }) => data.some(isHeadings))
    .map(({ sheet, data }) => readTable(sheet, data, file));
  if (tables.length === 0) {
    throw new InputError("No sheet has a row with the headings Label and Translation", {
      at: { file },
      cure: `Name the columns ${HEADINGS.join(", ")}`,
    });
  }
  const extras = {
    ...tables[0],
    addedColumns: [...new Set(tables.flatMap(({ addedColumns }) => addedColumns))],
    otherSheets: sheets.filter(({ data }) => !data.some(isHeadings)),
  };
  return {
    rows: tables.flatMap(({ rows }) => rows),
    lineOf: (label) => tables.find(({ lines }) => lines.has(label))?.lines.get(label),
    rewrite: (rows) => writeXlsx(rows, file, extras),
  };
}

function isHeadings(cells: readonly Value[]): boolean {
  return columnOf("Label", cells) >= 0 && columnOf("Translation", cells) >= 0;
}

function columnOf(heading: string, cells: readonly Value[]): number {
  return cells.findIndex((cell) => textOf(cell).trim().toLowerCase() === heading.toLowerCase());
}

function readTable(sheetName: string, data: Value[][], file: string) {
  const top = data.findIndex(isHeadings);
  const ours = HEADINGS.map((heading) => columnOf(heading, data[top]));
  const added = new Map<string, number>();
  data[top].forEach((cell, column) => {
    const heading = textOf(cell).trim();
    if (ours.includes(column)) return;
    if (["label", "source", "translation"].includes(heading.toLowerCase())) {
      throw new InputError(`The sheet "${sheetName}" has two columns named ${heading}`, {
        at: { file, line: top + 1 },
        cure: "Rename the one that is not to be used",
      });
    }
    added.set(heading && !added.has(heading) ? heading : `Column ${column + 1}`, column);
  });

  const lines = new Map<string, number>();
  const rows = data.slice(top + 1).flatMap((cells, index): Row[] => {
    if (!cells.some((cell) => hasText(textOf(cell)))) return [];
    const [label, source, translation, notes] = ours.map((column) => cells[column]);
    const line = top + index + 2;
    lines.getOrInsert(textOf(label).trim(), line);
    if ([label, source, translation].some((cell) => cell instanceof Date)) {
      throw new InputError(`${textOf(label)}: a cell of this row has been turned into a date`, {
        at: { file, line },
        cure: "Format the cell as text, and type it again",
      });
    }
    // A translation of 7 for the source "007" is that text, which the spreadsheet made a number.
    const isSource = typeof translation === "number" &&
      sourceKey(textOf(source)) === String(translation);
    return [{
      label: textOf(label).trim(),
      source: textOf(source),
      translation: textOf(isSource ? source : translation),
      ...readNotes(textOf(notes)),
      extra: Object.fromEntries(
        Array.from(added, ([name, column]) => [name, textOf(cells[column])]),
      ),
    }];
  });
  return { sheetName, titles: data.slice(0, top), addedColumns: [...added.keys()], rows, lines };
}

function textOf(value: Value | undefined): string {
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "");
}

function readNotes(notes: string): Partial<Row> {
  const lines = splitLines(notes);
  const earlier = lines.filter((line) => line.startsWith(EARLIER));
  return {
    review: /^\s*REVIEW:/im.test(notes),
    obsolete: /^\s*OBSOLETE:/im.test(notes),
    earlierSource: earlier.map((line) => line.slice(EARLIER.length)).join("\n") || undefined,
    remarks: lines.filter((line) => !STATE.test(line) && !NOTE.test(line)).join("\n").trim(),
  };
}

function writeNotes(row: Row): string {
  return [
    row.obsolete && OBSOLETE,
    row.review && REVIEW,
    ...row.earlierSource?.split("\n").map((line) => EARLIER + line) ?? [],
    ...row.notes ?? [],
    row.remarks,
  ].filter(Boolean).join("\n");
}

export async function writeXlsx(
  rows: readonly Row[],
  file: string,
  { sheetName, titles, addedColumns, otherSheets }: WorkbookExtras = NEW,
): Promise<Uint8Array> {
  const body = rows.map((row) => {
    const added = addedColumns.map((name) => row.extra?.[name] ?? "");
    const texts = [row.label, row.source, row.translation, writeNotes(row), ...added];
    if (texts.every(({ length }) => length <= MAX_CELL_LENGTH)) return texts.map(textCell);
    throw new InputError(`${row.label}: a cell holds at most ${MAX_CELL_LENGTH} characters`, {
      at: { file },
      cure: "Write a .po",
    });
  });
  const headings = [...HEADINGS, ...addedColumns]
    .map((heading): Cell => ({ value: escape(heading), fontWeight: "bold" }));
  const widths = [...Object.values(COLUMN_WIDTHS), ...addedColumns.map(() => ADDED_COLUMN_WIDTH)];
  const sheets: Sheet<never>[] = [{
    sheet: sheetName,
    data: [...keptCells(titles), headings, ...body],
    columns: widths.map((width) => ({ width })),
    stickyRowsCount: titles.length + 1,
  }, ...otherSheets.map(({ sheet, data }) => ({ sheet, data: keptCells(data) }))];
  const { default: writeWorkbook } = await import("write-excel-file/node");
  return await writeWorkbook(sheets).toBuffer();
}

/** With the format `@`, what is typed there stays text, even `=1+1` or `007`. */
function textCell(text: string): Cell {
  return { value: escape(text), type: String, format: "@", wrap: true, alignVertical: "top" };
}

function keptCells(data: readonly Value[][]): Cell[][] {
  return data.map((cells) =>
    cells.map((value) =>
      typeof value === "number" || value === null ? value : escape(textOf(value))
    )
  );
}

/** The format's own escape, for the characters that XML loses and for what looks like an escape. */
function escape(text: string): string {
  // The library keeps its strings in a plain object, where "constructor" is taken already. It drops
  // the added character as it writes.
  if (text in {}) return `${text}\uffff`;
  return text.replace(
    /[^\P{Cc}\n\t]|[\p{Surrogate}\ufdd0-\ufdef\ufffd-\uffff]|_(?=x[\da-fA-F]{4})/gu,
    (special) => `_x${special.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

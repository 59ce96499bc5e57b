// What the checks of a map and of a bare table share.
import { captionFont } from "../../../cinematic/draw_caption.ts";
import { type Finding, findingOf } from "../../../proofread/finding.ts";
import type { TextReport, Use } from "../../../proofread/report.ts";
import type { Entry, IndexedTable } from "./indexed_table.ts";
import {
  captionFaults,
  type CheckContext,
  cinematicTextFaults,
  glyphFaults,
} from "./text_rules.ts";

/** Authors give a caption 0 or 1 ms to write it in the briefing log without showing it. */
export function isLogOnly(use: Use): boolean {
  return use.kind === "caption" && (use.durationMs ?? Infinity) <= 1;
}

/** The findings that are fixed in the text itself. */
export function* textFindings(
  use: Use,
  entry: Entry,
  table: IndexedTable,
  context: CheckContext,
): Generator<Finding> {
  const { text } = entry;
  const faults = [
    ...use.kind === "caption" && !isLogOnly(use) ? captionFaults(text, context) : [],
    ...use.kind === "text" ? cinematicTextFaults(text, use.fontSpec, context) : [],
    ...glyphFaults(text, context),
  ];
  yield* table.garbling(entry);
  for (const fault of faults) yield findingOf(fault, { ...entry, language: context.language });
}

/** Names each face that these captions need and this machine lacks, since widths depend on it. */
export function standInNotes(
  texts: readonly TextReport[],
  { style, rulers }: CheckContext,
): string[] {
  const captions = texts.filter(({ use, text }) => use.kind === "caption" && text);
  const faces = captions.length === 0 ? [] : [0, 1].map((row) => captionFont(row, style).face);
  if (style.unicodeFace && captions.some(({ text }) => /[\u0100-\uffff]/.test(text!))) {
    faces.push(style.unicodeFace);
  }
  return [...new Set(faces)].filter((face) => !rulers.hasFace(face)).map((face) =>
    `The face "${face}" is not installed, so its text was measured in a stand-in, and its letters are taken to be there`
  );
}

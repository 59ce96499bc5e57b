// What maps and bare tables have in common: a text is put to a use, and judged in it.
import { captionFont } from "../cinematic/draw_caption.ts";
import type { CinematicStyle } from "../cinematic/imports.ts";
import type { Catalog, Entry } from "./catalog.ts";
import type { Finding, Rule } from "./finding.ts";
import {
  captionFaults,
  type CheckContext,
  cinematicTextFaults,
  glyphFaults,
} from "./text_rules.ts";
import type { Cue } from "./timeline.ts";

/** How a label is shown. A caption in a bare table has no duration. */
export type Use =
  & { readonly label: string; readonly script?: string }
  & (
    | { readonly kind: "caption"; readonly durationMs?: number; readonly subtitle?: boolean }
    | { readonly kind: "text"; readonly fontSpec: string; readonly seconds: number }
    | { readonly kind: "message" }
  );

/** One use of one text. */
export interface TextReport {
  readonly use: Use;
  /** Absent if no table has the label. */
  readonly text?: string;
  /** The frames after which another caption takes its place, if one does. */
  readonly replacedAfter?: number;
  readonly findings: readonly Finding[];
}

/** One file in one language. */
export interface LanguageReport {
  readonly language?: string;
  readonly style: CinematicStyle;
  readonly cards: readonly TextReport[];
  /** What a map does by itself. A table has none. */
  readonly timeline?: readonly Cue[];
}

/** All that proofreading learnt of one file. */
export interface FileReport {
  readonly file: string;
  /** Those that belong to no card. */
  readonly findings: readonly Finding[];
  /** What could not be judged, a sentence each. */
  readonly notes: readonly string[];
  readonly sheets: readonly LanguageReport[];
}

/** The findings that are mended in the text itself. */
export function* textFindings(
  use: Use,
  entry: Entry,
  catalog: Catalog,
  bench: CheckContext,
): Generator<Finding> {
  const { label, text, file, line } = entry;
  const faults = [
    ...use.kind === "caption" ? captionFaults(text, bench) : [],
    ...use.kind === "text" ? cinematicTextFaults(text, use.fontSpec, bench) : [],
    ...glyphFaults(text, bench),
  ];
  yield* catalog.garbling(entry);
  for (const { rule, message, size } of faults) {
    yield { rule, label, file, message, line, language: bench.language, size };
  }
}

/** Names each face that these captions need and this machine lacks, since widths depend on it. */
export function standInNotes(
  cards: readonly TextReport[],
  { style, rulers }: CheckContext,
): string[] {
  const captions = cards.filter(({ use, text }) => use.kind === "caption" && text);
  const faces = captions.length === 0 ? [] : [0, 1].map((row) => captionFont(row, style).face);
  if (style.unicodeFace && captions.some(({ text }) => /[\u0100-\uffff]/.test(text!))) {
    faces.push(style.unicodeFace);
  }
  return [...new Set(faces)].filter((face) => !rulers.hasFace(face)).map((face) =>
    `The face "${face}" is not installed, so its text was measured in a stand-in, and its letters are taken to be there`
  );
}

/** The same for two uses that look the same. */
export function keyOf(use: Use): string {
  const details = use.kind === "caption"
    ? use.durationMs
    : use.kind === "text" && `${use.seconds} ${use.fontSpec}`;
  return `${use.kind} ${details} ${use.label.toLowerCase()}`;
}

/** All of a proof's findings, those of its cards included, by file and then by line. */
export function findingsOf({ findings, sheets }: FileReport): Finding[] {
  const all = [...findings, ...sheets.flatMap(({ cards }) => cards.flatMap((it) => it.findings))];
  return [...Map.groupBy(all, ({ file }) => file).values()]
    .flatMap((inFile) => inFile.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}

export function withoutRules(proof: FileReport, ignored: readonly Rule[]): FileReport {
  const sift = <T extends FileReport | TextReport>(holder: T): T => ({
    ...holder,
    findings: holder.findings.filter(({ rule }) => !ignored.includes(rule)),
  });
  const sheets = proof.sheets.map((sheet) => ({ ...sheet, cards: sheet.cards.map(sift) }));
  return { ...sift(proof), sheets };
}

// What proofreading learns of a file, in the same shape for every game.
import type { CinematicStyle } from "../cinematic/imports.ts";
import type { Finding, Rule } from "./finding.ts";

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

/** A timeline stops at these limits, since a script that loops never ends. */
export const MAX_TIMELINE_MINUTES = 10;
export const MAX_TIMELINE_ROWS = 1000;

/** One thing that a map does by itself. */
export interface TimelineRow {
  readonly frame: number;
  /** The frames that it lasts. Absent if it never ends. */
  readonly frames?: number;
  /** What happens, in a word or two. */
  readonly action: string;
  /** The sound or movie that it plays, if any. */
  readonly name: string;
  /** The text that it shows, if any. */
  readonly use?: Use;
}

/** One file in one language. */
export interface LanguageReport {
  readonly language?: string;
  readonly style: CinematicStyle;
  readonly texts: readonly TextReport[];
  /** What a map does by itself. A table has none. */
  readonly timeline?: readonly TimelineRow[];
}

/** All that proofreading learnt of one file. */
export interface FileReport {
  readonly file: string;
  /** Those that belong to no one text. */
  readonly findings: readonly Finding[];
  /** What could not be judged, a sentence each. */
  readonly notes: readonly string[];
  readonly languages: readonly LanguageReport[];
}

/** The same for two uses that look the same. */
export function keyOf(use: Use): string {
  const details = use.kind === "caption"
    ? use.durationMs
    : use.kind === "text" && `${use.seconds} ${use.fontSpec}`;
  return `${use.kind} ${details} ${use.label.toLowerCase()}`;
}

/** All of a file's findings, those of its texts included, by file and then by line. */
export function findingsOf({ findings, languages }: FileReport): Finding[] {
  const all = [
    ...findings,
    ...languages.flatMap(({ texts }) => texts.flatMap((it) => it.findings)),
  ];
  return [...Map.groupBy(all, ({ file }) => file).values()]
    .flatMap((inFile) => inFile.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}

export function withoutRules(fileReport: FileReport, ignored: readonly Rule[]): FileReport {
  const sift = <T extends FileReport | TextReport>(holder: T): T => ({
    ...holder,
    findings: holder.findings.filter(({ rule }) => !ignored.includes(rule)),
  });
  const languages = fileReport.languages.map((inLanguage) => ({
    ...inLanguage,
    texts: inLanguage.texts.map(sift),
  }));
  return { ...sift(fileReport), languages };
}

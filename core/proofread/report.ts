// What proofreading learns of a file, in the same shape for every game.
import type { CinematicStyle } from "../cinematic/imports.ts";
import type { ColorChange } from "../cinematic/state.ts";
import type { Cue } from "../text/cue.ts";
import type { TextFile } from "../text/text_file.ts";
import type { Finding, Unjudged } from "./finding.ts";

/** How a label is shown. A caption in a bare table has no duration. */
export type Use =
  & { readonly label: string; readonly script?: string }
  & (
    | { readonly kind: "caption"; readonly durationMs?: number; readonly subtitle?: boolean }
    | { readonly kind: "text"; readonly fontSpec: string; readonly seconds: number }
    | { readonly kind: "message"; readonly durationMs?: number }
    | { readonly kind: "dialogue"; readonly speaker: string; readonly durationMs?: number }
    | { readonly kind: "cue"; readonly cue: Cue }
  );

/** One use of one text. */
export interface TextReport {
  readonly use: Use;
  /** Absent if no table has the label. */
  readonly text?: string;
  /** Where the text changes colour. */
  readonly colors?: readonly ColorChange[];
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

/** The entries of one file in one language. */
export type Strings = Pick<TextFile, "file" | "format" | "entries">;

/** One file, or one map of a campaign, in one language. */
export interface LanguageReport {
  readonly language?: string;
  /** In a campaign, the map's name. */
  readonly part?: string;
  /** The file's own entries, to compare with their source. */
  readonly strings?: Strings;
  /** That source, if the file itself holds it too. */
  readonly original?: Strings;
  readonly style: CinematicStyle;
  readonly texts: readonly TextReport[];
  /** What a map does by itself. A table has none. */
  readonly timeline?: readonly TimelineRow[];
  /** Set if the map has to be played in a session to learn its timeline. */
  readonly needsPlaying?: boolean;
}

/** All that proofreading learnt of one file. */
export interface FileReport {
  readonly file: string;
  /** Those that belong to no one text. */
  readonly findings: readonly Finding[];
  /** What was assumed, a sentence each. */
  readonly notes: readonly string[];
  readonly unjudged?: readonly Unjudged[];
  readonly languages: readonly LanguageReport[];
  /** Adds to a message the script that shows a label, if one does. */
  nameScript?(message: string, label: string): string;
}

/** A report that has only findings, and no texts. */
export function reportOf(file: string, findings: readonly Finding[] = []): FileReport {
  return { file, findings, notes: [], languages: [] };
}

/** A key that is equal for two uses that look the same on screen. */
export function keyOf(use: Use): string {
  const details = "durationMs" in use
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

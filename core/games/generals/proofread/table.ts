// Proofreads a string table that comes with no map.
import { findingOf } from "../../../proofread/finding.ts";
import { SUBTITLE_MS } from "../map/scripts.ts";
import { type Entry, fileFindings, IndexedTable, type SavedTable } from "./indexed_table.ts";
import { matchesGlob } from "../../../proofread/glob.ts";
import type { FileReport, TextReport, Use } from "../../../proofread/report.ts";
import { originalStyle } from "./ruler.ts";
import { standInNotes, textFindings } from "./text_findings.ts";
import { type CheckContext, lifetimeFaults } from "./text_rules.ts";
import { count } from "../../../proofread/wording.ts";

/** The labels that are captions, unless the user names others. */
const CAPTION_LABELS = ["MAP:*", "SCRIPT:*", "DIALOGEVENT:*"];

const SUBTITLE_LABEL = /^DIALOGEVENT:.*Subtitle$/i;

/** How to proofread a bare table. */
export interface TableJob extends Pick<CheckContext, "sizes" | "rulers"> {
  /** Each language to read from it. */
  readonly languages: readonly Pick<CheckContext, "language" | "style">[];
  /** Globs that choose the labels to look at. */
  readonly labels?: readonly string[];
}

export function proofreadTable(table: SavedTable, job: TableJob): FileReport {
  const globs = job.labels ?? CAPTION_LABELS;
  const isChosen = ({ label }: Entry) => globs.some((glob) => matchesGlob(label, glob));
  const findings = [[...fileFindings(table)]];
  const notes = new Set<string>();

  const languages = job.languages.map(({ language, style }) => {
    const indexed = new IndexedTable(table, language);
    const context = { ...job, language, style };
    const entries = indexed.entries();
    const chosen = entries.filter(isChosen);
    const texts = chosen.filter(isShown).map((entry) => reportOn(entry, indexed, context));
    const measured = new Set(texts.map(({ use }) => use.label));
    const others = (job.labels ? chosen : entries).filter(({ label }) => !measured.has(label));
    findings.push(others.flatMap((entry) => [...indexed.garbling(entry)]));
    findings.push([...indexed.duplicates()]);
    standInNotes(texts, context).forEach((note) => notes.add(note));
    if (chosen.length < entries.length) {
      notes.add(
        `${table.file}: did not measure ${count(entries.length - chosen.length, "label")} ` +
          `outside ${globs.join(", ")}; choose others with --labels`,
      );
    }
    return { language, style: originalStyle(style), texts, strings: indexed.strings };
  });
  return { file: table.file, findings: findings.flat(), notes: [...notes], languages };
}

/** A star before a subtitle's text keeps it off the screen. */
function isShown({ label, text }: Entry): boolean {
  return text !== "" && !(SUBTITLE_LABEL.test(label) && text.startsWith("*"));
}

/** Only a subtitle's lifetime is known without a map. */
function reportOn(entry: Entry, table: IndexedTable, context: CheckContext): TextReport {
  const { label, text } = entry;
  const subtitle = SUBTITLE_LABEL.test(label);
  const use: Use = {
    kind: "caption",
    label,
    subtitle,
    durationMs: subtitle ? SUBTITLE_MS : undefined,
  };
  const findings = [...textFindings(use, entry, table, context)];
  for (const fault of lifetimeFaults(text, use, context.style)) {
    findings.push(findingOf(fault, { ...entry, language: context.language }));
  }
  return { use, text, findings };
}

// Proofreads the texts of a Warcraft III map or string file. The script is read, not run.
import { pathParts } from "../../../paths.ts";
import { duplicatesIn } from "../../../proofread/duplicates.ts";
import { type Fault, type Finding, findingOf } from "../../../proofread/finding.ts";
import { readingLimits } from "../../../proofread/reading.ts";
import {
  type FileReport,
  keyOf,
  type LanguageReport,
  type Strings,
  type TextReport,
  type Use,
} from "../../../proofread/report.ts";
import { placedEntries, type PlacedEntry, type UserFile } from "../../../proofread/user_entries.ts";
import { plainText, stringId } from "../../../text/wts.ts";
import { coloredText } from "../natives/markup.ts";
import type { MapScript, ScriptLine } from "./script.ts";
import { braceFaults, type Panel, timeFaults, writtenFaults } from "./text_rules.ts";

/** A string file in one language. A map may have none. */
export type MapLanguage = Pick<LanguageReport, "language" | "strings" | "original">;

export interface MapJob {
  readonly languages: readonly MapLanguage[];
  readonly panel: Panel;
  readonly user?: UserFile;
  /** In a campaign, the map's name. */
  readonly part?: string;
}

/** The faults of a string file's texts that need no script to be seen. */
export function checkStrings(
  strings: Strings,
  { user, part, language }: Pick<MapJob, "user" | "part"> & { readonly language?: string },
): { entries: PlacedEntry[]; findings: Finding[] } {
  const entries = placedEntries(strings, user, part);
  const findings = entries.flatMap(({ label, text, file, line }) => {
    const faults = [...writtenFaults(text), ...strings.format === "wts" ? braceFaults(text) : []];
    return faults.map((fault) => findingOf(fault, { label, file, line, language }));
  });
  return { entries, findings: [...findings, ...duplicatesIn(strings, "first", language)] };
}

export function proofreadMap(script: MapScript, job: MapJob): Omit<FileReport, "file"> {
  const { file, uses } = script;
  const usesById = Map.groupBy(uses.labels, ({ id }) => id);
  const nameScript = (message: string, label: string) =>
    script.nameScript(message, usesById.get(stringId(label) ?? NaN)?.map((it) => it.line) ?? []);
  const findings = uses.literals.flatMap(({ value, line }) =>
    Array.from(writtenFaults(value), ({ rule, message }): Finding => (
      { rule, label: "", file, message: script.nameScript(message, [line]), line }
    ))
  );

  const languages = job.languages.map((inLanguage, index): LanguageReport => {
    const { strings, language } = inLanguage;
    const checked = strings && checkStrings(strings, { ...job, language });
    const entries = checked?.entries ?? [];
    const byId = new Map(entries.toReversed().map((each) => [stringId(each.label), each]));
    const missing = usesById.values().filter(([{ id }]) => !byId.has(id))
      .map(([{ label, id, line }]): Finding => {
        const message = describeMissing(label, id, strings);
        return { rule: "missing-label", label, file, message, line, language };
      });
    for (const finding of [...missing, ...checked?.findings ?? []]) {
      findings.push({ ...finding, message: nameScript(finding.message, finding.label) });
    }
    // A text that is written in the script is the same in every language.
    const lines = script.lines.filter(({ label }) => label !== "" || index === 0);
    return {
      ...inLanguage,
      strings: strings && { ...strings, entries },
      part: job.part,
      style: {},
      texts: reportsOn(lines, byId, { ...job, script, language }),
      needsPlaying: index === 0,
    };
  });
  return { findings, notes: [], languages, nameScript };
}

/** One report for each distinct use of a text. */
function reportsOn(
  lines: readonly ScriptLine[],
  byId: ReadonlyMap<number | undefined, PlacedEntry>,
  { script, panel, language }: MapJob & { readonly script: MapScript; readonly language?: string },
): TextReport[] {
  const writtenOf = (text: string) => {
    const id = stringId(text);
    return id === undefined ? text : byId.get(id)?.text;
  };
  const limits = readingLimits(lines.map(({ text }) => writtenOf(text) ?? ""), language);
  const useOf = ({ kind, label, speaker, durationMs, trigger }: ScriptLine): Use =>
    kind === "dialogue"
      ? { kind, label, speaker: plainText(writtenOf(speaker) ?? ""), durationMs, script: trigger }
      : { kind: "message", label, durationMs, script: trigger };
  const alike = Map.groupBy(lines, (line) => `${keyOf(useOf(line))} ${line.text}`);

  return Array.from(alike.values(), (group) => {
    const [line] = group;
    const [use, written] = [useOf(line), writtenOf(line.text)];
    if (written === undefined) return { use, findings: [] };
    const { text, colors } = coloredText(written);
    const faults = text.trim() === "" ? [...emptyFaults(line, written)] : [
      ...line.kind === "dialogue" ? panel.faults(text) : [],
      ...timeFaults(text, line.durationMs, limits),
    ];
    const entry = byId.get(stringId(line.label) ?? NaN);
    const place = entry
      ? { ...entry, language }
      : { label: line.label, file: script.file, line: line.line };
    const findings = faults.map(({ rule, message }) =>
      findingOf({ rule, message: script.nameScript(message, group.map((it) => it.line)) }, place)
    );
    return { use, text, colors, findings };
  });
}

/** A message of blanks is how maps leave a gap between two others. */
function* emptyFaults({ kind }: ScriptLine, written: string): Generator<Fault> {
  if (kind !== "dialogue" && written !== "") return;
  yield { rule: "empty-text", message: "It is shown, but has no text. Write one" };
}

function describeMissing(label: string, id: number, strings?: Strings): string {
  return strings
    ? `${label} has no text. Add STRING ${id} to ${pathParts(strings.file).at(-1)}`
    : `${label} has no text, since the map has no war3map.wts. Add one with STRING ${id}`;
}

// Proofreads a Generals map: every text action in it, whether or not a script can reach it.
import { missingText } from "../../../cinematic/display.ts";
import { parseFontSpec } from "../../../cinematic/font.ts";
import { allActions, allScripts, type MapScripts } from "../scripts.ts";
import { pathParts } from "../../../paths.ts";
import type { StringTable } from "../../../text/string_table.ts";
import { Catalog, fileFindings, type SavedTable } from "./catalog.ts";
import { type Fault, type Finding, refusalOf } from "../../../proofread/finding.ts";
import { fontSpecFaults } from "./misreading.ts";
import { type FileReport, keyOf, type TextReport, type Use } from "../../../proofread/report.ts";
import { standInNotes, textFindings } from "./text_findings.ts";
import { originalStyle } from "./ruler.ts";
import { type CheckContext, lifetimeFaults, replacementFaults } from "./text_rules.ts";
import {
  type Cue,
  type Replacement,
  replacementsIn,
  runTimeline,
  timelineRows,
  useOf,
} from "./timeline.ts";
import { count, excerpt } from "../../../proofread/wording.ts";

/** The game in one language. */
export interface GameText extends Pick<CheckContext, "language" | "style"> {
  /** The tables that come before a map's own. */
  readonly catalogs: readonly Catalog[];
  /** Whether the main table is among them. Without it, a label that we lack may be the game's. */
  readonly complete: boolean;
}

/** How to proofread a map. */
export interface MapJob extends Pick<CheckContext, "sizes" | "rulers"> {
  readonly languages: readonly GameText[];
  readonly assumeFinished?: number;
}

/** A map in one language. */
interface Reading extends CheckContext, GameText {
  readonly file: string;
  /** Its `map.str`. */
  readonly own?: Catalog;
}

export function proofreadMap(
  map: MapScripts,
  table: SavedTable | undefined,
  job: MapJob,
): FileReport {
  const { file } = map;
  const { cues, failure } = runTimeline(map, job.assumeFinished);
  const findings = [
    table ? [...fileFindings(table)] : [],
    failure ? [refusalOf(failure, file)] : [],
  ];
  const notes: string[][] = [];

  const languages = job.languages.map((gameText) => {
    const { language, style } = gameText;
    const reading = { ...job, ...gameText, file, own: table && new Catalog(table, language) };
    const strings: StringTable = (label) => lookUp(label, reading)?.entry.text;
    const timeline = cues.map((cue) => ({ ...cue, use: useOf(cue.action, strings) }));
    const replaced = replacements(map, timeline, strings);
    const texts = usesIn(map, strings).map((use) =>
      reportOn(use, replaced.get(keyOf(use)), reading)
    );
    findings.push([...reading.own?.duplicates() ?? []]);
    notes.push(notesOn(texts, reading));
    return { language, style: originalStyle(style), texts, timeline: timelineRows(timeline) };
  });
  return { file, findings: findings.flat(), notes: notes.flat(), languages };
}

/** Each distinct use, with the first script that makes it. */
function usesIn(map: MapScripts, strings: StringTable): Use[] {
  const uses = allActions(map).flatMap(({ script, action }) => {
    const use = useOf(action, strings);
    return use ? [{ ...use, script: script.name }] : [];
  });
  return Array.from(Map.groupBy(uses, keyOf).values(), ([first]) => first);
}

/** Each use's soonest replacement. A script's actions share a frame, even if nothing here runs it. */
function replacements(map: MapScripts, timeline: readonly Cue[], strings: StringTable) {
  const withinScripts = allScripts(map)
    .flatMap(({ actions, falseActions }) => [actions, falseActions])
    .map((actions) => actions.map((action) => ({ frame: 0, use: useOf(action, strings) })));
  const latestFirst = [timeline, ...withinScripts].flatMap(replacementsIn)
    .sort((a, b) => b.afterFrames - a.afterFrames);
  return new Map(latestFirst.map((replacement) => [keyOf(replacement.use), replacement]));
}

function lookUp(label: string, { catalogs, own }: Reading) {
  for (const catalog of own ? [...catalogs, own] : catalogs) {
    const entry = catalog.find(label);
    if (entry) return { entry, catalog };
  }
}

function reportOn(use: Use, replacement: Replacement | undefined, reading: Reading): TextReport {
  const { file, language, sizes, style, complete } = reading;
  const { label } = use;
  const found = lookUp(label, reading);
  const text = found?.entry.text;

  const faults: Fault[] = use.kind === "text"
    ? [...fontSpecFaults(use.fontSpec, sizes, style)]
    : [];
  if (text === undefined && complete && !onlyClears(use)) {
    const near = reading.own?.similarTo(label);
    const message = `No table has it, so the game shows ${missingText(label)}. Add it to map.str` +
      (near === undefined ? "" : `, which has the similar "${near}"`);
    faults.push({ rule: "missing-label", message });
  }
  if (text !== undefined && use.kind === "caption") {
    faults.push(...lifetimeFaults(text, use, style));
    if (replacement) faults.push(...replacementFaults(text, replacement, style));
  }

  const findings: Finding[] = faults.map(({ rule, message, size }) => ({
    rule,
    label,
    file,
    message: rule === "missing-label" ? message : `${message} (script "${use.script}")`,
    language: rule === "font-spec" ? undefined : language,
    size,
  }));
  if (found) {
    findings.push(...textFindings(use, found.entry, found.catalog, reading));
    findings.push(...overruled(label, found.catalog, reading));
  }
  return { use, text, replacedAfter: replacement?.afterFrames, findings };
}

/** A map cannot override a label of the game's. */
function* overruled(
  label: string,
  winner: Catalog,
  { own, language }: Reading,
): Generator<Finding> {
  const [shown, hidden] = [winner.find(label)!, own?.find(label)];
  if (!hidden || hidden.text === shown.text) return;
  const message = `${pathParts(winner.file).at(-1)} has this label too, and wins: the game shows ` +
    `${excerpt(shown.text)}. Rename yours`;
  yield { rule: "duplicate-label", label, file: hidden.file, message, line: hidden.line, language };
}

/** No label and no time is how a script takes the last text away. */
function onlyClears(use: Use): boolean {
  if (use.label !== "" || use.kind === "message") return false;
  return (use.kind === "text" ? use.seconds : use.durationMs ?? 0) <= 0;
}

function notesOn(texts: readonly TextReport[], reading: Reading): string[] {
  const { file, complete, language } = reading;
  const notes = standInNotes(texts, reading);
  const unknown = texts.filter(({ use, text }) => text === undefined && !onlyClears(use));
  const labels = [...new Set(unknown.map(({ use }) => `"${use.label}"`))];
  if (!complete && labels.length > 0) {
    notes.push(
      `${file}: could not judge ${count(labels.length, "label")} without the game's main table` +
        `${language ? ` in ${language}` : ""} (give --data): ${labels.join(", ")}`,
    );
  }
  for (const { use } of texts) {
    const face = use.kind === "text" ? parseFontSpec(use.fontSpec).face : "Arial";
    if (face.toLowerCase() === "arial") continue;
    notes.push(`The game ignores a font spec's face, so text in "${face}" was measured in Arial`);
  }
  return notes;
}

// Proofreads a Generals map: every text action in it, whether or not a script can reach it.
import { missingText } from "../../../cinematic/display.ts";
import type { Difficulty } from "../../../difficulty.ts";
import { pathParts } from "../../../paths.ts";
import { type Fault, type Finding, refusalOf, type Unjudged } from "../../../proofread/finding.ts";
import {
  type FileReport,
  keyOf,
  type TextReport,
  type TimelineRow,
  type Use,
} from "../../../proofread/report.ts";
import { excerpt } from "../../../proofread/wording.ts";
import type { StringTable } from "../../../text/string_table.ts";
import { allScripts, bothBranches, type MapScripts, type Script } from "../map/scripts.ts";
import { inLookupOrder, mayShowText, useOf } from "../texts.ts";
import { fileFindings, IndexedTable, type SavedTable } from "./indexed_table.ts";
import { notesOn, onlyClears } from "./map_notes.ts";
import { fontSpecFaults } from "./misreading.ts";
import { originalStyle } from "./ruler.ts";
import { mayRunAway, missingScripts, type NameScript, scriptNamer } from "./scripts.ts";
import { isLogOnly, textFindings } from "./text_findings.ts";
import { type CheckContext, lifetimeFaults, replacementFaults } from "./text_rules.ts";
import { type Replacement, replacementsIn, runTimelines, Timeline } from "../timeline.ts";

/** The game in one language. */
export interface GameText extends Pick<CheckContext, "language" | "style"> {
  /** The table that the user gave, and the game's main one. */
  readonly user?: IndexedTable;
  readonly game?: IndexedTable;
  /** Whether either is a main table. Without one, a label that we lack may be the game's. */
  readonly complete: boolean;
}

/** How to proofread a map. */
export interface MapJob extends Pick<CheckContext, "sizes" | "rulers"> {
  readonly languages: readonly GameText[];
  readonly assumeFinished?: number;
  readonly difficulty?: Difficulty;
  /** If true, a map is not run unless that could give a finding, and may have no timeline. */
  readonly findingsOnly?: boolean;
}

/** A map in one language. */
interface MapInLanguage extends CheckContext, GameText {
  readonly file: string;
  /** Its `map.str`. */
  readonly map?: IndexedTable;
  readonly nameScript: NameScript;
}

/** One way in which a text is shown, with the scripts that do so and all that show its label. */
interface Shown {
  readonly use: Use;
  readonly scripts: readonly Script[];
  readonly scriptsOfLabel: readonly Script[];
}

export function proofreadMap(
  map: MapScripts,
  table: SavedTable | undefined,
  job: MapJob,
): FileReport {
  const { file } = map;
  const nameScript = scriptNamer(map);
  const findings = [...table ? fileFindings(table) : [], ...missingScripts(map, nameScript)];
  const notes: string[] = [];
  const unjudged: Unjudged[] = [];
  const showing = new Map<string, readonly Script[]>();
  const withText = allScripts(map).filter((script) => bothBranches(script).some(mayShowText));
  const alwaysRuns = !job.findingsOnly || mayRunAway(map);

  const inLanguages = job.languages.map((gameText) => {
    const context = {
      ...job,
      ...gameText,
      file,
      map: table && new IndexedTable(table, gameText.language),
      nameScript,
    };
    const strings: StringTable = (label) => lookUp(label, context)?.entry.text;
    const shown = shownIn(withText, strings);
    const needsRun = alwaysRuns ||
      shown.some(({ use }) => use.kind === "caption" && !isLogOnly(use) && strings(use.label));
    return { context, strings, shown, timeline: needsRun ? new Timeline(strings) : undefined };
  });
  const timelines = inLanguages.flatMap(({ timeline }) => timeline ?? []);
  const runaway = timelines.length > 0 && runTimelines({ ...job, scripts: map }, timelines);

  const languages = inLanguages.map(({ context, strings, shown, timeline }) => {
    const { language, style } = context;
    for (const each of shown) showing.set(each.use.label.toLowerCase(), each.scriptsOfLabel);
    const rows = timeline?.rows() ?? [];
    const replaced = replacements(withText, rows, strings);
    const texts = shown.map((each) => reportOn(each, replaced.get(keyOf(each.use)), context));
    for (const finding of context.map?.duplicates() ?? []) findings.push(finding);
    const remarks = notesOn(texts, context);
    notes.push(...remarks.notes);
    unjudged.push(...remarks.unjudged);
    const own = context.map?.strings;
    return { language, style: originalStyle(style), texts, timeline: rows, strings: own };
  });
  if (runaway) findings.push(refusalOf(runaway, file));
  return {
    file,
    findings,
    notes,
    unjudged,
    languages,
    nameScript(message, label) {
      const scripts = showing.get(label.toLowerCase());
      return scripts ? nameScript(message, scripts) : message;
    },
  };
}

/** Each distinct use of a text. */
function shownIn(scripts: readonly Script[], strings: StringTable): Shown[] {
  const uses = scripts.flatMap((script) =>
    bothBranches(script).flatMap((action) => useOf(action, strings) ?? [])
      .map((use) => ({ use, script }))
  );
  const byLabel = Map.groupBy(uses, ({ use }) => use.label.toLowerCase());
  const scriptsOf = (some: typeof uses) => some.map(({ script }) => script);
  const scriptsByLabel = new Map(Array.from(byLabel, ([label, some]) => [label, scriptsOf(some)]));
  return Array.from(Map.groupBy(uses, ({ use }) => keyOf(use)).values(), (alike) => {
    const [{ use, script }] = alike;
    const scriptsOfLabel = scriptsByLabel.get(use.label.toLowerCase())!;
    return { use: { ...use, script: script.name }, scripts: scriptsOf(alike), scriptsOfLabel };
  });
}

/** Each use's soonest replacement. One script's actions count as one frame, even if it never ran. */
function replacements(
  scripts: readonly Script[],
  timeline: readonly TimelineRow[],
  strings: StringTable,
) {
  const withinScripts = scripts
    .flatMap(({ actions, falseActions }) => [actions, falseActions])
    .map((actions) => actions.map((action) => ({ frame: 0, use: useOf(action, strings) })));
  const latestFirst = [timeline, ...withinScripts].flatMap(replacementsIn)
    .sort((a, b) => b.afterFrames - a.afterFrames);
  return new Map(latestFirst.map((replacement) => [keyOf(replacement.use), replacement]));
}

function lookUp(label: string, context: MapInLanguage) {
  for (const table of inLookupOrder(context)) {
    const entry = table.find(label);
    if (entry) return { entry, table };
  }
}

function reportOn(
  { use, scripts, scriptsOfLabel }: Shown,
  replacement: Replacement | undefined,
  context: MapInLanguage,
): TextReport {
  const { file, language, sizes, style, complete, nameScript } = context;
  const { label } = use;
  const found = lookUp(label, context);
  const text = found?.entry.text;

  const ofAction: Fault[] = use.kind === "text"
    ? [...fontSpecFaults(use.fontSpec, sizes, style)]
    : [];
  if (text !== undefined && use.kind === "caption" && !isLogOnly(use)) {
    ofAction.push(...lifetimeFaults(text, use, style));
    if (replacement) ofAction.push(...replacementFaults(text, replacement, style));
  }
  const ofLabel: Finding[] = found
    ? [
      ...textFindings(use, found.entry, found.table, context),
      ...overruled(label, found.table, context),
    ]
    : complete && !onlyClears(use)
    ? [{ rule: "missing-label", label, file, message: describeMissing(label, context), language }]
    : [];

  // A translator cannot change an action's time, only the text that has to fit it.
  const translated = found && found.table === context.user &&
    { file: found.table.file, line: found.entry.line };
  const findings: Finding[] = [
    ...ofAction.map(({ rule, message, size }) => ({
      rule,
      label,
      ...rule === "cut-short" && translated || { file },
      message: nameScript(message, scripts),
      language: rule === "font-spec" ? undefined : language,
      size,
    })),
    ...ofLabel.map((finding) => ({
      ...finding,
      message: nameScript(finding.message, scriptsOfLabel),
    })),
  ];
  return { use, text, replacedAfter: replacement?.afterFrames, findings };
}

/** A line of a `.str` is trimmed and may be a comment, so some labels cannot be written in one. */
function describeMissing(label: string, context: MapInLanguage): string {
  const problem = `No table has it, so the game shows ${missingText(label)}`;
  const trimmed = label.trim();
  if (trimmed === "" || trimmed.startsWith("//")) {
    return `${problem}. map.str cannot hold such a label: give the action another`;
  }
  if (trimmed !== label) {
    const then = lookUp(trimmed, context) ? "" : `, and add "${trimmed}" to map.str`;
    return `${problem}. A label in map.str cannot start or end with a blank: remove the blank in the script${then}`;
  }
  const near = context.map?.similarTo(label);
  return `${problem}. Add it to map.str${
    near === undefined ? "" : `, which has the similar "${near}"`
  }`;
}

/** A map cannot override a label of the game's. */
function* overruled(
  label: string,
  winner: IndexedTable,
  { map, language, user, game, complete }: MapInLanguage,
): Generator<Finding> {
  // The user's table is meant to win, unless it stands in for the game's.
  if (winner === user && (game || !complete)) return;
  const [shown, hidden] = [winner.find(label)!, map?.find(label)];
  if (!hidden || hidden.text === shown.text) return;
  const message = `${pathParts(winner.file).at(-1)} has this label too, and wins: the game shows ` +
    `${excerpt(shown.text)}. Rename yours`;
  yield { rule: "duplicate-label", label, file: hidden.file, message, line: hidden.line, language };
}

// What could not be judged in a map, and what may explain many findings at once.
import { parseFontSpec } from "../../../cinematic/font.ts";
import type { Unjudged } from "../../../proofread/finding.ts";
import type { TextReport, Use } from "../../../proofread/report.ts";
import { count } from "../../../proofread/wording.ts";
import { standInNotes } from "./text_findings.ts";
import type { CheckContext } from "./text_rules.ts";

/** With fewer labels missing, the cause is more likely the map than the table. */
const FEWEST_FOR_OTHER_GAME = 3;

/** A script clears the last text by showing an empty label for no time. */
export function onlyClears(use: Use): boolean {
  if (use.label !== "") return false;
  return use.kind === "text"
    ? use.seconds <= 0
    : use.kind === "caption" && (use.durationMs ?? 0) <= 0;
}

/** `complete` says whether the game's main table was among those searched. */
export function notesOn(
  texts: readonly TextReport[],
  context: CheckContext & { readonly file: string; readonly complete: boolean },
): { notes: string[]; unjudged: Unjudged[] } {
  const { file, complete, language } = context;
  const notes = standInNotes(texts, context);
  const unjudged: Unjudged[] = [];
  const labelsOf = (some: readonly TextReport[]) => [...new Set(some.map(({ use }) => use.label))];
  const shown = texts.filter(({ use }) => !onlyClears(use) && !("subtitle" in use));
  const unknown = labelsOf(shown.filter(({ text }) => text === undefined));
  const total = labelsOf(shown).length;
  const inLanguage = language ? ` in ${language}` : "";
  if (!complete && unknown.length > 0) {
    const message = `could not judge ${count(unknown.length, "label")} without the game's main ` +
      `table${inLanguage} (give --data or --strings)`;
    unjudged.push({ file, message, labels: unknown });
  } else if (unknown.length >= FEWEST_FOR_OTHER_GAME && unknown.length > total / 2) {
    notes.push(
      `${file}: ${unknown.length} of its ${total} labels are missing${inLanguage}. The main table may be ` +
        "the other game's: a Zero Hour map needs Zero Hour's folder as --data, and a Generals map that of Generals",
    );
  }
  for (const { use } of texts) {
    const face = use.kind === "text" ? parseFontSpec(use.fontSpec).face : "Arial";
    if (face.toLowerCase() === "arial") continue;
    notes.push(`The game ignores a font spec's face, so text in "${face}" was measured in Arial`);
  }
  return { notes, unjudged };
}

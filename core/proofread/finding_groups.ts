// Groups a file's findings for the page: one group for each cause, in the order of play.
import { labelKey } from "../translation/rows.ts";
import type { Finding, Rule } from "./finding.ts";
import {
  type FileReport,
  findingsOf,
  type LanguageReport,
  type TextReport,
  type Use,
} from "./report.ts";

export interface FindingGroup {
  readonly findings: readonly Finding[];
  /** The uses of its labels, each with the language that it is in. */
  readonly texts: readonly { readonly report: TextReport; readonly inLanguage: LanguageReport }[];
  /** Set if one fault of a whole file affects all its labels. The page then only lists them. */
  readonly isList: boolean;
}

/** The rules whose findings often have one cause for many labels, and need no picture. */
const LISTED: readonly Rule[] = [
  "garbled",
  "missing-label",
  "untranslated",
  "stale-label",
  "unjudged",
];

/** `isReported` says whether a finding is on the page at all. */
export function groupFindings(
  file: FileReport,
  isReported: (finding: Finding) => boolean,
): FindingGroup[] {
  const uses = file.languages.flatMap((inLanguage) =>
    inLanguage.texts.map((report) => ({ report, inLanguage }))
  );
  // The maps of a campaign have the same labels, so a finding goes by the text that it came with.
  const parts = new Map(
    uses.flatMap(({ report, inLanguage }) => report.findings.map((it) => [it, inLanguage.part])),
  );
  const keyOf = (label: string, part?: string) => labelKey(part ? `${part}|${label}` : label);
  const keyOfFinding = (finding: Finding) => keyOf(finding.label, parts.get(finding));
  const usesByKey = Map.groupBy(uses, (it) => keyOf(it.report.use.label, it.inLanguage.part));

  const places = new Map<string, number>();
  for (const { part, timeline = [], texts } of file.languages) {
    const played = timeline.map(({ use, name }) => use?.label ?? name);
    for (const label of inPlayOrder(played, texts.map(({ use }) => use))) {
      places.getOrInsert(keyOf(label, part), places.size);
    }
  }
  // A fault of the whole file comes first, and a label that nothing shows last.
  const placeOf = (finding: Finding) =>
    finding.label === "" ? -1 : places.get(keyOfFinding(finding)) ?? places.size;
  const distinct = new Map(
    findingsOf(file).filter(isReported).map((it) => [JSON.stringify(it), it]),
  );
  const findings = [...distinct.values()].sort((a, b) => placeOf(a) - placeOf(b));

  const causeOf = ({ rule, file }: Finding) => `${rule} ${file}`;
  const alike = Map.groupBy(findings.filter(({ rule }) => LISTED.includes(rule)), causeOf);
  const lists = new Set(
    alike.keys().filter((cause) => new Set(alike.get(cause)!.map(keyOfFinding)).size > 1),
  );
  const groups = Map.groupBy(
    findings,
    (finding) =>
      lists.has(causeOf(finding)) || finding.label === ""
        ? causeOf(finding)
        : keyOfFinding(finding),
  );
  return Array.from(groups, ([key, findings]) => {
    const keys = new Set(findings.filter(({ label }) => label).map(keyOfFinding));
    const languages = new Set(findings.map(({ language }) => language));
    const texts = [...keys].flatMap((each) => usesByKey.get(each) ?? [])
      .filter(({ inLanguage }) => languages.has(undefined) || languages.has(inLanguage.language));
    return { findings, texts, isList: lists.has(key) };
  });
}

/** A text that was not played comes after the one before it in its script or, with none, last. */
function inPlayOrder(played: readonly string[], uses: readonly Use[]): string[] {
  const reached = new Set(played.map(labelKey));
  const lastReached = new Map<string | undefined, string>();
  const following = Map.groupBy(uses, ({ label, script }) => {
    if (!reached.has(labelKey(label))) return lastReached.get(script);
    lastReached.set(script, labelKey(label));
    return null;
  });
  const labelsAfter = (key?: string) => following.get(key)?.map(({ label }) => label) ?? [];
  return [...[...reached].flatMap((key) => [key, ...labelsAfter(key)]), ...labelsAfter()];
}

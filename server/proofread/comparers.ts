// Adds to each file's report what comparing it with its source, or with a translation, finds.
import { resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Finding, Unjudged } from "../../core/proofread/finding.ts";
import { matchesGlob } from "../../core/proofread/glob.ts";
import {
  type FileReport,
  findingsOf,
  type LanguageReport,
  reportOf,
} from "../../core/proofread/report.ts";
import { checkRowsAgainst, compareStrings, goneLabel } from "../../core/proofread/translation.ts";
import { count } from "../../core/proofread/wording.ts";
import type { TextEntry } from "../../core/text/text_file.ts";
import {
  labelKey,
  type NamedTranslation,
  type Row,
  translatedRows,
} from "../../core/translation/rows.ts";
import { PART_SEPARATOR } from "../../core/translation/user_strings.ts";
import { HEADER_NAME } from "../games/text_source.ts";
import type { ProofreadOptions } from "./options.ts";

/** Compares files with that of `--against` or, without it, with the source that they hold. */
export class SourceComparer {
  readonly #originals?: readonly TextEntry[];
  readonly #options: ProofreadOptions;
  #isUsed = false;

  constructor(originals: readonly TextEntry[] | undefined, options: ProofreadOptions) {
    this.#originals = originals;
    this.#options = options;
  }

  compare(report: FileReport, isMap: boolean): FileReport {
    const unjudged: Unjudged[] = [];
    const findings = report.languages.flatMap((inLanguage) => {
      const { strings, language } = inLanguage;
      const originals = this.#originalsOf(inLanguage);
      if (!strings || !originals) return [];
      // A map's labels are its own, and a cue's is its time. If no label is in both, it has another source.
      const needsCommon = isMap || strings.entries[0]?.cue;
      if (this.#originals && needsCommon && !haveLabelInCommon(strings.entries, originals)) {
        const message = `could not compare it with ${this.#options.against}: no label is in both`;
        unjudged.push({ file: strings.file, message });
        return [];
      }
      this.#isUsed = true;
      const isSource = resolve(strings.file) === resolve(this.#options.against ?? "") &&
        strings.entries[0]?.line === originals[0]?.line;
      return isSource ? [] : compareStrings(strings, originals, language);
    });
    const { labels } = this.#options;
    const isChosen = ({ label }: Finding) =>
      isMap || !labels || labels.some((glob) => matchesGlob(label, glob));
    return withFindings(report, findings.filter(isChosen), unjudged);
  }

  compareRows(translation: NamedTranslation): Finding[] {
    this.#isUsed = true;
    const comparer = new RowComparer(translation);
    const { findings } = comparer.compare(reportOf(translation.file), this.#originals ?? []);
    return [...findings, ...comparer.goneLabels()];
  }

  /** An `--against` that was compared with nothing would look like success. */
  expectUse(): void {
    if (!this.#originals || this.#isUsed) return;
    throw new InputError("None of the files that were checked has a label of this one", {
      at: { file: this.#options.against! },
      cure: "Give --against the file or map that they were translated from",
    });
  }

  #originalsOf({ part, original }: LanguageReport): readonly TextEntry[] | undefined {
    if (!this.#originals) return original?.entries;
    const prefix = part === undefined ? "" : (part + PART_SEPARATOR).toLowerCase();
    return this.#originals.flatMap((entry) => {
      const from = entry.label.lastIndexOf(PART_SEPARATOR) + 1;
      // An entry that is in no file of strings, such as the name in a map's header, is not compared.
      const isCompared = entry.label.slice(0, from).toLowerCase() === prefix &&
        entry.label.slice(from) !== HEADER_NAME;
      return isCompared ? [from === 0 ? entry : { ...entry, label: entry.label.slice(from) }] : [];
    });
  }
}

/** Compares the rows of one translation with the entries of each file that is checked with it. */
export class RowComparer {
  readonly #translation: NamedTranslation;
  readonly #byLabel: ReadonlyMap<string, readonly Row[]>;
  readonly #unused: Set<string>;

  constructor(translation: NamedTranslation) {
    this.#translation = translation;
    this.#byLabel = Map.groupBy(translatedRows(translation.rows), ({ label }) => labelKey(label));
    this.#unused = new Set(this.#byLabel.keys());
  }

  compare(report: FileReport, entries: readonly TextEntry[]): FileReport {
    const keys = new Set(entries.map(({ label }) => labelKey(label)));
    for (const key of keys) this.#unused.delete(key);
    for (const { texts } of report.languages) {
      for (const { use } of this.#unused.size > 0 ? texts : []) {
        this.#unused.delete(labelKey(use.label));
      }
    }
    const rows = [...keys].flatMap((key) => this.#byLabel.get(key) ?? []);
    return withFindings(report, checkRowsAgainst({ ...this.#translation, rows }, entries));
  }

  goneLabels(): Finding[] {
    return Array.from(
      this.#unused,
      (key) => goneLabel(this.#translation, this.#byLabel.get(key)![0].label),
    );
  }

  /** If most rows are unused, the file translates more than was checked, such as a whole game. */
  unusedRows(): FileReport {
    const { file } = this.#translation;
    if (this.#unused.size <= this.#byLabel.size / 2) {
      return reportOf(file, this.goneLabels());
    }
    const message = `could not judge ${this.#unused.size} of its ` +
      `${count(this.#byLabel.size, "translation")}: no file that was checked has their labels`;
    return { ...reportOf(file), unjudged: [{ file, message }] };
  }
}

function haveLabelInCommon(some: readonly TextEntry[], others: readonly TextEntry[]): boolean {
  const keys = new Set(some.map(({ label }) => labelKey(label)));
  return others.some(({ label }) => keys.has(labelKey(label)));
}

/** A label that a script shows, and a translation lacks, is one fault. */
function withFindings(
  report: FileReport,
  findings: readonly Finding[],
  unjudged: readonly Unjudged[] = [],
): FileReport {
  if (findings.length + unjudged.length === 0) return report;
  const keyOf = ({ label, language }: Finding) => `${language} ${labelKey(label)}`;
  const isMissing = ({ rule }: Finding) => rule === "missing-label" || rule === "empty-text";
  const missing = new Set(findingsOf(report).filter(isMissing).map(keyOf));
  const added = findings.filter((each) => !isMissing(each) || !missing.has(keyOf(each)))
    .map((each) => ({
      ...each,
      message: report.nameScript?.(each.message, each.label) ?? each.message,
    }));
  return {
    ...report,
    findings: [...report.findings, ...added],
    unjudged: [...report.unjudged ?? [], ...unjudged],
  };
}

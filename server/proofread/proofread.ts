import { BASE_SIZE } from "../../core/cinematic/font.ts";
import { InputError } from "../../core/errors.ts";
import { type Finding, refusalOf, type Unjudged } from "../../core/proofread/finding.ts";
import { type FileReport, findingsOf, reportOf } from "../../core/proofread/report.ts";
import { describeUnjudged } from "../../core/proofread/wording.ts";
import { noteGameFolder } from "../files/inputs.ts";
import { checkOutput } from "../files/output.ts";
import { HTML } from "../files/output_kinds.ts";
import { adapterOfFolder } from "../games/recognise.ts";
import { openBaseline } from "./baseline.ts";
import { type AlreadyRead, openChecker } from "./checker.ts";
import type { ProofreadOptions } from "./options.ts";
import { findSubjects } from "./subjects.ts";

/** What proofreading found. */
export interface ProofreadResult {
  /** Every fault, file by file. A file that could not be read is a `syntax` finding. */
  readonly findings: readonly Finding[];
  /** The findings of the files that could not be read at all, even if their rule is ignored. */
  readonly refused: readonly Finding[];
  /** What could not be judged, and what was assumed, a sentence each. */
  readonly notes: readonly string[];
  /** How many maps and other files were looked at. */
  readonly files: number;
  /** How many findings were left out, since the baseline has them. */
  readonly known: number;
  /** With `github`, the findings as lines for a GitHub Actions job to print. */
  readonly annotations: readonly string[];
}

export async function proofread(
  paths: readonly string[],
  options: ProofreadOptions = {},
  alreadyRead: AlreadyRead = {},
): Promise<ProofreadResult> {
  const { data, html, ignore = [], strict } = options;
  const notes = new Set<string>();
  const withDefaults = {
    ...options,
    sizes: options.sizes?.length ? options.sizes : [BASE_SIZE],
    language: options.language?.toLowerCase() === "all" ? undefined : options.language,
    warn: (message: string) => void notes.add(message),
  };
  noteGameFolder(data);
  // A mistyped --data is refused, and not taken for an empty game.
  const game = data === undefined ? undefined : await adapterOfFolder(data);
  // Opening the game protects its other folders from the outputs.
  if (html !== undefined || options.update) await game?.open({ data });
  if (html !== undefined) checkOutput(html, HTML);
  const subjects = await findSubjects(paths, data);
  const baseline = await openBaseline(withDefaults);
  const checker = await openChecker(subjects, withDefaults, alreadyRead);

  // Maps and languages share tables, so one fault can be found many times. Storing it as JSON
  // removes the repeats and the undefined fields, and keeps no map in memory.
  const distinct = new Set<string>();
  const refused: Finding[] = [];
  const reports: FileReport[] = [];
  function addReport(given: FileReport): void {
    const unjudged = given.unjudged ?? [];
    const report = strict
      ? { ...given, findings: [...given.findings, ...unjudged.flatMap(asFindings)] }
      : given;
    for (const finding of findingsOf(report)) {
      if (!ignore.includes(finding.rule)) distinct.add(JSON.stringify(finding));
    }
    for (const note of report.notes) notes.add(note);
    for (const each of strict ? [] : unjudged) notes.add(describeUnjudged(each));
    if (html !== undefined) reports.push(report);
  }
  for (const [index, subject] of subjects.entries()) {
    const file = subject.path;
    addReport(
      await checker.check(subject).catch((error): FileReport => {
        if (!(error instanceof InputError)) throw error;
        refused.push(refusalOf(error, file));
        return reportOf(file, refused.slice(-1));
      }),
    );
    options.onProgress?.(index + 1, subjects.length);
  }
  checker.finish(refused.length === 0).forEach(addReport);

  const all = Array.from(distinct, (json): Finding => JSON.parse(json));
  const findings = await baseline?.(all, refused) ?? all;
  if (html !== undefined) {
    const { writeReport } = await import("./report_page.ts");
    await writeReport(
      html,
      { paths, reports, findings, notes, files: subjects.length },
      withDefaults,
    );
  }
  const annotations = options.github
    ? await (await import("./github.ts")).annotate([...refused, ...findings])
    : [];
  const known = all.length - findings.length;
  return { findings, refused, notes: [...notes], files: subjects.length, known, annotations };
}

function asFindings({ file, line, message: note, labels = [""] }: Unjudged): Finding[] {
  const message = note[0].toUpperCase() + note.slice(1);
  return labels.map((label) => ({ rule: "unjudged", label, file, message, line }));
}

import { BASE_SIZE } from "../../core/cinematic/font.ts";
import { InputError } from "../../core/errors.ts";
import { type Finding, refusalOf } from "../../core/proofread/finding.ts";
import { type FileReport, findingsOf, withoutRules } from "../../core/proofread/report.ts";
import { noteGameFolder } from "../files/inputs.ts";
import { checkOutput } from "../files/output.ts";
import { HTML } from "../files/output_kinds.ts";
import type { CheckOptions, GameAdapter } from "../games/adapter.ts";
import { adapterOfFolder } from "../games/recognise.ts";
import type { ProofreadOptions } from "./options.ts";
import { findSubjects } from "./subjects.ts";

export type { ProofreadOptions } from "./options.ts";

/** What proofreading found. */
export interface ProofreadResult {
  /** Every fault, file by file. A file that could not be read is a `syntax` finding. */
  readonly findings: readonly Finding[];
  /** The findings of the files that could not be read at all, even if their rule is ignored. */
  readonly refused: readonly Finding[];
  /** What could not be judged, and what was assumed, a sentence each. */
  readonly notes: readonly string[];
  /** How many maps and tables were looked at. */
  readonly files: number;
}

export async function proofread(
  paths: readonly string[],
  options: ProofreadOptions = {},
): Promise<ProofreadResult> {
  const notes = new Set<string>();
  const settled: ProofreadOptions & CheckOptions = {
    ...options,
    sizes: options.sizes?.length ? options.sizes : [BASE_SIZE],
    language: options.language?.toLowerCase() === "all" ? undefined : options.language,
    warn: (message) => notes.add(message),
  };
  noteGameFolder(options.data);
  if (options.html !== undefined) checkOutput(options.html, HTML);
  const subjects = await findSubjects(paths);
  // A mistyped --data is refused, and not taken for an empty game.
  if (options.data !== undefined) await adapterOfFolder(options.data);
  const checks = new Map<GameAdapter, (path: string) => Promise<FileReport>>();
  for (const adapter of new Set(subjects.map(({ adapter }) => adapter))) {
    checks.set(adapter, await adapter.openProofreader(settled));
  }

  // Maps share the game's table, and languages a map's, so one fault can be met many times.
  // As JSON it is kept once, loses the fields that do not apply, and holds on to no map's memory.
  const findings = new Set<string>();
  const refused: Finding[] = [];
  const files: FileReport[] = [];
  for (const [index, { adapter, path }] of subjects.entries()) {
    const whole = await checks.get(adapter)!(path).catch((error): FileReport => {
      if (!(error instanceof InputError)) throw error;
      refused.push(refusalOf(error, path));
      return { file: path, findings: refused.slice(-1), notes: [], languages: [] };
    });
    const fileReport = withoutRules(whole, options.ignore ?? []);
    for (const finding of findingsOf(fileReport)) findings.add(JSON.stringify(finding));
    fileReport.notes.forEach((note) => notes.add(note));
    if (options.html !== undefined) files.push(fileReport);
    options.onProgress?.(index + 1, subjects.length);
  }

  if (options.html !== undefined) {
    const { writePage } = await import("../pages/proofread_page.ts");
    await writePage(options.html, files, { findings: findings.size, notes: [...notes] }, settled);
  }
  const plain = Array.from(findings, (json): Finding => JSON.parse(json));
  return { findings: plain, refused, notes: [...notes], files: subjects.length };
}

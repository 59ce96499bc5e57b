// Gathers what the page of `--html` shows, and writes it.
import { dirname, resolve, sep } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import type { FileReport } from "../../core/proofread/report.ts";
import type { CheckOptions } from "../games/adapter.ts";
import { writePage } from "../pages/proofread_page.ts";
import type { ProofreadOptions } from "./options.ts";

interface Run {
  readonly paths: readonly string[];
  readonly reports: readonly FileReport[];
  /** Those that are reported: neither ignored nor in the baseline. */
  readonly findings: readonly Finding[];
  readonly notes: Set<string>;
  readonly files: number;
}

export async function writeReport(
  path: string,
  run: Run,
  options: ProofreadOptions & CheckOptions,
): Promise<void> {
  const reports: FileReport[] = [];
  for (const report of run.reports) reports.push(await withTimelines(report, run.notes, options));
  const { data, strings, against, scripts, baseline } = options;
  const shorten = shortener([...run.paths, data, strings, against, scripts, baseline]);
  await writePage(path, { ...run, reports, notes: [...run.notes], shorten }, options);
}

/** A map that cannot be played keeps its findings and pictures. */
async function withTimelines(
  report: FileReport,
  notes: Set<string>,
  options: ProofreadOptions,
): Promise<FileReport> {
  const languages = [];
  for (const inLanguage of report.languages) {
    const { needsPlaying, part } = inLanguage;
    const play = async () =>
      (await import("./timeline.ts")).playTimeline(report.file, part, options);
    const timeline = !needsPlaying ? inLanguage.timeline : await play().catch((error) => {
      if (!(error instanceof InputError)) throw error;
      notes.add(`${report.file} has no timeline, since it cannot be played: ${error.problem}`);
      return undefined;
    });
    languages.push({ ...inLanguage, timeline });
  }
  return { ...report, languages };
}

/** A page may be sent to others, so it must not show this machine's folders. */
function shortener(paths: readonly (string | undefined)[]): (text: string) => string {
  const given = paths.filter((path) => path !== undefined).map((path) => resolve(path));
  const folders = [...new Set(given.map(dirname))].filter((folder) => folder !== dirname(folder))
    .sort((a, b) => b.length - a.length);
  return (text) => folders.reduce((short, folder) => short.replaceAll(folder + sep, ""), text);
}

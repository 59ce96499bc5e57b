import { BASE_SIZE } from "../../core/cinematic/font.ts";
import { InputError } from "../../core/errors.ts";
import { type Finding, refusalOf } from "../../core/proofread/finding.ts";
import { type FileReport, findingsOf, withoutRules } from "../../core/proofread/proof.ts";
import { familyOfFolder } from "../games/classics.ts";
import type { ProofreadOptions, Settled } from "./options.ts";
import { findSubjects, type Subject } from "./subjects.ts";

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
  const settled: Settled = {
    ...options,
    sizes: options.sizes?.length ? options.sizes : [BASE_SIZE],
    language: options.language?.toLowerCase() === "all" ? undefined : options.language,
    warn: (message) => notes.add(message),
  };
  const subjects = await findSubjects(paths);
  const readers = await openReaders(subjects, settled);

  // Maps share the game's table, and languages a map's, so one fault can be met many times.
  // As JSON it is kept once, loses the fields that do not apply, and holds on to no map's memory.
  const findings = new Set<string>();
  const refused: Finding[] = [];
  const proofs: FileReport[] = [];
  for (const [index, { kind, path }] of subjects.entries()) {
    const whole = await readers[kind](path).catch((error): FileReport => {
      if (!(error instanceof InputError)) throw error;
      refused.push(refusalOf(error, path));
      return { file: path, findings: refused.slice(-1), notes: [], sheets: [] };
    });
    const proof = withoutRules(whole, options.ignore ?? []);
    for (const finding of findingsOf(proof)) findings.add(JSON.stringify(finding));
    proof.notes.forEach((note) => notes.add(note));
    if (options.html !== undefined) proofs.push(proof);
    options.onProgress?.(index + 1, subjects.length);
  }

  if (options.html !== undefined) {
    const { writePage } = await import("../pages/page.ts");
    await writePage(options.html, proofs, { findings: findings.size, notes: [...notes] }, settled);
  }
  const plain = Array.from(findings, (json): Finding => JSON.parse(json));
  return { findings: plain, refused, notes: [...notes], files: subjects.length };
}

type Readers = Record<Subject["kind"], (path: string) => Promise<FileReport>>;

/** Each game's code is loaded only if one of its files is to be read. */
async function openReaders(subjects: readonly Subject[], options: Settled): Promise<Readers> {
  // A mistyped --data is refused, and not taken for an empty game.
  if (options.data !== undefined) await familyOfFolder(options.data);
  const generals = subjects.some(({ kind }) => kind !== "warcraft")
    ? await (await import("./generals.ts")).openProofreader(options)
    : undefined;
  return {
    generals: (path) => generals!.map(path),
    table: (path) => generals!.table(path),
    async warcraft(path) {
      const { proofreadWarcraftMap } = await import("../games/warcraft/proofread.ts");
      const findings = await proofreadWarcraftMap(path, options);
      return { file: path, findings, notes: [], sheets: [] };
    },
  };
}

// How `proofread`, `translate` and `serve --mission` show what proofreading found.
import { sep } from "node:path";
import type { Finding } from "../core/proofread/finding.ts";
import { describeFindings, printable } from "../core/proofread/wording.ts";
import type { ProofreadResult } from "../server/proofread/proofread.ts";
import { print, tellOnce, userPath } from "./terminal.ts";

/** Prints what proofreading found in a mission that has been saved. */
export function printFindings({ findings, notes }: ProofreadResult, file: string): void {
  tellNotes(notes);
  printAll(describeFindings(findings.map(fromHere)));
  if (findings.length === 0) print(`${shortPath(file)}: no findings`);
}

/** In one write, since there may be many thousands. */
export function printAll(lines: readonly string[]): void {
  if (lines.length > 0) print(lines.join("\n"));
}

/** Each is told once, however often the mission is saved. */
export function tellNotes(notes: readonly string[]): void {
  for (const note of notes) tellOnce(`note: ${printable(shortPath(note))}`);
}

export function fromHere(finding: Finding): Finding {
  return { ...finding, file: shortPath(finding.file) };
}

let here: string | undefined;

/** Takes the user's own folder off the start of a path, or of a note that starts with one. */
export function shortPath(path: string): string {
  here ??= userPath(".") + sep;
  return path.startsWith(here) ? path.slice(here.length) : path;
}

// How `proofread` and `serve --mission` show what proofreading found.
import { sep } from "node:path";
import type { Finding } from "../core/proofread/finding.ts";
import { describeFindings, printable } from "../core/proofread/wording.ts";
import { proofread } from "../library.ts";
import { isCampaignFile } from "../server/games/recognise.ts";
import type { GameOptions } from "../server/games/open.ts";
import { print, tellOnce, userPath } from "./terminal.ts";

/** Proofreads a mission that has been saved. */
export async function printFindings(file: string, options: GameOptions): Promise<void> {
  if (isCampaignFile(file)) return;
  const { findings, notes } = await proofread([file], options);
  tellNotes(notes);
  describeFindings(findings.map(fromHere)).forEach(print);
  if (findings.length === 0) print(`${shortPath(file)}: no findings`);
}

/** Each is told once, however often the mission is saved. */
export function tellNotes(notes: readonly string[]): void {
  for (const note of notes) tellOnce(`note: ${printable(shortPath(note))}`);
}

export function fromHere(finding: Finding): Finding {
  return { ...finding, file: shortPath(finding.file) };
}

/** Takes the user's own folder off the start of a path, or of a note that starts with one. */
export function shortPath(path: string): string {
  const here = userPath(".") + sep;
  return path.startsWith(here) ? path.slice(here.length) : path;
}

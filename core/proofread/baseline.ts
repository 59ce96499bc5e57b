// A baseline: the findings that a project knows of, so that only new ones are reported.
import { InputError, messageOf } from "../errors.ts";
import type { Finding } from "./finding.ts";

const FORMAT = "intermission-baseline";
const VERSION = 1;

/**
 * Findings that are alike, and how many there are. It has no line and no message, so that it still
 * matches when lines move or a release words a message in another way.
 */
export interface KnownFinding extends Pick<Finding, "file" | "label" | "language" | "size"> {
  readonly rule: string;
  readonly count: number;
}

/** A file's name as a baseline stores it, which is the same on every machine. */
export type StoredName = (file: string) => string;

/** JSON with one entry on each line, sorted, so that a change is easy to review and to merge. */
export function writeBaseline(findings: readonly Finding[], storedName: StoredName): string {
  const alike = Map.groupBy(findings, (each) => keyOf({ ...each, file: storedName(each.file) }));
  const lines = [...alike.keys()].sort().map((key) => {
    const group = alike.get(key)!;
    const [{ file, rule, label, language, size }] = group;
    const known = { file: storedName(file), rule, label, language, size, count: group.length };
    return `\n    ${JSON.stringify(known)}`;
  });
  return `{\n  "format": "${FORMAT}",\n  "version": ${VERSION},\n  "findings": [${lines}\n  ]\n}\n`;
}

export function parseBaseline(text: string, file: string): KnownFinding[] {
  const refuse = (problem: string, cure = "Mend it, or delete it and run again with --update") =>
    new InputError(problem, { at: { file }, cure });
  let stored;
  try {
    stored = JSON.parse(text);
  } catch (error) {
    throw refuse(`It is not JSON: ${messageOf(error)}`);
  }
  if (stored?.format !== FORMAT) throw refuse("It is not a baseline", "Give another --baseline");
  if (stored.version !== VERSION) {
    const problem = `It has version ${stored.version}, and this release reads version ${VERSION}`;
    throw refuse(problem, "Use the release of Intermission that wrote it, or a later one");
  }
  if (!Array.isArray(stored.findings)) throw refuse('It has no list of "findings"');
  const broken = stored.findings.findIndex((each: unknown) => !isKnownFinding(each));
  if (broken >= 0) throw refuse(`Finding ${broken + 1} lacks its file, rule, label or count`);
  return stored.findings;
}

/** The findings that a baseline does not cover, and how many of its own have gone. */
export function applyBaseline(
  findings: readonly Finding[],
  baseline: readonly KnownFinding[],
  storedName: StoredName,
): { fresh: Finding[]; gone: number } {
  const left = new Map<string, number>();
  for (const known of baseline) left.set(keyOf(known), known.count + (left.get(keyOf(known)) ?? 0));
  const fresh = findings.filter((finding) => {
    const key = keyOf({ ...finding, file: storedName(finding.file) });
    const count = left.get(key) ?? 0;
    if (count > 0) left.set(key, count - 1);
    return count === 0;
  });
  return { fresh, gone: left.values().reduce((sum, count) => sum + count, 0) };
}

/** The games ignore letter case, in the names of files as in labels. */
function keyOf({ file, rule, label, language, size }: Omit<KnownFinding, "count">): string {
  return JSON.stringify([file, label, rule, language, size]).normalize().toLowerCase();
}

function isKnownFinding(value: unknown): boolean {
  const { file, rule, label, count } = Object(value);
  return [file, rule, label].every((field) => typeof field === "string") &&
    Number.isInteger(count) && count >= 0;
}

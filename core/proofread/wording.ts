import { describePlace } from "../errors.ts";
import type { Size } from "../frame/geometry.ts";
import type { Finding, Unjudged } from "./finding.ts";

const EXCERPT_CHARACTERS = 40;

export function sizeName({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** `1 line`, `2 lines`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** `3 findings in 2 files`. */
export function describeTotal(findings: number, files: number): string {
  return `${findings > 0 ? count(findings, "finding") : "No findings"} in ${count(files, "file")}`;
}

/** A text with its control characters spelt out, so that it keeps to its line of a terminal. */
export function printable(text: string): string {
  return text.replaceAll("\n", "\\n").replace(
    /\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

/** The start of a text, in quotes. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 2 * EXCERPT_CHARACTERS + 1)];
  const more = characters.length > EXCERPT_CHARACTERS ? "…" : "";
  return `"${printable(characters.slice(0, EXCERPT_CHARACTERS).join(""))}${more}"`;
}

/** `1.5 s`. */
export function seconds(ms: number): string {
  return `${Math.round(ms / 100) / 10} s`;
}

/** Adds to a message the script that causes it and, if that can never run, the reason. */
export function withScript(message: string, script: string, neverRuns?: string): string {
  return `${message} (script "${script}"${neverRuns ? `, which can never run: ${neverRuns}` : ""})`;
}

export function describeUnjudged({ file, line, message, labels }: Unjudged): string {
  const named = labels ? `: ${labels.map((label) => `"${label}"`).join(", ")}` : "";
  return `${describePlace({ file, line })}: ${message}${named}`;
}

/**
 * Words findings a line each: `map.str:21: too-wide: MAP:Intro (English, 800x600): ...`.
 * Those that differ only in their language share a line.
 */
export function describeFindings(findings: readonly Finding[]): string[] {
  return groupLanguages(findings).map((group) => {
    const [{ file, line, rule, label, size, message }] = group;
    const where = [...group.map(({ language }) => language), size].filter(Boolean).join(", ");
    const subject = [label, where && `(${where})`].filter(Boolean).join(" ");
    const parts = [describePlace({ file, line }), rule, subject, message];
    return printable(parts.filter(Boolean).join(": "));
  });
}

/** Groups the findings that differ only in their language. */
export function groupLanguages(findings: readonly Finding[]): Finding[][] {
  const keyOf = ({ file, line, rule, label, size, message }: Finding) =>
    `${file}\0${line}\0${rule}\0${label}\0${size}\0${message}`;
  return [...Map.groupBy(findings, keyOf).values()];
}

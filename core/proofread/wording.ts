import { describePlace } from "../errors.ts";
import type { Size } from "../frame/geometry.ts";
import type { Finding } from "./finding.ts";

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
  const characters = [...text];
  const more = characters.length > EXCERPT_CHARACTERS ? "…" : "";
  return `"${printable(characters.slice(0, EXCERPT_CHARACTERS).join(""))}${more}"`;
}

/**
 * Words findings a line each: `map.str:21: too-wide: MAP:Intro (English, 800x600): ...`.
 * Those that differ only in their language share a line.
 */
export function describeFindings(findings: readonly Finding[]): string[] {
  const alike = Map.groupBy(
    findings,
    (finding) => JSON.stringify({ ...finding, language: undefined }),
  );
  return Array.from(alike.values(), (group) => {
    const [{ file, line, rule, label, size, message }] = group;
    const where = [...group.map(({ language }) => language), size].filter(Boolean).join(", ");
    const subject = [label, where && `(${where})`].filter(Boolean).join(" ");
    const parts = [describePlace({ file, line }), rule, subject, message];
    return printable(parts.filter(Boolean).join(": "));
  });
}

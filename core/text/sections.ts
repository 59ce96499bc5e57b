// The INI-like text of the game's UI folder: `[Section]`, `Key=value` and `//` comments.
import { linesOf, type Span } from "./lines.ts";

/** What follows a key's `=`, and where. */
export interface Entry {
  /** The key, as the file spells it. */
  readonly name: string;
  readonly value: string;
  readonly line: number;
  /** Where the value starts in the file's text. */
  readonly start: number;
}

export interface Section {
  /** As the file spells it. */
  readonly name: string;
  /** By lower-case key. */
  readonly entries: ReadonlyMap<string, Entry>;
}

/** Sections by lower-case name, in the file's order. */
export type Sections = ReadonlyMap<string, Section>;

/** Reads every section. A repeated section adds to the first, and a repeated key replaces it. */
export function parseSections(text: string): Sections {
  const sections = new Map<string, { name: string; entries: Map<string, Entry> }>();
  let entries: Map<string, Entry> | undefined;
  for (const { text: raw, start, number } of linesOf(text)) {
    const line = raw.trim();
    const name = /^\[([^\]]*)\]/.exec(line)?.[1].trim();
    const equals = line.indexOf("=");
    if (name !== undefined) {
      const section = sections.get(name.toLowerCase()) ?? { name, entries: new Map() };
      sections.set(name.toLowerCase(), section);
      entries = section.entries;
    } else if (equals > 0 && !line.startsWith("//")) {
      const [key, value] = [line.slice(0, equals).trim(), line.slice(equals + 1).trim()];
      const valueStart = start + raw.trimEnd().length - value.length;
      entries?.set(key.toLowerCase(), { name: key, value, line: number, start: valueStart });
    }
  }
  return sections;
}

const MAX_FIELDS = 128;

/** A field up to its closing quote. Its opening quote may be missing. */
const QUOTED = /^("?([^"]*)")\s*(?:,|\/\/.*|$)/s;
/** Any other field: a number, a bare name, or text with a quote too many or too few. */
const BARE = /^("?(.*?)"?)(?:,|\/\/.*|$)/s;

/** The comma-separated fields of a value, without quotes. Backslashes are ordinary characters. */
export function splitFields(value: string): string[] {
  return findFields(value.trim()).map(({ text }) => text);
}

/** The same, each with where it lies in the value, quotes included. */
export function findFields(value: string): (Span & { readonly text: string })[] {
  const fields = [];
  for (let rest = value; rest !== "" && fields.length < MAX_FIELDS;) {
    const [whole, written, field] = QUOTED.exec(rest) ?? BARE.exec(rest)!;
    const start = value.length - rest.length;
    fields.push({ text: field.trim(), start, end: start + written.length });
    rest = rest.slice(whole.length).trimStart();
  }
  return fields;
}

/** The fields of a key, in any letter case; none if the section or the key is absent. */
export function fieldsAt(section: Section | undefined, key: string): string[] {
  return splitFields(section?.entries.get(key.toLowerCase())?.value ?? "");
}

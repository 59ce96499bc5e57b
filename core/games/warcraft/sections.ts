// The INI-like text of the game's UI folder: `[Section]`, `Key=value` and `//` comments.

/** What follows a key's `=`, and where. */
export interface Entry {
  readonly value: string;
  readonly line: number;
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
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.trim();
    const name = /^\[([^\]]*)\]/.exec(line)?.[1].trim();
    const equals = line.indexOf("=");
    if (name !== undefined) {
      const section = sections.get(name.toLowerCase()) ?? { name, entries: new Map() };
      sections.set(name.toLowerCase(), section);
      entries = section.entries;
    } else if (equals > 0 && !line.startsWith("//")) {
      const key = line.slice(0, equals).trim().toLowerCase();
      entries?.set(key, { value: line.slice(equals + 1).trim(), line: index + 1 });
    }
  }
  return sections;
}

const MAX_FIELDS = 128;

/** A field up to its closing quote, whether or not its opening one was lost. */
const QUOTED = /^"?([^"]*)"\s*(?:,|\/\/.*|$)/s;
/** Any other field: a number, a bare name, or text with a quote too many or too few. */
const BARE = /^"?(.*?)"?(?:,|\/\/.*|$)/s;

/** The comma-separated fields of a value, less their quotes. Backslashes are ordinary characters. */
export function splitFields(value: string): string[] {
  const fields: string[] = [];
  for (let rest = value.trim(); rest !== "" && fields.length < MAX_FIELDS;) {
    const [whole, field] = QUOTED.exec(rest) ?? BARE.exec(rest)!;
    fields.push(field.trim());
    rest = rest.slice(whole.length).trimStart();
  }
  return fields;
}

/** The fields of a key, in any letter case; none if the section or the key is absent. */
export function fieldsOf(section: Section | undefined, key: string): string[] {
  return splitFields(section?.entries.get(key.toLowerCase())?.value ?? "");
}

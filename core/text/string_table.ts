/** Looks up a label's text; `undefined` if the table has no such label. */
export type StringTable = (label: string) => string | undefined;

/** A table in which labels match in any letter case. If one is defined twice, the first wins. */
export function stringTable(entries: Iterable<readonly [string, string]>): StringTable {
  const texts = new Map<string, string>();
  for (const [label, text] of entries) {
    const key = label.toLowerCase();
    if (!texts.has(key)) texts.set(key, text);
  }
  return (label) => texts.get(label.toLowerCase());
}

/** One table that asks each of these in turn. */
export function firstOf(...tables: (StringTable | undefined)[]): StringTable {
  return (label) => {
    for (const table of tables) {
      const text = table?.(label);
      if (text !== undefined) return text;
    }
  };
}

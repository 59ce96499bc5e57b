// SYLK, the spreadsheet format of the game's unit tables.

/** One cell: `C;X3;Y2;K"text"`. A column or row that is left out is the same as in the last cell. */
const CELL =
  /^[CF];(?:[^XYK;\r\n][^;\r\n]*;)*(?:([XY])(\d+);?)?(?:([XY])(\d+);?)?(?:K(?:"([^"\r\n]*)"|([^;\r\n]*)))?/gm;

/** The wanted columns, by their lower-case headings, of each row, by its first cell. */
export function parseSlk(
  text: string,
  wanted: readonly string[],
): Map<string, Record<string, string>> {
  const rows = new Map<string, Record<string, string>>();
  const headings = new Map<number, string>();
  const at = { X: 1, Y: 1 };
  let row: Record<string, string> | undefined;
  for (const [, axis, number, otherAxis, otherNumber, quoted, bare] of text.matchAll(CELL)) {
    if (axis) at[axis as "X" | "Y"] = Number(number);
    if (otherAxis) at[otherAxis as "X" | "Y"] = Number(otherNumber);
    const value = quoted ?? bare;
    if (value === undefined) continue;
    if (at.Y === 1) {
      if (wanted.includes(value.toLowerCase())) headings.set(at.X, value.toLowerCase());
    } else if (at.X === 1) rows.set(value, row = {});
    else if (row && headings.has(at.X)) row[headings.get(at.X)!] = value;
  }
  return rows;
}

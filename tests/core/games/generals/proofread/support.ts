import { parseMap } from "../../../../../core/games/generals/map/parse.ts";
import { latin1 } from "../../../../../core/bytes.ts";
import { parseStr } from "../../../../../core/text/str.ts";
import type { SavedTable } from "../../../../../core/games/generals/proofread/indexed_table.ts";
import { type FileReport, findingsOf } from "../../../../../core/proofread/report.ts";
import { Rulers } from "../../../../../core/games/generals/proofread/ruler.ts";
import { buildMap, type ScriptPlan } from "../../../../support/generals.ts";

/** Every face has Courier's widths, and there are no glyphs past Cyrillic. */
export const context = {
  sizes: [{ width: 800, height: 600 }],
  rulers: new Rulers({
    measureText: (text, { sizePx }) => ({
      width: [...text].length * Math.round(0.6 * sizePx),
      ascent: sizePx,
      descent: 2,
    }),
    hasGlyph: (character) => character < "\u0500",
    hasFace: (family) => family !== "Gulim",
  }),
};

/** A table as it is read from a UTF-8 file. */
export function tableOf(text: string, file = "map.str"): SavedTable {
  const bytes = new TextEncoder().encode(text);
  const bom = text.startsWith("\ufeff");
  return { ...parseStr(text.slice(bom ? 1 : 0), file), bytes, encoding: "utf-8", bom };
}

export function scriptsOf(plans: ScriptPlan[]) {
  return parseMap(buildMap(plans, { form: "bare" }), "test.map", latin1);
}

/** Each finding as its rule and its label. */
export function summary(fileReport: FileReport): string[] {
  return findingsOf(fileReport).map(({ rule, label }) => `${rule} ${label}`);
}

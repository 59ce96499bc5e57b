import assert from "node:assert/strict";
import { strings, translate } from "../../../mod.ts";
import { separateRun } from "../../../server/files/inputs.ts";
import { readTranslationFile } from "../../../server/files/translation_files.ts";

export const FORMATS = ["po", "xlsx"];

/** Apart from the tests' own run, which could never again replace what it has read. */
const read = (path: string) => separateRun(() => readTranslationFile(path));

export async function rowsIn(path: string) {
  return (await read(path)).rows;
}

/** Fills in a file as a translator would. A row for which `translated` gives nothing is left. */
export async function fillIn(path: string, translated: (row, index: number) => string | undefined) {
  const { rows, rewrite } = await read(path);
  const filled = rows.map((row, n) => ({
    ...row,
    translation: translated(row, n) ?? row.translation,
  }));
  Deno.writeFileSync(path, await rewrite(filled));
}

/** Takes a source's text out, translates it by label, and writes the copy. */
export async function translateWith(source, texts: Record<string, string>, options) {
  const po = `${options.out}.po`;
  await strings(source, { ...options, out: po });
  await fillIn(po, ({ label }) => texts[label]);
  return await translate(source, { ...options, with: po });
}

export async function assertMsgfmtAccepts(path: string) {
  const args = ["-c", "-o", `${path}.mo`, path];
  const { success, stderr } = await new Deno.Command("msgfmt", { args }).output();
  assert(success, new TextDecoder().decode(stderr));
}

// Reads, applies and writes the file of `--baseline`.
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { InputError } from "../../core/errors.ts";
import { applyBaseline, parseBaseline, writeBaseline } from "../../core/proofread/baseline.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import { count } from "../../core/proofread/wording.ts";
import { diskFile, statOf } from "../files/disk.ts";
import { checkOutput, writeOutput } from "../files/output.ts";
import { BASELINE } from "../files/output_kinds.ts";
import { readText } from "../files/text.ts";
import type { ProofreadOptions } from "./options.ts";

/** Returns the findings that are new. Those of files that could not be read always are. */
type BaselineFilter = (
  findings: readonly Finding[],
  refused: readonly Finding[],
) => Promise<Finding[]>;

/** A baseline that cannot be read or written is refused before any file is checked. */
export async function openBaseline(options: ProofreadOptions): Promise<BaselineFilter | undefined> {
  const { baseline: path, update, data, warn } = options;
  if (path === undefined) {
    if (update) throw new InputError("There is no baseline to update", { cure: "Give --baseline" });
    return undefined;
  }
  if (update) checkOutput(path, BASELINE);
  else if (!await statOf(path)) {
    const cure = "Make it: run this again with --update";
    throw new InputError("There is no such baseline", { at: { file: path }, cure });
  }
  const known = update
    ? undefined
    : parseBaseline(await readText(await diskFile(path), { encoding: "utf-8" }), path);
  const names = new Map<string, string>();
  const nameOf = (file: string) =>
    names.getOrInsertComputed(file, () => storedName(file, dirname(path), data));

  return async (findings, refused) => {
    const unread = new Set(refused.map((each) => JSON.stringify(each)));
    const isUnread = (each: Finding) => each.rule === "syntax" && unread.has(JSON.stringify(each));
    if (known) {
      const { fresh, gone } = applyBaseline(findings.filter((it) => !isUnread(it)), known, nameOf);
      if (gone > 0) {
        warn?.(`${path}: ${count(gone, "finding")} of it did not come up. --update drops them`);
      }
      return [...findings.filter(isUnread), ...fresh];
    }
    // The known findings of a file that could not be read would be lost.
    if (refused.length > 0) {
      warn?.(`${path} was not updated, since a file could not be read`);
      return [...findings];
    }
    await writeOutput(path, writeBaseline(findings, nameOf), { kind: BASELINE });
    return [];
  };
}

/** From the baseline's folder or, for a game that lies outside that, from the game's. */
function storedName(file: string, folder: string, data?: string): string {
  const from = (base: string) => relative(resolve(base), resolve(file));
  const isInside = (base: string) => from(base).split(sep)[0] !== ".." && !isAbsolute(from(base));
  const isOfGame = data !== undefined && !isInside(folder) && isInside(data);
  return (isOfGame ? `<data>/${from(data)}` : from(folder)).replaceAll("\\", "/");
}

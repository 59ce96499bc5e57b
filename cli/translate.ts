import { Command } from "commander";
import { describeFindings } from "../core/proofread/wording.ts";
import { translate } from "../server/proofread/translate.ts";
import type { TranslateOptions } from "../server/translation/translate.ts";
import { fromHere, printAll, shortPath } from "./findings.ts";
import { tell, userPath, warn } from "./terminal.ts";
import { sourceOf, sourceOptions, tellOfScriptTexts } from "./text_source.ts";

const MAX_LABELS_NAMED = 5;

export function command(): Command {
  const translate = new Command("translate")
    .description("write a copy of a map, a string table or captions with translations in it")
    .requiredOption("--with <file>", "the .po or .xlsx that has the translations", userPath)
    .requiredOption("--out <path>", "where the copy goes", userPath)
    .action(run);
  return sourceOptions(translate);
}

async function run(source: string, flags: TranslateOptions): Promise<void> {
  const result = await translate(await sourceOf(source, flags), { ...flags, warn });
  const { translated, untranslated, review, unknown } = result;
  if (unknown.length > 0) {
    const named = unknown.slice(0, MAX_LABELS_NAMED).map((label) => `"${label}"`).join(", ");
    warn(`The source has no label ${named}${unknown.length > MAX_LABELS_NAMED ? " ..." : ""}`);
  }
  // Only a few untranslated entries are listed, so that real faults stand out. The summary counts all.
  const rest = result.findings.filter(({ rule }) => rule === "untranslated").slice(
    MAX_LABELS_NAMED,
  );
  const told = new Set(result.findings).difference(new Set(rest));
  printAll(describeFindings([...told].map(fromHere)));
  tellOfScriptTexts(result.inScript);
  tell(
    `Wrote ${shortPath(flags.out)}: ${translated} translated, ${untranslated} untranslated, ` +
      `${review} marked for review, ${unknown.length} unknown`,
  );
}

import { Command } from "commander";
import { strings, type StringsOptions } from "../server/strings/strings.ts";
import { shortPath } from "./findings.ts";
import { tell, userPath, warn } from "./terminal.ts";
import { sourceOf, sourceOptions, tellOfScriptTexts } from "./text_source.ts";

export function command(): Command {
  const strings = new Command("strings")
    .description("take the text out of a map, a string table or captions, or convert it")
    .requiredOption(
      "--out <file>",
      "a .po or .xlsx, which is merged if it exists; or a .str, .csf, .srt, .vtt or .txt",
      userPath,
    )
    .option("--labels-only", "write a string table with every label and no text")
    .option("--scripts <dir>", "where Warcraft III's common.j and Blizzard.j are", userPath)
    .action(run);
  return sourceOptions(strings);
}

async function run(source: string, flags: StringsOptions): Promise<void> {
  const result = await strings(await sourceOf(source, flags), { ...flags, warn });
  const { entries, translated, review, obsolete } = result;
  const kept = translated + review + obsolete > 0
    ? `: ${translated} translated, ${review} to review, and ${obsolete} more kept aside`
    : "";
  tellOfScriptTexts(result.inScript);
  tell(`Wrote ${entries} ${entries === 1 ? "entry" : "entries"} to ${shortPath(flags.out)}${kept}`);
}

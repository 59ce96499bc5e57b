import { Command, InvalidArgumentError, Option } from "commander";
import type { Size } from "../core/frame/geometry.ts";
import { type Rule, RULES } from "../core/proofread/finding.ts";
import { describeFindings, describeTotal } from "../core/proofread/wording.ts";
import { suggest } from "../core/suggest.ts";
import { proofread } from "../library.ts";
import { fromHere, printAll, shortPath, tellNotes } from "./findings.ts";
import { dataOptions, type SharedFlags, sizeArgument } from "./options.ts";
import { print, progressBar, tell, userPath } from "./terminal.ts";
import { sourcesOf } from "./text_source.ts";

interface Flags extends Omit<SharedFlags, "size"> {
  readonly size?: Size[];
  readonly ignore?: Rule[];
  readonly labels?: string[];
  readonly against?: string;
  readonly html?: string;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly baseline?: string;
  readonly update?: boolean;
  readonly github?: boolean;
}

export function command(): Command {
  const rules = Object.entries(RULES).map(([rule, finds]) => `  ${rule.padEnd(20)}${finds}`);
  const proofread = new Command("proofread")
    .description("list the faults in maps, string tables, captions and translations")
    .argument("<path...>", "maps or their names, files of strings or captions, .po, .xlsx, folders")
    .option("--json", "print the findings as an array")
    .option("--html <file>", "write a page with timelines and a picture of every caption", userPath)
    .option(
      "--size <WxH>",
      "a display to measure for; repeatable (default: 800x600)",
      each(sizeArgument),
    )
    .option("--ignore <rule>", "drop a rule's findings; repeatable", each(ruleArgument))
    .option("--labels <glob>", "the labels to look at in a bare table; repeatable", each(String))
    .option("--against <source>", "compare with the file or map that was translated", userPath)
    .option("--strict", "make a finding of all that could not be judged")
    .option("--baseline <file>", "leave out the findings that this file has", userPath)
    .option("--update", "write the findings to the baseline instead")
    .addOption(new Option("--github", "print the findings as GitHub annotations").conflicts("json"))
    .addHelpText("after", `\nRules:\n${rules.join("\n")}`)
    .action(run);
  return dataOptions(proofread);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const result = await withProgress(await sourcesOf(paths, flags), flags);
  const { findings, refused, notes, files, known } = result;
  // A file that could not be read is an error, which belongs on standard error.
  const errors = new Set(describeFindings(refused.map(fromHere)));
  const lines = describeFindings(findings.map(fromHere)).filter((line) => !errors.has(line));
  if (flags.json) print(JSON.stringify(findings.map(fromHere), null, 2));
  else printAll(flags.github ? result.annotations : lines);

  tellNotes(notes);
  for (const error of errors) tell(`error: ${error}`);
  const found = flags.json ? findings.length : lines.length;
  const unread = refused.length > 0 ? `, of which ${refused.length} could not be read` : "";
  const hidden = known > 0 ? ` (${known} more in the baseline)` : "";
  const isUpdated = flags.update && refused.length === 0;
  if (isUpdated) tell(`Wrote ${shortPath(flags.baseline!)}: ${describeTotal(known, files)}`);
  else tell(describeTotal(found, files) + unread + hidden);
  if (flags.html !== undefined) tell(`Wrote ${shortPath(flags.html)}`);
  if (findings.length > 0 || refused.length > 0) Deno.exitCode = 1;
}

async function withProgress(paths: string[], flags: Flags) {
  using bar = await progressBar("Proofreading");
  return await proofread(paths, { ...flags, sizes: flags.size, onProgress: bar.update });
}

/** Reads an option that may be repeated, or hold several values with commas between them. */
function each<T>(read: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => [...earlier, ...text.split(",").map((it) => read(it.trim()))];
}

function ruleArgument(name: string): Rule {
  if (Object.hasOwn(RULES, name)) return name as Rule;
  throw new InvalidArgumentError(suggest(name, Object.keys(RULES))!);
}

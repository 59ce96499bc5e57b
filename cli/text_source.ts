// What the subcommands `strings`, `translate` and `proofread` share.
import type { Command } from "commander";
import { count, excerpt } from "../core/proofread/wording.ts";
import { statOf } from "../server/files/disk.ts";
import { MENU } from "../server/translation/source.ts";
import { tell, userPath } from "./terminal.ts";

/** Adds the source, and the options that say how to read it. */
export function sourceOptions(command: Command): Command {
  return command
    .argument(
      "<source>",
      `a map, a campaign, a file of strings or captions, or "${MENU}"`,
    )
    .option("--data <dir>", "the game's folder, for its maps and its main string table", userPath)
    .option("--language <name>", "which of a table's or the game's languages, such as German")
    .option("--encoding <name>", "the encoding of the source (default: detected)");
}

/** The source as the library takes it: a path, or else a name in the game's folder. */
export async function sourceOf(given: string, { data }: { data?: string }): Promise<string> {
  const isName = given === MENU || (data !== undefined && !await statOf(userPath(given)));
  return isName ? given : userPath(given);
}

export function sourcesOf(given: readonly string[], flags: { data?: string }): Promise<string[]> {
  return Promise.all(given.map((each) => sourceOf(each, flags)));
}

export function tellOfScriptTexts(texts: readonly string[]): void {
  if (texts.length === 0) return;
  const characters = texts.reduce((sum, { length }) => sum + length, 0);
  tell(
    `note: The script itself holds ${count(texts.length, "text")} of ` +
      `${count(characters, "character")}, which no translation reaches, such as ${
        excerpt(texts[0])
      }`,
  );
}

// Fills the parts of the manual that are made from the code: `<!-- made from X -->` to `<!-- end -->`.
import type { Command } from "commander";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { COMMAND_GROUPS } from "../core/script/commands.ts";
import { EVENTS } from "../core/script/events.ts";

const root = fileURLToPath(new URL("..", import.meta.url));

function table(rows: string[][]): string {
  const [head, ...body] = rows.map((cells) =>
    `| ${cells.map((c) => c.replaceAll("|", "\\|")).join(" | ")} |`
  );
  return [head, `|${"---|".repeat(rows[0].length)}`, ...body].join("\n");
}

const code = (text: string) => text && `\`${text}\``;

/**
 * The table of one group of a subcommand's options. Those with no heading are the group `options`.
 */
async function optionsOf(module: string, group: string): Promise<string> {
  const command: Command = (await import(`../${module}`)).command();
  const rows = command.options
    .filter(({ helpGroupHeading = "options:" }) => helpGroupHeading === `${group}:`)
    .map(({ flags, description, argChoices }) => [
      code(flags),
      description[0].toUpperCase() + description.slice(1) +
      (argChoices ? `: ${argChoices.map(code).join(", ")}` : ""),
    ]);
  return table([["Option", "Meaning"], ...rows]);
}

async function partFrom(source: string): Promise<string> {
  if (source === "commands") {
    const rows = Object.entries(COMMAND_GROUPS).flatMap(([group, rows]) =>
      rows.map(({ usage, summary }, index) => [index ? "" : group, code(usage), summary])
    );
    return table([["Group", "Command", "Does"], ...rows]);
  }
  if (source === "events") {
    const rows = Object.entries(EVENTS)
      .map(([name, [fields, when]]) => [code(name), fields.split(" ").map(code).join(", "), when]);
    return table([["Event", "Fields", "When"], ...rows]);
  }
  const [, module, group] = /^(cli\/\S+) (.*options)$/.exec(source) ?? [];
  if (module) return await optionsOf(module, group);
  const text = await Deno.readTextFile(join(root, source));
  return `\`\`\`${extname(source).slice(1)}\n${text}\`\`\``;
}

/** Each page's path, its current text, and its text with those parts generated again. */
export async function remadePages(): Promise<{ path: string; before: string; after: string }[]> {
  const pages = [];
  for (const { name } of Deno.readDirSync(join(root, "docs"))) {
    if (!name.endsWith(".md")) continue;
    const path = join(root, "docs", name);
    const before = await Deno.readTextFile(path);
    let after = before;
    for (const [part, source] of before.matchAll(/<!-- made from (.+?) -->[^]*?<!-- end -->/g)) {
      const made = `<!-- made from ${source} -->\n\n${await partFrom(source)}\n\n<!-- end -->`;
      after = after.replace(part, () => made);
    }
    pages.push({ path, before, after });
  }
  return pages;
}

if (import.meta.main) {
  for (const { path, after } of await remadePages()) await Deno.writeTextFile(path, after);
  const args = ["fmt", "--quiet", join(root, "docs")];
  await new Deno.Command(Deno.execPath(), { args }).spawn().status;
}

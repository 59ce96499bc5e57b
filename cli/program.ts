import { Command, CommanderError } from "commander";
import { InputError } from "../core/errors.ts";
import { VERSION } from "../core/version.ts";
import { hideInapplicableOptions, refuseInapplicableOptions } from "./option_rules.ts";
import { exitOnSignals } from "./signals.ts";
import { tell, userPath } from "./terminal.ts";

const SUBCOMMANDS: Record<string, () => Promise<{ command(): Command }>> = {
  "serve": () => import("./serve.ts"),
  "playmovie": () => import("./playmovie.ts"),
  "render-menu": () => import("./render_menu.ts"),
  "replay": () => import("./replay.ts"),
  "cutscenes": () => import("./cutscenes.ts"),
  "proofread": () => import("./proofread.ts"),
  "strings": () => import("./strings.ts"),
  "translate": () => import("./translate.ts"),
};

async function runSubcommand(args: string[]): Promise<void> {
  const program = new Command("intermission")
    .description("Movies, cutscene text and the pause menu of classic games")
    .version(VERSION)
    .showHelpAfterError("(add --help for the usage)")
    .hook("preAction", (_, subcommand) => refuseInapplicableOptions(subcommand))
    .exitOverride();
  // Only help and a mistyped name need every subcommand's code.
  const names = Object.hasOwn(SUBCOMMANDS, args[0]) ? [args[0]] : Object.keys(SUBCOMMANDS);
  for (const name of names) {
    const command = (await SUBCOMMANDS[name]()).command().copyInheritedSettings(program);
    hideInapplicableOptions(command);
    program.addCommand(command);
  }
  await program.parseAsync(args, { from: "user" });
}

/** Runs the command line, and exits. */
export async function runProgram(args: string[]): Promise<never> {
  exitOnSignals();
  // `deno task` starts in our own folder, and the library resolves paths in the current one.
  Deno.chdir(userPath("."));
  try {
    await runSubcommand(args);
  } catch (error) {
    if (error instanceof CommanderError) Deno.exit(error.exitCode === 0 ? 0 : 2);
    if (!(error instanceof InputError)) throw error;
    tell(`error: ${error.message}`);
    Deno.exitCode = 1;
  }
  Deno.exit();
}

import { Command, InvalidArgumentError } from "commander";
import { suggest } from "../core/suggest.ts";
import { serve } from "../library.ts";
import { userFile } from "../server/games/recognise.ts";
import { DEFAULT_LIMITS, type Limits } from "../server/rooms/limits.ts";
import { printFindings } from "./findings.ts";
import { gameOptions, numberFrom, sessionOptions, type SharedFlags } from "./options.ts";
import { onInterrupt } from "./signals.ts";
import { print, tell, userPath } from "./terminal.ts";
import { openBrowser, type ServingFlags, servingOptions } from "./serving.ts";

interface ServeFlags extends SharedFlags, ServingFlags {
  readonly mission?: string;
  readonly cutscene?: string;
  readonly pauseMenu: boolean;
  readonly multiplayer?: boolean;
  readonly limit?: Partial<Limits>;
}

export function command(): Command {
  const serve = new Command("serve")
    .description("run the game, and print the viewer's URL")
    .option("--mission <name|file>", "start in this map; a file is read again whenever it is saved")
    .option("--cutscene <name>", "with --mission, start at this cutscene")
    .option("--no-pause-menu", "start that mission again when it ends")
    .option("--multiplayer", "let up to eight named players share each room");
  return servingOptions(sessionOptions(serve))
    .option("--limit <name=n>", "change a limit, such as rooms=500 (repeatable)", limitArgument)
    .action(run);
}

async function run(flags: ServeFlags): Promise<void> {
  const options = await gameOptions(flags);
  const { mission } = flags;
  const stopped = Promise.withResolvers<void>();
  await using server = await serve({
    ...options,
    mission: mission && (await userFile(mission, userPath(mission)) ?? mission),
    allowHosts: flags.allowHost,
    limits: flags.limit,
    log: tell,
    onProofread: printFindings,
  });
  using _signals = onInterrupt(stopped.resolve);

  const { host, guest, spectator } = server.links;
  print(host);
  if (guest) print(`Guests:    ${guest}`);
  print(`View only: ${spectator}`);
  tell("Ctrl-C stops the server.");
  if (flags.open !== false) await openBrowser(host);
  await Promise.race([stopped.promise, server.quit]);
}

function limitArgument(text: string, limits: Partial<Limits> = {}): Partial<Limits> {
  const [name, value = ""] = text.split("=");
  if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
    const cure = suggest(name, Object.keys(DEFAULT_LIMITS));
    throw new InvalidArgumentError(`No limit is named "${name}". ${cure}`);
  }
  return { ...limits, [name]: numberFrom(1, 1e9)(value) };
}

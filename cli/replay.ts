import { Command } from "commander";
import { dirname, join } from "node:path";
import { InputError } from "../core/errors.ts";
import { stemOf } from "../core/paths.ts";
import { COMMAND_GROUPS } from "../core/script/commands.ts";
import { diskFile } from "../server/files/disk.ts";
import { writeOutput } from "../server/files/output.ts";
import { readText } from "../server/files/text.ts";
import type { LoadedGame } from "../server/games/loaded_game.ts";
import { openGame } from "../server/games/open.ts";
import { GoldenChecker, type Goldens, GoldenWriter } from "../server/replay/goldens.ts";
import { replayOn } from "../server/replay/replay.ts";
import { gameOptions, numberFrom, sessionOptions, type SharedFlags } from "./options.ts";
import { type CompareFlags, compareOptions, openComparison } from "./replay_compare.ts";
import { print, progressBar, tell, userPath, warn } from "./terminal.ts";

interface Flags extends SharedFlags, CompareFlags {
  readonly trace?: boolean;
  readonly out?: string;
  readonly video?: string;
  readonly golden?: string;
  readonly update?: boolean;
  readonly fps?: number;
}

const STANDARD_INPUT = "-";
const FAILURES_FOLDER = "replay-failures";

export function command(): Command {
  const command = new Command("replay")
    .description("run scripts on the virtual clock")
    .argument("<file...>", "the scripts; - is standard input")
    .option("--trace", "print each event as a line of JSON")
    .option("--out <dir>", "where screenshots go (default: here)", userPath)
    .option("--video <file>", "write an .mp4, .gif, .webm or .mkv of the run", userPath)
    .option(
      "--golden <dir>",
      "compare the trace and screenshots with those in this folder",
      userPath,
    )
    .option("--update", "write the goldens instead")
    .option("--fps <n>", "the render rate (default: 30)", numberFrom(1, 240))
    .addHelpText("after", scriptHelp);
  return sessionOptions(compareOptions(command)).action(async (files: string[], flags: Flags) => {
    if (flags.update && !flags.golden) command.error("error: --update needs --golden DIR");
    if (flags.video && files.length > 1) command.error("error: --video takes one script");
    if (flags.compare && (files.length > 1 || flags.golden)) {
      command.error("error: --compare takes one script, and no --golden");
    }
    for (const name of ["events", "tolerance", "from"] as const) {
      if (flags[name] !== undefined && !flags.compare) {
        command.error(`error: --${name} needs --compare FILE`);
      }
    }
    const twins = [...Map.groupBy(files, (file) => nameOf(file).toLowerCase()).values()]
      .find((group) => group.length > 1);
    if (twins && (flags.golden || flags.out)) {
      command.error(`error: ${twins.join(" and ")} would share a folder; rename one of them`);
    }
    await runAll(files, flags);
  });
}

async function runAll(files: readonly string[], flags: Flags): Promise<void> {
  const game = await openGame(await gameOptions(flags));
  if (files.length === 1 && !flags.golden) return await runOne(game, files[0], flags, flags.out);
  const say = flags.trace ? tell : print;
  let failed = 0;
  for (const file of files) {
    try {
      const out = files.length === 1 ? flags.out : flags.out && join(flags.out, nameOf(file));
      await runOne(game, file, flags, out ?? (flags.golden ? undefined : userPath(nameOf(file))));
      say(`${flags.update ? "updated" : "ok"} ${file}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failed++;
      say(`FAILED ${file}`);
      tell(`error: ${error.message}`);
    }
  }
  say(`${files.length - failed} passed, ${failed} failed`);
  if (failed > 0) Deno.exitCode = 1;
}

async function runOne(game: LoadedGame, file: string, flags: Flags, out?: string): Promise<void> {
  const piped = file === STANDARD_INPUT;
  const source = piped
    ? { name: "stdin", size: 0, chunks: () => Deno.stdin.readable }
    : await diskFile(userPath(file));
  const script = { file: piped ? source.name : file, text: await readText(source, { warn }) };
  const compare = flags.compare === undefined
    ? undefined
    : await openComparison(flags.compare, { ...flags, ownEvents: !!game.options.game });
  using goldens = await openGoldens(script, flags, out);
  using bar = flags.video ? await progressBar("Recording") : undefined;
  const { events, durationMs } = await replayOn(game, script.text, {
    ...flags,
    file: script.file,
    folder: piped ? userPath(".") : dirname(userPath(file)),
    onProgress: bar?.update,
    onEvent(event, line) {
      if (flags.trace) print(JSON.stringify(event));
      goldens?.event(event, line);
    },
    async onScreenshot(screenshot) {
      await goldens?.screenshot(screenshot);
      if (out || !goldens) {
        await writeOutput(join(out ?? userPath("."), screenshot.file), screenshot.png);
      }
    },
  });
  await goldens?.finish();
  bar?.[Symbol.dispose]();
  if (flags.video) tell(`Wrote ${flags.video} (${(durationMs / 1000).toFixed(1)} s)`);
  if (compare && !compare(events, flags.trace ? tell : print)) Deno.exitCode = 1;
}

async function openGoldens(
  script: { file: string; text: string },
  { golden, update }: Flags,
  out?: string,
): Promise<Goldens | undefined> {
  if (golden === undefined) return undefined;
  const name = nameOf(script.file);
  const folder = join(golden, name);
  const failures = out ?? userPath(join(FAILURES_FOLDER, name));
  if (update) return new GoldenWriter(folder, (path) => tell(`Removed ${path}`));
  return await GoldenChecker.open({ script, folder, failures });
}

/** The name of a script's own folder. */
function nameOf(file: string): string {
  return file === STANDARD_INPUT ? "stdin" : stemOf(file) || "script";
}

function scriptHelp(): string {
  const groups = Object.entries(COMMAND_GROUPS).map(([group, rows]) =>
    [`  ${group}`, ...rows.map(({ usage, summary }) => `    ${usage.padEnd(32)}  ${summary}`)].join(
      "\n",
    )
  );
  return `\nScript commands, one a line:\n${groups.join("\n")}`;
}

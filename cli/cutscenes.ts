import { Command } from "commander";
import type { Size } from "../core/frame/geometry.ts";
import { count, printable } from "../core/proofread/wording.ts";
import { clockTime } from "../core/time.ts";
import { type Cutscene, type CutsceneLine, cutscenes } from "../server/cutscenes/cutscenes.ts";
import { userFile } from "../server/games/recognise.ts";
import { shortPath } from "./findings.ts";
import { dataOptions, gameOptions, type SharedFlags, sizeArgument } from "./options.ts";
import { print, progressBar, tell, userPath } from "./terminal.ts";

interface Flags extends SharedFlags {
  readonly json?: boolean;
  readonly html?: string;
  readonly video?: string;
  readonly size?: Size;
}

const WORK_TITLES = { list: "Playing", storyboard: "Drawing", video: "Recording" };

const EXAMPLES = `
Examples:
  intermission cutscenes Human02 --data "Warcraft III"
  intermission cutscenes "My Map" --data "Zero Hour" --html storyboard.html
  intermission cutscenes "My Campaign.w3n" Intro --data "Warcraft III" --video intro.mp4`;

export function command(): Command {
  const command = new Command("cutscenes")
    .description("list a map's cutscenes with their lines, or write a storyboard or a video")
    .argument("<map>", "a map's name or path, or a campaign file")
    .argument("[name]", "only this cutscene")
    .option("--json", "print the list as an array")
    .option("--html <file>", "write a storyboard: one page with a frame for each line", userPath)
    .option("--video <file>", "write an .mp4, .gif, .webm or .mkv, with sound", userPath)
    .option("--size <WxH>", "the size of the frames or the video", sizeArgument)
    .addHelpText("after", EXAMPLES)
    .action(run);
  return dataOptions(command);
}

async function run(map: string, name: string | undefined, flags: Flags): Promise<void> {
  const found = await withProgress(await userFile(map, userPath(map)) ?? map, name, flags);
  const written = [flags.html, flags.video].filter((path) => path !== undefined);
  if (flags.json) print(JSON.stringify(found, null, 2));
  else if (written.length === 0) found.flatMap(describe).forEach((line) => print(printable(line)));
  tell(summary(found));
  for (const path of written) tell(`Wrote ${shortPath(path)}`);
}

async function withProgress(map: string, name: string | undefined, flags: Flags) {
  const options = await gameOptions(flags);
  using bar = await progressBar(WORK_TITLES.list);
  return await cutscenes(map, {
    ...options,
    name,
    onProgress: (done, total, work) => bar.update(done, total, WORK_TITLES[work]),
  });
}

function describe({ map, name, starts, lines, movies = [] }: Cutscene): string[] {
  const labelWidth = lines.reduce((width, { label }) => Math.max(width, label.length), 0);
  return [
    map === undefined ? name : `${map}: ${name}`,
    `  Starts: ${starts}`,
    ...lines.map((line) => describeLine(line, labelWidth)),
    ...movies.map((movie) => `  Movie: ${movie}`),
    "",
  ];
}

function describeLine(line: CutsceneLine, labelWidth: number): string {
  const { label, speaker, text, ms, durationMs } = line;
  const time = ms === null ? "-" : clockTime(ms);
  const duration = durationMs === null ? "-" : `${(durationMs / 1000).toFixed(1)} s`;
  const words = speaker ? `${speaker}: ${text}` : text;
  return `  ${time.padStart(7)} ${duration.padStart(7)}  ${label.padEnd(labelWidth)}  ${words}`;
}

function summary(found: readonly Cutscene[]): string {
  const lines = found.flatMap((cutscene) => cutscene.lines);
  const missed = lines.filter(({ ms }) => ms === null).length;
  const total = `${count(found.length, "cutscene")} with ${count(lines.length, "line")}`;
  return missed > 0 ? `${total}. Playing did not reach ${missed}, whose time is "-"` : total;
}

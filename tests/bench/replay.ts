import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import { compareEvents, replay } from "../../mod.ts";
import { startChromium } from "./peers/chromium.ts";
import { openPictures } from "./peers/pages.ts";
import { spawnCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { peakMemoryMB } from "../support/processes.ts";
import { medianMs, type Row } from "./row.ts";

const SHOTS = 100;

const ROUND = `keydown ArrowLeft
wait 1s
keyup ArrowLeft
key Escape
click "AUDIO"
click "MUSIC VOLUME"
click "CONTINUE"
text MAP:FirstTitle "Arial - Size:14" 1
wait text-hide
expect no movie-end
`;

/** The time and memory that the command line takes for a script of so many lines. */
async function longScript(lines: number) {
  using folder = tempFolder({ "long.replay": `map first\n${ROUND.repeat(lines / 10)}` });
  const start = performance.now();
  const child = spawnCli(["replay", "long.replay"], { cwd: folder.root });
  const output = child.output();
  const memoryMB = await peakMemoryMB(child.pid, output);
  const { success, stderr } = await output;
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  return { ms: performance.now() - start, memoryMB };
}

/** The peer only copies finished pictures to its canvas. Both give PNG bytes. */
async function screenshots(): Promise<Row> {
  const script = `map first\nkeydown ArrowLeft\n${"wait 1f\nscreenshot a\n".repeat(SHOTS)}`;
  const pngs = (await replay(script)).screenshots.map(({ png }) => png);
  const ours = await medianMs(3, () => replay(script));
  await using chromium = await startChromium(DEFAULT_SIZE);
  const page = await openPictures(chromium, pngs);
  const value = await medianMs(1, async () => {
    for (let shot = 0; shot < SHOTS; shot++) {
      await page.evaluate(`show(${shot})`);
      await page.screenshot();
    }
  });
  const work = `${SHOTS} screenshots of changing frames`;
  return { work, unit: "ms", ours, peer: { name: "warm Chromium", value }, target: { atLeast: 3 } };
}

/** A log in which every tenth line is late and every hundredth is lost. */
async function comparison(): Promise<Row> {
  const trace = Array.from({ length: 100_000 }, (_, frame) => (
    { ms: frame * 33, frame, event: "dialogue", text: `Line ${frame % 500}` }
  ));
  const log = trace.filter(({ frame }) => frame % 100 !== 1)
    .map((event) => event.frame % 10 ? event : { ...event, ms: event.ms + 200 });
  const ours = await medianMs(3, () => compareEvents(trace, log));
  return { work: "Comparing a port's log of 100,000 events", unit: "ms", ours };
}

export async function run(): Promise<Row[]> {
  using folder = tempFolder();
  const traceMs = await medianMs(3, () => replay("map first\nwait 20m"));
  const tour =
    "map first\nkeydown ArrowLeft\nwait 10s\nkey Escape\nwait 2s\nplaymovie HumanEd\nwait 8s";
  const videoMs = await medianMs(1, () => replay(tour, { video: folder.path("run.mp4") }));
  const [short, long] = [await longScript(10_000), await longScript(100_000)];
  const realTime = "times real time";
  return [
    await screenshots(),
    await comparison(),
    {
      work: "Trace-only replay of the demo",
      unit: realTime,
      ours: 20 * 60_000 / traceMs,
      target: { atLeast: 2000 },
    },
    {
      work: "`replay --video`, 720p30",
      unit: realTime,
      ours: 20_000 / videoMs,
      target: { atLeast: 2 },
    },
    { work: "A 10,000-line script", unit: "ms", ours: short.ms },
    {
      work: "A script ten times as long",
      unit: "times the time",
      ours: long.ms / short.ms,
      target: { atMost: 10 },
    },
    { work: "The same", unit: "times the memory", ours: long.memoryMB / short.memoryMB },
  ];
}

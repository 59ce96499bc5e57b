// Seeks and saves, from the request on a real socket to the frame or picture that answers it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import { seededRandom } from "../../core/random.ts";
import { projectRoot } from "../support/cli.ts";
import { connect, type HeadlessViewer, until } from "../support/client.ts";
import { tempFolder } from "../support/folder.ts";
import { spawnServer } from "../support/server.ts";
import { ask, contentsOf, placeOf } from "../support/timeline.ts";
import { AVI, CLIP_SECONDS, MP4, repeated, writeClip } from "./clips.ts";
import { startOurs } from "./ours.ts";
import { median, medianMs, type Row } from "./row.ts";

const SEEKS = 30;
const TWO_HOURS_S = 7200;

/** Five minutes for the example map: sixty lines and shots, with sixty units that keep walking. */
const LONG_CUTSCENE = `
function Trig_Long_Actions takes nothing returns nothing
    local unit array crowd
    local integer line = 0
    local integer each = 0
    loop
        exitwhen each == 60
        set crowd[each] = CreateUnit(Player(1), 'h003', -1500 + 20 * each, 1400, 0)
        set each = each + 1
    endloop
    call Letterbox(true)
    loop
        exitwhen line == 60
        set each = 0
        loop
            exitwhen each == 60
            call Walk(crowd[each], GetRandomReal(-1500, 1500), GetRandomReal(500, 1500))
            set each = each + 1
        endloop
        call Shot(GetUnitX(crowd[line]), GetUnitY(crowd[line]), 0, 1500, 6 * line, 30, 4)
        call Say(crowd[line], "Villager", "TRIGSTR_" + I2S(100 + line), 5)
        set line = line + 1
    endloop
endfunction
`;

/** The times of seeks to places all over the timeline, in no order. */
async function seekTimes(viewer: HeadlessViewer): Promise<number[]> {
  const random = seededRandom(1);
  const { durationMs } = await ask(viewer, { held: true });
  const times = [];
  for (let seek = 0; seek < SEEKS; seek++) {
    times.push(await medianMs(1, () => ask(viewer, { ms: random() * durationMs })));
  }
  return times;
}

async function cutsceneRows(): Promise<Row[]> {
  using folder = tempFolder();
  cpSync(join(projectRoot, "examples/lantern-bay"), folder.root, { recursive: true });
  folder.write(
    "war3map.j",
    folder.read("war3map.j")
      .replace("endglobals", "    trigger gg_trg_Long = null\n$&")
      .replace(
        /function CreateTriggers.*\n(\s*local .*\n)*/,
        `${LONG_CUTSCENE}$&
        set gg_trg_Long = CreateTrigger()
        call TriggerAddAction(gg_trg_Long, function Trig_Long_Actions)\n`,
      ),
  );
  const strings = folder.read("war3map.wts");
  const writeLines = (word: string) => {
    const lines = Array.from(
      { length: 60 },
      (_, at) => `STRING ${100 + at}\n{\n${word} ${at}\n}\n`,
    );
    return folder.write("war3map.wts", [strings, ...lines].join("\n"));
  };
  writeLines("Lantern");
  await using server = await startOurs("--mission", folder.root, "--cutscene", "Long");
  const viewer = await server.watch();
  await until(() => (placeOf(viewer)?.durationMs ?? 0) > 299_000);
  const seeks = await seekTimes(viewer);

  await ask(viewer, { ms: contentsOf(viewer)!.lines.at(-1)!.readMs });
  const saves = [];
  for (const word of ["Candle", "Beacon", "Torch", "Ember", "Flare"]) {
    const save = () => Promise.all([viewer.next("frame"), writeLines(word)]);
    saves.push(await medianMs(1, save));
    await until(() => contentsOf(viewer)!.lines.at(-1)!.text.startsWith(word));
  }

  const other = await server.watch();
  await until(() => (placeOf(other)?.durationMs ?? 0) > 299_000);
  let [lastAt, longestGap] = [performance.now(), 0];
  other.listeners.add(() => {
    longestGap = Math.max(longestGap, performance.now() - lastAt);
    lastAt = performance.now();
  });
  await seekTimes(viewer);

  const row = (work: string, ours: number, atMost: number) => ({
    work,
    unit: "ms",
    ours,
    target: { atMost },
  });
  return [
    row("A seek in a five-minute cutscene, median", median(seeks), 100),
    row("The same, worst", Math.max(...seeks), 300),
    row("A save at its end, to the new frame", median(saves), 500),
    row("Another room's longest gap between frames meanwhile (33 is none)", longestGap, 100),
  ];
}

async function movieRow(name: string, format: string): Promise<Row> {
  using folder = tempFolder();
  // Small pictures keep two hours to a few hundred megabytes.
  const small = format.replace("5400k", "200k").replace("-crf 21", "-b:v 200k");
  const clip = await writeClip(folder.path(`clip.${name}`), { width: 640, height: 360 }, small);
  const movie = await repeated(clip, TWO_HOURS_S / CLIP_SECONDS, folder.path(`long.${name}`));
  await using server = await spawnServer(["playmovie", movie, "--wait"]);
  await using viewer = await connect(server.link, DEFAULT_SIZE);
  const work = `A seek in a two-hour ${name.toUpperCase()} of 640x360, median`;
  return { work, unit: "ms", ours: median(await seekTimes(viewer)), target: { atMost: 300 } };
}

export async function run(): Promise<Row[]> {
  return [...await cutsceneRows(), await movieRow("mp4", MP4), await movieRow("avi", AVI)];
}

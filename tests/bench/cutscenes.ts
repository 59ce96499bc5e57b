// The `cutscenes` command, from its launch. INTERMISSION_STOCK_MAPS is as in stage.ts.
import { join } from "node:path";
import { EXAMPLE_MAP } from "../../tools/make_example_map.ts";
import { runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { stockMaps } from "../support/stock_maps.ts";
import { medianMs, type Row } from "./row.ts";

/** The example map's opening, with its movie. */
const VIDEO_SECONDS = 62;

async function seconds(repeats: number, ...args: string[]): Promise<number> {
  return await medianMs(repeats, async () => {
    const { code, stderr } = await runCli(["cutscenes", ...args]);
    if (code !== 0) throw new Error(stderr);
  }) / 1000;
}

export async function run(): Promise<Row[]> {
  using folder = tempFolder();
  const video = await seconds(1, EXAMPLE_MAP, "Opening", "--video", folder.path("a.mp4"));
  const videoRow = {
    work: "A cutscene to video at 720p30",
    unit: "times real time",
    ours: VIDEO_SECONDS / video,
    target: { atLeast: 1 },
  };
  if (!stockMaps) return [videoRow];
  const stock = (name: string) => [join(stockMaps, name), "--scripts", join(stockMaps, "Scripts")];
  return [
    {
      work: "The 119 cutscenes of the largest stock map, OrcX01, played and listed",
      unit: "s",
      ours: await seconds(3, ...stock("OrcX01")),
      target: { atMost: 3 },
    },
    {
      work: "A storyboard of the 56 lines of Human01",
      unit: "s",
      ours: await seconds(3, ...stock("Human01"), "--html", folder.path("a.html")),
      target: { atMost: 3 },
    },
    videoRow,
  ];
}

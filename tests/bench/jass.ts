// INTERMISSION_STOCK_MAPS names a folder with Scripts/common.j, Scripts/Blizzard.j, and a folder
// for each stock campaign map that holds its unpacked files.
import { join } from "node:path";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { openWarcraft } from "../../server/games/warcraft/game.ts";
import { runCli } from "../support/cli.ts";
import { testSession } from "../support/session.ts";
import { isPlayable, playToEnd, stockMapNames, stockMaps as root } from "../support/stock_maps.ts";
import { medianMs, type Row } from "./row.ts";

const FIVE_MINUTES = 300 * TICKS_PER_SECOND;

export async function run(): Promise<Row[]> {
  if (!root) return [];
  const scripts = join(root, "Scripts");
  const scriptOf = (name: string) => join(root, name, "war3map.j");
  const maps = stockMapNames(root)
    .sort((a, b) => Deno.statSync(scriptOf(b)).size - Deno.statSync(scriptOf(a)).size);

  const startMs = await medianMs(5, async () => {
    const stdin = `map "${join(root, maps[0])}"\nwait 1f\n`;
    const { code, stderr } = await runCli(["replay", "--scripts", scripts, "-"], { stdin });
    if (code !== 0) throw new Error(stderr);
  });

  const warcraft = await openWarcraft({ scripts, warn: () => {} });
  let ended = 0;
  const allMs = await medianMs(1, async () => {
    for (const name of maps) {
      const { start } = await warcraft.loadMap(join(root, name));
      if (playToEnd(testSession({ first: start }), isPlayable(name))) ended++;
    }
  });

  const missions = maps.filter(isPlayable);
  const minutesMs: number[] = [];
  for (const name of missions) {
    const { start } = await warcraft.loadMap(join(root, name));
    const began = performance.now();
    testSession({ first: start }).tick(FIVE_MINUTES);
    minutesMs.push(performance.now() - began);
  }
  minutesMs.sort((a, b) => a - b);

  return [
    {
      work: "A stock mission's first five minutes, with nothing drawn (median)",
      unit: "ms",
      ours: minutesMs[minutesMs.length >> 1],
      target: { atMost: 100 },
    },
    {
      work: `Largest stock script (${maps[0]}), from launch to the end of main`,
      unit: "ms",
      ours: startMs,
      target: { atMost: 1000 },
    },
    {
      work:
        `All ${maps.length} stock scripts, read with their terrain and run to their end (playable ones by winning)`,
      unit: "s",
      ours: allMs / 1000,
      target: { atMost: 2 },
    },
    {
      work: "Stock scripts that reach ChangeLevel or EndGame (playable ones only on `win`)",
      unit: "maps",
      ours: ended,
      target: { atLeast: maps.length },
    },
  ];
}

// INTERMISSION_STOCK_MAPS names a folder with Scripts/common.j, Scripts/Blizzard.j, and a folder
// for each stock campaign map that holds its war3map.j and war3map.wts.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { openWarcraft } from "../../server/games/warcraft/game.ts";
import { runCli } from "../support/cli.ts";
import { testSession } from "../support/session.ts";
import { medianMs, type Row } from "./row.ts";

const NOT_PLAYABLE = /interlude|finale|credits/i;
const PATIENCE_SECONDS = 20 * 60;

/** Wins a playable map after 1 s, and skips any other after 10 s. Says whether the map ended. */
function playToEnd(game: ReturnType<typeof testSession>, playable: boolean): boolean {
  const { session } = game;
  const run = session.map!;
  for (let second = 1; second <= PATIENCE_SECONDS; second++) {
    game.tick(TICKS_PER_SECOND);
    if (session.map !== run) return true;
    if (game.player().menu?.items().some(({ label }) => label === "Continue")) {
      game.click("Continue");
    } else if (playable && second === 1) session.inNextFrame(() => game.mission().win!());
    else if (!playable && second === 10) game.key("Escape");
  }
  return false;
}

export async function run(): Promise<Row[]> {
  const root = Deno.env.get("INTERMISSION_STOCK_MAPS");
  if (!root) return [];
  const scripts = join(root, "Scripts");
  const scriptOf = (name: string) => join(root, name, "war3map.j");
  const maps = [...Deno.readDirSync(root)].map(({ name }) => name)
    .filter((name) => existsSync(scriptOf(name)))
    .sort((a, b) => Deno.statSync(scriptOf(b)).size - Deno.statSync(scriptOf(a)).size);

  const startMs = await medianMs(5, async () => {
    const stdin = `map "${join(root, maps[0])}"\nwait 1f\n`;
    const { code, stderr } = await runCli(["replay", "--scripts", scripts, "-"], { stdin });
    if (code !== 0) throw new Error(stderr);
  });

  let ended = 0;
  const allMs = await medianMs(1, async () => {
    const warcraft = await openWarcraft({ scripts, warn: () => {} });
    for (const name of maps) {
      const { start } = await warcraft.loadMap(join(root, name));
      if (playToEnd(testSession({ first: start }), !NOT_PLAYABLE.test(name))) ended++;
    }
  });

  return [
    {
      work: `Largest stock script (${maps[0]}), from launch to the end of main`,
      unit: "ms",
      ours: startMs,
      target: { atMost: 1000 },
    },
    {
      work: `All ${maps.length} stock scripts, read and run to their end`,
      unit: "s",
      ours: allMs / 1000,
      target: { atMost: 10 },
    },
    {
      work: "Stock scripts that reach ChangeLevel or EndGame",
      unit: "maps",
      ours: ended,
      target: { atLeast: maps.length },
    },
  ];
}

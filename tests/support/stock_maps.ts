import { existsSync } from "node:fs";
import { join } from "node:path";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { systemTest } from "./needs.ts";
import type { testSession } from "./session.ts";

const MAX_SECONDS = 20 * 60;

const VARIABLE = "INTERMISSION_STOCK_MAPS";
const canRead = Deno.permissions.querySync({ name: "env", variable: VARIABLE }).state === "granted";

/** The folder of Warcraft III's unpacked campaign maps and their `Scripts`, or "". */
export const stockMaps = canRead && Deno.env.get(VARIABLE) || "";

/** A test that is ignored without the stock maps. */
export function stockTest(name: string, fn: () => Promise<void>): void {
  if (stockMaps) systemTest(name, [], fn);
  else Deno.test.ignore(name, fn);
}

export const isPlayable = (name: string) => !/interlude|finale|credits/i.test(name);

export function stockMapNames(root: string): string[] {
  return [...Deno.readDirSync(root)].map(({ name }) => name)
    .filter((name) => existsSync(join(root, name, "war3map.j"))).sort();
}

/** Wins a playable map after 1 s, and skips any other after 10 s. Says whether the map ended. */
export function playToEnd(game: ReturnType<typeof testSession>, playable: boolean): boolean {
  const { session } = game;
  const run = session.map!;
  for (let second = 1; second <= MAX_SECONDS; second++) {
    game.tick(TICKS_PER_SECOND);
    if (session.map !== run) return true;
    if (game.player().menu?.items().some(({ label }) => label === "Continue")) {
      game.click("Continue");
    } else if (playable && second === 1) session.inNextFrame(() => game.mission().win!());
    else if (!playable && second === 10) game.key("Escape");
  }
  return false;
}

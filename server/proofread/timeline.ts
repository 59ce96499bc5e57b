// Plays a map from its start on the virtual clock, to learn what it shows by itself.
import { resolve } from "node:path";
import { lineIn } from "../../core/cutscenes/shown_lines.ts";
import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import {
  MAX_TIMELINE_MINUTES,
  MAX_TIMELINE_ROWS,
  type TimelineRow,
} from "../../core/proofread/report.ts";
import { LONE_PLAYER } from "../../core/session/roster.ts";
import { msToTicks } from "../../core/time.ts";
import { SessionDriver } from "../driver/driver.ts";
import { openGame } from "../games/open.ts";
import type { ProofreadOptions } from "./options.ts";

/** The events that get a row beside those of texts, and the field that names each. */
const NAME_FIELDS: Readonly<Record<string, string>> = {
  "letterbox": "on",
  "fade": "",
  "speech": "name",
  "music": "name",
  "movie-queued": "path",
};

/** `part` is the name of the map, if `path` is a campaign. */
export async function playTimeline(
  path: string,
  part: string | undefined,
  { data, language, encoding, scripts, strings, difficulty }: ProofreadOptions,
): Promise<TimelineRow[]> {
  const options = { data, language, encoding, scripts, strings, difficulty, movies: false };
  const own = { name: "proofread", maps: {} };
  const game = await openGame({ ...options, game: own }, part && resolve(path));
  const map = await (part ? game.loadMap(part) : game.loadMapFile(resolve(path)));
  await using driver = await SessionDriver.open(game, { stores: false });
  const { session } = driver;
  const rows: TimelineRow[] = [];
  driver.listeners.add((event) => {
    const [frame, line] = [session.ticks, lineIn(event)];
    if (line) {
      const frames = msToTicks(line.durationMs ?? 0);
      rows.push({ frame, frames, action: line.kind, name: line.label || line.text });
    } else if (Object.hasOwn(NAME_FIELDS, event.event)) {
      const value = (event as Record<string, unknown>)[NAME_FIELDS[event.event]];
      const name = typeof value === "boolean" ? (value ? "on" : "off") : String(value ?? "");
      rows.push({ frame, frames: 0, action: event.event, name });
    }
  });
  driver.send(LONE_PLAYER, { kind: "join", size: DEFAULT_SIZE });
  driver.map = map;
  session.startMap(part ?? path, map, "menu");
  const until = () => rows.length >= MAX_TIMELINE_ROWS;
  await driver.tickUntil(msToTicks(MAX_TIMELINE_MINUTES * 60_000), { until });
  return rows.slice(0, MAX_TIMELINE_ROWS);
}

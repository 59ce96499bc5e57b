import { readingTick } from "../../core/cutscenes/shown_lines.ts";
import type { Frame } from "../../core/frame/frame.ts";
import type { Size } from "../../core/frame/geometry.ts";
import { LONE_PLAYER } from "../../core/session/roster.ts";
import type { ChosenMap } from "./maps.ts";
import { openCutscene, type PlayedCutscene, type PlayedLine } from "./play.ts";

/** Plays a cutscene again, and takes a frame of each line that it reached. */
export async function pictureLines(
  map: ChosenMap,
  { name, lines }: PlayedCutscene,
  size: Size,
): Promise<Map<PlayedLine, Frame>> {
  // The map may end before a line's best moment, so each is also pictured as it appears.
  const moments = lines.flatMap((line) => {
    const ticks = line.tick === undefined ? [] : [line.tick + 1, readingTick(line)];
    return ticks.map((tick) => ({ line, tick }));
  })
    .sort((a, b) => a.tick - b.tick);
  const pictures = new Map<PlayedLine, Frame>();
  if (moments.length === 0) return pictures;

  await using driver = await openCutscene(map, name, { size });
  let hasEnded = false;
  driver.listeners.add(({ event }) => void (hasEnded ||= event === "menu-action"));
  let frame = driver.frameFor(LONE_PLAYER);
  for (const { line, tick } of moments) {
    await driver.tickUntil(tick, { until: () => hasEnded });
    const isShown = !hasEnded && !driver.session.movie;
    if (isShown) frame = driver.frameFor(LONE_PLAYER);
    if (isShown || !pictures.has(line)) pictures.set(line, frame);
  }
  return pictures;
}

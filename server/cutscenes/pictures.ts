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
  const moments = lines.filter(({ tick }) => tick !== undefined)
    .map((line) => ({ line, tick: readingTick(line) }))
    .sort((a, b) => a.tick - b.tick);
  const pictures = new Map<PlayedLine, Frame>();
  if (moments.length === 0) return pictures;

  await using driver = await openCutscene(map, name, { size });
  const { session } = driver;
  let frame = driver.frameFor(LONE_PLAYER);
  // A line's moment may come after the map has ended, so the last frame before that is kept.
  const until = () => {
    if (session.cutscene === undefined) return true;
    if (!session.movie) frame = driver.frameFor(LONE_PLAYER);
    return false;
  };
  for (const { line, tick } of moments) {
    await driver.tickUntil(tick, { until });
    pictures.set(line, frame);
  }
  return pictures;
}

import { findCutscene } from "../../core/cutscenes/outline.ts";
import { InputError } from "../../core/errors.ts";
import type { Size } from "../../core/frame/geometry.ts";
import { ticksToMs } from "../../core/time.ts";
import { scriptDeathError } from "../driver/script_death.ts";
import { checkOutput } from "../files/output.ts";
import { HTML } from "../files/output_kinds.ts";
import type { GameOptions } from "../games/loaded_game.ts";
import { openGame } from "../games/open.ts";
import { chooseMaps, type ChosenMap } from "./maps.ts";
import { playCutscene, type PlayedCutscene, type PlayedLine } from "./play.ts";

/** Which cutscenes to list, and what to write of them. */
export interface CutscenesOptions extends GameOptions {
  /** Only the cutscene of this name. */
  readonly name?: string;
  /** The path of a storyboard to write: one page with a frame for each line. */
  readonly html?: string;
  /** The path of a video to write, with sound. */
  readonly video?: string;
  /** The size of the video, 1280x720 unless given, and of the frames, 960x540 unless given. */
  readonly size?: Size;
  /** Told how far each of the three kinds of work has got. */
  onProgress?(done: number, total: number, work: "list" | "storyboard" | "video"): void;
}

/** One text of a cutscene. */
export interface CutsceneLine {
  /** Its key in the map's string file. Empty if the text is written in the script. */
  readonly label: string;
  /** Empty if nobody is named. */
  readonly speaker: string;
  /** As it reads on screen. */
  readonly text: string;
  /** When it comes, from the cutscene's start. `null` if playing did not reach it. */
  readonly ms: number | null;
  /** How long it shows. `null` if it was not reached and its script does not say. */
  readonly durationMs: number | null;
}

/** A trigger or script that shows text or a movie. */
export interface Cutscene {
  /** The map that it is in. Only the cutscenes of a campaign file have it. */
  readonly map?: string;
  /** What `cutscene` and `--cutscene` take. */
  readonly name: string;
  /** What sets it off, in words. */
  readonly starts: string;
  /** Those that were reached in their order, and then the others. */
  readonly lines: readonly CutsceneLine[];
  /** The movies that it plays, if any. */
  readonly movies?: readonly string[];
}

export async function cutscenes(name: string, options: CutscenesOptions): Promise<Cutscene[]> {
  const { html, video, onProgress } = options;
  const game = await openGame(options);
  if (html !== undefined) checkOutput(html, HTML);
  if (video !== undefined) checkOutput(video);
  const maps = onlyNamed(await chooseMaps(game, name), options.name);

  const total = maps.reduce((sum, { outlines }) => sum + outlines.length, 0);
  const played = new Map<ChosenMap, PlayedCutscene[]>(maps.map((map) => [map, []]));
  let done = 0;
  for (const [map, list] of played) {
    for (const outline of map.outlines) {
      const cutscene = await playCutscene(map, outline, { whole: video !== undefined });
      if (cutscene.death) throw scriptDeathError(cutscene.death);
      list.push(cutscene);
      onProgress?.(++done, total, "list");
    }
  }

  if (total === 0 && (html ?? video) !== undefined) {
    throw new InputError(
      "None of its scripts shows text or a movie, so there is nothing to write",
      {
        at: { file: name },
      },
    );
  }
  if (html !== undefined) {
    const { writeStoryboard } = await import("./storyboard.ts");
    await writeStoryboard(html, played, {
      size: options.size,
      onProgress: (done) => onProgress?.(done, total, "storyboard"),
    });
  }
  if (video !== undefined) {
    const [{ videoScript }, { replayOn }] = await Promise.all([
      import("./video.ts"),
      import("../replay/replay.ts"),
    ]);
    const script = [...played].flatMap(([map, list]) => videoScript(map, list)).join("\n");
    await replayOn(game, script, {
      video,
      size: options.size,
      onProgress: (done, total) => onProgress?.(done, total, "video"),
    });
  }
  return [...played].flatMap(([map, list]) => list.map((cutscene) => listed(cutscene, map)));
}

/** Several maps of a campaign may each have a cutscene of the name. */
function onlyNamed(maps: readonly ChosenMap[], name: string | undefined): readonly ChosenMap[] {
  if (name === undefined) return maps;
  const found = findCutscene(name, maps.flatMap(({ outlines }) => outlines));
  return maps
    .map((map) => ({ ...map, outlines: map.outlines.filter((it) => it.name === found.name) }))
    .filter(({ outlines }) => outlines.length > 0);
}

function listed(cutscene: PlayedCutscene, map: ChosenMap): Cutscene {
  const { name, starts, lines, movies } = cutscene;
  return {
    ...map.campaignFile !== undefined && { map: map.name },
    name,
    starts,
    lines: lines.map(listedLine),
    ...movies.length > 0 && { movies },
  };
}

function listedLine({ label, speaker, text, tick, durationMs }: PlayedLine): CutsceneLine {
  const ms = tick === undefined ? null : Math.floor(ticksToMs(tick));
  return { label, speaker, text, ms, durationMs: durationMs ?? null };
}

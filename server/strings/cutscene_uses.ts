// Plays a map's cutscenes, to learn in which order its texts come and how long each shows.
import { InputError } from "../../core/errors.ts";
import { ticksToMs } from "../../core/time.ts";
import type { TextUse } from "../../core/translation/notes.ts";
import { roomOf } from "../../core/translation/room.ts";
import { PART_SEPARATOR } from "../../core/translation/user_strings.ts";
import { chooseMaps, type ChosenMap } from "../cutscenes/maps.ts";
import { playCutscene, type PlayedLine } from "../cutscenes/play.ts";
import type { DataOptions } from "../games/game.ts";
import { openGame } from "../games/open.ts";

/** An empty Game, so that the demo is not loaded: only the user's map is played. */
const NO_GAME = { name: "strings", maps: {} };

/** The uses of a map's or a campaign's texts, in play order. A map that cannot run gives none. */
export async function cutsceneUses(path: string, options: DataOptions): Promise<TextUse[]> {
  const { data, scripts, language, encoding } = options;
  const uses: TextUse[] = [];
  try {
    // Warnings about playing a map are of no use to its translator.
    const quiet = { data, scripts, language, encoding, movies: false, warn() {} };
    for (const map of await chooseMaps(await openGame({ ...quiet, game: NO_GAME }), path)) {
      for (const outline of map.outlines) {
        const { lines } = await playCutscene(map, outline, { whole: true });
        for (const line of lines) if (line.label) uses.push(useOf(line, outline.name, map));
      }
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    options.warn?.(
      `The map cannot be played, so its entries may be out of order: ${error.message}`,
    );
  }
  return uses;
}

function useOf(
  line: PlayedLine,
  cutscene: string,
  { name, campaignFile, map }: ChosenMap,
): TextUse {
  const { label, kind, shownAs = kind, speaker, durationMs, tick = 0, replacedAt } = line;
  const untilReplacedMs = ticksToMs((replacedAt ?? Infinity) - tick) || Infinity;
  return {
    label: campaignFile === undefined ? label : name + PART_SEPARATOR + label,
    cutscene,
    shownAs,
    speaker,
    durationMs: durationMs && Math.min(durationMs, untilReplacedMs),
    room: roomOf(line, map.style),
  };
}

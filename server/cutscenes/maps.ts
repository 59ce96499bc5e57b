import { resolve } from "node:path";
import type { CutsceneOutline } from "../../core/cutscenes/outline.ts";
import { InputError } from "../../core/errors.ts";
import type { LoadedGame } from "../games/loaded_game.ts";
import { isCampaignFile, userFile } from "../games/recognise.ts";
import type { MapOnDisk } from "../games/game.ts";

/** A map whose cutscenes are to be played. */
export interface ChosenMap {
  readonly game: LoadedGame;
  /** Its path, or its name in the game or the campaign. */
  readonly name: string;
  /** The path of the campaign file that holds it. */
  readonly campaignFile?: string;
  readonly map: MapOnDisk;
  readonly outlines: readonly CutsceneOutline[];
}

/** The map that a name or a path stands for, or each map of a campaign file. */
export async function chooseMaps(game: LoadedGame, name: string): Promise<ChosenMap[]> {
  const file = await userFile(name, resolve(name));
  if (file === undefined) return [chosen(game, name, await game.loadMap(name))];
  if (!isCampaignFile(file)) return [chosen(game, file, await game.loadMapFile(file))];

  const campaign = await game.withCampaign(file);
  const maps: ChosenMap[] = [];
  for (const each of campaign.mapNames) {
    try {
      maps.push({ ...chosen(campaign, each, await campaign.loadMap(each)), campaignFile: file });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      game.options.warn?.(`${each} is left out. ${error.message}`);
    }
  }
  return maps;
}

function chosen(game: LoadedGame, name: string, map: MapOnDisk): ChosenMap {
  return { game, name, map, outlines: map.cutscenes?.() ?? [] };
}

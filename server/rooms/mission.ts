import { resolve } from "node:path";
import { stemOf } from "../../core/paths.ts";
import { quote } from "../../core/script/words.ts";
import { isCampaignFile, userFile } from "../games/recognise.ts";
import type { LoadedGame } from "../games/open.ts";
import type { Room } from "./room.ts";

/** The mission that every room starts in. */
export interface StartingMission {
  /** Whether it is a map that the user named by its path, and so no part of the campaign. */
  readonly preview: boolean;
  /** Reads it, and throws if it cannot be read. */
  read(game: LoadedGame): Promise<MissionFiles>;
  start(room: Room): Promise<void>;
}

export interface MissionFiles {
  /** The map's own file or folder, unless it is in an archive or in a Game's code. */
  readonly file?: string;
  /** The files whose saving should restart it. */
  readonly watch: readonly string[];
}

/** A file if there is one by that name, else a map of the game. */
export async function findMission(given: string, pauseMenu: boolean): Promise<StartingMission> {
  const file = await userFile(given, resolve(given));
  const name = file ?? given;
  const campaign = file !== undefined && isCampaignFile(file);
  return {
    preview: file !== undefined && !campaign,

    async read(game) {
      if (file === undefined) {
        const { watch = [] } = await game.loadMap(name);
        const stem = (path: string) => stemOf(path).normalize().toLowerCase();
        const wanted = [stem(name), stem(`${name}.map`)];
        return { file: watch.find((path) => wanted.includes(stem(path))), watch };
      }
      if (!campaign) return { file, watch: [file, ...(await game.loadMapFile(file)).watch ?? []] };
      await game.withCampaign(file);
      return { file, watch: [file] };
    },

    async start({ driver, recorder }) {
      await driver.startMap(name, { file, ending: pauseMenu ? "menu" : "again" });
      const command = `mission ${quote(name)}${pauseMenu ? "" : " no-pause-menu"}`;
      recorder?.command(undefined, command).keep();
    },
  };
}

import { resolve } from "node:path";
import { findCutscene } from "../../core/cutscenes/outline.ts";
import { InputError } from "../../core/errors.ts";
import { stemOf } from "../../core/paths.ts";
import { quote } from "../../core/script/tokens.ts";
import type { MapOnDisk } from "../games/game.ts";
import type { LoadedGame } from "../games/loaded_game.ts";
import { isCampaignFile, userFile } from "../games/recognise.ts";
import { startCutscene } from "../timeline/commands.ts";
import type { Room } from "./room.ts";

/** The mission that every room starts in. */
export interface StartingMission {
  /** Whether it is a map of the user's own: one named by its path, or that no campaign lists. */
  isPreview(game: LoadedGame, files: MissionFiles): boolean;
  /** Reads it, and throws if it cannot be read. */
  read(game: LoadedGame): Promise<MissionFiles>;
  /** Throws if the cutscene that it is to start at is not among these files. */
  check(files: MissionFiles): void;
  start(room: Room): Promise<void>;
  /** Goes on from the same moment with files that were read again, or else starts again. */
  resume(room: Room, files: MissionFiles): Promise<void>;
}

export interface MissionFiles {
  /** A campaign file has none. */
  readonly map?: MapOnDisk;
  /** The map's own file or folder, unless it is in an archive or in a Game's code. */
  readonly file?: string;
  /** The files whose saving should restart it. */
  readonly watch: readonly string[];
}

/** A file if there is one by that name, else a map of the game. */
export async function findMission(
  given: string,
  { pauseMenu = true, cutscene }: { readonly pauseMenu?: boolean; readonly cutscene?: string },
): Promise<StartingMission> {
  const file = await userFile(given, resolve(given));
  const name = file ?? given;
  const campaign = file !== undefined && isCampaignFile(file);

  async function start({ driver, recorder }: Room): Promise<void> {
    await driver.startMap(name, { file, ending: pauseMenu ? "menu" : "again" });
    const command = `mission ${quote(name)}${pauseMenu ? "" : " no-pause-menu"}`;
    recorder?.command(undefined, command).keep();
    if (cutscene === undefined) return;
    try {
      await startCutscene(driver, cutscene, recorder);
    } catch (error) {
      // It was there at launch, but a save may have renamed it.
      if (!(error instanceof InputError)) throw error;
      driver.game.options.warn?.(error.message);
    }
  }

  return {
    start,

    isPreview({ campaigns }, { map }) {
      if (file !== undefined) return !campaign;
      const isListed = campaigns.flatMap(({ missions }) => missions)
        .some((mission) => stem(mission.file) === stem(name));
      // The maps of a Game are code, and have no files to watch.
      return map?.watch !== undefined && !isListed;
    },

    async read(game) {
      if (campaign) return await game.withCampaign(file).then(() => ({ file, watch: [file] }));
      const map = await (file === undefined ? game.loadMap(name) : game.loadMapFile(file));
      const { watch = [] } = map;
      if (file !== undefined) return { map, file, watch: [file, ...watch] };
      const wanted = [stem(name), stem(`${name}.map`)];
      return { map, file: watch.find((path) => wanted.includes(stem(path))), watch };
    },

    check({ map }) {
      if (cutscene === undefined) return;
      if (map) return void findCutscene(cutscene, map.cutscenes?.() ?? []);
      throw new InputError("A campaign file has many maps, so it cannot start at a cutscene", {
        at: { file: given },
        cure: "Leave out --cutscene, start a map, and pick the cutscene in the viewer",
      });
    },

    async resume(room, { map }) {
      if (!map || !await room.timeline?.reload(name, map)) await start(room);
    },
  };
}

function stem(path: string): string {
  return stemOf(path).normalize().toLowerCase();
}

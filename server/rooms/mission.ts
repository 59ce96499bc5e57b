// What `serve --mission` starts in each room: a map, or a campaign file.
import { resolve } from "node:path";
import { findCutscene } from "../../core/cutscenes/outline.ts";
import { InputError } from "../../core/errors.ts";
import { stemOf } from "../../core/paths.ts";
import { quote } from "../../core/script/tokens.ts";
import { chooseMaps } from "../cutscenes/maps.ts";
import type { MapOnDisk } from "../games/game.ts";
import type { LoadedGame } from "../games/loaded_game.ts";
import { isCampaignFile, userFile } from "../games/recognise.ts";
import { startCutscene } from "../timeline/commands.ts";
import type { Room } from "./room.ts";

/** The mission that every room starts in. */
export interface StartingMission {
  /** Reads its files, and throws if they cannot be read. */
  read(game: LoadedGame): Promise<MissionReading>;
  start(room: Room): Promise<void>;
}

/** A mission's files, as they were at one time. */
export interface MissionReading {
  /** Its own file or folder, unless it is in an archive or in a Game's code. */
  readonly file?: string;
  /** The files whose saving should reload it. */
  readonly watch: readonly string[];
  /** Whether its author is trying it out, so that it should store no progress. */
  readonly isPreview: boolean;
  /** Throws if it lacks the cutscene that it is to start at. */
  check(): Promise<unknown> | unknown;
  /** Goes on from the same moment with these files, or else starts again. */
  resume(room: Room): Promise<void>;
}

interface MissionOptions {
  readonly pauseMenu?: boolean;
  readonly cutscene?: string;
}

/** A file if there is one by that name, else a map of the game. */
export async function findMission(name: string, options: MissionOptions): Promise<StartingMission> {
  const file = await userFile(name, resolve(name));
  return file !== undefined && isCampaignFile(file)
    ? campaignMission(file, options)
    : mapMission(file ?? name, file, options);
}

function mapMission(
  name: string,
  file: string | undefined,
  { pauseMenu = true, cutscene }: MissionOptions,
): StartingMission {
  async function start({ driver, recorder }: Room): Promise<void> {
    await driver.startMap(name, { file, ending: pauseMenu ? "menu" : "again" });
    const command = `mission ${quote(name)}${pauseMenu ? "" : " no-pause-menu"}`;
    recorder?.command(undefined, command).keep();
    if (cutscene === undefined) return;
    await startCutscene(driver, cutscene, recorder).catch(warnOfInput(driver.game));
  }

  async function read(game: LoadedGame): Promise<MissionReading> {
    const map = await (file === undefined ? game.loadMap(name) : game.loadMapFile(file));
    const { watch = [] } = map;
    const stems = [stem(name), stem(`${name}.map`)];
    return {
      file: file ?? watch.find((path) => stems.includes(stem(path))),
      watch: file === undefined ? watch : [file, ...watch],
      isPreview: file !== undefined || isUnlisted(game, name, map),
      check: () => cutscene !== undefined && findCutscene(cutscene, map.cutscenes?.() ?? []),
      async resume(room) {
        if (!await room.timeline?.reload(name, map)) await start(room);
      },
    };
  }

  return { start, read };
}

/** Starts at the campaign's screen or, with a cutscene, in the map that has it. */
function campaignMission(file: string, options: MissionOptions): StartingMission {
  const { cutscene } = options;

  async function start(room: Room): Promise<void> {
    const { driver, recorder } = room;
    await driver.startMap(file, { file });
    recorder?.command(undefined, `map ${quote(file)}`).keep();
    if (cutscene === undefined) return;
    const found = await findInCampaign(driver.game, file, cutscene).catch(warnOfInput(driver.game));
    if (!found) return;
    await mapMission(found.map, undefined, { ...options, cutscene: found.cutscene }).start(room);
  }

  async function read(game: LoadedGame): Promise<MissionReading> {
    const campaign = await game.withCampaign(file);
    return {
      file,
      watch: [file],
      isPreview: cutscene !== undefined,
      check: () => cutscene !== undefined && findInCampaign(game, file, cutscene),
      async resume(room) {
        room.driver.game = campaign;
        const name = room.driver.session.map?.name;
        const map = name && await campaign.loadMap(name).catch(warnOfInput(game));
        if (!map || !await room.timeline?.reload(name, map)) await start(room);
      },
    };
  }

  return { start, read };
}

/** Finds `NAME` or `MAP/NAME`. A name that several maps have is refused. */
async function findInCampaign(game: LoadedGame, file: string, wanted: string) {
  const maps = await chooseMaps(game, file);
  const [prefix, ...rest] = wanted.split("/");
  const named = rest.length > 0 && maps.find(({ name }) => stem(name) === stem(prefix));
  const searched = named ? [named] : maps;
  const cutscene = findCutscene(
    named ? rest.join("/") : wanted,
    searched.flatMap(({ outlines }) => outlines),
  ).name;
  const having = searched.filter(({ outlines }) => outlines.some(({ name }) => name === cutscene));
  if (having.length === 1) return { map: having[0].name, cutscene };
  const choices = having.map(({ name }) => `"${stemOf(name)}/${cutscene}"`);
  throw new InputError(`${having.length} of its maps have a cutscene named "${cutscene}"`, {
    at: { file },
    cure: `Name the map too: ${choices.join(", ")}`,
  });
}

/** Whether no campaign lists the map. The maps of a Game are code, and have no files to watch. */
function isUnlisted({ campaigns }: LoadedGame, name: string, map: MapOnDisk): boolean {
  return map.watch !== undefined &&
    !campaigns.some(({ missions }) => missions.some(({ file }) => stem(file) === stem(name)));
}

/** A save may have renamed or broken what was there at launch. That must not close the room. */
function warnOfInput(game: LoadedGame): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof InputError)) throw error;
    game.options.warn?.(error.message);
  };
}

function stem(path: string): string {
  return stemOf(path).normalize().toLowerCase();
}

// Joins a classic game's folder, a Game of the user's own and the options into one LoadedGame.
import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../core/errors.ts";
import type { StartMission } from "../../core/session/game.ts";
import { stillScene } from "../../core/session/still.ts";
import { firstOf, stringTable } from "../../core/text/string_table.ts";
import { suggest } from "../../core/suggest.ts";
import type { UserStrings } from "../../core/translation/user_strings.ts";
import { diskFile, folderSource } from "../files/disk.ts";
import { noteGameFolder } from "../files/inputs.ts";
import { layered, readBytes } from "../files/source.ts";
import { hasFfmpeg } from "../ffmpeg/ffmpeg.ts";
import { DEFAULT_NAMING, defaultNamingOver } from "../movies/naming.ts";
import type { GameAdapter } from "./adapter.ts";
import type { GameOptions, LoadedGame, WithDemo } from "./loaded_game.ts";
import { adapterOfFolder, adapterOfMap } from "./recognise.ts";
import type { GameData, MapOnDisk } from "./game.ts";
import { checkLanguage } from "./language.ts";
import { actionsOf, campaignsOfOwn } from "./own.ts";
import { soundLoader } from "./sounds.ts";

/** Built in: a still picture and no script. */
const BLANK: Readonly<Record<string, StartMission>> = { blank: () => ({}) };

export async function openGame(
  options: WithDemo<GameOptions>,
  campaignFile?: string,
): Promise<LoadedGame> {
  const { data, warn } = options;
  const own = options.game ?? (data ? undefined : await options.demo?.());
  const strings = await userStrings(options);
  const opened = new Map<GameAdapter, Promise<GameData>>();
  const open = (adapter: GameAdapter) =>
    opened.getOrInsertComputed(adapter, () => adapter.open({ ...options, userStrings: strings }));
  const openCampaign = async (file: string) =>
    (await adapterOfMap(file)).open({ ...options, userStrings: strings, campaignFile: file });
  let classic: GameData | undefined;
  if (campaignFile) classic = await openCampaign(campaignFile);
  else if (data !== undefined) classic = await open(await adapterOfFolder(data));
  if (!classic) checkLanguage(options.language);

  const ownFolder = own?.data instanceof URL ? fileURLToPath(own.data) : own?.data;
  [data, ownFolder].forEach(noteGameFolder);
  const ownFiles = ownFolder === undefined ? layered() : folderSource(ownFolder);
  const ownStrings = stringTable(Object.entries(own?.strings ?? {}));
  const backdrop = await userBackdrop(options);
  const art = classic?.art && (await import("./art.ts")).withPainters(classic.art, own?.painters);
  const movies = options.movies !== false && await hasFfmpeg();
  const naming = classic?.movieNaming ?? DEFAULT_NAMING;
  const maps = { ...BLANK, ...own?.maps };
  const withDefaults = (map: MapOnDisk): MapOnDisk => ({
    ...map,
    strings: firstOf(strings, map.strings, ownStrings, classic?.strings),
    style: map.style ?? classic?.style,
  });
  const main: Pick<GameData, "name" | "profileName"> = (campaignFile ? classic : own ?? classic)!;

  return {
    name: main.name,
    profileName: main.profileName ?? main.name,
    options,
    files: classic ? layered(classic.files, ownFiles) : ownFiles,
    campaigns: own && !campaignFile
      ? await campaignsOfOwn(own, ownFiles, options)
      : classic?.campaigns ?? [],
    mapNames: classic?.mapNames ?? [],
    actions: actionsOf(own),
    painters: backdrop || art
      ? { ...own?.painters, ...backdrop?.painters, ...art?.painters }
      : own?.painters,
    art: art?.art,
    strings: firstOf(strings),
    movies,
    movieNaming: own ? defaultNamingOver(naming) : naming,
    still: backdrop?.scene ?? stillScene,

    async loadMap(name) {
      const known = Object.keys(maps).find((each) => each.toLowerCase() === name.toLowerCase());
      if (known !== undefined) return withDefaults({ start: maps[known] });
      if (classic && !isAbsolute(name)) return withDefaults(await classic.loadMap(name));
      throw new InputError(`There is no map "${name}"`, { cure: suggest(name, Object.keys(maps)) });
    },

    async loadMapFile(path) {
      return withDefaults(await (await open(await adapterOfMap(path))).loadMap(path));
    },

    withCampaign: (path) => openGame(options, path),
    loadSound: soundLoader({ own, classic, canDecode: movies, warn }),
  };
}

async function userStrings(options: GameOptions): Promise<UserStrings | undefined> {
  if (options.strings === undefined) return undefined;
  const { readUserStrings } = await import("../files/translation_files.ts");
  return await readUserStrings(options.strings, options);
}

async function userBackdrop({ backdrop: path }: GameOptions) {
  if (path === undefined) return undefined;
  const { loadBackdrop } = await import("../../render/backdrop.ts");
  return await loadBackdrop(await readBytes(await diskFile(path)), path);
}

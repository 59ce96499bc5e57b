import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { TEST_SOUND } from "../../core/audio/mixer.ts";
import type { Campaign } from "../../core/campaign/campaign.ts";
import { InputError } from "../../core/errors.ts";
import type { Size } from "../../core/frame/geometry.ts";
import type { Scene, StartMission } from "../../core/session/game.ts";
import { stillScene } from "../../core/session/still.ts";
import { type Action, CHAT, KEY_CONFIG, STARLANCER_ACTIONS } from "../../core/settings/actions.ts";
import { firstOf, type StringTable, stringTable } from "../../core/text/string_table.ts";
import { suggest } from "../../core/suggest.ts";
import type { UserStrings } from "../../core/translation/user_strings.ts";
import type { MenuArt } from "../../core/ui/art.ts";
import type { Painters } from "../../render/painter.ts";
import { readCampaignLists } from "../files/campaign_lists.ts";
import { diskFile, folderSource } from "../files/disk.ts";
import { noteGameFolder } from "../files/inputs.ts";
import { type FileSource, type GameFile, layered, readBytes } from "../files/source.ts";
import { hasFfmpeg } from "../ffmpeg/ffmpeg.ts";
import { DEFAULT_NAMING, defaultNamingOver, type MovieNaming } from "../movies/naming.ts";
import type { GameAdapter } from "./adapter.ts";
import { adapterOfFolder, adapterOfMap } from "./recognise.ts";
import type { DataOptions, GameData, MapOnDisk } from "./game.ts";
import { checkLanguage } from "./language.ts";
import type { Game } from "./own.ts";

/** Which game to run, and on which files. With neither `game` nor `data`, it is the demo. */
export interface GameOptions extends DataOptions {
  /** A game of your own. */
  readonly game?: Game;
  /** The path of a `.po`, an `.xlsx` or a string table, whose texts come before all others. */
  readonly strings?: string;
  /** The path of a picture to show behind a map that has no world. */
  readonly backdrop?: string;
  /** With `false`, all goes on as if FFmpeg were absent. */
  readonly movies?: boolean;
}

/** A game with its files found: all that a driver needs, whichever kind of game it is. */
export interface LoadedGame {
  readonly name: string;
  /** The name of the folder where its settings and progress are kept by default. */
  readonly profileName: string;
  readonly options: GameOptions;
  readonly files: FileSource;
  readonly campaigns: readonly Campaign[];
  /** The maps of the campaign file that it shows, if it shows one. */
  readonly mapNames: readonly string[];
  readonly actions: readonly Action[];
  readonly painters?: Painters;
  readonly art?: MenuArt;
  /** The user's own table. */
  readonly strings: StringTable;
  /** Whether movies can be played. */
  readonly movies: boolean;
  readonly movieNaming: MovieNaming;
  still(size: Size): Scene;
  /** One of the game's maps. No name reaches outside the game's files. */
  loadMap(name: string): Promise<MapOnDisk>;
  /** A map that the user named by its path. */
  loadMapFile(path: string): Promise<MapOnDisk>;
  /** The same game, showing the campaign of a `.w3n`. */
  withCampaign(path: string): Promise<LoadedGame>;
  /** A sound by name, made by the game or decoded from `files`. */
  loadSound(name: string, files: FileSource): Promise<Int16Array | undefined>;
}

/** Built in: a still picture and no script. */
const BLANK: Readonly<Record<string, StartMission>> = { blank: () => ({}) };

/** The options, with the game to run when they name none. */
export type WithDemo<Options> = Options & { demo?(): Promise<Game> };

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
  const classic = campaignFile
    ? await (await adapterOfMap(campaignFile)).open({
      ...options,
      userStrings: strings,
      campaignFile,
    })
    : data === undefined
    ? undefined
    : await open(await adapterOfFolder(data));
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
      ? await campaignsOf(own, ownFiles, options)
      : classic?.campaigns ?? [],
    mapNames: classic?.mapNames ?? [],
    actions: withMenuActions(own?.actions ?? STARLANCER_ACTIONS),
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

    async loadSound(name, files) {
      if (own?.sounds && Object.hasOwn(own.sounds, name)) return own.sounds[name]();
      if (name === TEST_SOUND) {
        if (!movies || !classic?.testSound) return undefined;
        const { usingOurs } = await import("./art.ts");
        return await classic.testSound().then(decodeSound).catch(usingOurs("test sound", warn));
      }
      for (const path of [...await classic?.soundPaths?.(name) ?? [], name]) {
        const file = await files.find(path);
        if (!file) continue;
        if (movies) return await decodeSound(file);
        return void warn?.(`${file.name} is not played: sound files need FFmpeg`);
      }
    },
  };
}

async function decodeSound(file: GameFile): Promise<Int16Array> {
  return await (await import("../ffmpeg/sound.ts")).decodeSound(file);
}

/** F1 and the chat key work in any game that has no use of its own for them. */
function withMenuActions(actions: readonly Action[]): Action[] {
  const lacking = STARLANCER_ACTIONS.filter(({ name, binding }) =>
    (name === KEY_CONFIG || name === CHAT) &&
    !actions.some((own) => own.name === name || own.binding.key === binding.key)
  );
  return [...actions, ...lacking.map((action) => ({ ...action, listed: false }))];
}

/** The campaigns in a game's files or, failing those, one that lists its maps. */
async function campaignsOf(
  game: Game,
  files: FileSource,
  options: DataOptions,
): Promise<Campaign[]> {
  const campaigns = await readCampaignLists(files, options);
  if (campaigns.length > 0) return campaigns;
  const missions = Object.keys(game.maps).map((file) => ({
    header: "",
    title: file,
    file,
    open: true,
  }));
  const id = game.name;
  return [{ id, edition: "game", index: 0, header: "", title: id, defaultOpen: true, missions }];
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

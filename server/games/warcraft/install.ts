import type { Campaign } from "../../../core/campaign/campaign.ts";
import { extensionOf, pathParts, stemOf } from "../../../core/paths.ts";
import { locate } from "../../files/disk.ts";
import { type FileSource, layered } from "../../files/source.ts";
import type { DataOptions } from "../game.ts";
import { readCampaigns } from "./campaigns.ts";
import { type CustomCampaign, readCustomCampaign } from "./custom_campaign.ts";
import { type GameFolder, openGameFolder } from "./folder.ts";
import type { Location } from "./map_files.ts";

/** What a map's name is tried with, best first. */
const LEVEL_EXTENSIONS = [".w3x", ".w3m", ".j"];

/** All the files that a map can use: the game's folder, and the custom campaign if one is being played. */
export interface Install {
  readonly options: DataOptions;
  readonly folder: GameFolder;
  readonly custom?: CustomCampaign;
  /** Those that the front end lists. */
  readonly campaigns: readonly Campaign[];
}

export async function openInstall(options: DataOptions, campaignPath?: string): Promise<Install> {
  const folder = await openGameFolder(options);
  if (campaignPath === undefined) {
    return { options, folder, campaigns: await readCampaigns(filesOf({ folder }), options) };
  }
  const custom = await readCustomCampaign(campaignPath, { ...options, ...folder });
  return { options, folder, custom, campaigns: [custom.campaign] };
}

/** The game's order: loose files, the running map, its campaign, the archives. */
export function filesOf(
  { folder, custom }: Pick<Install, "folder" | "custom">,
  map?: FileSource,
): FileSource {
  const sources = [folder.loose, map, custom?.files, folder.archives];
  return layered(...sources.filter((source) => source !== undefined));
}

/**
 * Finds a map by the name that a script or a user gives it: in the custom campaign, in the game,
 * and last in `beside`, the folder of a map that was opened from disk. No name leads out of these.
 */
export async function findLevel(
  { folder, custom, campaigns }: Install,
  name: string,
  beside?: string,
): Promise<Location | undefined> {
  const lastPart = pathParts(name).at(-1);
  if (lastPart === undefined) return undefined;
  const spellings = (path: string) =>
    LEVEL_EXTENSIONS.includes(extensionOf(path))
      ? [path]
      : [...LEVEL_EXTENSIONS.map((extension) => path + extension), path];
  const nearby = [...new Set([name, lastPart])].flatMap(spellings);
  const listed = campaigns.flatMap(({ missions }) => missions.map(({ file }) => file))
    .filter((file) => [stemOf(file), pathParts(file).at(-1)].some((each) => alike(each, name)));
  const inGame = [...spellings(name), ...listed];

  type Place = [string[], (path: string) => Promise<Location | undefined> | Location | undefined];
  const places: Place[] = [
    [nearby, (path) => custom?.files.find(path)],
    ...folder.looseRoots.map((root): Place => [inGame, (path) => locate(root, path)]),
    [inGame, (path) => folder.archives.find(path)],
    [nearby, (path) => beside === undefined ? undefined : locate(beside, path)],
  ];
  for (const [paths, find] of places) {
    for (const path of paths) {
      const location = await find(path);
      if (location) return location;
    }
  }
}

/**
 * The edition under which a map's progress is kept. One that no campaign lists goes by its
 * extension; a bare script has none, and goes by whether it names anything of the expansion's.
 */
export function editionOf({ custom, campaigns }: Install, map: string, script: string): string {
  if (custom) return custom.campaign.edition;
  const name = pathParts(map).findLast((part) => !/^(war3map\.j|scripts)$/i.test(part)) ?? "";
  const listing = campaigns.find(({ missions }) =>
    missions.some(({ file }) => alike(stemOf(file), stemOf(name)))
  );
  if (listing) return listing.edition;
  if (extensionOf(name) === ".w3m") return "roc";
  return extensionOf(name) === ".w3x" || /\bbj_[A-Z_]+INDEX_X|\\FrozenThrone\\/.test(script)
    ? "tft"
    : "roc";
}

const alike = (a: string | undefined, b: string) => a?.toLowerCase() === b.toLowerCase();

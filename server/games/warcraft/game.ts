// Warcraft III as a game to open: its folder, or a custom campaign on top of that.
import { dirname, isAbsolute } from "node:path";
import { lazy } from "../../../core/lazy.ts";
import { withoutExtension } from "../../../core/paths.ts";
import { playlist } from "../../../core/games/warcraft/skins.ts";
import type { OpenOptions } from "../adapter.ts";
import { useBuiltIn } from "../art.ts";
import type { GameData } from "../game.ts";
import { campaignButtons } from "./art.ts";
import { filesOf, openInstall } from "./install.ts";
import { mapNamed } from "./map_names.ts";
import { WARCRAFT_MOVIES } from "./movies.ts";
import { readSkins } from "./skins.ts";

/** Patches changed the sounds' formats, and a map may still name the old one. */
const SOUND_EXTENSIONS = [".flac", ".ogg", ".mp3", ".wav"];

export async function openWarcraft(options: OpenOptions): Promise<GameData> {
  const install = await openInstall(options, options.campaignFile);
  const { campaigns } = install;
  const files = filesOf(install);
  const skins = lazy(() =>
    readSkins(files, campaigns.some(({ edition }) => edition !== "roc"), options)
  );
  const art = campaigns.length === 0 ? undefined : await skins()
    .then((found) => campaignButtons(files, found, options)).catch(
      useBuiltIn("buttons", options.warn),
    );
  /** The folder of the last map that was given by its path, where the next one may lie too. */
  let beside: string | undefined;

  return {
    name: "warcraft3",
    files,
    campaigns,
    mapNames: install.custom?.maps,
    art,
    movieNaming: WARCRAFT_MOVIES,
    async loadMap(map) {
      const location = isAbsolute(map) ? map : await mapNamed(install, map, beside);
      // Listing campaigns and playing movies need no JASS, so they do not pay for loading it.
      const { loadMapAt } = await import("./load_map.ts");
      const loaded = await loadMapAt(install, location);
      if (isAbsolute(map)) beside = dirname(map);
      return loaded;
    },
    async mapTexts(map) {
      const location = await mapNamed(install, map);
      return { ...await (await import("./texts.ts")).openTexts(location, options), map };
    },
    async soundPaths(name) {
      const tracks = playlist(await skins(), name);
      const paths = tracks.length > 0 ? tracks : [name];
      const others = paths.map(withoutExtension).flatMap((base) =>
        SOUND_EXTENSIONS.map((it) => base + it)
      );
      return [...new Set([...paths, ...others])];
    },
  };
}

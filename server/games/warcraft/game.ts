// Warcraft III as a game to open: its folder, or a custom campaign on top of that.
import { dirname, isAbsolute } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { lazy } from "../../../core/lazy.ts";
import { extensionOf, pathParts, stemOf, withoutExtension } from "../../../core/paths.ts";
import { suggest } from "../../../core/suggest.ts";
import { playlist } from "../../../core/games/warcraft/skins.ts";
import type { OpenOptions } from "../adapter.ts";
import { useBuiltIn } from "../art.ts";
import type { GameData } from "../game.ts";
import { campaignButtons } from "./art.ts";
import { filesOf, findLevel, type Install, openInstall } from "./install.ts";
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
      const location = isAbsolute(map) ? map : await findLevel(install, map, beside);
      if (location === undefined) throw notFound(install, map);
      // Listing campaigns and playing movies need no JASS, so they do not pay for loading it.
      const { loadMapAt } = await import("./load_map.ts");
      const loaded = await loadMapAt(install, location);
      if (isAbsolute(map)) beside = dirname(map);
      return loaded;
    },
    async mapTexts(map) {
      const location = await findLevel(install, map);
      if (location === undefined) throw notFound(install, map);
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

function notFound({ folder, custom, campaigns }: Install, map: string): InputError {
  if (extensionOf(map) === ".mdl" || extensionOf(map) === ".mdx") {
    return new InputError(`"${map}" is an animated model, which only the game can show`, {
      cure: "Choose a map or a movie",
    });
  }
  const known = custom?.maps ??
    campaigns.flatMap(({ missions }) => missions.map((row) => row.file));
  const stem = stemOf(map).toLowerCase();
  // A similar name is suggested only if the user typed this one.
  const isTyped = pathParts(map).length === 1 &&
    !known.some((each) => stemOf(each).toLowerCase() === stem);
  const nearest = isTyped ? suggest(stemOf(map), known.map(stemOf)) : undefined;
  const within = custom?.path ?? folder.root;
  return new InputError(`There is no map "${map}"${within ? ` in ${within}` : ""}`, {
    cure: nearest ?? folder.unseen ?? "Check the name, or put the map under the game's folder",
  });
}

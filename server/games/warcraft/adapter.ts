import { extensionOf, pathKey, stemOf } from "../../../core/paths.ts";
import type { GameAdapter } from "../adapter.ts";
import { CAMPAIGN_EXTENSIONS, TABLE_EXTENSIONS } from "./file_names.ts";

/** The game's script libraries, and Lua files, which are seldom maps. */
const NOT_MAPS = /^(common|blizzard|cheats|initcheats)\.j$|\.lua$/i;

/** Warcraft III: Reign of Chaos, and The Frozen Throne. */
export const warcraft: GameAdapter = {
  extensions: {
    maps: [".w3m", ".w3x", ".j", ".lua"],
    campaigns: CAMPAIGN_EXTENSIONS,
    tables: TABLE_EXTENSIONS,
  },
  ownOptions: { maps: ["--scripts"] },

  // Its files can be loose, so any folder of movies or maps will do.
  isGameFolder: () => Promise.resolve(true),

  async mapIn(folder) {
    const names = await folder.list("");
    const has = (pattern: RegExp) => names.some((name) => pattern.test(name));
    const unpacked = has(/^war3map\.(j|lua|w3i)$/i) ||
      has(/^scripts$/i) && await folder.find("scripts/war3map.j");
    return unpacked ? "unpacked" : undefined;
  },

  // A script's string file is checked with the script.
  skipsInSearch: (name, names) =>
    NOT_MAPS.test(name) || (extensionOf(name) === ".wts" &&
      names.some((each) => pathKey(each) === pathKey(`${stemOf(name)}.j`))),

  open: async (options) => (await import("./game.ts")).openWarcraft(options),
  openProofreader: async (options) => (await import("./proofread.ts")).openProofreader(options),
  texts: {
    fileNames: /\.wts$/i,
    open: async (path, options) => (await import("./texts.ts")).openTexts(path, options),
  },
};

import { extensionOf } from "../../../core/paths.ts";
import type { GameAdapter } from "../adapter.ts";
import { isMapFile, MAP_EXTENSIONS, MAP_TABLE, TABLE_EXTENSIONS } from "./file_names.ts";

const GAME_FILE = /\.(big|csf|map)$|^(generals\.str|language\.ini|ingameui\.ini|video\.ini)$/i;

/** Command & Conquer: Generals, and Zero Hour. */
export const generals: GameAdapter = {
  extensions: { maps: MAP_EXTENSIONS, campaigns: [], tables: TABLE_EXTENSIONS },
  ownOptions: { maps: ["--assume-finished"], tables: ["--labels"] },
  ownProofreadOptions: ["--size", "--difficulty"],

  async isGameFolder(folder) {
    const inData = await folder.list("Data");
    if (inData.some((name) => name.toLowerCase() === "movies")) return true;
    const firstMap = (await folder.list("Maps")).slice(0, 1).map((name) => `Maps/${name}`);
    const others = ["", ...inData.map((name) => `Data/${name}`), ...firstMap];
    const names = await Promise.all(others.map((path) => folder.list(path)));
    return [inData, ...names].flat().some((name) => GAME_FILE.test(name));
  },

  async mapIn(folder) {
    const names = await folder.list("");
    return names.some((name) => extensionOf(name) === ".map") ? "file" : undefined;
  },

  // A map's table is checked with the map.
  skipsInSearch: (name, names) =>
    name.toLowerCase() === MAP_TABLE &&
    names.some(isMapFile),

  open: async (options) => (await import("./game.ts")).openGenerals(options),
  openProofreader: async (options) => (await import("./proofread.ts")).openProofreader(options),
  texts: {
    fileNames: /\.(str|csf)$/i,
    open: async (path, options) => (await import("./texts.ts")).openTexts(path, options),
  },
};

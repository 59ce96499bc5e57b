import type { GameAdapter } from "../adapter.ts";

const GAME_FILE = /^(resource\.hog|[lr]anguage\.dll)$/i;

/** StarLancer. It brings its pause menu, and no maps. */
export const starlancer: GameAdapter = {
  extensions: { maps: [], campaigns: [], tables: [] },
  isGameFolder: async (folder) => (await folder.list("")).some((name) => GAME_FILE.test(name)),
  mapIn: () => Promise.resolve(undefined),
  skipsInSearch: () => false,
  open: async (options) => (await import("./game.ts")).openStarLancer(options),
  openProofreader: () => Promise.reject(new Error("No file is StarLancer's to proofread")),
};

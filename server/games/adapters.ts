import type { GameAdapter } from "./adapter.ts";
import { generals } from "./generals/adapter.ts";
import { starlancer } from "./starlancer/adapter.ts";
import { warcraft } from "./warcraft/adapter.ts";

/** The classic games. The first that recognises a folder opens it, and the last takes any. */
export const ADAPTERS: GameAdapter[] = [
  starlancer,
  generals,
  warcraft,
];

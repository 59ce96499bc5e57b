/**
 * Movies, cutscene text, a pause menu, settings and rebinding for a server-side game.
 *
 * Write a {@linkcode Game}. Then {@linkcode serve} it to a browser, or test it with
 * {@linkcode replay}. {@linkcode proofread} checks the text of a classic game's maps.
 *
 * ```ts
 * import { type Game, replay } from "./mod.ts";
 *
 * const game: Game = {
 *   name: "Hello",
 *   strings: { Greeting: "Hello, world" },
 *   maps: {
 *     start(imports) {
 *       imports.cinematicText("Greeting", "Arial - Size:14", 2);
 *       return { win: () => imports.menuAction({ kind: "endgame" }) };
 *     },
 *   },
 * };
 * await replay("map start\nwait text-hide\nwin\nexpect frontend", { game });
 * ```
 *
 * @module
 */
export { cutscenes, proofread, replay, serve, strings, translate } from "./library.ts";
export { compareEvents } from "./core/script/compare.ts";
export { InputError, type Place } from "./core/errors.ts";

export * from "./game_api.ts";

// What `serve`, `replay` and `proofread` take and give.
export type { TextOptions } from "./server/files/text.ts";
export type { DataOptions } from "./server/games/game.ts";
export type { Difficulty } from "./core/difficulty.ts";
export type { GameOptions } from "./server/games/loaded_game.ts";
export type { EventFields, TraceEvent } from "./core/session/events.ts";
export type { ServeOptions, Server } from "./server/rooms/serve.ts";
export type { VenueOptions } from "./server/rooms/room_server.ts";
export type { Links, ListenOptions } from "./server/rooms/listener.ts";
export type { Limits } from "./server/rooms/limits.ts";
export type { ReplayOptions, ReplayResult } from "./server/replay/replay.ts";
export type { CompareOptions, Comparison, EventDifference } from "./core/script/compare.ts";
export type { LoggedEvent } from "./core/script/event_log.ts";
export type { Screenshot } from "./server/replay/runner.ts";
export type { ProofreadOptions } from "./server/proofread/options.ts";
export type { ProofreadResult } from "./server/proofread/proofread.ts";
export type { Finding, Rule } from "./core/proofread/finding.ts";
export type { Cutscene, CutsceneLine, CutscenesOptions } from "./server/cutscenes/cutscenes.ts";

// What `strings` and `translate` take and give.
export type { StringsOptions, StringsResult } from "./server/strings/strings.ts";
export type { CopyResult, TranslateOptions } from "./server/translation/translate.ts";
export type { TranslateResult } from "./server/proofread/translate.ts";
export type { Tally } from "./core/translation/rows.ts";

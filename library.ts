// The library's functions. Each imports its code at its first call, so a program loads only what
// it uses.
import type { Cutscene, CutscenesOptions } from "./server/cutscenes/cutscenes.ts";
import { separateRun } from "./server/files/inputs.ts";
import type { WithDemo } from "./server/games/loaded_game.ts";
import type { ProofreadOptions } from "./server/proofread/options.ts";
import type { ProofreadResult } from "./server/proofread/proofread.ts";
import type { TranslateResult } from "./server/proofread/translate.ts";
import type { ReplayOptions, ReplayResult } from "./server/replay/replay.ts";
import type { ServeOptions, Server } from "./server/rooms/serve.ts";
import type { StringsOptions, StringsResult } from "./server/strings/strings.ts";
import type { TranslateOptions } from "./server/translation/translate.ts";

/**
 * Serves a game to browsers, a room for each name that their URLs give.
 *
 * ```ts
 * await using server = await serve({ mission: "first" });
 * console.log(server.links.host);
 * ```
 */
export async function serve(options: ServeOptions = {}): Promise<Server> {
  const { serve } = await import("./server/rooms/serve.ts");
  return await separateRun(() => serve(withDemo(options)));
}

/**
 * Runs a script on the virtual clock. A fault in the script, or a failed `expect` or `wait`, rejects
 * with an `InputError` that shows the line.
 *
 * ```ts
 * const { events, screenshots } = await replay("map first\nkey Escape\nscreenshot menu.png");
 * ```
 */
export async function replay(script: string, options: ReplayOptions = {}): Promise<ReplayResult> {
  const [{ openGame }, { replayOn }] = await Promise.all([
    import("./server/games/open.ts"),
    import("./server/replay/replay.ts"),
  ]);
  return await separateRun(async () =>
    replayOn(await openGame(withDemo(options)), script, options)
  );
}

/**
 * Lists the faults in the cutscene text and movies of maps, folders of maps and string tables.
 * It throws only if a path or an option is wrong: one bad map does not stop the others.
 *
 * ```ts
 * const { findings } = await proofread(["demo/faulty.str"], { ignore: ["garbled"] });
 * ```
 */
export async function proofread(
  paths: readonly string[],
  options: ProofreadOptions = {},
): Promise<ProofreadResult> {
  const { proofread } = await import("./server/proofread/proofread.ts");
  return await separateRun(() => proofread(paths, options));
}

/**
 * Lists the cutscenes of a map or a campaign file, and plays each to learn when its lines come.
 * It can also write them as a storyboard or a video.
 */
export async function cutscenes(map: string, options: CutscenesOptions = {}): Promise<Cutscene[]> {
  const { cutscenes } = await import("./server/cutscenes/cutscenes.ts");
  return await separateRun(() => cutscenes(map, withDemo(options)));
}

/**
 * Writes the text of a map, a campaign, a file of strings or captions, or `"menu"`, in the format of
 * `out`'s extension. A `.po` or `.xlsx` that exists keeps its translations.
 *
 * ```ts
 * const { entries } = await strings("menu", { out: "german.po" });
 * ```
 */
export async function strings(source: string, options: StringsOptions): Promise<StringsResult> {
  const { strings } = await import("./server/strings/strings.ts");
  return await separateRun(() => strings(source, options));
}

/**
 * Writes a copy of a source with the translations of a `.po` or `.xlsx` in it. Only translated
 * entries change. A text that the format cannot hold rejects with an `InputError` that names it.
 *
 * ```ts
 * await strings("menu", { out: "french.po" });
 * const { untranslated } = await translate("menu", { with: "french.po", out: "french.str" });
 * ```
 */
export async function translate(
  source: string,
  options: TranslateOptions,
): Promise<TranslateResult> {
  const { translate } = await import("./server/proofread/translate.ts");
  return await separateRun(() => translate(source, options));
}

/** Adds the built-in game, which runs when the options name no other. */
export function withDemo<Options>(options: Options): WithDemo<Options> {
  return { ...options, demo: async () => (await import("./demo/game.ts")).default };
}

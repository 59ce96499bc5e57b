// The library's three calls. Each loads its code when it is first made, so that a Game, which
// imports the library, does not slow the start of every command with all three.
import type { ProofreadOptions, ProofreadResult } from "./proofread/proofread.ts";
import type { ReplayOptions, ReplayResult } from "./replay/replay.ts";
import type { ServeOptions, Server } from "./rooms/serve.ts";

/**
 * Serves a game to browsers, a room for each name that their URLs give.
 *
 * ```ts
 * await using server = await serve({ mission: "first" });
 * console.log(server.links.host);
 * ```
 */
export async function serve(options: ServeOptions = {}): Promise<Server> {
  return await (await import("./rooms/serve.ts")).serve(options);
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
    import("./games/open.ts"),
    import("./replay/replay.ts"),
  ]);
  return await replayOn(await openGame(options), script, options);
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
  return await (await import("./proofread/proofread.ts")).proofread(paths, options);
}

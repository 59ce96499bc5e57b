// The part of `playmovie` that plays a movie live, to a browser.
import type { LoadedGame } from "../server/games/loaded_game.ts";
import { defaultProfileFolder } from "../server/profile/profile.ts";
import type { MovieServer } from "../server/rooms/movie_server.ts";
import type { SharedFlags } from "./options.ts";
import { onInterrupt } from "./signals.ts";
import { print, progressBar, tell } from "./terminal.ts";
import { openBrowser, type ServingFlags } from "./serving.ts";

const PROGRESS_EVERY_MS = 100;

/** If no browser has connected after this long, the movie plays without one. */
const BROWSER_WAIT_MS = 20_000;

const ESCAPE = 0x1b;
const CONTROL_C = 0x03;

export interface WatchOptions {
  readonly game: LoadedGame;
  /** A path in the game's files or, with `onDisk`, on disk. */
  readonly movie: string;
  readonly onDisk: boolean;
  readonly atMs?: number;
  /** Whether to hold the movie for a viewer even when no browser can be opened. */
  readonly wait?: boolean;
  readonly captions?: boolean;
  readonly options: Omit<SharedFlags, "game"> & ServingFlags;
}

/** Plays a movie in real time, to a browser if there is one, and says how it went. */
export async function watchMovie(watch: WatchOptions): Promise<void> {
  const { game, movie: path, onDisk, atMs: fromMs, wait, captions, options } = watch;
  const { openMovieServer } = await import("../server/rooms/movie_server.ts");
  await using movieServer = await openMovieServer(game, {
    path,
    file: onDisk ? path : undefined,
    fromMs,
  }, {
    ...options,
    allowHosts: options.allowHost,
    profile: options.profile ?? await defaultProfileFolder(game.profileName),
    captions,
  });
  const interrupt = () => {
    Deno.exitCode = 130;
    movieServer.skip();
  };
  using _signals = onInterrupt(interrupt);
  using _keys = readKeys({ [ESCAPE]: movieServer.skip, [CONTROL_C]: interrupt });

  print(movieServer.url);
  const opened = options.open !== false && await openBrowser(movieServer.url);
  if (opened || wait) tell("Waiting for the viewer. Escape gives up.");
  const timer = wait ? undefined : setTimeout(movieServer.start, opened ? BROWSER_WAIT_MS : 0);
  const how = await withProgress(movieServer, path).finally(() => clearTimeout(timer));

  print(summary(movieServer, path, how));
  if (!movieServer.seen && !wait) {
    tell("hint: Nobody watched. --wait holds the movie for a viewer, and --out FILE writes it.");
  }
}

async function withProgress(movieServer: MovieServer, title: string): Promise<"eof" | "skipped"> {
  using bar = await progressBar(title);
  const show = () => bar.update(movieServer.elapsedMs, movieServer.info.durationMs);
  const timer = setInterval(show, PROGRESS_EVERY_MS);
  return await movieServer.ended.finally(() => clearInterval(timer));
}

function summary({ info, elapsedMs }: MovieServer, path: string, how: "eof" | "skipped"): string {
  const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
  const facts = [
    seconds(info.durationMs),
    `${info.width}x${info.height}`,
    `${Number(info.frameRate.toFixed(2))} fps`,
    info.hasSound ? "with sound" : "silent",
  ].join(", ");
  return how === "eof"
    ? `Played ${path} (${facts})`
    : `Skipped ${path} at ${seconds(elapsedMs)} (${facts})`;
}

/** Acts on single keys of the terminal, if there is one. A raw terminal sends Ctrl-C as a key. */
function readKeys(actions: Partial<Record<number, () => void>>): Disposable | undefined {
  if (!Deno.stdin.isTerminal()) return undefined;
  const restore = () => Deno.stdin.setRaw(false);
  Deno.stdin.setRaw(true);
  addEventListener("unload", restore);
  (async () => {
    // An arrow key starts with Escape too, but comes as several bytes at once.
    for await (const bytes of Deno.stdin.readable) if (bytes.length === 1) actions[bytes[0]]?.();
  })().catch(() => {});
  return { [Symbol.dispose]: restore };
}

import { dirname, resolve } from "node:path";
import { DEFAULT_SIZE, type Size } from "../../core/frame/geometry.ts";
import { parseScript } from "../../core/script/parse.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import { defaultSettings } from "../../core/settings/settings.ts";
import type { GameOptions, LoadedGame } from "../games/loaded_game.ts";
import { openProfile } from "../profile/profile.ts";
import { SessionDriver } from "../driver/driver.ts";
import { GameErrors } from "./game_errors.ts";
import { Runner, type Screenshot } from "./runner.ts";

/** How to run a script. */
export interface ReplayOptions extends GameOptions {
  /** The script's path: its errors name it, and its files resolve against its folder. */
  readonly file?: string;
  /** The folder against which its files resolve, if that is another. */
  readonly folder?: string;
  /** A folder of settings and progress to start from and save to. Without it, nothing is saved. */
  readonly profile?: string;
  /** The display's size until the script sets one. 1280x720 unless given. */
  readonly size?: Size;
  /** The menu's scale. To fit, unless given. */
  readonly scale?: number;
  /** Shows every campaign, mission and movie, and stores no progress. */
  readonly unlockAll?: boolean;
  /** The path of an MP4, GIF, WebM or Matroska video to write. */
  readonly video?: string;
  /** The video's pictures a second. 30 unless given. The logic clock does not depend on it. */
  readonly fps?: number;
  /** Called for each event as it happens, with the script's line. */
  onEvent?(event: TraceEvent, line: number): void;
  /** Takes each screenshot, which is then not kept for the result. */
  onScreenshot?(screenshot: Screenshot): void | Promise<void>;
  /** Called with how much of a video is made, and with an estimate of its length. */
  onProgress?(doneMs: number, totalMs: number): void;
}

/** What a script did. */
export interface ReplayResult {
  /** The trace. */
  readonly events: readonly TraceEvent[];
  /** In the order in which they were taken. */
  readonly screenshots: readonly Screenshot[];
  /** The session time that passed. */
  readonly durationMs: number;
}

/** Runs a script on a game that is open, which several scripts can share. */
export async function replayOn(
  game: LoadedGame,
  script: string,
  options: Omit<ReplayOptions, keyof GameOptions>,
): Promise<ReplayResult> {
  const { warn } = game.options;
  const { file = "script", size = DEFAULT_SIZE } = options;
  const dialect = { ownEvents: !!game.options.game, settings: defaultSettings(game.actions) };
  const statements = parseScript(script, file, dialect);
  const screenshots: Screenshot[] = [];
  const { onScreenshot = (screenshot: Screenshot) => void screenshots.push(screenshot) } = options;

  using gameErrors = game.options.game &&
    new GameErrors((text) => warn?.(`${file}: the game has met an error after the end\n${text}`));
  await using driver = await SessionDriver.open(game, {
    scale: options.scale,
    unlockAll: options.unlockAll,
    multiplayer: statements.some(({ verb }) => verb === "player"),
    profile: await openProfile({ ...game, folder: options.profile, warn }),
  });
  await using runner = new Runner(driver, statements, {
    file,
    size,
    gameErrors,
    folder: options.folder ?? dirname(resolve(file)),
    onEvent: options.onEvent,
    onScreenshot,
  });
  if (options.video === undefined) await runner.run();
  else await (await import("./record_video.ts")).recordVideo(runner, options.video, options);

  for (const path of driver.session.queuedMovies) {
    warn?.(
      `${file}: ${path} is still queued at the end; it plays at the next changelevel or endgame`,
    );
  }
  return { events: runner.trace.events, screenshots, durationMs: driver.session.nowMs };
}

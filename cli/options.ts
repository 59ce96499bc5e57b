// The options that subcommands share, and their conversion to the library's options.
import { type Command, InvalidArgumentError, Option } from "commander";
import { DIFFICULTIES, type Difficulty } from "../core/difficulty.ts";
import { InputError } from "../core/errors.ts";
import type { Size } from "../core/frame/geometry.ts";
import { parseSize } from "../core/script/values.ts";
import { withDemo } from "../library.ts";
import type { GameOptions } from "../server/games/loaded_game.ts";
import { importGame } from "../server/games/own.ts";
import { killOnSignalIfStuck } from "./signals.ts";
import { userPath, warn } from "./terminal.ts";

/** What `dataOptions` and `sessionOptions` give. Paths are absolute. */
export interface SharedFlags {
  readonly data?: string;
  readonly game?: string;
  readonly strings?: string;
  readonly language?: string;
  readonly encoding?: string;
  readonly scripts?: string;
  readonly assumeFinished?: number;
  readonly difficulty?: Difficulty;
  readonly backdrop?: string;
  readonly movies?: boolean;
  readonly profile?: string;
  readonly size?: Size;
  readonly scale?: number;
  readonly unlockAll?: boolean;
}

/** The options that say which game's files to read, and how. */
export function dataOptions(command: Command): Command {
  return command.optionsGroup("Game options:")
    .option("--data <dir>", "a game's folder, or any folder of files (default: the demo)", userPath)
    .option("--game <file.ts>", "your own Game, from the module's default export", userPath)
    .option(
      "--strings <file>",
      "a .po, .xlsx or string table whose texts are shown first",
      userPath,
    )
    .option("--language <name>", "the game's language, such as English")
    .option("--encoding <name>", "the encoding of text files (default: detected)")
    .option("--scripts <dir>", "where Warcraft III's common.j and Blizzard.j are", userPath)
    .option("--backdrop <file>", "a picture in place of a map's terrain", userPath)
    .option(
      "--assume-finished <seconds>",
      "let a Generals script's waits on music, or on a sound with no file, pass",
      numberFrom(0, 86_400),
    )
    .addOption(
      new Option("--difficulty <level>", "how hard a map is played (default: normal)").choices(
        DIFFICULTIES,
      ),
    );
}

/** `dataOptions`, and the options of a session. */
export function sessionOptions(command: Command): Command {
  return dataOptions(command)
    .option("--profile <dir>", "where settings and progress are kept", userPath)
    .option("--size <WxH>", "the display's size (default: 1280x720)", sizeArgument)
    .option("--scale <n>", "the menu's scale (default: to fit)", numberFrom(0.25, 16))
    .option("--no-movies", "behave as if FFmpeg were absent")
    .option("--unlock-all", "show every campaign, mission and movie, and store no progress");
}

/** The flags as the library takes them, with the user's Game loaded. */
export async function gameOptions<Flags extends SharedFlags>(
  flags: Flags,
): Promise<Omit<Flags, "game"> & GameOptions> {
  if (flags.game !== undefined) killOnSignalIfStuck();
  return withDemo({
    ...flags,
    game: flags.game === undefined ? undefined : await importGame(flags.game),
    warn,
  });
}

export function sizeArgument(text: string): Size {
  try {
    return parseSize(text);
  } catch (error) {
    throw error instanceof InputError ? new InvalidArgumentError(`${error.cure}.`) : error;
  }
}

export function numberFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

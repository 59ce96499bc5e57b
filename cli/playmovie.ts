import { Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../core/errors.ts";
import { extensionOf } from "../core/paths.ts";
import { openGame } from "../server/games/open.ts";
import { playbackCure } from "../server/ffmpeg/ffmpeg.ts";
import { VIDEO_EXTENSIONS } from "../server/ffmpeg/video_formats.ts";
import { chooseMovie } from "../server/movies/choice.ts";
import { printMovies, writeAllMovies, writeMovie } from "./movie_files.ts";
import { gameOptions, sessionOptions, type SharedFlags } from "./options.ts";
import { tell, userPath } from "./terminal.ts";
import { type ServingFlags, servingOptions } from "./serving.ts";
import { watchMovie } from "./watch_movie.ts";

interface Flags extends SharedFlags, ServingFlags {
  readonly wait?: boolean;
  /** In milliseconds. */
  readonly at?: number;
  readonly out?: string;
  readonly captions?: "on" | "off";
  readonly list?: boolean;
  readonly all?: boolean;
  readonly format?: string;
}

const EXAMPLES = `
Examples:
  intermission playmovie HumanEd --data "Warcraft III"
  intermission playmovie holiday.mkv --at 1:30
  intermission playmovie HumanEd --out HumanEd.mp4
  intermission playmovie --all --out movies --data "Warcraft III"`;

export function command(): Command {
  const command = new Command("playmovie")
    .description("play a movie in the browser, or write it as a video or as pictures")
    .argument("[name]", "one of the game's movies, such as HumanEd, or any movie file")
    .addOption(new Option("--wait", "start only when a viewer has connected").conflicts("out"))
    .option("--at <seconds>", "where to start, such as 90.5 or 1:30.5", timeArgument)
    .option(
      "--out <path>",
      "write a video (.mp4, .mkv, .webm, .gif, .avi, .mpq), the frame at --at (.png), " +
        "or a folder of frames; at the movie's own size unless --size is given",
      userPath,
    )
    .addOption(
      new Option(
        "--captions <state>",
        "on: draw them in the picture; off: leave them out (default: shown live, a subtitle track in a video)",
      ).choices(["on", "off"]),
    )
    .addOption(
      new Option("--list", "list the game's movies").conflicts(["all", "out", "at", "wait"]),
    )
    .addOption(
      new Option("--all", "write every movie into the folder --out").conflicts("at"),
    )
    .addOption(
      new Option("--format <name>", "what --all writes (default: mp4)")
        .choices(VIDEO_EXTENSIONS.map((extension) => extension.slice(1))),
    )
    .addHelpText("after", EXAMPLES);
  return servingOptions(sessionOptions(command)).action(
    (name: string | undefined, flags: Flags) => {
      const misuse = misuseOf(name, flags);
      if (misuse) command.error(`error: ${misuse}`);
      return run(name, flags);
    },
  );
}

function misuseOf(name: string | undefined, { list, all, out, format }: Flags): string | undefined {
  if (format && !all) return `--format goes with --all: for one movie, give --out NAME.${format}`;
  if (!list && !all) return name ? undefined : "name a movie, or see the game's with --list";
  if (name !== undefined) return `${list ? "--list" : "--all"} takes no movie's name`;
  if (!all) return undefined;
  if (out === undefined) return "--all needs a folder to write into: give --out";
  const extension = extensionOf(out);
  if (!VIDEO_EXTENSIONS.includes(extension)) return undefined;
  return `--all writes a file for each movie: give --out FOLDER --format ${extension.slice(1)}`;
}

/** Seconds, or minutes and seconds, or hours too, as milliseconds. */
function timeArgument(text: string): number {
  if (!/^(\d+:){0,2}(\d+(\.\d*)?|\.\d+)s?$/.test(text)) {
    throw new InvalidArgumentError("Give a time such as 90.5 or 1:30.5.");
  }
  const seconds = text.split(":").reduce((sum, part) => sum * 60 + parseFloat(part), 0);
  return Math.round(seconds * 1e6) / 1000;
}

async function run(name: string | undefined, flags: Flags): Promise<void> {
  const game = await openGame(await gameOptions(flags));
  if (flags.list) return await printMovies(game);
  if (!game.movies) {
    throw new InputError("Movie playback is disabled", { cure: playbackCure(flags) });
  }
  const { out, size, at: atMs = 0, wait = false, format = "mp4" } = flags;
  const captions = flags.captions && flags.captions === "on";
  if (name === undefined) return await writeAllMovies(game, format, { out: out!, size, captions });

  const choice = await chooseMovie(name, userPath(name), game);
  if (!choice.onDisk && flags.data === undefined && flags.game === undefined) {
    tell("This is the demo's stand-in. For the real movie, give your game's folder as --data.");
  }
  if (out !== undefined) return await writeMovie(game, choice, { out, size, captions, atMs });
  const { path: movie, onDisk } = choice;
  await watchMovie({ game, movie, onDisk, atMs, wait, captions, options: flags });
}

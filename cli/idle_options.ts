// An option that can have no effect is an error, so that nobody believes that it had one.
import type { Command, OptionValues } from "commander";

interface Rule {
  /** Options, each with a blank between. */
  readonly options: string;
  /** Whether the options have no effect, given the others. Without it, they never have one. */
  readonly when?: (flags: OptionValues) => unknown;
  /** Follows the option's name in the message. */
  readonly because: string;
}

const MAP_OPTIONS = "--scripts --assume-finished --difficulty";
const NO_MAP = "applies to maps, and this subcommand runs none";

/** Those that apply to only some games, or to only some kinds of file. */
const DEPEND_ON_FILES = `${MAP_OPTIONS} --labels --size --strings`.split(" ");

const RULES: Readonly<Record<string, readonly Rule[]>> = {
  "serve": [
    { options: "--no-pause-menu", when: ({ mission }) => !mission, because: "needs --mission" },
  ],
  "playmovie": [
    { options: `${MAP_OPTIONS} --backdrop`, because: NO_MAP },
    { options: "--unlock-all --scale", because: "applies to menus, and a movie shows none" },
    {
      options: "--host --port --token --allow-host --record --profile",
      when: ({ out, list }) => out || list,
      because: "applies to playing in a browser, not to --out or --list",
    },
    { options: "--size --captions", when: ({ list }) => list, because: "does not apply to --list" },
  ],
  "cutscenes": [
    {
      options: "--size --backdrop",
      when: ({ html, video }) => !html && !video,
      because: "needs --html or --video",
    },
  ],
  "proofread": [
    { options: "--game", because: "does not apply: proofread reads the classic games' files" },
    { options: "--backdrop", when: ({ html }) => !html, because: "needs --html" },
    { options: "--update", when: ({ baseline }) => !baseline, because: "needs --baseline" },
  ],
  "replay": [{ options: "--fps", when: ({ video }) => !video, because: "needs --video" }],
  "render-menu": [
    { options: MAP_OPTIONS, because: NO_MAP },
    {
      options: "--campaign --unlock-all --no-movies",
      when: ({ screen }) => screen !== "campaign" && screen !== "all",
      because: "needs --screen campaign",
    },
  ],
};

/** Leaves out of a subcommand's help the shared options that never apply to it. */
export function hideIdleOptions(command: Command): void {
  const rules = RULES[command.name()]?.filter(({ when }) => !when) ?? [];
  const idle = rules.flatMap(({ options }) => options.split(" "));
  for (const option of command.options) if (idle.includes(option.long!)) option.hideHelp();
}

/** Ends with a usage error if a subcommand was given an option that cannot apply. */
export async function refuseIdleOptions(command: Command): Promise<void> {
  const given = command.options
    .filter((option) => command.getOptionValueSource(option.attributeName()) === "cli")
    .map(({ long }) => long!);
  for (const { options, when = () => true, because } of RULES[command.name()] ?? []) {
    const idle = options.split(" ").find((option) => given.includes(option));
    if (idle && when(command.opts())) command.error(`error: ${idle} ${because}`);
  }
  const forFiles = given.filter((option) => DEPEND_ON_FILES.includes(option));
  if (forFiles.length === 0) return;
  const idle = await (await import("./idle_for_files.ts")).findIdleOption(command, forFiles);
  if (idle) command.error(`error: ${idle} applies to none of the files given`);
}

// Refuses an option that can have no effect, so that the user does not think it had one.
import type { Command, OptionValues } from "commander";

interface Rule {
  /** Separated by blanks. */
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
export function hideInapplicableOptions(command: Command): void {
  const rules = RULES[command.name()]?.filter(({ when }) => !when) ?? [];
  const inapplicable = rules.flatMap(({ options }) => options.split(" "));
  for (const option of command.options) if (inapplicable.includes(option.long!)) option.hideHelp();
}

/** Ends with a usage error if a subcommand was given an option that cannot apply. */
export async function refuseInapplicableOptions(command: Command): Promise<void> {
  const given = command.options
    .filter((option) => command.getOptionValueSource(option.attributeName()) === "cli")
    .map(({ long }) => long!);
  for (const { options, when = () => true, because } of RULES[command.name()] ?? []) {
    const inapplicable = options.split(" ").find((option) => given.includes(option));
    if (inapplicable && when(command.opts())) command.error(`error: ${inapplicable} ${because}`);
  }
  const forFiles = given.filter((option) => DEPEND_ON_FILES.includes(option));
  if (forFiles.length === 0) return;
  const inapplicable = await (await import("./options_for_files.ts")).findInapplicableOption(
    command,
    forFiles,
  );
  if (inapplicable) command.error(`error: ${inapplicable} applies to none of the files given`);
}

import { COMMANDS } from "../../core/script/commands.ts";
import type { OutputKind } from "../files/output_kinds.ts";

/** A recording may have any extension. It is known by its lines, each a command or a comment. */
export const REPLAY_SCRIPT: OutputKind = {
  name: "a replay script",
  recognises: ({ text }) =>
    (text.match(/^[ \t]*[^#\s]\S*/gm) ?? []).slice(0, 10)
      .every((word) => COMMANDS.has(word.trim().toLowerCase())),
};

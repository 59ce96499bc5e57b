import { InputError } from "../../core/errors.ts";
import { COMMAND_GROUPS } from "../../core/script/commands.ts";
import type { MissionCommand } from "../../core/session/session.ts";
import { parseScript } from "../../core/script/parse.ts";
import type { SessionDriver } from "../driver/driver.ts";
import { perform } from "./perform.ts";
import type { Recorder } from "./recorder.ts";

/** These work a replay's clock, players and files, none of which is a viewer's to touch. */
const REPLAY_ONLY = [
  "size",
  "wait",
  "player",
  "lag",
  "disconnect",
  "leave",
  "screenshot",
  "expect",
];

/**
 * Runs a line that a viewer typed, and returns the answer to show. Its names reach only the game's
 * own files. A mission's commands are answered once the room's next tick has run them.
 */
export async function runConsoleLine(
  driver: SessionDriver,
  player: string,
  line: string,
  recorder?: Recorder,
): Promise<string> {
  const word = line.trim().toLowerCase();
  if (word === "help") return help();
  if (word === "waiting") return driver.session.waitingFor().join("\n") || "Nothing waits.";
  try {
    for (const { command, verb, source } of parseScript(line, "console")) {
      if (REPLAY_ONLY.includes(verb)) throw new InputError(`${verb} works only in a replay`);
      await driver.settled();
      if (command.kind === "direct") {
        await direct(driver, command.direction, () => recorder?.direction(source));
      } else if (command.kind === "send" || command.kind === "point") {
        await perform(driver, command, { player });
      } else {
        const recorded = recorder?.command(player, source);
        await perform(driver, command, { player });
        recorded?.keep();
      }
    }
    return "";
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** A direction that is refused is the typist's mistake, and must not end the room. */
function direct(
  { session }: SessionDriver,
  direction: MissionCommand,
  record: () => void,
): Promise<void> {
  return new Promise((resolve, reject) =>
    session.inNextFrame((access) => {
      try {
        direction(access);
        resolve(record());
      } catch (error) {
        reject(error);
      }
    })
  );
}

function help(): string {
  const usages = Object.values(COMMAND_GROUPS).flat().map(({ usage }) => usage)
    .filter((usage) => !REPLAY_ONLY.includes(usage.split(" ")[0]));
  return [...usages, "waiting (lists what the map's scripts wait for)"].join("\n");
}

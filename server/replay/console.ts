import { InputError } from "../../core/errors.ts";
import { COMMANDS } from "../../core/script/commands.ts";
import type { MissionCommand } from "../../core/session/session.ts";
import { parseScript } from "../../core/script/parse.ts";
import { describeEvent } from "../../core/script/trace.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import type { SessionDriver } from "../driver/driver.ts";
import { perform } from "./perform.ts";
import type { Recorder } from "./recorder.ts";

const MAX_EVENTS_SHOWN = 8;

/** These control a replay's clock, players and files, so a viewer may not use them. */
const REPLAY_ONLY = [
  "size",
  "wait",
  "player",
  "lag",
  "away",
  "disconnect",
  "leave",
  "screenshot",
  "expect",
];

/**
 * Runs a line that a viewer typed, and returns the answer to show. It can name only the game's own
 * files. A command that runs in a mission is answered after the room's next tick.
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
  const events: TraceEvent[] = [];
  const note = (event: TraceEvent) => void events.push(event);
  driver.listeners.add(note);
  try {
    const statements = parseScript(line, "console");
    for (const { command, verb, source } of statements) {
      if (REPLAY_ONLY.includes(verb)) throw new InputError(`${verb} works only in a replay`);
      await driver.settled();
      if (command.kind === "in-frame") {
        await runInNextFrame(driver, command.run, () => recorder?.frameCommand(source));
      } else if (command.kind === "send" || command.kind === "point") {
        await perform(driver, command, { player });
      } else {
        const recorded = recorder?.command(player, source);
        await perform(driver, command, { player });
        recorded?.keep();
      }
    }
    await driver.settled();
    return statements.length > 0 ? answer(events) : "";
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  } finally {
    driver.listeners.delete(note);
  }
}

/** Says that a command is done, and what happened while it ran. */
function answer(events: readonly TraceEvent[]): string {
  const more = events.length - MAX_EVENTS_SHOWN;
  const shown = events.slice(0, MAX_EVENTS_SHOWN).map((event) => `  ${describeEvent(event)}`);
  return ["Done.", ...shown, ...more > 0 ? [`  and ${more} more`] : []].join("\n");
}

/** A command that is refused is the user's mistake, and must not end the room. */
function runInNextFrame(
  { session }: SessionDriver,
  command: MissionCommand,
  record: () => void,
): Promise<void> {
  let recorded = false;
  return new Promise((resolve, reject) =>
    session.inNextFrame((access) => {
      try {
        command(access);
        // A seek runs the command again.
        if (!recorded) record();
        recorded = true;
        resolve();
      } catch (error) {
        reject(error);
      }
    })
  );
}

function help(): string {
  const usages = [...COMMANDS].flatMap(([name, { usage }]) =>
    REPLAY_ONLY.includes(name) ? [] : usage
  );
  return [...usages, "waiting (lists what the map's scripts wait for)"].join("\n");
}

// What a timeline does to its session is a script's command, so that a recording can repeat it.
import { findCutscene } from "../../core/cutscenes/outline.ts";
import { quote } from "../../core/script/tokens.ts";
import type { Transcript } from "../../core/script/transcript.ts";
import type { SessionDriver } from "../driver/driver.ts";

/** Does the work, records the command that stands for it, and waits until the session is ready. */
export async function performCommand(
  driver: SessionDriver,
  command: string,
  work: () => void,
  recorder?: Transcript,
): Promise<void> {
  const recorded = recorder?.command(undefined, command);
  work();
  recorded?.keep();
  await driver.settled();
}

/** A cutscene plays with seed 0, as it does for its storyboard and its video. */
export async function startCutscene(
  driver: SessionDriver,
  wanted: string,
  recorder?: Transcript,
): Promise<void> {
  const { session, map } = driver;
  const { name } = findCutscene(wanted, map?.cutscenes?.() ?? []);
  session.seed(0);
  recorder?.command(undefined, "seed 0").keep();
  await performCommand(
    driver,
    `cutscene ${quote(name)}`,
    () => session.playCutscene(name),
    recorder,
  );
}

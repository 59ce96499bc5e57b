import { Transcript } from "../../core/script/transcript.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import { messageOf } from "../../core/errors.ts";
import { statOf } from "../files/disk.ts";
import { keepEarlier, writeOutput } from "../files/output.ts";
import type { SessionDriver } from "../driver/driver.ts";
import { REPLAY_SCRIPT } from "./script_kind.ts";

const SAVE_EVERY_MS = 10_000;

/** Saves a live session as a replay script. Start it before anyone joins or any map starts. */
export class Recorder extends Transcript implements AsyncDisposable {
  readonly #path: string;
  readonly #timer: ReturnType<typeof setInterval>;
  #saving = Promise.resolve();

  /**
   * Writes the file at once, so that a path that cannot be written is found before any play. An
   * earlier recording there is renamed, `play.replay` to `play.1.replay`.
   */
  static async start(driver: SessionDriver, path: string): Promise<Recorder> {
    if ((await statOf(path))?.size) {
      const kept = await keepEarlier(path, { kind: REPLAY_SCRIPT });
      driver.game.options.warn?.(`The earlier recording in ${path} is kept as ${kept}`);
    }
    await writeOutput(path, "", { kind: REPLAY_SCRIPT });
    return new Recorder(driver, path);
  }

  constructor(driver: SessionDriver, path: string) {
    super(driver.session, driver.options);
    this.#path = path;
    driver.intercept = (player, message, deliver) => this.message(player, message, deliver);
    driver.listeners.add((event: TraceEvent) => this.event(event));
    const warn = (error: unknown) => driver.game.options.warn?.(messageOf(error));
    this.#timer = setInterval(() => this.#save().catch(warn), SAVE_EVERY_MS);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#timer);
    await this.#save();
  }

  #save(): Promise<void> {
    const text = this.text();
    const write = () => writeOutput(this.#path, text, { kind: REPLAY_SCRIPT });
    return this.#saving = this.#saving.then(write, write);
  }
}

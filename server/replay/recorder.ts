import { Transcript } from "../../core/script/transcript.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import { messageOf } from "../../core/errors.ts";
import { writeOutput } from "../files/output.ts";
import type { Host } from "../host/host.ts";

const SAVE_EVERY_MS = 10_000;

/** Keeps the script of a live session in a file. Start it before anyone joins or any map starts. */
export class Recorder extends Transcript implements AsyncDisposable {
  readonly #path: string;
  readonly #timer: ReturnType<typeof setInterval>;
  #saving = Promise.resolve();

  /** Writes the file at once, so that a path that cannot be written is found before any play. */
  static async start(host: Host, path: string): Promise<Recorder> {
    await writeOutput(path, "");
    return new Recorder(host, path);
  }

  constructor(host: Host, path: string) {
    super(host.session);
    this.#path = path;
    host.intercept = (player, message, deliver) => this.message(player, message, deliver);
    host.listeners.add((event: TraceEvent) => this.event(event));
    const warn = (error: unknown) => host.game.options.warn?.(messageOf(error));
    this.#timer = setInterval(() => this.#save().catch(warn), SAVE_EVERY_MS);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#timer);
    await this.#save();
  }

  #save(): Promise<void> {
    const text = this.text();
    const write = () => writeOutput(this.#path, text);
    return this.#saving = this.#saving.then(write, write);
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, processTree } from "../support/processes.ts";

const KEPT_CHARACTERS = 4000;
const END_WITHIN_MS = 5000;

/** A program that runs in the background until it is disposed of, or the benchmark ends. */
export class Child implements AsyncDisposable {
  readonly pid: number;
  readonly #process: Deno.ChildProcess;
  readonly #ended: Promise<unknown>;
  #output = "";
  #printed?: () => void;

  /** Both its outputs must be piped. */
  constructor(process: Deno.ChildProcess) {
    this.pid = process.pid;
    this.#process = process;
    this.#ended = process.status.finally(() => removeEventListener("unload", this.#stop));
    addEventListener("unload", this.#stop);
    for (const stream of [process.stdout, process.stderr]) this.#drain(stream);
  }

  static start(program: string, args: string[], env?: Record<string, string>): Child {
    const streams = { stdin: "null", stdout: "piped", stderr: "piped" } as const;
    return new Child(new Deno.Command(program, { args, env, ...streams }).spawn());
  }

  /** Waits for it to print something, and gives the pattern's first group. */
  async prints(pattern: RegExp): Promise<string> {
    for (;;) {
      const found = pattern.exec(this.#output);
      if (found) return found[1];
      const printed = new Promise<void>((resolve) => this.#printed = resolve);
      if (await Promise.race([printed, this.#ended])) throw new Error(`It ended:\n${this.#output}`);
    }
  }

  /** Its own children get a moment to follow it, so that they do not disturb what runs next. */
  async [Symbol.asyncDispose](): Promise<void> {
    const tree = processTree(this.pid);
    this.#stop();
    await this.#ended;
    for (let ms = 0; ms < END_WITHIN_MS && tree.some(isRunning); ms += 10) await sleep(10);
  }

  readonly #stop = (): void => {
    try {
      this.#process.kill();
    } catch {
      // It has already ended.
    }
  };

  async #drain(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<void> {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) {
      this.#output = this.#output.slice(-KEPT_CHARACTERS) + text;
      this.#printed?.();
    }
  }
}

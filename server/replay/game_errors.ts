import { setImmediate } from "node:timers/promises";
import { InputError, messageOf } from "../../core/errors.ts";
import { containStrayErrors, type ErrorScope, inScope } from "../driver/error_scope.ts";

/** An error's message, and the first few calls that led to it. */
const STACK_LINES = 5;

/** Makes an error in a user's Game fail one replay, even from a promise or a timer. */
export class GameErrors implements ErrorScope, Disposable {
  readonly #warnLate: (text: string) => void;
  #first?: InputError;
  #hasEnded = false;

  /** `warnLate` is told of a timer's error that comes when the replay has ended. */
  constructor(warnLate: (text: string) => void) {
    this.#warnLate = warnLate;
    containStrayErrors();
  }

  /** Runs one line of the script. The Game's error comes before a failure that it may have caused. */
  async run(work: () => Promise<void>): Promise<void> {
    const done = inScope(this, work).catch((error) => {
      if (error instanceof InputError) throw error;
      this.fail(error);
    });
    await Promise.allSettled([done]);
    // A rejection that nothing handles is reported only between two turns of the event loop.
    await setImmediate();
    if (this.#first) throw this.#first;
    await done;
  }

  fail(cause: unknown): void {
    if (this.#hasEnded) return this.#warnLate(describe(cause));
    this.#first ??= new InputError(`The game has met an error\n${describe(cause)}`, { cause });
  }

  [Symbol.dispose](): void {
    this.#hasEnded = true;
  }
}

function describe(error: unknown): string {
  const text = error instanceof Error && error.stack || messageOf(error);
  return text.split("\n", STACK_LINES).map((line) => `  ${line}`).join("\n");
}

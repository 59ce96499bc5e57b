import type { Place } from "../../../errors.ts";
import { TICKS_PER_SECOND } from "../../../time.ts";
import { Budget } from "./budget.ts";
import { type Alarm, Clock } from "./clock.ts";
import { LIMITS } from "./limits.ts";
import type { Program, Routine, Slot } from "./program.ts";
import {
  type Cell,
  type Responses,
  type Shared,
  type Sleep,
  Thread,
  type ThreadOptions,
} from "./thread.ts";
import { ASLEEP, type Outcome, ThreadFault } from "./values.ts";

/** What starting a thread, and losing one, cost in instructions. */
const THREAD_WORK = 30;
const FAULT_WORK = 1000;

/** All that a script can reach. */
export interface Outside extends Pick<Shared, "callNative" | "realChanged"> {
  /** A thread has died. */
  fault(cause: string, at: Place, isMain: boolean): void;
}

/** One run of a program: its globals and its threads. */
export class Machine {
  readonly program: Program;
  readonly budget: Budget = new Budget();
  /** The clock by which threads sleep. */
  readonly clock: Clock = new Clock(this.budget);
  readonly #outside: Outside;
  readonly #shared: Shared;
  readonly #sleepers = new Map<Thread, Alarm>();
  #running?: Thread;
  #depth = 0;

  constructor(program: Program, outside: Outside) {
    this.program = program;
    this.#outside = outside;
    this.#shared = {
      budget: this.budget,
      globals: program.globals.map(() => undefined),
      callNative: outside.callNative,
      realChanged: outside.realChanged,
    };
  }

  /** The context of the thread that is running. */
  get responses(): Responses {
    return this.#running?.options.responses ?? {};
  }

  global(slot: Slot): Cell {
    return this.#shared.globals[slot.index];
  }

  routineNamed(name: string): Routine | undefined {
    const found = this.program.functions.get(name);
    return found?.kind === "routine" ? found : undefined;
  }

  /** Runs a new thread at once, until it returns, sleeps or dies. Null code does nothing. */
  start(code: Routine | number | undefined, options: ThreadOptions = {}): Outcome {
    const routine = typeof code === "number" ? this.program.routines[code - 1] : code;
    if (!routine) return undefined;
    const responses = options.responses
      ? { ...this.responses, ...options.responses }
      : this.responses;
    return this.#resume(new Thread(this.#shared, routine, { ...options, responses }));
  }

  /** Has the running thread sleep once the native that it called returns. */
  sleep(seconds: number, until?: () => boolean): void {
    if (!this.#running?.options.canSleep) {
      throw new ThreadFault("it tried to sleep in a condition or a callback");
    }
    this.#running.sleep = { seconds, until };
  }

  /** Does work that a script can make recursive, unless JavaScript's stack is already deep in it. */
  nested<T>(work: () => T): T | undefined {
    this.budget.spend(THREAD_WORK);
    if (this.#depth >= LIMITS.threadDepth) {
      const cause = `threads and conditions are nested more than ${LIMITS.threadDepth} deep`;
      return void this.#report(cause, this.#running, false);
    }
    this.#depth++;
    try {
      return work();
    } finally {
      this.#depth--;
    }
  }

  /** Where each sleeping thread is, and how soon it wakes. */
  sleepers(): { at: Place & { name: string }; seconds: number }[] {
    return [...this.#sleepers].map(([thread, alarm]) => ({
      at: thread.placeIn(this.program.mapFile),
      seconds: this.clock.secondsUntil(alarm),
    }));
  }

  #resume(thread: Thread): Outcome {
    return this.nested(() => {
      const caller = this.#running;
      this.#running = thread;
      try {
        const result = thread.run();
        if (!thread.sleep) return result;
        this.#putToSleep(thread, thread.sleep);
        return ASLEEP;
      } catch (error) {
        if (!(error instanceof ThreadFault)) throw error;
        this.#report(error.message, thread, thread.options.isMain ?? false);
        thread.discard();
      } finally {
        this.#running = caller;
      }
    });
  }

  /** However short the sleep, it lasts into the next frame. */
  #putToSleep(thread: Thread, { seconds, until }: Sleep): void {
    const { size } = thread;
    const wake = () => {
      if (until && !until()) return setAlarm(0);
      this.#sleepers.delete(thread);
      this.budget.release(size);
      const outcome = this.#resume(thread);
      if (outcome !== ASLEEP) thread.options.afterSleep?.(outcome !== undefined);
    };
    const setAlarm = (after: number) => {
      this.#sleepers.set(thread, this.clock.after(Math.max(after, 1 / TICKS_PER_SECOND), wake));
    };
    thread.sleep = undefined;
    this.budget.hold(size);
    try {
      setAlarm(seconds);
    } catch (error) {
      this.budget.release(size);
      throw error;
    }
  }

  #report(cause: string, thread: Thread | undefined, isMain: boolean): void {
    const file = this.program.mapFile;
    this.#outside.fault(cause, thread?.placeIn(file) ?? { file }, isMain);
    this.budget.spend(FAULT_WORK);
  }
}

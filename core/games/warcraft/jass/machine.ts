import type { Place } from "../../../errors.ts";
import { TICKS_PER_SECOND } from "../../../time.ts";
import { Budget } from "../runtime/budget.ts";
import { type Alarm, Clock } from "../runtime/clock.ts";
import { LIMITS } from "../runtime/limits.ts";
import {
  ASLEEP,
  type CallOptions,
  type Outcome,
  type Responses,
  type ScriptNames,
  type Threads,
} from "../runtime/threads.ts";
import { ThreadFault } from "../runtime/values.ts";
import type { Program, Routine } from "./program.ts";
import { type Observer, type Shared, type Sleep, Thread } from "./thread.ts";

/** The cost, in instructions, of starting a thread and of a thread that dies. */
const THREAD_WORK = 30;
const FAULT_WORK = 1000;
const NO_RESPONSES: Responses = {};

/** The functions through which a script acts on anything but its own variables. */
export interface MachinePorts extends Pick<Shared, "callNative" | "realChanged"> {
  /** A thread has died. */
  fault(cause: string, at: Place, isMain: boolean): void;
}

/** One run of a program: its globals and its threads. */
export class Machine implements Threads {
  readonly program: Program;
  readonly names: ScriptNames;
  readonly budget: Budget = new Budget();
  /** The clock by which threads sleep. */
  readonly clock: Clock = new Clock(this.budget);
  readonly #ports: MachinePorts;
  readonly #shared: Shared;
  readonly #sleepers = new Map<Thread, Alarm>();
  #running?: Thread;
  /** How many threads are running, each inside a native of the one before. */
  #depth = 0;

  constructor(program: Program, ports: MachinePorts) {
    const { callNative, realChanged } = ports;
    const globals: Shared["globals"] = program.globals.map(() => undefined);
    this.program = program;
    this.#ports = ports;
    this.#shared = { budget: this.budget, globals, runaways: new Set(), callNative, realChanged };
    this.names = {
      file: program.mapFile,
      code: (name) => {
        const routine = this.routineNamed(name);
        return routine?.takes.length === 0 ? routine.id : undefined;
      },
      global(name) {
        const slot = program.variables.get(name);
        const value = slot && globals[slot.index];
        return typeof value === "object" ? undefined : value;
      },
      caller: () => this.#running?.routine.name,
    };
  }

  get responses(): Responses {
    return this.#running?.responses ?? NO_RESPONSES;
  }

  routineNamed(name: string): Routine | undefined {
    const found = this.program.functions.get(name);
    return found?.kind === "routine" ? found : undefined;
  }

  call(code: Routine | number | undefined, options: CallOptions = {}): Outcome {
    const routine = typeof code === "number" ? this.program.routines[code - 1] : code;
    if (!routine) return undefined;
    this.#shared.observer?.threadStarts(routine);
    const inherited = this.responses;
    const responses = options.responses ? { ...inherited, ...options.responses } : inherited;
    return this.#resume(new Thread(this.#shared, routine, responses, options));
  }

  sleep(seconds: number, until?: () => boolean): void {
    if (!this.#running?.options.canSleep) {
      this.stop("it tried to sleep in a condition or a callback");
    }
    this.#running.sleep = { seconds, until };
  }

  stop(cause: string): never {
    throw new ThreadFault(cause);
  }

  observe(observer: Observer | undefined): void {
    this.#shared.observer = observer;
  }

  get running(): Thread | undefined {
    return this.#running;
  }

  /** The threads that sleep. */
  get sleeping(): IteratorObject<Thread> {
    return this.#sleepers.keys();
  }

  /** Ends a sleeping thread, so that it never wakes. */
  abandon(thread: Thread): void {
    this.clock.cancel(this.#sleepers.get(thread)!);
    this.#sleepers.delete(thread);
    this.budget.release(thread.size);
    thread.discard();
  }

  /** Where each sleeping thread is, and how soon it wakes. */
  sleepers(): { at: Place & { name: string }; seconds: number }[] {
    return [...this.#sleepers].map(([thread, alarm]) => ({
      at: thread.placeIn(this.program.mapFile),
      seconds: this.clock.secondsUntil(alarm),
    }));
  }

  #resume(thread: Thread): Outcome {
    const caller = this.#running;
    this.budget.spend(THREAD_WORK);
    this.#running = thread;
    try {
      if (++this.#depth > LIMITS.threadDepth) {
        this.stop(`threads are nested more than ${LIMITS.threadDepth} deep`);
      }
      const result = thread.run();
      if (!thread.sleep) return result;
      this.#putToSleep(thread, thread.sleep);
      return ASLEEP;
    } catch (error) {
      if (!(error instanceof ThreadFault)) throw error;
      const at = thread.placeIn(this.program.mapFile);
      this.#ports.fault(error.message, at, thread.options.isMain ?? false);
      thread.discard();
      this.budget.spend(FAULT_WORK);
    } finally {
      this.#depth--;
      this.#running = caller;
    }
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
}

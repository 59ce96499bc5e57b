import type { Place } from "../../../errors.ts";
import type { Budget } from "../runtime/budget.ts";
import { LIMITS } from "../runtime/limits.ts";
import type { CallOptions, Responses } from "../runtime/threads.ts";
import type { NativeSlot, Routine, Slot } from "./program.ts";
import type { Expression } from "./syntax.ts";
import { coerce, NULL, ThreadFault, type Value } from "../runtime/values.ts";

type JassArray = Map<number, Value>;

/** What a variable holds: `undefined` until it is set. */
export type Cell = Value | JassArray | undefined;

export interface Sleep {
  readonly seconds: number;
  /** Keeps the thread asleep after that time, until this is true. */
  until?(): boolean;
}

/** Watches a running script, and may overrule its conditions. */
export interface Observer {
  /** A thread is about to start in this function. */
  threadStarts(routine: Routine): void;
  /** The value that the condition of an `if` or an `exitwhen` is to have. */
  decide(condition: Expression, holds: boolean): boolean;
}

/** What threads share. */
export interface Shared {
  observer?: Observer;
  readonly budget: Budget;
  readonly globals: Cell[];
  /** The functions whose threads have passed the limit on operations. */
  readonly runaways: Set<Routine>;
  callNative(native: NativeSlot, args: Value[]): Value;
  /** Called after a real global has been given another value. */
  realChanged(slot: Slot): void;
}

interface CallFrame {
  readonly routine: Routine;
  /** Where its arguments begin on the stack. Its locals follow them. */
  readonly base: number;
  /** The next instruction. */
  position: number;
}

/** One JASS thread: its stack, and the calls under way. */
export class Thread {
  readonly responses: Responses;
  readonly options: CallOptions;
  /** Set by a native, to make the thread sleep when that native returns. */
  sleep?: Sleep;
  readonly #shared: Shared;
  readonly #stack: Cell[] = [];
  readonly #frames: CallFrame[];
  /** How many instructions of the present run have been charged to the budget. */
  #charged = 0;

  constructor(shared: Shared, routine: Routine, responses: Responses, options: CallOptions) {
    this.responses = responses;
    this.#shared = shared;
    this.options = options;
    for (const type of routine.takes) {
      this.#stack.push(coerce(options.args?.[this.#stack.length], type));
    }
    this.#frames = [{ routine, base: 0, position: 0 }];
  }

  /** The function that it is in. */
  get routine(): Routine {
    return this.#frames.at(-1)!.routine;
  }

  /** The present values of that function's parameters. */
  get args(): Value[] {
    const { routine, base } = this.#frames.at(-1)!;
    return this.#stack.slice(base, base + routine.takes.length) as Value[];
  }

  /** The function in which it started. */
  get origin(): Routine {
    return this.#frames[0].routine;
  }

  /** The memory that it takes while it sleeps, in cells. */
  get size(): number {
    return 16 + this.#stack.length + 4 * this.#frames.length;
  }

  /** Its position: the innermost call in `file` if there is one, or else the innermost call. */
  placeIn(file: string): Place & { readonly name: string } {
    const frames = this.#frames;
    const { routine, position } = frames.findLast((each) => each.routine.file === file) ??
      frames.at(-1)!;
    const { line } = routine.code[Math.max(0, position - 1)];
    return { file: routine.file, line, name: routine.name };
  }

  /** Releases the memory of its local arrays, once it has died. */
  discard(): void {
    this.#unwind(0);
  }

  /** Runs to its result, or until it sleeps, which gives `undefined`. Throws if it dies. */
  run(): Value | undefined {
    const shared = this.#shared;
    const { budget, globals, runaways } = shared;
    const stack = this.#stack;
    const frames = this.#frames;
    let frame = frames.at(-1)!;
    const isSuspect = runaways.size > 0 && runaways.has(this.origin);
    const limit = isSuspect ? LIMITS.operationsAfterRunaway : LIMITS.operations;
    let operations = 0;
    this.#charged = 0;

    try {
      while (++operations <= limit) {
        const { op, operand } = frame.routine.code[frame.position++];
        switch (op) {
          case "push":
            stack.push(operand);
            break;
          case "load":
            stack.push(this.#read(operand, frame) ?? unset(operand));
            break;
          case "binary": {
            const right = stack.pop() as number;
            stack.push(operand(stack.pop() as number, right));
            break;
          }
          case "decide": {
            const holds = stack.pop() !== 0;
            const decided = shared.observer?.decide(operand.condition, holds) ?? holds;
            if (decided === operand.on) frame.position = operand.to.position;
            break;
          }
          case "jumpIfFalse":
            if (stack.pop() === 0) frame.position = operand.position;
            break;
          case "jumpIfTrue":
            if (stack.pop() !== 0) frame.position = operand.position;
            break;
          case "jump":
            frame.position = operand.position;
            break;
          case "store": {
            const value = stack.pop();
            if (operand.scope === "local") stack[frame.base + operand.index] = value;
            else {
              const before = globals[operand.index];
              globals[operand.index] = value;
              if (operand.type === "real" && typeof value === "number" && value !== before) {
                this.#charge(operations);
                shared.realChanged(operand);
              }
            }
            break;
          }
          case "drop":
            stack.pop();
            break;
          case "call":
            if (frames.length >= LIMITS.callDepth) {
              throw new ThreadFault(`its calls are nested more than ${LIMITS.callDepth} deep`);
            }
            frame = { routine: operand, base: stack.length - operand.takes.length, position: 0 };
            frames.push(frame);
            break;
          case "return": {
            const result = stack.pop() as Value;
            this.#unwind(frame.base);
            if (frames.length === 1) return result;
            frames.pop();
            frame = frames[frames.length - 1];
            stack.push(result);
            break;
          }
          case "callNative": {
            this.#charge(operations);
            stack.push(shared.callNative(operand, this.#pop(operand.takes.length)));
            if (this.sleep) return undefined;
            break;
          }
          case "unary":
            stack.push(operand(stack.pop() as number));
            break;
          case "coerce":
            stack.push(coerce(stack.pop() as Value, operand));
            break;
          case "concatenate": {
            const right = stack.pop() || "";
            stack.push(budget.intern(`${stack.pop() || ""}${right}`));
            break;
          }
          case "loadElement": {
            const array = (this.#read(operand, frame) ?? unset(operand)) as JassArray;
            stack.push(array.get(stack.pop() as number) ?? NULL);
            break;
          }
          case "storeElement": {
            const array = (this.#read(operand, frame) ?? unset(operand)) as JassArray;
            const value = stack.pop() as Value;
            const index = stack.pop() as number;
            if (index < 0 || index >= LIMITS.arrayLength) break;
            if (!array.has(index)) budget.hold(1);
            array.set(index, value);
            break;
          }
          case "newArray":
            budget.hold(EMPTY_ARRAY_CELLS);
            stack.push(new Map());
        }
      }
      runaways.add(this.origin);
      throw new ThreadFault(`it ran ${limit} operations without sleeping`);
    } finally {
      this.#charge(operations);
    }
  }

  #read({ scope, index }: Slot, { base }: CallFrame): Cell {
    return scope === "local" ? this.#stack[base + index] : this.#shared.globals[index];
  }

  /** Several times faster than `splice`. */
  #pop(count: number): Value[] {
    const values = new Array<Value>(count);
    while (count > 0) values[--count] = this.#stack.pop() as Value;
    return values;
  }

  /** Instructions are charged before other code can run, and once more at the end. */
  #charge(operations: number): void {
    const owed = operations - this.#charged;
    this.#charged = operations;
    this.#shared.budget.spend(owed);
  }

  #unwind(base: number): void {
    while (this.#stack.length > base) {
      const cell = this.#stack.pop();
      if (typeof cell === "object") this.#shared.budget.release(EMPTY_ARRAY_CELLS + cell.size);
    }
  }
}

const EMPTY_ARRAY_CELLS = 4;

function unset(slot: Slot): never {
  throw new ThreadFault(`it read ${slot.name}, which has no value yet`);
}

// Compiled scripts: instructions for a stack machine. A thread is then only a stack and a position,
// so it can sleep anywhere, and a script's recursion never uses JavaScript's stack.
import type { Shape } from "../runtime/threads.ts";
import type { Operation } from "./operators.ts";
import type { Expression } from "./syntax.ts";
import type { Type, Value } from "../runtime/values.ts";

/** A native that a script declares or calls. */
export interface NativeSlot extends Shape {
  readonly kind: "native";
  readonly name: string;
  /** Its place in `Program.natives`. */
  readonly index: number;
}

/** A function. */
export interface Routine extends Shape {
  readonly kind: "routine";
  readonly name: string;
  readonly file: string;
  readonly code: Instruction[];
  /** Its value as `code`: its place in `Program.routines`, counted from 1. */
  readonly id: number;
}

/** A variable. A local's `index` counts from the first argument of its call. */
export interface Slot {
  readonly name: string;
  readonly scope: "global" | "local";
  readonly index: number;
  readonly type: Type;
  readonly array: boolean;
  readonly constant: boolean;
}

/** Where a jump lands. It is filled in once the code before that place has been compiled. */
export interface Label {
  position: number;
}

/** Each instruction's operand. */
export interface Operands {
  /** `undefined` makes room for a local that is not yet set. */
  push: Value | undefined;
  newArray: undefined;
  drop: undefined;
  load: Slot;
  store: Slot;
  /** Takes the index. */
  loadElement: Slot;
  /** Takes the index, then the value. */
  storeElement: Slot;
  unary: (operand: number) => number;
  binary: Operation;
  concatenate: undefined;
  coerce: Type;
  jump: Label;
  jumpIfFalse: Label;
  jumpIfTrue: Label;
  /** The jump of an `if` or an `exitwhen`. It is taken if the condition's value is `on`. */
  decide: { readonly condition: Expression; readonly on: boolean; readonly to: Label };
  /** Every call leaves one value, which is null if the function returns nothing. */
  call: Routine;
  callNative: NativeSlot;
  return: undefined;
}

export type Instruction = {
  [Op in keyof Operands]: {
    readonly op: Op;
    readonly operand: Operands[Op];
    readonly line: number;
  };
}[keyof Operands];

/** Linked scripts. Running them changes nothing here, so a restart uses the same program. */
export interface Program {
  /** The last of the files: the map's own script. */
  readonly mapFile: string;
  readonly globals: readonly Slot[];
  readonly natives: readonly NativeSlot[];
  readonly routines: readonly Routine[];
  /** One for each file, to give its globals their first values. */
  readonly initialisers: readonly Routine[];
  readonly variables: ReadonlyMap<string, Slot>;
  readonly functions: ReadonlyMap<string, Routine | NativeSlot>;
}

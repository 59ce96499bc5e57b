import { InputError } from "../../../errors.ts";
import type { Instruction, Label, Operands, Routine, Slot } from "./program.ts";
import { slotFor, type Symbols } from "./symbols.ts";
import type { Position, Reference, Variable } from "./syntax.ts";

/** One function that is being compiled: its code so far, and the names in scope. */
export class Emitter {
  readonly routine: Routine;
  readonly symbols: Symbols;
  /** The line to which the next instructions belong. */
  line = 1;
  readonly #locals = new Map<string, Slot>();
  #localCount = 0;

  constructor(routine: Routine, symbols: Symbols) {
    this.routine = routine;
    this.symbols = symbols;
  }

  emit<Op extends keyof Operands>(op: Op, operand?: Operands[Op]): void {
    this.routine.code.push({ op, operand, line: this.line } as Instruction);
  }

  /** Makes a label, new unless given, point at the next instruction. */
  place(label: Label = newLabel()): Label {
    label.position = this.routine.code.length;
    return label;
  }

  /** Gives a local variable the next slot on the call's stack. */
  addLocal(variable: Variable): void {
    this.#locals.set(variable.name, slotFor(variable, "local", this.#localCount++));
  }

  findVariable(name: string): Slot | undefined {
    return this.#locals.get(name) ?? this.symbols.variables.get(name);
  }

  /** Finds a variable. Throws if an array has no index, or if another variable has one. */
  resolve(reference: Reference): Slot {
    const { name, index } = reference;
    const slot = this.findVariable(name);
    if (!slot) {
      const { variables, builtIns } = this.symbols;
      const known = [...this.#locals.keys(), ...variables.keys(), ...builtIns.constants.keys()];
      const cure = this.symbols.cureForUnknown(name, known);
      throw this.error(`No variable is named "${name}"`, reference, cure);
    }
    if (slot.array && !index) {
      throw this.error(`"${name}" is an array`, reference, `Name one element, as ${name}[0].`);
    }
    if (index && !slot.array) {
      throw this.error(`"${name}" is not an array`, reference, 'Declare it with "array".');
    }
    return slot;
  }

  error(problem: string, { line, column }: Position, cure?: string): InputError {
    return new InputError(problem, { at: { file: this.routine.file, line, column }, cure });
  }
}

export function newLabel(): Label {
  return { position: -1 };
}

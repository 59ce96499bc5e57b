import { didYouMean } from "../../../suggest.ts";
import type { BuiltIns, Shape } from "../runtime/threads.ts";
import type { NativeSlot, Routine, Slot } from "./program.ts";
import type { Variable } from "./syntax.ts";
import { typeNamed } from "../runtime/values.ts";

const GAME_SCRIPTS = [/\bcommon\.j$/i, /\bblizzard\.j$/i];
const NEWER_SCRIPTS_CURE = "Give --scripts the Scripts folder of the patch that it was made for.";
const GAME_SCRIPTS_CURE = "If it comes from common.j or Blizzard.j, name their folder with " +
  "--scripts, or the game's with --data.";

/** Patch 1.29 and later begin the names of most new natives and constants with these. */
const NEWER_NAME = /^(Blz[A-Z]|(UNIT|ITEM|ABILITY)_\w+F_|FRAME(POINT|EVENT)_|ORIGIN_FRAME_|OSKEY_)/;

/** Comparing long names is slow, and a name this long is not a typing error. */
const MAX_SUGGESTED_LENGTH = 100;

/** The names that the files linked so far have declared. A later file's hides an earlier one's. */
export class Symbols {
  readonly builtIns: BuiltIns;
  readonly files: string[];
  readonly globals: Slot[];
  readonly natives: NativeSlot[];
  readonly routines: Routine[];
  readonly initialisers: Routine[];
  readonly variables: Map<string, Slot>;
  readonly functions: Map<string, Routine | NativeSlot>;

  constructor(builtIns: BuiltIns, base?: Symbols) {
    this.builtIns = builtIns;
    this.files = base?.files.slice() ?? [];
    this.globals = base?.globals.slice() ?? [];
    this.natives = base?.natives.slice() ?? [];
    this.routines = base?.routines.slice() ?? [];
    this.initialisers = base?.initialisers.slice() ?? [];
    this.variables = new Map(base?.variables);
    this.functions = new Map(base?.functions);
  }

  /** A copy, to take the names of one more file. */
  extendedBy(file: string): Symbols {
    const copy = new Symbols(this.builtIns, this);
    copy.files.push(file);
    return copy;
  }

  addGlobal(variable: Variable): Slot {
    const slot = slotFor(variable, "global", this.globals.length);
    this.globals.push(slot);
    this.variables.set(slot.name, slot);
    return slot;
  }

  addNative(name: string, { takes, returns }: Shape): NativeSlot {
    const native = { kind: "native", name, takes, returns, index: this.natives.length } as const;
    this.natives.push(native);
    this.functions.set(name, native);
    return native;
  }

  addRoutine(name: string, { takes, returns }: Shape, file: string): Routine {
    const id = this.routines.length + 1;
    const routine: Routine = { kind: "routine", name, takes, returns, file, code: [], id };
    this.routines.push(routine);
    this.functions.set(name, routine);
    return routine;
  }

  findFunction(name: string): Routine | NativeSlot | undefined {
    const declared = this.functions.get(name);
    if (declared) return declared;
    const builtIn = this.builtIns.native(name);
    return builtIn && this.addNative(name, builtIn);
  }

  /** The cure for an unknown name. There are too many known ones to list them. */
  cureForUnknown(name: string, known: readonly string[]): string {
    if (NEWER_NAME.test(name)) return `The map needs patch 1.29 or later. ${NEWER_SCRIPTS_CURE}`;
    const cure = GAME_SCRIPTS.every((script) => this.files.some((file) => script.test(file)))
      ? `The map may need a newer patch than these common.j and Blizzard.j. ${NEWER_SCRIPTS_CURE}`
      : GAME_SCRIPTS_CURE;
    const nearest = name.length <= MAX_SUGGESTED_LENGTH ? didYouMean(name, known) : undefined;
    return nearest ? `${nearest} ${cure}` : cure;
  }
}

export function slotFor(variable: Variable, scope: Slot["scope"], index: number): Slot {
  const { name, type, array, constant } = variable;
  return { name, scope, index, type: typeNamed(type), array, constant };
}

import { InputError } from "../../../errors.ts";
import { compileAs, compileExpression } from "./compile_expression.ts";
import { Emitter, newLabel } from "./emitter.ts";
import type { BuiltIns, Shape } from "../runtime/threads.ts";
import type { Label, Program, Routine } from "./program.ts";
import { Symbols } from "./symbols.ts";
import type { FunctionDefinition, Script, Signature, Statement, Variable } from "./syntax.ts";
import { NULL, typeNamed } from "../runtime/values.ts";

/** Caches the symbols after each library file, such as Blizzard.j. Many maps share one library. */
const libraries = new WeakMap<Script, { readonly base: Symbols; readonly symbols: Symbols }>();
const emptyTables = new WeakMap<BuiltIns, Symbols>();

/** Links files in the order given. An unknown name or a wrong type is an InputError. */
export function compile(scripts: readonly Script[], builtIns: BuiltIns): Program {
  let symbols = emptyTables.get(builtIns) ?? new Symbols(builtIns);
  emptyTables.set(builtIns, symbols);
  for (const script of scripts) {
    const [base, known] = [symbols, libraries.get(script)];
    if (known?.base === base) symbols = known.symbols;
    else {
      symbols = base.extendedBy(script.file);
      symbols.initialisers.push(compileScript(script, symbols));
      if (script !== scripts.at(-1)) libraries.set(script, { base, symbols });
    }
  }
  const { globals, natives, routines, initialisers, variables, functions } = symbols;
  const mapFile = scripts.at(-1)?.file ?? "";
  return { mapFile, globals, natives, routines, initialisers, variables, functions };
}

function compileScript(script: Script, symbols: Symbols): Routine {
  const { file, globals, natives, functions } = script;
  refuseDuplicates(file, globals);
  refuseDuplicates(file, functions);
  for (const native of natives) symbols.addNative(native.name, shapeOf(native));
  const routines = functions.map((each) => symbols.addRoutine(each.name, shapeOf(each), file));

  const initialiser: Routine = {
    kind: "routine",
    name: "globals",
    takes: [],
    returns: "nothing",
    file,
    code: [],
    id: NULL,
  };
  const out = new Emitter(initialiser, symbols);
  for (const variable of globals) {
    const slot = symbols.addGlobal(variable);
    compileFirstValue(out, variable);
    out.emit("store", slot);
  }
  returnNull(out);

  functions.forEach((each, index) => compileFunction(new Emitter(routines[index], symbols), each));
  return initialiser;
}

function refuseDuplicates(file: string, declarations: readonly (Variable | Signature)[]): void {
  const lines = new Map<string, number>();
  for (const { name, line, column } of declarations) {
    if (lines.has(name)) {
      const cure = `Rename this one, or the one of line ${lines.get(name)}.`;
      throw new InputError(`"${name}" is declared twice`, { at: { file, line, column }, cure });
    }
    lines.set(name, line);
  }
}

function shapeOf({ parameters, returns }: Signature): Shape {
  return {
    takes: parameters.map(({ type }) => typeNamed(type)),
    returns: returns === "nothing" ? returns : typeNamed(returns),
  };
}

function compileFirstValue(out: Emitter, { line, array, value, type }: Variable): void {
  out.line = line;
  if (value) compileAs(out, value, typeNamed(type));
  else out.emit(array ? "newArray" : "push");
}

function compileFunction(out: Emitter, { parameters, locals, body }: FunctionDefinition): void {
  for (const parameter of parameters) out.addLocal(parameter);
  for (const local of locals) {
    compileFirstValue(out, local);
    out.addLocal(local);
  }
  compileBlock(out, body, { last: body.at(-1) });
  returnNull(out);
}

function returnNull(out: Emitter): void {
  out.emit("push", NULL);
  out.emit("return");
}

interface BlockContext {
  /** The function's last statement. */
  readonly last?: Statement;
  /** The end of the innermost loop. */
  readonly exit?: Label;
}

function compileBlock(out: Emitter, body: readonly Statement[], context: BlockContext): void {
  for (const statement of body) {
    out.line = statement.line;
    compileStatement(out, statement, context);
  }
}

function compileStatement(out: Emitter, node: Statement, context: BlockContext): void {
  switch (node.kind) {
    case "call":
      compileExpression(out, node);
      return out.emit("drop");
    case "set": {
      const { target } = node;
      const slot = out.resolve(target);
      if (slot.constant) {
        throw out.error(`"${slot.name}" is a constant`, target, 'Declare it without "constant".');
      }
      if (target.index) compileAs(out, target.index, "integer");
      compileAs(out, node.value, slot.type);
      return out.emit(target.index ? "storeElement" : "store", slot);
    }
    case "if": {
      const end = newLabel();
      for (const { condition, body } of node.branches) {
        const next = newLabel();
        out.line = condition.line;
        compileAs(out, condition, "boolean");
        out.emit("decide", { condition, on: false, to: next });
        compileBlock(out, body, context);
        out.emit("jump", end);
        out.place(next);
      }
      compileBlock(out, node.otherwise, context);
      return void out.place(end);
    }
    case "loop": {
      const [start, exit] = [out.place(), newLabel()];
      compileBlock(out, node.body, { ...context, exit });
      out.emit("jump", start);
      return void out.place(exit);
    }
    case "exitwhen":
      compileAs(out, node.condition, "boolean");
      return out.emit("decide", { condition: node.condition, on: true, to: context.exit! });
    case "return":
      return compileReturn(out, node, node === context.last);
  }
}

/**
 * Before patch 1.24 the game checked only a function's last return. Maps use that to cast a handle
 * to an integer, and a stock one returns false from a function that returns nothing.
 */
function compileReturn(out: Emitter, node: Statement & { kind: "return" }, last: boolean): void {
  const { name, returns } = out.routine;
  const { value } = node;
  if (last && (returns === "nothing") !== (value === undefined)) {
    const cure = value ? 'Name its type after "returns".' : 'Give "return" a value.';
    throw out.error(`${name} is declared to return ${returns}`, node, cure);
  }
  if (!value) return returnNull(out);
  if (returns === "nothing") compileExpression(out, value);
  else if (last) compileAs(out, value, returns);
  else if (compileExpression(out, value) !== returns) out.emit("coerce", returns);
  out.emit("return");
}

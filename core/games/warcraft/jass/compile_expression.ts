import { type Emitter, newLabel } from "./emitter.ts";
import { LIMITS } from "../runtime/limits.ts";
import {
  COMPARISONS,
  INTEGER_ARITHMETIC,
  REAL_ARITHMETIC,
  realsEqual,
  UNARY,
} from "./operators.ts";
import type { NativeSlot, Routine } from "./program.ts";
import type {
  ArithmeticOperator,
  Binary,
  Call,
  ComparisonOperator,
  Expression,
  Position,
  Reference,
} from "./syntax.ts";
import { NULL, toBytes, type Type } from "../runtime/values.ts";

/** The type of an expression. */
type ExpressionType = Type | "null" | "nothing";

const CONVERSIONS: Partial<Record<string, string>> = {
  "integer to string": "I2S",
  "real to string": "R2S",
  "real to integer": "R2I",
  "string to integer": "S2I",
  "string to real": "S2R",
};

/** Compiles an expression whose value must be of this type. */
export function compileAs(out: Emitter, node: Expression, wanted: Type): void {
  const found = compileExpression(out, node);
  if (found === wanted || (found === "null" && wanted !== "boolean")) return;
  if (found === "integer" && wanted === "real") return out.emit("coerce", wanted);
  const conversion = CONVERSIONS[`${found} to ${wanted}`];
  const cure = conversion && `Convert it with ${conversion}.`;
  throw out.error(`Expected a value of type ${wanted}, but this gives ${found}`, node, cure);
}

/** Emits code that leaves one value on the stack, and says of which type. */
export function compileExpression(out: Emitter, node: Expression): ExpressionType {
  switch (node.kind) {
    case "integer":
    case "real":
    case "boolean":
      out.emit("push", Number(node.value));
      return node.kind;
    case "null":
      out.emit("push", NULL);
      return "null";
    case "string": {
      const bytes = toBytes(node.value.slice(0, LIMITS.stringBytes + 1));
      if (bytes.length > LIMITS.stringBytes) {
        const problem = `A string may have at most ${LIMITS.stringBytes} bytes`;
        throw out.error(problem, node, "Shorten it, or look for a missing quote.");
      }
      out.emit("push", bytes);
      return "string";
    }
    case "code": {
      const routine = findFunction(out, node);
      if (routine.kind === "native" || routine.takes.length > 0) {
        const cure = "Call it from a function that takes nothing, and pass that one.";
        throw out.error(`"${node.name}" cannot be passed as code`, node, cure);
      }
      out.emit("push", routine.id);
      return "code";
    }
    case "variable":
      return compileVariable(out, node);
    case "call":
      return compileCall(out, node);
    case "unary": {
      const found = compileExpression(out, node.operand);
      const operation = UNARY[node.operator][found];
      if (!operation) throw out.error(`"${node.operator}" does not apply to ${found}`, node);
      out.emit("unary", operation);
      return found;
    }
    case "binary":
      return node.operator === "and" || node.operator === "or"
        ? compileLogic(out, node)
        : compileBinary(out, node);
  }
}

function compileVariable(out: Emitter, node: Reference): ExpressionType {
  const isDeclared = node.index || out.findVariable(node.name);
  const constant = isDeclared ? undefined : out.symbols.builtIns.constants.get(node.name);
  if (constant !== undefined) {
    out.emit("push", constant);
    return "handle";
  }
  const slot = out.resolve(node);
  if (node.index) compileAs(out, node.index, "integer");
  out.emit(node.index ? "loadElement" : "load", slot);
  return slot.type;
}

function findFunction(out: Emitter, node: Position & { name: string }): Routine | NativeSlot {
  const { symbols } = out;
  const found = symbols.findFunction(node.name);
  if (found) return found;
  const known = [...symbols.functions.keys(), ...symbols.builtIns.nativeNames];
  const cure = symbols.cureForUnknown(node.name, known);
  throw out.error(`No function is named "${node.name}"`, node, cure);
}

function compileCall(out: Emitter, node: Call): ExpressionType {
  const callee = findFunction(out, node);
  const { takes } = callee;
  if (node.args.length !== takes.length) {
    const wanted = `${takes.length} ${takes.length === 1 ? "argument" : "arguments"}`;
    const cure = `It takes ${takes.join(", ") || "nothing"}.`;
    throw out.error(`${node.name} takes ${wanted}, but is given ${node.args.length}`, node, cure);
  }
  node.args.forEach((argument, index) => compileAs(out, argument, takes[index]));
  if (callee.kind === "native") out.emit("callNative", callee);
  else out.emit("call", callee);
  return callee.returns;
}

/** The right side runs only if the left does not decide. */
function compileLogic(out: Emitter, { operator, left, right }: Binary): ExpressionType {
  const [decided, end] = [newLabel(), newLabel()];
  compileAs(out, left, "boolean");
  out.emit(operator === "or" ? "jumpIfTrue" : "jumpIfFalse", decided);
  compileAs(out, right, "boolean");
  out.emit("jump", end);
  out.place(decided);
  out.emit("push", Number(operator === "or"));
  out.place(end);
  return "boolean";
}

function compileBinary(out: Emitter, node: Binary): ExpressionType {
  const { operator } = node;
  const sides = [compileExpression(out, node.left), compileExpression(out, node.right)];
  const within = (...types: ExpressionType[]) => sides.every((side) => types.includes(side));
  const numbers = within("integer", "real");
  const integers = within("integer");

  if (operator in COMPARISONS) {
    const alike = (sides[0] === sides[1] || sides.includes("null")) && !sides.includes("nothing");
    if (numbers || (alike && (operator === "==" || operator === "!="))) {
      const tolerant = operator === "==" && sides.includes("real");
      out.emit("binary", tolerant ? realsEqual : COMPARISONS[operator as ComparisonOperator]);
      return "boolean";
    }
  } else if (operator === "+" && within("string", "null")) {
    out.emit("concatenate");
    return "string";
  } else if (numbers) {
    const operations = integers ? INTEGER_ARITHMETIC : REAL_ARITHMETIC;
    const operation = operations[operator as ArithmeticOperator];
    if (operation) {
      out.emit("binary", operation);
      return integers ? "integer" : "real";
    }
  }
  const cure = sides.includes("string") ? "I2S and R2S turn a number into a string." : undefined;
  throw out.error(`"${operator}" does not apply to ${sides[0]} and ${sides[1]}`, node, cure);
}

import type { ArithmeticOperator, ComparisonOperator, UnaryOperator } from "./syntax.ts";
import { areRealsEqual, ThreadFault } from "../runtime/values.ts";

export type Operation = (left: number, right: number) => number;

const { fround } = Math;

function divisor(value: number): number {
  if (value === 0) throw new ThreadFault("it divided by zero");
  return value;
}

/** 32 bits that wrap. Division truncates toward 0. */
export const INTEGER_ARITHMETIC: Record<ArithmeticOperator, Operation> = {
  "+": (a, b) => a + b | 0,
  "-": (a, b) => a - b | 0,
  "*": Math.imul,
  "/": (a, b) => a / divisor(b) | 0,
  "%": (a, b) => a % divisor(b) | 0,
};

/** Single precision. Either side may be an integer, which is rounded first. */
export const REAL_ARITHMETIC: Partial<Record<ArithmeticOperator, Operation>> = {
  "+": (a, b) => fround(fround(a) + fround(b)),
  "-": (a, b) => fround(fround(a) - fround(b)),
  "*": (a, b) => fround(fround(a) * fround(b)),
  "/": (a, b) => fround(fround(a) / fround(divisor(b))),
};

/** `==` and `!=` apply to every type. */
export const COMPARISONS: Record<ComparisonOperator, Operation> = {
  "==": (a, b) => Number(a === b),
  "!=": (a, b) => Number(a !== b),
  "<": (a, b) => Number(a < b),
  ">": (a, b) => Number(a > b),
  "<=": (a, b) => Number(a <= b),
  ">=": (a, b) => Number(a >= b),
};

export const realsEqual: Operation = (a, b) => Number(areRealsEqual(a, b));

/** By operator, then by the type of its operand. */
export const UNARY: Record<UnaryOperator, Partial<Record<string, (operand: number) => number>>> = {
  "not": { boolean: (a) => 1 - a },
  "+": { integer: (a) => a, real: (a) => a },
  "-": { integer: (a) => -a | 0, real: (a) => -a },
};

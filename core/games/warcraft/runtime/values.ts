import { latin1, latin1Bytes } from "../../../bytes.ts";
/** The six kinds of value. Every type that a script declares is a `handle`. */
export type Type = "integer" | "real" | "boolean" | "string" | "code" | "handle";

/**
 * A value at run time. Types are settled when a script is compiled, so it needs no tag: a boolean
 * is 0 or 1, and a handle or a function is its number. A string holds one UTF-8 byte a character,
 * because scripts measure, cut and join bytes.
 */
export type Value = number | string;

/** The null of every type, and also what an array's unset slot holds. */
export const NULL = 0;

/** Ends the thread in which it is thrown. The map goes on. */
export class ThreadFault extends Error {}

const PRIMITIVES = new Set(["integer", "real", "boolean", "string", "code"]);

export function typeNamed(name: string): Type {
  return PRIMITIVES.has(name) ? name as Type : "handle";
}

/** A value of this type, whatever was given: for values whose type the compiler cannot check. */
export function coerce(value: Value | undefined, type: Type): Value {
  if (type === "string") return typeof value === "string" ? value : NULL;
  if (typeof value !== "number") return NULL;
  if (type === "boolean") return value === 0 ? 0 : 1;
  return type === "real" ? Math.fround(value) : value | 0;
}

/** Two reals this close are `==`, though they may also be `!=`. */
const REAL_TOLERANCE = 0.001;

export function areRealsEqual(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) < REAL_TOLERANCE;
}

const BEYOND_ASCII = /[\u0080-\uffff]/;

export function toBytes(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text;
  return latin1(new TextEncoder().encode(text));
}

/** A character that was cut in two becomes U+FFFD. */
export function toText(bytes: string): string {
  if (!BEYOND_ASCII.test(bytes)) return bytes;
  return new TextDecoder().decode(latin1Bytes(bytes));
}

// How a native is written: its parameters say how each argument is to reach it.
import type { Shape } from "../runtime/threads.ts";
import { coerce, NULL, toBytes, toText, type Type, type Value } from "../runtime/values.ts";
import { Handle } from "./handles.ts";
import type { NativeContext } from "./context.ts";

interface Plain {
  integer: number;
  /** Always finite. */
  real: number;
  boolean: boolean;
  /** Unicode. Null is "". */
  text: string;
  /** The string's own bytes, a character each. Null is "". */
  bytes: string;
  code: number;
  /** A handle's number, which for a constant such as `MAP_CONTROL_USER` is its value. */
  handle: number;
}

/** With a class, the native gets the object, and is not run if the handle is null or destroyed. */
type Parameter = keyof Plain | (abstract new (...args: never[]) => Handle);
type Argument<P> = P extends keyof Plain ? Plain[P]
  : P extends abstract new (...args: never[]) => infer Instance ? Instance
  : never;
type Result = Omit<Plain, "handle"> & { handle: Handle | number; nothing: unknown };

export interface Native extends Shape {
  call(context: NativeContext, args: readonly Value[]): Value;
}

export type Natives = Readonly<Record<string, Native>>;

const LARGEST_REAL = 3.4e38;

/** Defines a native. A result of `undefined` is null, 0 or false. */
export function native<const Takes extends readonly Parameter[], Returns extends keyof Result>(
  takes: Takes,
  returns: Returns,
  run: (
    context: NativeContext,
    ...args: { [Index in keyof Takes]: Argument<Takes[Index]> }
  ) => Result[Returns] | undefined,
): Native {
  const unwrappers = takes.map(unwrapperFor);
  return {
    takes: takes.map(typeOf),
    returns: returns === "nothing" ? "nothing" : typeOf(returns),
    call(context, args) {
      const given = new Array<unknown>(1 + unwrappers.length);
      given[0] = context;
      for (let index = 0; index < unwrappers.length; index++) {
        const argument = unwrappers[index](args[index], context);
        if (argument === undefined) return NULL;
        given[1 + index] = argument;
      }
      const result = Reflect.apply(run, undefined, given);
      return returns === "nothing" ? NULL : wrap(context, returns, result);
    },
  };
}

/** An event response: a native that returns one of the handles with which its thread was started. */
export function response(name: string): Native {
  return { takes: [], returns: "handle", call: ({ threads }) => threads.responses[name] ?? NULL };
}

function typeOf(parameter: Parameter): Type {
  if (typeof parameter !== "string") return "handle";
  return parameter === "text" || parameter === "bytes" ? "string" : parameter;
}

/** It takes any value or none, since a script may declare a native with other parameters. */
type Unwrapper = (value: Value | undefined, context: NativeContext) => unknown;

const integerOf = (value: Value | undefined) => coerce(value, "integer") as number;

function realOf(value: Value | undefined): number {
  const real = coerce(value, "real") as number;
  return Number.isFinite(real) ? real : (Math.sign(real) || 0) * LARGEST_REAL;
}

function bytesOf(value: Value | undefined, { budget }: NativeContext): string {
  if (typeof value !== "string") return "";
  budget.spend(value.length);
  return value;
}

const UNWRAPPERS: Readonly<Record<keyof Plain, Unwrapper>> = {
  integer: integerOf,
  code: integerOf,
  handle: integerOf,
  boolean: (value) => coerce(value, "boolean") !== 0,
  real: realOf,
  bytes: bytesOf,
  text: (value, context) => toText(bytesOf(value, context)),
};

function unwrapperFor(parameter: Parameter): Unwrapper {
  if (typeof parameter === "string") return UNWRAPPERS[parameter];
  return (id, { handles }) => handles.find(integerOf(id), parameter);
}

function wrap(context: NativeContext, kind: keyof Result, result: unknown): Value {
  if (typeof result === "string") {
    return context.budget.intern(kind === "text" ? toBytes(result) : result);
  }
  return result instanceof Handle ? result.id : Number(result ?? NULL);
}

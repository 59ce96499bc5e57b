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
  const types = takes.map(typeOf);
  return {
    takes: types,
    returns: returns === "nothing" ? "nothing" : typeOf(returns),
    call(context, args) {
      const given = new Array<unknown>(1 + types.length);
      given[0] = context;
      for (let index = 0; index < types.length; index++) {
        // A script may have declared the native with other parameters.
        const argument = unwrappers[index](coerce(args[index], types[index]), context);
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
  return native([], "handle", ({ threads }) => threads.responses[name]);
}

function typeOf(parameter: Parameter): Type {
  if (typeof parameter !== "string") return "handle";
  return parameter === "text" || parameter === "bytes" ? "string" : parameter;
}

type Unwrapper = (value: Value, context: NativeContext) => unknown;

function bytesOf(value: Value, { budget }: NativeContext): string {
  if (typeof value !== "string") return "";
  budget.spend(value.length);
  return value;
}

const UNWRAPPERS: Readonly<Record<keyof Plain, Unwrapper>> = {
  integer: (value) => value,
  code: (value) => value,
  handle: (value) => value,
  boolean: (value) => value !== 0,
  real: (value) => Number.isFinite(value) ? value : (Math.sign(Number(value)) || 0) * LARGEST_REAL,
  bytes: bytesOf,
  text: (value, context) => toText(bytesOf(value, context)),
};

function unwrapperFor(parameter: Parameter): Unwrapper {
  if (typeof parameter === "string") return UNWRAPPERS[parameter];
  return (id, { handles }) => handles.find(Number(id), parameter);
}

function wrap(context: NativeContext, kind: keyof Result, result: unknown): Value {
  if (typeof result === "string") {
    return context.budget.intern(kind === "text" ? toBytes(result) : result);
  }
  return result instanceof Handle ? result.id : Number(result ?? NULL);
}

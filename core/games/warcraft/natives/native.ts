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
  return {
    takes: takes.map(typeOf),
    returns: returns === "nothing" ? "nothing" : typeOf(returns),
    call(context, args) {
      const given = takes.map((parameter, index) => unwrap(context, parameter, args[index]));
      if (given.includes(undefined)) return NULL;
      const result = (run as (context: NativeContext, ...args: unknown[]) => unknown)(
        context,
        ...given,
      );
      return returns === "nothing" ? NULL : wrap(context, returns, result);
    },
  };
}

/** A native that answers with part of the reason why its thread was started. */
export function response(name: string): Native {
  return native([], "handle", ({ threads }) => threads.responses[name]);
}

function typeOf(parameter: Parameter): Type {
  if (typeof parameter !== "string") return "handle";
  return parameter === "text" || parameter === "bytes" ? "string" : parameter;
}

/** Coerces as well, because a script may have declared the native with other parameters. */
function unwrap(context: NativeContext, parameter: Parameter, given: Value | undefined): unknown {
  const value = coerce(given, typeOf(parameter));
  if (typeof value === "string") {
    context.budget.spend(value.length);
    return parameter === "text" ? toText(value) : value;
  }
  switch (parameter) {
    case "text":
    case "bytes":
      return "";
    case "boolean":
      return value !== 0;
    case "real":
      return Number.isFinite(value) ? value : (Math.sign(value) || 0) * LARGEST_REAL;
    default:
      return typeof parameter === "string" ? value : context.handles.find(value, parameter);
  }
}

function wrap(context: NativeContext, kind: keyof Result, result: unknown): Value {
  if (typeof result === "string") {
    return context.budget.intern(kind === "text" ? toBytes(result) : result);
  }
  return result instanceof Handle ? result.id : Number(result ?? NULL);
}

// The boundary between the JASS machine and the natives. Neither imports the other.
import type { Type, Value } from "./values.ts";

/** Why a thread was started: the handles that natives such as `GetTriggerPlayer` return. */
export type Responses = Readonly<Record<string, number>>;

export interface CallOptions {
  /** Added to those of the thread that calls. */
  readonly responses?: Responses;
  readonly args?: readonly Value[];
  /** False in conditions and callbacks, whose caller needs a result at once. */
  readonly canSleep?: boolean;
  /** Marks the thread without which the map cannot go on. */
  readonly isMain?: boolean;
  /** Called when a thread that has slept returns or dies. */
  afterSleep?(returned: boolean): void;
}

export const ASLEEP = Symbol("asleep");

/** How a call ended: with a result, in a sleep, or with `undefined` if its thread died. */
export type Outcome = Value | typeof ASLEEP | undefined;

/** All that a native can do to the running script. */
export interface Threads {
  /** Runs a function in a new thread, until it returns, sleeps or dies. Null code does nothing. */
  call(code: number | undefined, options?: CallOptions): Outcome;
  /**
   * Makes the running thread sleep when the native returns: for `seconds`, then until `until()`.
   */
  sleep(seconds: number, until?: () => boolean): void;
  /** Ends the running thread, with a warning that gives this cause. */
  stop(cause: string): never;
  /** Why the running thread was started. */
  readonly responses: Responses;
}

/** What a native can look up in the script by name. */
export interface ScriptNames {
  /** The map's own script. */
  readonly file: string;
  /** The function of this name, if it takes nothing. */
  code(name: string): number | undefined;
  /** The value of a global that is not an array. */
  global(name: string): Value | undefined;
  /** The name of the function that called the native. */
  caller(): string | undefined;
}

/** What a function or a native takes and returns. */
export interface Shape {
  readonly takes: readonly Type[];
  readonly returns: Type | "nothing";
}

/** What a script may use without declaring it, so that a lone script needs no `common.j`. */
export interface BuiltIns {
  native(name: string): Shape | undefined;
  /** For suggestions. */
  readonly nativeNames: readonly string[];
  /** Constant handles, such as `EVENT_PLAYER_VICTORY`. */
  readonly constants: ReadonlyMap<string, number>;
}

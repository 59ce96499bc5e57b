// Knows which room or replay the running code works for, through every promise and timer that it starts.
import { AsyncLocalStorage, createHook } from "node:async_hooks";

export interface ErrorScope {
  /** Ends the room or the replay because of an error. */
  fail(error: unknown): void;
}

const scopes = new AsyncLocalStorage<ErrorScope>();

export function inScope<T>(scope: ErrorScope, work: () => T): T {
  return scopes.run(scope, work);
}

export function currentScope(): ErrorScope | undefined {
  return scopes.getStore();
}

/** Deno has left a timer's scope by the time it reports the timer's error, so we note it before. */
let callbackScope: ErrorScope | undefined;
const callbackHook = createHook({
  before: () => void (callbackScope = currentScope()),
  after: () => void (callbackScope = undefined),
});

/**
 * Makes a rejected promise or a timer's error end the scope that started it, and not the process.
 * Errors from outside any scope are left alone. This is never undone, because a Game's timers can
 * outlive their scope.
 */
export function containStrayErrors(): void {
  callbackHook.enable();
  addEventListener("unhandledrejection", onRejection);
  addEventListener("error", onError);
}

function onRejection(event: PromiseRejectionEvent): void {
  contain(event, currentScope(), event.reason);
}

function onError(event: ErrorEvent): void {
  const scope = currentScope() ?? callbackScope;
  callbackScope = undefined;
  contain(event, scope, event.error);
}

function contain(event: Event, scope: ErrorScope | undefined, error: unknown): void {
  if (!scope) return;
  event.preventDefault();
  inScope(scope, () => scope.fail(error));
}

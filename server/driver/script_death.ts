import { InputError } from "../../core/errors.ts";
import type { TraceEvent } from "../../core/session/events.ts";

/** Whether an event says that the map's script cannot go on. */
export function isScriptDeath({ event, main }: TraceEvent): boolean {
  return event === "thread-died" && main === true;
}

export function scriptDeathError({ at, cause }: TraceEvent, cure?: string): InputError {
  return new InputError(`The map's script cannot go on\n  ${at}: ${cause}`, { cure });
}

import { InputError } from "../errors.ts";
import type { EventFields } from "../session/events.ts";
import { splitLines } from "../text/lines.ts";

/** One event of a log. It is like a line of the trace, but may give only one of the two times. */
export type LoggedEvent = {
  /** What happened. */
  readonly event: string;
} & Partial<EventFields>;

const EXAMPLE = 'Write one JSON object a line, such as: {"ms":1200,"event":"letterbox","on":true}';

/** Reads a trace, or a log in its format. `cure` is the advice given with a bad line. */
export function parseEventLog(text: string, file: string, cure = EXAMPLE): LoggedEvent[] {
  return splitLines(text).flatMap((line, index) => {
    if (line.trim() === "") return [];
    try {
      return eventIn(JSON.parse(line));
    } catch (cause) {
      const why = cause instanceof SyntaxError ? "it is not JSON" : (cause as Error).message;
      const at = { file, line: index + 1 };
      throw new InputError(`This line is not an event: ${why}`, { at, cure, cause });
    }
  });
}

function eventIn(value: Partial<LoggedEvent> | null): LoggedEvent {
  if (typeof value?.event !== "string") throw new TypeError('it has no text in "event"');
  if (!Number.isFinite(value.ms ?? value.frame)) {
    throw new TypeError('it has no number in "ms" or "frame"');
  }
  return value as LoggedEvent;
}

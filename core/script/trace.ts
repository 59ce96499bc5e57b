import { pathKey } from "../paths.ts";
import type { TraceEvent } from "../session/events.ts";
import type { LoggedEvent } from "./event_log.ts";
import type { EventPattern } from "./events.ts";
import { quote } from "./tokens.ts";

const EVENTS_SHOWN = 8;

/** How far the searches for one pattern have come, so that no event is searched twice. */
interface Cursor {
  /** No event before this one matches. */
  first: number;
  /** No event before this one matches and is still to be waited for. */
  unconsumed: number;
}

/** The events of a run, for `expect` and `wait` to search. */
export class Trace {
  readonly events: TraceEvent[] = [];
  readonly #consumed = new Set<number>();
  readonly #cursors = new Map<string, Cursor>();

  /** The earliest event that matches. */
  find(pattern: EventPattern): TraceEvent | undefined {
    const cursor = this.#cursorOf(pattern);
    const { events } = this;
    while (cursor.first < events.length && !matches(events[cursor.first], pattern)) cursor.first++;
    return events[cursor.first];
  }

  /** Returns a function that consumes the earliest unconsumed match, and says if there was one. */
  waiterFor(pattern: EventPattern): () => boolean {
    const cursor = this.#cursorOf(pattern);
    return () => {
      while (cursor.unconsumed < this.events.length) {
        const index = cursor.unconsumed++;
        if (this.#consumed.has(index) || !matches(this.events[index], pattern)) continue;
        this.#consumed.add(index);
        return true;
      }
      return false;
    };
  }

  /** For an error message: the last events, and the last one with the expected name. */
  describeLast({ event }: EventPattern): string {
    const last = this.events.slice(-EVENTS_SHOWN);
    if (last.length === 0) return "  there have been no events";
    const alike = this.events.findLast((each) => each.event === event);
    const shown = alike && !last.includes(alike) ? [alike, ...last] : last;
    return ["  last events:", ...shown.map((each) => `    ${describeEvent(each)}`)].join("\n");
  }

  #cursorOf(pattern: EventPattern): Cursor {
    const key = describePattern(pattern);
    if (!this.#cursors.has(key)) this.#cursors.set(key, { first: 0, unconsumed: 0 });
    return this.#cursors.get(key)!;
  }
}

function matches(event: TraceEvent, pattern: EventPattern): boolean {
  return event.event === pattern.event && pattern.fields.every(([name, wanted]) => {
    const value = String(event[name]);
    // A line of a script cannot hold a line break, so `\n` stands for one.
    return comparableValue(name, value) === comparableValue(name, wanted) ||
      value.replaceAll("\n", "\\n") === wanted;
  });
}

/** A field's value in the form that is compared. Any two spellings of a path are equal. */
export function comparableValue(field: string, value: string): string {
  return field === "path" || field === "map" ? pathKey(value) : value;
}

/** A pattern as a script writes it. */
export function describePattern({ event, fields }: EventPattern): string {
  const pairs = fields.map(([name, value]) => `${name}=${quote(value.replaceAll("\n", "\\n"))}`);
  return [event, ...pairs].join(" ");
}

/** An event as `expect` would name it, after its time. */
export function describeEvent({ ms, frame, event, ...rest }: LoggedEvent): string {
  const fields = Object.entries(rest).filter(([, value]) => (value ?? null) !== null)
    .map(([name, value]) => [name, String(value)] as const);
  return `${ms} ms, frame ${frame ?? "-"}: ${describePattern({ event, fields })}`;
}

// Compares an engine port's own event log with the trace of a replay.
import { InputError } from "../errors.ts";
import type { TraceEvent } from "../session/events.ts";
import { ticksToMs } from "../time.ts";
import type { LoggedEvent } from "./event_log.ts";
import { EVENTS, fieldsOf } from "./events.ts";
import { comparableValue } from "./trace.ts";

/** What to compare, and how closely. */
export interface CompareOptions {
  /** The names of the events to compare. Unless given, those that the log has. */
  readonly events?: readonly string[];
  /** How far apart the two times of one event may be. One frame unless given. */
  readonly toleranceMs?: number;
  /** Each side's time counts from its first event of this name. Earlier events are left out. */
  readonly from?: string;
}

/** One way in which a log differs from a trace. */
export interface EventDifference {
  /** The log lacks the event, has one too many, has it at another time, or has other values. */
  readonly kind: "missing" | "extra" | "early" | "late" | "differs";
  /** When it happened in the replay or, if only the log has it, there. Counted from `from`. */
  readonly ms: number;
  /** The replay's event. */
  readonly expected?: TraceEvent;
  /** The log's event. */
  readonly actual?: LoggedEvent;
  /** How much later the log has it, if both have it. */
  readonly offsetMs?: number;
  /** The names of the fields that were compared. */
  readonly fields: readonly string[];
}

/** The result of a comparison. */
export interface Comparison {
  /** How many events agree. */
  readonly matched: number;
  /** All of them, in the order of time. */
  readonly differences: readonly EventDifference[];
  /** What only the log knows, and so was not compared: events as `name`, fields as `name.field`. */
  readonly ignored: readonly string[];
}

interface Timed<Event> {
  readonly event: Event;
  readonly ms: number;
  /** Equal for two events whose compared fields are equal. */
  readonly key: string;
}

interface Sides {
  expected: readonly Timed<TraceEvent>[];
  actual: readonly Timed<LoggedEvent>[];
}

/** The trace's times are rounded down to whole milliseconds. */
const ROUNDING_MS = 1;
const COMMON_FIELDS = ["event", "ms", "frame"];

/**
 * Compares a log with a replay's events. Only the fields that the log gives are compared, and the
 * order of events within the tolerance does not matter. Times are `ms`, or `frame` if a line of the
 * log has no `ms`.
 */
export function compareEvents(
  trace: readonly TraceEvent[],
  log: readonly LoggedEvent[],
  options: CompareOptions = {},
): Comparison {
  const { toleranceMs = ticksToMs(1), from } = options;
  const timeOf = timeReaderFor(log);
  const expected = byName(trace, timeOf, from, "replay");
  const actual = byName(log, timeOf, from, "log");
  const known = (name: string) => Object.hasOwn(EVENTS, name) || expected.has(name);
  const names = new Set(options.events ?? [...actual.keys()].filter(known));
  if (![...names].some((name) => expected.has(name) || actual.has(name))) {
    throw new InputError("There is no event to compare", {
      cure: "Name the log's events as `replay --trace` does, and choose some that happen",
    });
  }

  const ignored = options.events ? [] : [...actual.keys()].filter((name) => !known(name));
  let matched = 0;
  const differences = [...names].flatMap((name) => {
    const [ours, theirs] = [expected.get(name) ?? [], actual.get(name) ?? []];
    const ourFields = fieldsIn(ours).union(new Set(fieldsOf(name)));
    const fields = [...theirs.length > 0 ? fieldsIn(theirs).intersection(ourFields) : ourFields];
    for (const field of fieldsIn(theirs).difference(ourFields)) ignored.push(`${name}.${field}`);
    const keyed = <Event extends LoggedEvent>({ event, ms }: { event: Event; ms: number }) => {
      const values = fields.map((field) => comparableValue(field, asTyped(event[field] ?? null)));
      return { event, ms, key: JSON.stringify(values) };
    };
    const sides = { expected: ours.map(keyed), actual: theirs.map(keyed) };
    matched += takePairs(sides, { sameFields: true, withinMs: toleranceMs + ROUNDING_MS }).length;
    return differencesOf(sides, toleranceMs + ROUNDING_MS).map((each) => ({ ...each, fields }));
  });
  return { matched, differences: differences.sort((a, b) => a.ms - b.ms), ignored };
}

/** Classifies the unpaired events: first those with a wrong time, then those with a wrong value. */
function differencesOf(sides: Sides, withinMs: number): Omit<EventDifference, "fields">[] {
  const moved = takePairs(sides, { sameFields: true, withinMs: Infinity });
  const changed = takePairs(sides, { sameFields: false, withinMs });
  return [
    ...moved.map((pair) => ({ kind: pair.offsetMs < 0 ? "early" : "late", ...pair } as const)),
    ...changed.map((pair) => ({ kind: "differs", ...pair } as const)),
    ...sides.expected.map(({ event, ms }) => ({ kind: "missing", ms, expected: event } as const)),
    ...sides.actual.map(({ event, ms }) => ({ kind: "extra", ms, actual: event } as const)),
  ];
}

/** Pairs each expected event with the earliest unpaired match, and removes both from `sides`. */
function takePairs(sides: Sides, rule: { sameFields: boolean; withinMs: number }) {
  const keyOf = ({ key }: Timed<unknown>) => rule.sameFields ? key : "";
  // Each list has its earliest event last.
  const waiting = Map.groupBy(sides.actual.toReversed(), keyOf);
  const taken = new Set<Timed<unknown>>();
  const pairs = sides.expected.flatMap((ours) => {
    const candidates = waiting.get(keyOf(ours)) ?? [];
    while (candidates.length > 0 && ours.ms - candidates.at(-1)!.ms >= rule.withinMs) {
      candidates.pop();
    }
    const theirs = candidates.at(-1);
    if (!theirs || theirs.ms - ours.ms >= rule.withinMs) return [];
    taken.add(ours).add(candidates.pop()!);
    const offsetMs = theirs.ms - ours.ms;
    return { ms: ours.ms, expected: ours.event, actual: theirs.event, offsetMs };
  });
  sides.expected = sides.expected.filter((each) => !taken.has(each));
  sides.actual = sides.actual.filter((each) => !taken.has(each));
  return pairs;
}

/** How to read an event's time, in a way that every line of the log allows. */
function timeReaderFor(log: readonly LoggedEvent[]): (event: LoggedEvent) => number {
  if (log.every(({ ms }) => typeof ms === "number")) return ({ ms }) => Number(ms);
  if (log.every(({ frame }) => frame !== undefined)) return ({ frame }) => ticksToMs(Number(frame));
  throw new InputError('Some events of the log have only "ms", and others only "frame"', {
    cure: "Give every event the same one",
  });
}

/** The events of each name, in the order of time. */
function byName<Event extends LoggedEvent>(
  events: readonly Event[],
  timeOf: (event: Event) => number,
  from: string | undefined,
  side: string,
): Map<string, { event: Event; ms: number }[]> {
  const first = events.find(({ event }) => event === from);
  if (from !== undefined && !first) {
    throw new InputError(`The ${side} has no ${from} event to count time from`);
  }
  const originMs = first ? timeOf(first) : 0;
  const timed = events.map((event) => ({ event, ms: timeOf(event) - originMs }))
    .filter(({ ms }) => !first || ms >= 0).sort((a, b) => a.ms - b.ms);
  return Map.groupBy(timed, ({ event }) => event.event);
}

function fieldsIn(events: readonly { event: LoggedEvent }[]): Set<string> {
  return new Set(events.flatMap(({ event }) => Object.keys(event))).difference(
    new Set(COMMON_FIELDS),
  );
}

/** A port's 32-bit 0.1 may be logged as 0.10000000149. */
function asTyped(value: LoggedEvent[string]): string {
  const real = typeof value === "number" && !Number.isInteger(value);
  return String(real ? Number(value.toPrecision(6)) : value);
}

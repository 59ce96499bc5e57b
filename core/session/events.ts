/** The fields particular to an event. */
export type EventFields = Readonly<Record<string, string | number | boolean | null>>;

/** One line of the trace. */
export type TraceEvent = {
  /** Session time, floored. */
  readonly ms: number;
  /** The current map's steps so far, or `null` in the front end. */
  readonly frame: number | null;
  /** What happened. */
  readonly event: string;
} & EventFields;

/** Adds an event to the trace, at the present time. */
export type Emit = (event: string, fields?: EventFields) => void;

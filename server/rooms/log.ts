export type Log = (event: string, fields: Record<string, string | undefined>) => void;

/** Writes each event as one line of `key=value` pairs. A viewer's words are quoted, and stay on it. */
export function logTo(write?: (line: string) => void): Log {
  return (event, fields) => {
    const pairs = Object.entries(fields).flatMap(([key, value]) =>
      value === undefined
        ? []
        : `${key}=${/^[\w.:-]+$/.test(value) ? value : JSON.stringify(value)}`
    );
    write?.([new Date().toISOString(), event, ...pairs].join(" "));
  };
}

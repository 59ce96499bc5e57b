// `replay --compare`: its options and its report.
import { type Command, InvalidArgumentError } from "commander";
import { messageOf } from "../core/errors.ts";
import { count } from "../core/proofread/wording.ts";
import { compareEvents, type EventDifference } from "../core/script/compare.ts";
import { type LoggedEvent, parseEventLog } from "../core/script/event_log.ts";
import { eventName } from "../core/script/events.ts";
import { describePattern } from "../core/script/trace.ts";
import { parseDuration } from "../core/script/values.ts";
import type { TraceEvent } from "../core/session/events.ts";
import { diskFile } from "../server/files/disk.ts";
import { readText } from "../server/files/text.ts";
import { userPath, warn } from "./terminal.ts";

export interface CompareFlags {
  readonly compare?: string;
  readonly events?: readonly string[];
  readonly tolerance?: number;
  readonly from?: string;
}

export function compareOptions(command: Command): Command {
  return command.optionsGroup("Comparing with an engine port:")
    .option("--compare <file>", "list how this event log differs from the trace", userPath)
    .option(
      "--events <names>",
      "compare only these, such as dialogue,fade (default: those in the log)",
      (text, names: string[] = []) => [...names, ...text.split(/[\s,]+/).filter(Boolean)],
    )
    .option("--tolerance <time>", "how far two times may differ (default: 1f)", timeArgument)
    .option("--from <event>", "count each side's time from its first such event");
}

function timeArgument(text: string): number {
  try {
    return text === "0" ? 0 : parseDuration(text);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

/**
 * Reads the log and checks the names, so that a mistake is found before the replay runs. Returns
 * the function that reports on a trace, and answers whether the log agrees with it.
 */
export async function openComparison(
  file: string,
  flags: CompareFlags & { readonly ownEvents: boolean },
): Promise<(trace: readonly TraceEvent[], say: (line: string) => void) => boolean> {
  const named = (name: string) => eventName(name, flags.ownEvents);
  const options = {
    events: flags.events?.map(named),
    from: flags.from === undefined ? undefined : named(flags.from),
    toleranceMs: flags.tolerance,
  };
  const log = parseEventLog(await readText(await diskFile(file), { warn }), file);
  return (trace, say) => {
    const { matched, differences, ignored } = compareEvents(trace, log, options);
    if (ignored.length > 0) {
      warn(`${file}: not compared, because no replay has them: ${ignored.join(", ")}`);
    }
    for (const difference of differences) say(describeDifference(difference));
    say(`${matched} matched, ${count(differences.length, "difference")}`);
    return differences.length === 0;
  };
}

function describeDifference(difference: EventDifference): string {
  const { kind, ms, expected, actual, offsetMs = 0, fields } = difference;
  const describe = (event: LoggedEvent) =>
    describePattern({
      event: event.event,
      fields: fields.filter((name) => (event[name] ?? null) !== null)
        .map((name) => [name, String(event[name])]),
    });
  const start = `${`${Math.round(ms)} ms`.padStart(10)}  `;
  const line = (words: string, event: LoggedEvent) => `${words.padEnd(16)}  ${describe(event)}`;
  const moved = kind === "early" || kind === "late";
  const first = line(
    moved ? `${kind} ${Math.round(Math.abs(offsetMs))} ms` : kind,
    expected ?? actual!,
  );
  if (kind !== "differs") return start + first;
  return `${start}${first}\n${" ".repeat(start.length)}${line("  the log has", actual!)}`;
}

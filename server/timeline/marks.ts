// Turns the events of a run, a map's outlines and its findings into what the timeline shows.
import type { CutsceneOutline, OutlineLine } from "../../core/cutscenes/outline.ts";
import { isSameLine, lineIn, readingTick } from "../../core/cutscenes/shown_lines.ts";
import { describePlace } from "../../core/errors.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import type { TimedEvent } from "../../core/session/history.ts";
import { ticksToMs } from "../../core/time.ts";
import { labelKey } from "../../core/translation/rows.ts";
import type { ListedFinding, TimelineLine, TimelineMark } from "../stream/timeline_protocol.ts";

const MAX_FINDINGS = 200;

/** A label that several cutscenes show is described by the first of `outlines` that does. */
export function linesOf(
  events: readonly TimedEvent[],
  outlines: readonly CutsceneOutline[],
  findings: readonly Finding[],
): TimelineLine[] {
  const written = byLabel<OutlineLine>(outlines.flatMap(({ lines }) => lines));
  const faults = byLabel(findings.filter(({ label }) => label !== ""));
  const shown = events.flatMap(({ tick, event }) => {
    const line = lineIn(event);
    return line ? { ...line, tick } : [];
  });
  return shown.map((line, index) => {
    const { tick, speaker, text, label, durationMs = 0 } = line;
    const source = written.get(labelKey(label))?.find((each) => isSameLine(each, line));
    const replacedAt = shown.slice(index).find((next) => next.tick > tick)?.tick;
    const readTick = Math.min(readingTick({ ...line, replacedAt }), (replacedAt ?? Infinity) - 1);
    return {
      ms: ticksToMs(tick),
      readMs: ticksToMs(readTick),
      durationMs,
      speaker,
      text,
      label,
      textAt: source?.textAt && describePlace(source.textAt),
      timedBy: source?.timedBy,
      findings: faults.get(labelKey(label))?.map(({ message }) => message) ?? [],
    };
  });
}

export function marksOf(events: readonly TimedEvent[], cuts: readonly number[]): TimelineMark[] {
  const marks = cuts.map((tick): TimelineMark => ({
    kind: "shot",
    ms: ticksToMs(tick),
    durationMs: 0,
  }));
  for (const { tick, event } of events) {
    const ms = ticksToMs(tick);
    if (event.event === "fade") marks.push({ kind: "fade", ms, durationMs: fadeMs(event) });
    if (event.event === "movie-start") marks.push({ kind: "movie", ms, durationMs: 0 });
  }
  return marks;
}

export function listFindings(
  findings: readonly Finding[],
  outlines: readonly CutsceneOutline[],
): ListedFinding[] {
  const uses = byLabel(
    outlines.flatMap(({ name, lines }) => lines.map(({ label }) => ({ name, label }))),
  );
  return findings.slice(0, MAX_FINDINGS).map(({ file, line, rule, label, message }) => {
    const use = label === "" ? undefined : uses.get(labelKey(label))?.[0];
    // The page finds the line by its label, so the script's spelling is used: `TRIGSTR_016`.
    return {
      at: describePlace({ file, line }),
      rule,
      label: use?.label ?? label,
      message,
      cutscene: use?.name,
    };
  });
}

function byLabel<T extends { readonly label: string }>(items: readonly T[]): Map<string, T[]> {
  return Map.groupBy(items, ({ label }) => labelKey(label));
}

function fadeMs({ riseFrames, holdFrames, fallFrames }: TraceEvent): number {
  return ticksToMs(Math.max(0, Number(riseFrames) + Number(holdFrames) + Number(fallFrames)) || 0);
}

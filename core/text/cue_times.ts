// Cuts and joins cues in time. Every function takes them in the order of their starts.
import type { Cue } from "./cue.ts";

/** The cues of a part of a movie, timed from that part's start. */
export function cuesBetween(cues: readonly Cue[], startMs: number, endMs: number): Cue[] {
  return cues.map((cue) => ({
    ...cue,
    fromMs: Math.max(cue.fromMs, startMs) - startMs,
    toMs: Math.min(cue.toMs, endMs) - startMs,
  })).filter(({ text, fromMs, toMs }) => text && fromMs < toMs);
}

/** More cues than this at once would hide the picture, so only the latest show. */
export const MAX_AT_ONCE = 4;

/** Time zero and each time at which a cue starts or ends, with the cues that show from then on. */
export function changesOf(cues: readonly Cue[]): { atMs: number; showing: Cue[] }[] {
  const times = new Set([0, ...cues.flatMap(({ fromMs, toMs }) => [fromMs, toMs])]);
  let open: Cue[] = [];
  let next = 0;
  return [...times].sort((a, b) => a - b).map((atMs) => {
    while (next < cues.length && cues[next].fromMs <= atMs) open.push(cues[next++]);
    open = open.filter(({ toMs }) => atMs < toMs);
    return { atMs, showing: open.slice(-MAX_AT_ONCE) };
  });
}

/** For a format that shows one cue at a time: cues that overlap become lines of one. */
export function withoutOverlaps(cues: readonly Cue[]): Cue[] {
  return changesOf(cues).flatMap(({ atMs, showing }, index, all) =>
    showing.length > 0
      ? [{ ...showing.reduce(joined), fromMs: atMs, toMs: all[index + 1].atMs }]
      : []
  );
}

function joined(above: Cue, below: Cue): Cue {
  const offset = above.text.length + 1;
  const spans = (style: "italics" | "bold" | "underlined") => [
    ...above[style] ?? [],
    ...(below[style] ?? []).map(({ start, end }) => ({ start: start + offset, end: end + offset })),
  ];
  const styles = {
    italics: spans("italics"),
    bold: spans("bold"),
    underlined: spans("underlined"),
  };
  return { ...above, ...styles, text: `${above.text}\n${below.text}` };
}

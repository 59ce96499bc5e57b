// The rules for a movie's captions.
import type { CaptionFormat } from "../text/captions.ts";
import type { Cue } from "../text/cue.ts";
import type { Fault } from "./finding.ts";
import { lengthOf, type ReadingLimits, readingLimits, speedFaults } from "./reading.ts";
import type { TextReport } from "./report.ts";
import type { PlacedEntry } from "./user_entries.ts";
import { count, excerpt, seconds } from "./wording.ts";

/** What a cue may be, in a language. */
interface CueLimits extends ReadingLimits {
  readonly shortestMs: number;
  readonly longestMs: number;
  /** Whether the player breaks long lines, so that only the length of the whole matters. */
  readonly wraps: boolean;
}

const MAX_LINES = 2;
const SUBTITLE_TIMES = { shortestMs: 833, longestMs: 7000 };
/** A game's own captions follow the speech more closely, so they are held to looser limits. */
const IN_GAME = { shortestMs: 500, longestMs: 12_000, lineFactor: 1.5, speedFactor: 1.5 };

/** A report for each cue that has text, in the order of their times. */
export function checkCaptions(
  entries: readonly PlacedEntry[],
  format: CaptionFormat,
  language?: string,
): TextReport[] {
  const shown = entries.filter((entry): entry is PlacedEntry & { cue: Cue } => !!entry.cue?.text)
    .sort((a, b) => a.cue.fromMs - b.cue.fromMs);
  const reading = readingLimits(shown.map(({ cue }) => cue.text), language);
  const limits: CueLimits = format !== "txt" ? { ...reading, ...SUBTITLE_TIMES, wraps: false } : {
    ...IN_GAME,
    charactersPerLine: Math.floor(reading.charactersPerLine * IN_GAME.lineFactor),
    charactersPerSecond: reading.charactersPerSecond * IN_GAME.speedFactor,
    wraps: true,
  };
  // Cues at the top and at the bottom are meant to show together.
  const latestEnds = new Map<Cue["position"], number>();
  return shown.map(({ label, file, line, cue }) => {
    const latestEnd = latestEnds.get(cue.position) ?? 0;
    latestEnds.set(cue.position, Math.max(latestEnd, cue.toMs));
    const faults = [...sizeFaults(cue.text, limits), ...timeFaults(cue, latestEnd, limits)];
    return {
      use: { kind: "cue", label, cue },
      text: cue.text,
      findings: faults.map(({ rule, message }) => ({ rule, label, file, message, line })),
    };
  });
}

function* sizeFaults(text: string, { charactersPerLine, wraps }: CueLimits): Generator<Fault> {
  const lines = text.split("\n");
  const wide = lines.find((line) => lengthOf(line) > charactersPerLine);
  if (wide && !wraps) {
    const message = `The line ${excerpt(wide)} has ${lengthOf(wide)} characters, and the limit ` +
      `is ${charactersPerLine}. Break it, or shorten it`;
    yield { rule: "too-wide", message };
  }
  const rowsOf = (line: string) => wraps ? Math.ceil(lengthOf(line) / charactersPerLine) : 1;
  const rows = lines.reduce((sum, line) => sum + rowsOf(line), 0);
  if (rows > MAX_LINES) {
    const message = `It takes ${count(rows, "line")}, and the limit is ${MAX_LINES}. ` +
      "Shorten it, or split it into two captions";
    yield { rule: "too-many-lines", message };
  }
}

function* timeFaults(cue: Cue, latestEnd: number, limits: CueLimits): Generator<Fault> {
  const { shortestMs, longestMs, charactersPerSecond } = limits;
  const ms = cue.toMs - cue.fromMs;
  if (cue.fromMs < latestEnd) {
    const message = `It starts ${Math.ceil(latestEnd - cue.fromMs)} ms before an earlier caption ` +
      "ends. End that one sooner";
    yield { rule: "overlap", message };
  }
  if (ms < shortestMs) {
    const message = `It shows for only ${Math.round(ms)} ms. Give it at least ${shortestMs}`;
    yield { rule: "cue-duration", message };
  } else if (ms > longestMs) {
    const message = `It shows for ${seconds(ms)}, and the limit is ${seconds(longestMs)}. ` +
      "End it sooner, or split it";
    yield { rule: "cue-duration", message };
  }
  yield* speedFaults(cue.text, ms, charactersPerSecond);
}

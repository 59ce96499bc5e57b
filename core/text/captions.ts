import { InputError } from "../errors.ts";

/** One caption, and when it shows. */
export interface Cue {
  /** When it appears. */
  readonly fromMs: number;
  /** When it is gone. */
  readonly toMs: number;
  /** Plain text, which may be empty. A line feed breaks the line. */
  readonly text: string;
}

/** The file that is being read, and who is told of a line that is skipped. */
export interface CueSource {
  readonly file: string;
  readonly warn?: (message: string) => void;
}

const MAX_CUES = 20_000;
const MAX_CUE_CHARS = 1000;
const MAX_WARNINGS = 5;

/** Warcraft III counts a caption's time in frames of this rate, whatever the movie's own. */
const TIMECODE_RATE = 24;
const TIMECODE = String.raw`(\d{1,2}):(\d\d?):(\d\d?):(\d\d?)`;
// Editors turn tabs into blanks, and nothing is lost by taking either.
const WARCRAFT_LINE = new RegExp(String.raw`^${TIMECODE}\s+${TIMECODE}(?:\s(.*))?$`, "s");

const SRT_TIME = String.raw`(\d{1,2}):(\d\d?):(\d\d?)(?:[,.:](\d{1,3}))?`;
const SRT_TIMES = new RegExp(String.raw`^${SRT_TIME}\s*-->\s*${SRT_TIME}(?:\s|$)`);
const SRT_MARKUP = /<\/?(?:[bius]|font)(?:\s[^<>]*)?>|\{\\[^{}]*\}/gi;

/** Reads `UI\Captions\NAME.txt`: on each line a start, an end and the text, with `<P>` for a break. */
export function parseWarcraftCaptions(text: string, source: CueSource): Cue[] {
  const cues = new CueList(source);
  const toMs = (fields: string[]) => wholeMs(fields) + Number(fields[3]) * 1000 / TIMECODE_RATE;
  linesOf(text).forEach((line, index) => {
    if (!line) return;
    const fields = WARCRAFT_LINE.exec(line)?.slice(1);
    if (!fields) return cues.skip(index, "it does not start with two times like 00:01:25:04");
    cues.add(index, toMs(fields), toMs(fields.slice(4)), (fields[8] ?? "").split(/<p>/i));
  });
  return cues.sorted();
}

/** Reads SubRip. Its markup is dropped, and its numbers and blank lines may be missing. */
export function parseSrt(text: string, source: CueSource): Cue[] {
  const cues = new CueList(source);
  const toMs = (fields: string[]) => wholeMs(fields) + Number((fields[3] ?? "").padEnd(3, "0"));
  const lines = linesOf(text);
  const starts = lines.flatMap((line, index) =>
    /^\d+:/.test(line) && line.includes("->") ? [index] : []
  );
  starts.forEach((index, nth) => {
    const fields = SRT_TIMES.exec(lines[index])?.slice(1);
    if (!fields) return cues.skip(index, "its times are not like 00:01:25,160 --> 00:01:27,380");
    const body = lines.slice(index + 1, starts[nth + 1]).filter(Boolean);
    const endsInNextNumber = nth + 1 < starts.length && /^\d+$/.test(body.at(-1) ?? "") &&
      (body.length > 1 || !lines[index + 1]);
    if (endsInNextNumber) body.pop();
    const plain = body.map((line) => line.replace(SRT_MARKUP, ""));
    cues.add(index, toMs(fields), toMs(fields.slice(4)), plain);
  });
  if (starts.length === 0 && lines.some(Boolean)) {
    cues.skip(0, "the file has no line like 00:01:25,160 --> 00:01:27,380");
  }
  return cues.sorted();
}

/** Trimming also takes off a byte order mark. */
function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim());
}

function wholeMs([hours, minutes, seconds]: string[]): number {
  return ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
}

/** Gathers cues. Shipped files have mistyped lines, so a bad one is skipped and not fatal. */
class CueList {
  readonly #source: CueSource;
  readonly #cues: Cue[] = [];
  #skipped = 0;

  constructor(source: CueSource) {
    this.#source = source;
  }

  add(index: number, fromMs: number, toMs: number, lines: readonly string[]): void {
    const text = lines.map((line) => line.replaceAll("\t", " ").trim()).filter(Boolean).join("\n");
    if (toMs <= fromMs) return this.skip(index, "it does not end after it starts");
    if (text.length > MAX_CUE_CHARS) {
      return this.skip(index, `it is longer than the limit of ${MAX_CUE_CHARS} characters`);
    }
    if (this.#cues.push({ fromMs, toMs, text }) <= MAX_CUES) return;
    throw new InputError(`The file has more than the limit of ${MAX_CUES} captions`, {
      at: { file: this.#source.file, line: index + 1 },
      cure: "Check that it is the file you meant",
    });
  }

  skip(index: number, reason: string): void {
    const { file, warn } = this.#source;
    if (++this.#skipped > MAX_WARNINGS) return;
    warn?.(`${file}:${index + 1}: this caption is skipped, because ${reason}`);
  }

  sorted(): Cue[] {
    const { file, warn } = this.#source;
    const untold = this.#skipped - MAX_WARNINGS;
    if (untold > 0) warn?.(`${file}: ${untold} more skipped`);
    return this.#cues.sort((a, b) => a.fromMs - b.fromMs);
  }
}

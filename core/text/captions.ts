// Reads a movie's captions: SubRip, WebVTT, and Warcraft III's `UI\Captions\NAME.txt`.
import { InputError } from "../errors.ts";
import { extensionOf } from "../paths.ts";
import { type Cue, readMarkup } from "./cue.ts";
import { type Line, linesOf, type Span } from "./lines.ts";

export type { Cue };

/** A format of captions, named by its extension. */
export type CaptionFormat = "srt" | "vtt" | "txt";

/** The file that is being read, and the function that is warned of each skipped line. */
export interface CueSource {
  readonly file: string;
  readonly warn?: (message: string) => void;
}

/** A cue, and where its text is written. With no text, the span is empty and follows the times. */
export interface WrittenCue extends Span {
  readonly cue: Cue;
  /** The line of its times. */
  readonly line: number;
  /** WebVTT's notes before it. */
  readonly comment?: string;
}

const MAX_CUES = 20_000;
export const MAX_CUE_CHARS = 1000;
const MAX_WARNINGS = 5;

/** Warcraft III counts a caption's time in frames of this rate, whatever the movie's own. */
export const TIMECODE_RATE = 24;
const TIMECODE = String.raw`(\d{1,2}):(\d\d?):(\d\d?):(\d\d?)`;
// Editors turn tabs into spaces, so both are accepted.
const WARCRAFT_TIMES = new RegExp(String.raw`^\s*${TIMECODE}\s+${TIMECODE}(?:\s|$)`);

const timesOf = (time: string) => new RegExp(String.raw`^\s*${time}\s*-->\s*${time}(?:\s|$)`);
const SRT_TIMES = timesOf(String.raw`(\d{1,2}):(\d\d?):(\d\d?)(?:[,.:](\d{1,3}))?`);
const VTT_TIMES = timesOf(String.raw`(?:(\d{1,4}):)?(\d\d?):(\d\d?)(?:[,.](\d{1,3}))?`);

const SRT_TAGS = /<\/?(?:[bius]|font)(?:\s[^<>]*)?>|\{\\[^{}]*\}/;
export const VTT_TAGS = /<\/?(?:[biucv]|lang|ruby|rt)(?:[\s.][^<>]*)?>|<\d[\d:.]+>/;
const VTT_VOICE = /^\s*<v(?:\.[^\s<>]*)?\s([^<>]*)>/;
const VTT_ENTITIES: ReadonlyMap<string, string> = new Map(Object.entries(
  { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\xa0", lrm: "\u200e", rlm: "\u200f" },
));

/** The format of captions that a file's extension stands for, if any. */
export function captionFormatOf(file: string): CaptionFormat | undefined {
  return (["srt", "vtt", "txt"] as const).find((format) => extensionOf(file) === `.${format}`);
}

/** Reads captions, in the order of their times. The format is by default the file's extension. */
export function parseCaptions(
  text: string,
  source: CueSource,
  format: CaptionFormat = captionFormatOf(source.file) ?? "srt",
): Cue[] {
  return findCues(text, source, format).map(({ cue }) => cue).sort((a, b) => a.fromMs - b.fromMs);
}

/** The cues in the file's order. */
export function findCues(text: string, source: CueSource, format: CaptionFormat): WrittenCue[] {
  const cues = new CueList(source);
  ({ srt: readSrt, vtt: readVtt, txt: readWarcraft })[format](linesOf(text), cues);
  return cues.finish();
}

/** On each line a start, an end and the text, with `<P>` for a line break. */
function readWarcraft(lines: readonly Line[], cues: CueList): void {
  for (const { text, start, end, number: line } of lines.filter(hasText)) {
    const match = WARCRAFT_TIMES.exec(text);
    if (!match) {
      cues.skip(line, "it does not start with two times like 00:01:25:04");
      continue;
    }
    const times = timesIn(match, (frames) => Number(frames) * 1000 / TIMECODE_RATE);
    const parts = text.slice(match[0].length).replaceAll("\t", " ").split(/<p>/i);
    const cue = { ...times, text: parts.map((part) => part.trim()).filter(Boolean).join("\n") };
    cues.add({ cue, line, start: start + match[0].length, end });
  }
}

/** SubRip's numbers and blank lines may be missing, so a cue runs up to the next line of times. */
function readSrt(lines: readonly Line[], cues: CueList): void {
  const starts = lines.filter(({ text }) => /^\s*\d+:/.test(text) && text.includes("->"));
  starts.forEach((times, nth) => {
    const match = SRT_TIMES.exec(times.text);
    if (!match) {
      return cues.skip(times.number, "its times are not like 00:01:25,160 --> 00:01:27,380");
    }
    const next = starts.at(nth + 1);
    const body = lines.slice(times.number, next && next.number - 1).filter(hasText);
    const endsInNextNumber = next && /^\s*\d+\s*$/.test(body.at(-1)?.text ?? "") &&
      (body.length > 1 || !hasText(lines[times.number]));
    if (endsInNextNumber) body.pop();
    const written = joined(body);
    // The digit of `\an` is a position as on a number pad: 7 to 9 is the top row.
    const row = Math.ceil(Number(/\{[^{}]*\\an([1-9])/.exec(written)?.[1] ?? 2) / 3);
    const position = row === 3 ? "top" : row === 2 ? "middle" : undefined;
    const cue: Cue = {
      ...timesIn(match, thousandths),
      ...readMarkup(written, SRT_TAGS),
      ...position && { position },
    };
    cues.add({ cue, line: times.number, ...spanOf(body, times) });
  });
  if (starts.length === 0 && lines.some(hasText)) {
    cues.skip(1, "the file has no line like 00:01:25,160 --> 00:01:27,380");
  }
}

/** A cue runs from its times to the next empty line. Any other block is a note, a style or a name. */
function readVtt(lines: readonly Line[], cues: CueList): void {
  const isTimes = ({ text }: Line) => text.includes("-->");
  let notes: string[] = [];
  for (let index = 0; index < lines.length;) {
    const first = lines[index++];
    if (!hasText(first)) continue;
    const body: Line[] = [];
    while (index < lines.length && hasText(lines[index]) && !isTimes(lines[index])) {
      body.push(lines[index++]);
    }
    const match = VTT_TIMES.exec(first.text);
    if (match) {
      const written = joined(body);
      const [voice = "", speaker] = VTT_VOICE.exec(written) ?? [];
      const position = vttPosition(first.text);
      const cue: Cue = {
        ...timesIn(match, thousandths),
        ...readMarkup(written, VTT_TAGS, unescapeVtt),
        ...position && { position },
        ...speaker && { speaker: unescapeVtt(speaker.trim()) },
      };
      const { start, end } = spanOf(body, first);
      const comment = notes.join("\n") || undefined;
      cues.add({ cue, line: first.number, start: start + voice.length, end, comment });
      notes = [];
    } else if (/^NOTE\b/.test(first.text)) {
      notes.push(joined([first, ...body]).slice("NOTE".length).trim());
    } else if (isTimes(first)) {
      cues.skip(first.number, "its times are not like 01:25.160 --> 01:27.380");
    } else if (!/^\s*(WEBVTT|STYLE|REGION)/i.test(first.text)) {
      const isName = body.length === 0 && index < lines.length && isTimes(lines[index]);
      if (!isName) cues.skip(first.number, "it has no times like 01:25.160 --> 01:27.380");
    }
  }
}

/** `line:` counts lines from the top, or from the bottom if negative, or is a share of the height. */
function vttPosition(settings: string): Cue["position"] {
  const [, value, percent] = /\sline:(\d[\d.]*)(%?)/.exec(settings) ?? [];
  const share = Number(value) / (percent ? 100 : 18);
  return share < 1 / 3 ? "top" : share < 2 / 3 ? "middle" : undefined;
}

function unescapeVtt(text: string): string {
  return text.replace(/&(?:(\w+)|#(\d{1,7}|x[\da-f]{1,6}));/gi, (whole, name, number) => {
    if (name) return VTT_ENTITIES.get(name) ?? whole;
    const code = Number(`0${number}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

const hasText = ({ text }: Line) => text.trim() !== "";
const joined = (lines: readonly Line[]) => lines.map(({ text }) => text).join("\n");
const thousandths = (digits = "") => Number(digits.padEnd(3, "0"));

function spanOf(body: readonly Line[], times: Line): Span {
  return { start: body[0]?.start ?? times.end, end: (body.at(-1) ?? times).end };
}

/** Each of the two times is four groups: hours, minutes, seconds and a part of a second. */
function timesIn(match: RegExpExecArray, partToMs: (digits: string) => number) {
  const toMs = ([hours = "0", minutes, seconds, part]: string[]) =>
    ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 + partToMs(part);
  return { fromMs: toMs(match.slice(1)), toMs: toMs(match.slice(5)) };
}

/** Collects cues. The games' own files have mistyped lines, so a bad line is only skipped. */
class CueList {
  readonly #source: CueSource;
  readonly #cues: WrittenCue[] = [];
  #skipped = 0;

  constructor(source: CueSource) {
    this.#source = source;
  }

  add(written: WrittenCue): void {
    const { cue, line } = written;
    if (cue.toMs <= cue.fromMs) return this.skip(line, "it does not end after it starts");
    if (cue.text.length > MAX_CUE_CHARS) {
      return this.skip(line, `it is longer than the limit of ${MAX_CUE_CHARS} characters`);
    }
    if (this.#cues.push(written) <= MAX_CUES) return;
    throw new InputError(`The file has more than the limit of ${MAX_CUES} captions`, {
      at: { file: this.#source.file, line },
      cure: "Check that it is the file you meant",
    });
  }

  skip(line: number, reason: string): void {
    const { file, warn } = this.#source;
    if (++this.#skipped > MAX_WARNINGS) return;
    warn?.(`${file}:${line}: this caption is skipped, because ${reason}`);
  }

  finish(): WrittenCue[] {
    const { file, warn } = this.#source;
    const unreported = this.#skipped - MAX_WARNINGS;
    if (unreported > 0) warn?.(`${file}: ${unreported} more skipped`);
    return this.#cues;
  }
}

// Writes cues as a new file of captions.
import { type CaptionFormat, TIMECODE_RATE } from "./captions.ts";
import { type Cue, writeMarkup } from "./cue.ts";
import { withLineEnd } from "./lines.ts";

const SRT_POSITIONS = { top: "{\\an8}", middle: "{\\an5}" };
const VTT_POSITIONS = { top: " line:0", middle: " line:50%" };

/** The text of a file with these cues. Warcraft III's format has no styles and no positions. */
export function writeCaptions(cues: readonly Cue[], format: CaptionFormat): string {
  switch (format) {
    case "srt":
      return cues.map(srtCue).join("");
    case "vtt":
      return `WEBVTT\n\n${cues.map(vttCue).join("")}`;
    case "txt":
      return cues.map(warcraftCue).join("");
  }
}

/** A time as WebVTT writes it, such as `00:01:25.160`. */
export function cueTimestamp(ms: number): string {
  const whole = Math.round(ms);
  return `${wholeSeconds(whole / 1000)}.${String(whole % 1000).padStart(3, "0")}`;
}

function srtCue(cue: Cue, index: number): string {
  const times = `${cueTimestamp(cue.fromMs)} --> ${cueTimestamp(cue.toMs)}`.replaceAll(".", ",");
  const position = cue.position ? SRT_POSITIONS[cue.position] : "";
  return `${index + 1}\n${times}\n${position}${writeMarkup(cue)}\n\n`;
}

function vttCue(cue: Cue): string {
  const escape = (text: string) =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const position = cue.position ? VTT_POSITIONS[cue.position] : "";
  const voice = cue.speaker ? `<v ${escape(cue.speaker)}>` : "";
  const times = `${cueTimestamp(cue.fromMs)} --> ${cueTimestamp(cue.toMs)}`;
  return `${times}${position}\n${voice}${writeMarkup(cue, escape)}\n\n`;
}

function warcraftCue({ fromMs, toMs, text }: Cue): string {
  const frameAt = (ms: number) => Math.round(ms * TIMECODE_RATE / 1000);
  const timecode = (frame: number) =>
    `${wholeSeconds(frame / TIMECODE_RATE)}:${twoDigits(frame % TIMECODE_RATE)}`;
  const [from, to] = [frameAt(fromMs), Math.max(frameAt(fromMs) + 1, frameAt(toMs))];
  return `${timecode(from)}\t${timecode(to)}\t${withLineEnd(text, "<P>")}\r\n`;
}

function wholeSeconds(seconds: number): string {
  return [seconds / 3600, seconds / 60 % 60, seconds % 60].map(twoDigits).join(":");
}

function twoDigits(value: number): string {
  return String(Math.floor(value)).padStart(2, "0");
}

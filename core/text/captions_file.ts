// Captions as a file to translate. An entry's label is the time at which its cue starts.
import {
  type CaptionFormat,
  type CueSource,
  findCues,
  MAX_CUE_CHARS,
  VTT_TAGS,
} from "./captions.ts";
import { editableFile } from "./edit.ts";
import { splitLines } from "./lines.ts";
import type { DecodedText, Refusal, TextFile } from "./text_file.ts";
import { cueTimestamp } from "./write_captions.ts";

/** Matches a tag, which is kept, or a character that WebVTT needs escaped. */
const VTT_SPECIAL = new RegExp(String.raw`(${VTT_TAGS.source})|&(?!#?\w+;)|<|(?<=--)>`, "gi");
const VTT_ESCAPES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

export function captionsFile(
  source: DecodedText,
  format: CaptionFormat,
  warn?: CueSource["warn"],
): TextFile {
  const entries = findCues(source.text, { file: source.file, warn }, format).map((found) => {
    const written = splitLines(source.text.slice(found.start, found.end))
      .map((line) => line.trim()).join("\n");
    const text = format === "txt"
      ? found.cue.text
      : format === "vtt"
      ? written.replace(/&amp;(?!#?\w+;)/g, "&")
      : written;
    return { ...found, label: cueTimestamp(found.cue.fromMs), text };
  });
  return editableFile(source, {
    format,
    entries,
    encoding: format === "srt" ? undefined : "utf-8",
    refuse: (text) => refusal(text.trim(), format),
    edit(text, { start, end }) {
      const before = source.text[start - 1];
      if (format === "txt") {
        const gap = /\s/.test(before) ? "" : "\t";
        return { start, end, written: gap + text.trim().replaceAll("\n", "<P>") };
      }
      const gap = start === end && before !== ">" ? "\n" : "";
      const body = format === "vtt" ? escapeVtt(text.trim()) : text.trim();
      return { start, end, written: gap + body };
    },
  });
}

function escapeVtt(text: string): string {
  return text.replace(VTT_SPECIAL, (special, tag) => tag ?? VTT_ESCAPES[special]);
}

function refusal(text: string, format: CaptionFormat): Refusal | undefined {
  if (text.length > MAX_CUE_CHARS) {
    return { problem: `is longer than ${MAX_CUE_CHARS} characters`, cure: "Shorten it" };
  }
  if (/\n\s*\n/.test(text)) {
    return { problem: "has an empty line, which a caption cannot hold", cure: "Delete the line" };
  }
  if (format === "srt" && /^\s*\d+:.*->/m.test(text)) {
    return { problem: "has a line that would be read as a cue's times", cure: "Reword the line" };
  }
}

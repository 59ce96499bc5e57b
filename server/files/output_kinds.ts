// The kinds of file that we write. An existing file is replaced only by one of its own kind.
import { latin1 } from "../../core/bytes.ts";
import { extensionOf } from "../../core/paths.ts";

/** How much of an existing file is read to judge its kind. */
export const START_BYTES = 64 * 1024;

/** The start of an existing file, with one character for each byte. */
export interface FileStart {
  readonly bytes: string;
  /** Without a byte order mark, zero bytes or leading blanks, so that UTF-16 reads as ASCII. */
  readonly text: string;
}

export interface OutputKind {
  /** With its article, for messages: "a PNG picture". */
  readonly name: string;
  recognises(start: FileStart): boolean;
}

/** A kind whose bytes match a pattern. */
function binaryKind(name: string, pattern: RegExp): OutputKind {
  return { name, recognises: ({ bytes }) => pattern.test(bytes) };
}

/** A kind whose text matches a pattern. */
export function textKind(name: string, pattern: RegExp): OutputKind {
  return { name, recognises: ({ text }) => pattern.test(text) };
}

export const HTML = textKind("an HTML page", /^<(!doctype html|html)/i);

/** Its extension, `.json`, does not tell it from other files. */
export const BASELINE = textKind("a baseline of findings", /^\{[^]*"intermission-baseline"/);

const AVI = binaryKind("an AVI video", /^RIFF.{4}AVI /s);
const MATROSKA = binaryKind("a Matroska or WebM video", /^.E\xdf\xa3/s);
const WARCRAFT_ARCHIVE = binaryKind("a Warcraft III map or campaign", /^(HM3W|MPQ)/);
const SUBSTATION = textKind("a SubStation caption file", /^\[Script Info\]/i);

/** To write a new format, add its row here, or give the writer a kind of your own. */
const BY_EXTENSION: Readonly<Record<string, OutputKind>> = {
  ".png": binaryKind("a PNG picture", /^\x89PNG/),
  ".gif": binaryKind("a GIF", /^GIF8[79]a/),
  ".mp4": binaryKind("an MP4 video", /^.{4}ftyp/s),
  ".mkv": MATROSKA,
  ".webm": MATROSKA,
  ".avi": AVI,
  // Warcraft III's movies are AVI files with this extension. A real archive is not one.
  ".mpq": AVI,
  ".w3m": WARCRAFT_ARCHIVE,
  ".w3n": WARCRAFT_ARCHIVE,
  ".w3x": WARCRAFT_ARCHIVE,
  ".html": HTML,
  ".jsonl": textKind("a trace", /^\{.*"event":/),
  ".po": textKind("a PO file", /^msgid\s+"/m),
  ".xlsx": binaryKind("an Excel workbook", /^PK.*(xl\/|\[Content_Types\])/s),
  ".csf": binaryKind("a CSF string table", /^ FSC/),
  ".str": textKind("a STR string table", /^[ \t]*END[ \t]*(\/\/.*)?$/im),
  ".wts": textKind("a WTS string table", /^[ \t]*STRING\s+\d/im),
  ".srt": textKind("a SubRip caption file", /^(\d+\s+)?\d+:\d+:\d+\S*\s*-->/),
  ".vtt": textKind("a WebVTT caption file", /^WEBVTT/),
  ".ass": SUBSTATION,
  ".ssa": SUBSTATION,
};

/** The kind that a path's extension stands for, if we know it. */
export function kindOf(path: string): OutputKind | undefined {
  return BY_EXTENSION[extensionOf(path)];
}

export function fileStart(start: Uint8Array): FileStart {
  const bytes = latin1(start);
  const text = bytes.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, "").replaceAll("\0", "");
  return { bytes, text: text.trimStart() };
}

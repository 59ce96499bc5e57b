import { InputError } from "../../core/errors.ts";
import { LARGEST_PICTURE, MAX_STREAMS } from "./input.ts";

export const CONVERT_CURE = "Convert it to MP4 with H.264, or install an FFmpeg that can decode it";
const COPY_AGAIN_CURE = "Copy or export it again";
export const FORMATS_CURE =
  "Movies may be AVI, MP4, Matroska, WebM or Bink, and sounds also WAV, MP3, Ogg or FLAC";

const OLDEST_VERSION = { major: 4, minor: 4 };

const DISK_FULL = /No space left on device|Disk quota exceeded/;
const WRITE_FAILED = /Error writing trailer|Error closing file/;

type Explanation = (match: RegExpExecArray) => [problem: string, cure: string];

/** What FFmpeg says of a file that it refuses, and what that means to the file's owner. */
const EXPLANATIONS: [RegExp, Explanation][] = [
  [DISK_FULL, () => ["The disk is full", "Free some room, or write elsewhere"]],
  [/\[(\w+)[^\]\n]*\] Format not on whitelist/, ([, format]) => [
    `Its content is in the format "${format}", which is not played`,
    FORMATS_CURE,
  ]],
  [/Decoder \(codec (\w+)\) not found|no decoder found for: (\w+)/, ([, older, newer]) => [
    `This FFmpeg cannot decode its codec, ${older ?? newer}`,
    CONVERT_CURE,
  ]],
  [/exceeds specified max pixel count/, () => [
    `Its pictures are larger than the limit of ${LARGEST_PICTURE.width}x${LARGEST_PICTURE.height}`,
    "Scale it down",
  ]],
  [/exceeds max_streams/, () => [
    `It has more than the limit of ${MAX_STREAMS} streams`,
    "Remove the tracks that are not needed",
  ]],
  [/moov atom not found/, () => [
    "It is an MP4 file with no index, so it was cut short or never finished",
    COPY_AGAIN_CURE,
  ]],
  [/Invalid data found when processing input/, () => [
    "It is damaged, or is not a movie or a sound",
    FORMATS_CURE,
  ]],
];

/** The error for a file that is damaged in the way that `problem` says. */
export function damaged(file: string, problem: string): InputError {
  return new InputError(problem, { at: { file }, cure: COPY_AGAIN_CURE });
}

export function undecodable(file: string): InputError {
  return damaged(file, "None of its pictures can be decoded");
}

/** The error for what FFmpeg logged, if that is a fault we know. */
export function knownFailure(file: string, log: string): InputError | undefined {
  for (const [pattern, explain] of EXPLANATIONS) {
    const match = pattern.exec(log);
    if (!match) continue;
    const [problem, cure] = explain(match);
    return new InputError(problem, { at: { file }, cure });
  }
}

/** Whether its output is incomplete. Older versions exit with 0 if only its last write fails. */
export function failedToWrite(log: string): boolean {
  return DISK_FULL.test(log) || WRITE_FAILED.test(log);
}

/** The error for an FFmpeg that is too old, given what `-version` prints. */
export function tooOld(versionText: string): InputError | undefined {
  const [, version, major, minor] = /version n?((\d+)\.(\d+)[.\d]*)/.exec(versionText) ?? [];
  const oldest = OLDEST_VERSION;
  if (!((Number(major) - oldest.major || Number(minor) - oldest.minor) < 0)) return undefined;
  return new InputError(`FFmpeg ${version} is too old`, {
    cure:
      `Install FFmpeg ${oldest.major}.${oldest.minor} or later, from https://ffmpeg.org/download.html`,
  });
}

/** The error for an FFmpeg that ended badly. */
export function failureOf(file: string, log: string, status: Deno.CommandStatus): InputError {
  if (status.signal) {
    return new InputError(`FFmpeg was ended by ${status.signal}`, {
      at: { file },
      cure: "Try again; if it happens again, check that the machine has memory to spare",
    });
  }
  // Each line starts with a memory address or the file's name, which would only be noise.
  const reason = log.trim().split("\n")[0].replace(/^(\[[^\]]*\] )+|^file:.*: /, "").trim();
  return knownFailure(file, log) ??
    new InputError(`FFmpeg failed: ${reason || `exit code ${status.code}`}`, {
      at: { file },
      cure: "Check that the file is whole, and that `ffmpeg -version` runs",
    });
}

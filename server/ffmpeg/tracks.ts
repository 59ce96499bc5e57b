// Which of a file's tracks are played, and how its pictures are to be read. Live playback, stills
// and exports all follow what is decided here.
import { languageCode } from "./languages.ts";
import type { Report, StreamReport } from "./report.ts";

/** One stream of a file. */
export interface Track {
  /** Its place among the file's streams. */
  readonly index: number;
  readonly codec: string;
  /** A three-letter code, if the file gives one. */
  readonly language?: string;
}

/** What turns luma and chroma into red, green and blue. */
export type Matrix = "bt601" | "bt709" | "bt2020";

/** How a movie's pictures are stored. */
export interface VideoTrack extends Track {
  /** The four letters by which the container names the codec. */
  readonly tag: string;
  readonly pixelFormat: string;
  readonly matrix: Matrix;
  /** Whether the file names its matrix. */
  readonly tagged: boolean;
  /** Whether black is 0 and not 16. */
  readonly fullRange: boolean;
  /** The curve of high dynamic range, if it has one. */
  readonly hdr?: "pq" | "hlg";
  /** With `some`, each picture says for itself. */
  readonly interlaced: "all" | "some" | "none";
  /** Whether a player must turn it. */
  readonly rotated: boolean;
  /** Whether it is H.264 that a browser can show as it is, with keyframes close together. */
  readonly copyable: boolean;
}

/** The longest that a late viewer should wait for a keyframe, with a margin for 60 of 29.97. */
export const LONGEST_KEY_GAP_MS = 2050;

const MATRICES: Record<string, Matrix> = {
  bt709: "bt709",
  bt2020nc: "bt2020",
  bt470bg: "bt601",
  smpte170m: "bt601",
};
const HDR_CURVES: Record<string, VideoTrack["hdr"]> = { smpte2084: "pq", "arib-std-b67": "hlg" };
/** These can be interlaced even if their container does not say so. */
const MAY_INTERLACE = ["dvvideo", "mpeg2video", "mpeg4", "h264"];
const BROWSER_PROFILES = ["Constrained Baseline", "Main", "High"];
const TEXT_CODECS = ["subrip", "mov_text", "webvtt", "ass", "ssa", "text"];

/** How players read a picture that names no matrix: HD as BT.709, and the rest as BT.601. */
export function usualMatrix(
  { width = 0, height = 0 }: { width?: number; height?: number },
): Matrix {
  return width >= 1280 || height > 576 ? "bt709" : "bt601";
}

export function rotationOf(video: StreamReport): number {
  return video.side_data_list?.find(({ rotation }) => rotation)?.rotation ?? 0;
}

export function trackOf({ index, codec_name = "", tags }: StreamReport): Track {
  return { index, codec: codec_name, language: languageCode(tags?.language) };
}

export function videoTrackOf(report: Report, video: StreamReport): VideoTrack {
  const { codec_name: codec = "", pix_fmt: pixelFormat = "", field_order: fields } = video;
  const hdr = HDR_CURVES[video.color_transfer ?? ""];
  const named = MATRICES[video.color_space ?? ""];
  const track = {
    ...trackOf(video),
    tag: video.codec_tag_string ?? "",
    pixelFormat,
    // Bink is BT.601 at every size.
    matrix: named ?? (hdr ? "bt2020" : codec === "binkvideo" ? "bt601" : usualMatrix(video)),
    tagged: named !== undefined,
    fullRange: video.color_range === "pc",
    hdr,
    interlaced: /^[tb]{2}$/.test(fields ?? "")
      ? "all"
      : fields !== "progressive" && MAY_INTERLACE.includes(codec)
      ? "some"
      : "none",
    rotated: rotationOf(video) !== 0,
  } as const;
  // Firefox shows full-range H.264 as if it had the usual range.
  const suitsBrowsers = codec === "h264" && BROWSER_PROFILES.includes(video.profile ?? "") &&
    pixelFormat === "yuv420p" && !track.fullRange && !hdr && track.interlaced !== "all" &&
    !track.rotated;
  return { ...track, copyable: suitsBrowsers && keyGapMs(report, video) <= LONGEST_KEY_GAP_MS };
}

/** The sound track to play. One that FFmpeg cannot decode is chosen only if there is no other. */
export function chooseSound({ streams }: Report, language?: string): StreamReport | undefined {
  const sounds = streams.filter(({ codec_type }) => codec_type === "audio");
  return choose(sounds.filter(isAudible), language) ?? sounds.at(0);
}

export function isAudible(sound: StreamReport): boolean {
  return Boolean(sound.codec_name && sound.channels);
}

/** The track of captions to show. Those stored as pictures are not read. */
export function chooseText({ streams }: Report, language?: string): StreamReport | undefined {
  return choose(
    streams.filter(({ codec_name = "" }) => TEXT_CODECS.includes(codec_name)),
    language,
  );
}

/** Among the tracks in the language, or else among all: the default one, or else the first. */
function choose(streams: readonly StreamReport[], language?: string): StreamReport | undefined {
  const code = languageCode(language);
  const matching = streams.filter((stream) => code && trackOf(stream).language === code);
  const candidates = matching.length > 0 ? matching : streams;
  return candidates.find(({ disposition }) => disposition?.default) ?? candidates.at(0);
}

/** The longest wait for a keyframe in the opening seconds. AVI has no times to tell it by. */
function keyGapMs({ packets = [] }: Report, video: StreamReport): number {
  let keyS = -Infinity;
  let longestS = 0;
  for (const { stream_index, pts_time, flags } of packets) {
    if (stream_index !== video.index) continue;
    if (flags.includes("K")) keyS = Number(pts_time);
    longestS = Math.max(longestS, Number(pts_time) - keyS);
  }
  return Number.isNaN(longestS) ? Infinity : longestS * 1000;
}

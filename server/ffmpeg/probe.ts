import { InputError } from "../../core/errors.ts";
import type { Size } from "../../core/frame/geometry.ts";
import { fileError } from "../files/disk.ts";
import { HEADER_BYTES, isCutShort } from "./container.ts";
import { CONVERT_CURE, FORMATS_CURE } from "./failure.ts";
import { measureStreams, readReport, type Report, type StreamReport } from "./report.ts";

/** What a movie is like. Its size is that of its stored pictures, once turned upright. */
export interface MovieInfo extends Size {
  /** Until both its pictures and its sound have ended. */
  readonly durationMs: number;
  /** Width over height as it should be shown, which its pixels need not be. */
  readonly aspect: number;
  /** Pictures a second. */
  readonly frameRate: number;
  /** Whether it has sound that can be played. */
  readonly hasSound: boolean;
  /** The name of its pictures' codec. */
  readonly codec: string;
  /** What is wrong with it that does not stop it playing. */
  readonly flaws: readonly string[];
  /** How its pictures are stored. Only the readers have a use for this. */
  readonly track: VideoTrack;
}

/** How a movie's pictures are stored. */
export interface VideoTrack {
  /** Its place among the file's streams. */
  readonly index: number;
  /** What turns its samples into red, green and blue. */
  readonly matrix: "bt601" | "bt709" | "bt2020";
  /** Whether black is 0 and not 16. */
  readonly fullRange: boolean;
  /** Whether it has an alpha channel, which is ignored. */
  readonly hasAlpha: boolean;
  /** Whether it is H.264 that a browser can show as it is, with keyframes close together. */
  readonly copyable: boolean;
}

/** A movie on disk that has been probed. */
export interface MovieFile {
  /** Where it lies. */
  readonly path: string;
  /** What errors call it, if not its path. */
  readonly name?: string;
  /** What it is like. */
  readonly info: MovieInfo;
}

/** The longest that a late viewer should wait for a keyframe, with a margin for 60 of 29.97. */
export const LONGEST_KEY_GAP_MS = 2050;

const HIGHEST_RATE = 120;
const LONGEST_HOURS = 24;
/** Sound codecs round a track up to whole packets. That much is not part of the movie. */
const SOUND_PADDING_S = 0.1;

const MATRICES: Record<string, VideoTrack["matrix"]> = { bt709: "bt709", bt2020nc: "bt2020" };
const BROWSER_PROFILES = ["Constrained Baseline", "Main", "High"];

/** Finds out what a movie is from its content. Throws InputError if it cannot be played. */
export async function probeMovie(
  path: string,
  { name = path, signal }: { name?: string; signal?: AbortSignal } = {},
): Promise<MovieInfo> {
  const subject = { path, name, signal };
  const cutShort = await inspectFile(path, name);
  const report = await readReport(subject);
  const video = pickVideo(report, name);
  const sound = report.streams.find(({ codec_type }) => codec_type === "audio");
  const hasSound = Boolean(sound?.codec_name && sound.channels);

  const stated = cutShort ? undefined : statedEnds(report, video);
  const ends = stated ?? measuredEnds(await measureStreams(subject), video, sound);
  const end = hasSound && ends.all > ends.video + SOUND_PADDING_S ? ends.all : ends.video;
  const seconds = end - (Number(report.format.start_time) || 0);
  checkLength(seconds, name);

  const flaws = [];
  if (cutShort) {
    flaws.push(`the file is cut short or unfinished, and ends after ${seconds.toFixed(1)} s`);
  }
  if (sound && !hasSound) flaws.push(`its sound is in ${codecOf(sound)}, which cannot be decoded`);
  return {
    ...shapeOf(video),
    durationMs: Math.round(seconds * 1000),
    frameRate: rateOf(video),
    hasSound,
    codec: codecOf(video),
    flaws,
    track: {
      index: video.index,
      matrix: MATRICES[video.color_space ?? ""] ?? "bt601",
      fullRange: video.color_range === "pc",
      hasAlpha: /^(yuva|gbrap|ya|pal)|rgba|bgra|argb|abgr/.test(video.pix_fmt ?? ""),
      copyable: suitsBrowsers(video) && keyGapMs(report, video) <= LONGEST_KEY_GAP_MS,
    },
  };
}

/** Refuses what is plainly no movie, and says whether the file is cut short. */
async function inspectFile(path: string, name: string): Promise<boolean> {
  const refuse = (problem: string, cure: string) =>
    new InputError(problem, { at: { file: name }, cure });
  try {
    const { size, isFile } = await Deno.stat(path);
    if (!isFile) throw refuse("It is not an ordinary file", "Name a movie's file");
    if (size === 0) throw refuse("The file is empty", "Copy or export it again");
    using file = await Deno.open(path);
    const read = async (offset: number) => {
      const header = new Uint8Array(HEADER_BYTES);
      await file.seek(offset, Deno.SeekMode.Start);
      await file.read(header);
      return header;
    };
    if (String.fromCharCode(...await read(0)).startsWith("MPQ\x1a")) {
      throw refuse(
        "It is an archive of game data, not a movie",
        "Give the game's folder as --data, and see what `playmovie --list` finds in it",
      );
    }
    return await isCutShort(read, size);
  } catch (cause) {
    throw fileError("read", name, cause);
  }
}

function pickVideo({ streams }: Report, file: string): StreamReport {
  // Cover art is a video stream too, of one picture.
  const videos = streams.filter((each) =>
    each.codec_type === "video" && !each.disposition?.attached_pic
  );
  const video = videos.find((each) => each.disposition?.default) ?? videos.at(0);
  if (!video) {
    throw new InputError("It has no moving pictures", { at: { file }, cure: FORMATS_CURE });
  }
  if (!video.codec_name) {
    throw new InputError(`This FFmpeg cannot decode its codec, ${codecOf(video)}`, {
      at: { file },
      cure: CONVERT_CURE,
    });
  }
  if (!video.width || !video.height) throw noPictures(file);
  return video;
}

function noPictures(file: string): InputError {
  return new InputError("It ends before its first picture", {
    at: { file },
    cure: "Copy or export it again",
  });
}

function codecOf({ codec_name, codec_tag_string: tag = "", codec_tag }: StreamReport): string {
  if (codec_name) return codec_name;
  if (tag.startsWith("KB2")) return "Bink 2";
  return /^[\w ]+$/.test(tag) ? `"${tag}"` : `format ${codec_tag}`;
}

/** When a movie's pictures end, and when everything has, in seconds on the file's own clock. */
interface Ends {
  readonly video: number;
  readonly all: number;
}

function statedEnds({ format }: Report, video: StreamReport): Ends | undefined {
  const all = Number(format.duration);
  if (!(all > 0)) return undefined;
  // Matroska has no length for a track, but its writers leave one in a tag.
  const tagged = video.tags?.DURATION?.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  const own = (Number(video.start_time) || 0) + Number(video.duration);
  return { all, video: own || Math.min(all, tagged || all) };
}

function measuredEnds(ends: Map<number, number>, video: StreamReport, sound?: StreamReport): Ends {
  const endOf = (stream?: StreamReport) => ends.get(stream?.index ?? -1) ?? 0;
  return { video: endOf(video), all: endOf(video) && Math.max(endOf(video), endOf(sound)) };
}

function checkLength(seconds: number, file: string): void {
  if (!(seconds >= 0.001)) throw noPictures(file);
  if (seconds <= LONGEST_HOURS * 3600) return;
  throw new InputError(`It is longer than the limit of ${LONGEST_HOURS} hours`, {
    at: { file },
    cure: "Cut it into parts",
  });
}

/** The value of `30000/1001` or `4:3`, or 0 where there is none. */
function ratio(text = ""): number {
  const [above, below] = text.split(/[/:]/).map(Number);
  return above > 0 && below > 0 ? above / below : 0;
}

function rateOf(video: StreamReport): number {
  const average = ratio(video.avg_frame_rate);
  const finest = ratio(video.r_frame_rate);
  // A recording that rests while nothing moves has a low average, which would lose its motion.
  const varies = finest > average * 1.1 && finest <= HIGHEST_RATE;
  return Math.min(HIGHEST_RATE, varies ? finest : average || 30);
}

function rotationOf(video: StreamReport): number {
  return video.side_data_list?.find(({ rotation }) => rotation)?.rotation ?? 0;
}

function shapeOf(video: StreamReport): Size & { aspect: number } {
  const { width = 1, height = 1 } = video;
  const aspect = width * (ratio(video.sample_aspect_ratio) || 1) / height;
  return Math.abs(rotationOf(video)) % 180 === 90
    ? { width: height, height: width, aspect: 1 / aspect }
    : { width, height, aspect };
}

function suitsBrowsers(video: StreamReport): boolean {
  return video.codec_name === "h264" &&
    BROWSER_PROFILES.includes(video.profile ?? "") &&
    /^yuvj?420p$/.test(video.pix_fmt ?? "") &&
    (video.field_order ?? "progressive") === "progressive" &&
    rotationOf(video) === 0;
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

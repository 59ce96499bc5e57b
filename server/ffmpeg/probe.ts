import { InputError } from "../../core/errors.ts";
import type { Size } from "../../core/frame/geometry.ts";
import { type FileFacts, inspectFile } from "./container.ts";
import { CONVERT_CURE, damaged, FORMATS_CURE } from "./failure.ts";
import {
  measureStreams,
  type ProbeTarget,
  readReport,
  type Report,
  startsInterlaced,
  type StreamReport,
} from "./report.ts";
import {
  chooseSound,
  chooseText,
  isAudible,
  rotationOf,
  type Track,
  trackOf,
  type VideoTrack,
  videoTrackOf,
} from "./tracks.ts";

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
  /** The file's bits for each second. */
  readonly bitRate: number;
  /** FFmpeg's names for its container, such as `avi`. */
  readonly container: string;
  /** Whether it begins with packets that a player must decode but not show, as a trimmed MP4 does. */
  readonly trimmed: boolean;
  /** The track of pictures. */
  readonly track: VideoTrack;
  /** The track of sound that is played, if it has any that can be. */
  readonly soundTrack?: Track;
  /** The track of captions that is shown, if it has any. */
  readonly textTrack?: Track;
}

/** A movie on disk that has been probed. */
export interface MovieFile {
  /** Its path on disk. */
  readonly path: string;
  /** What errors call it, if not its path. */
  readonly name?: string;
  /** What the probe found. */
  readonly info: MovieInfo;
}

const HIGHEST_RATE = 120;
/** This many opening pictures at about the average rate show that the rate is steady. */
const STEADY_PICTURES = 48;
const LONGEST_HOURS = 24;
/** Sound codecs round a track up to whole packets. That much is not part of the movie. */
const SOUND_PADDING_S = 0.1;

export interface ProbeOptions {
  /** What errors call it, if not its path. */
  readonly name?: string;
  /** Chooses among its tracks of sound and captions. */
  readonly language?: string;
  readonly signal?: AbortSignal;
}

/** A movie is opened again at each jump in its time, and a probe would double the wait. */
const known = new Map<string, MovieInfo>();
const MAX_KNOWN = 64;

/** Finds out what a movie is from its content. Throws InputError if it cannot be played. */
export async function probeMovie(path: string, options: ProbeOptions = {}): Promise<MovieInfo> {
  const { name = path, language, signal } = options;
  const file = await inspectFile(path, name);
  const key = [path, file.version, language].join("|");
  const info = known.get(key) ?? await probe({ path, name, signal }, file, language);
  if (known.size >= MAX_KNOWN) known.clear();
  known.set(key, info);
  return info;
}

async function probe(
  target: ProbeTarget,
  { bytes, cutShort, isMatroska }: FileFacts,
  language?: string,
): Promise<MovieInfo> {
  const { name } = target;
  // Matroska's header often calls interlaced pictures progressive, and FFmpeg believes it.
  // A failure here is also the report's, which explains it better.
  const interlaced = isMatroska && startsInterlaced(target).catch(() => false);
  const report = await readReport(target).finally(() => interlaced);
  const video = pickVideo(report, name);
  const sound = chooseSound(report, language);
  const text = chooseText(report, language);
  const hasSound = sound !== undefined && isAudible(sound);

  const stated = cutShort ? undefined : statedEnds(report, video);
  const ends = stated ?? measuredEnds(await measureStreams(target), video, sound);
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
    frameRate: rateOf(report, video),
    hasSound,
    codec: codecOf(video),
    flaws,
    bitRate: bytes * 8 / seconds,
    container: report.format.format_name ?? "",
    trimmed: (report.packets ?? []).some(({ stream_index, flags }) =>
      stream_index === video.index && flags.includes("D")
    ),
    track: videoTrackOf(report, await interlaced ? { ...video, field_order: "tt" } : video),
    soundTrack: hasSound ? trackOf(sound) : undefined,
    textTrack: text && trackOf(text),
  };
}

/** The size at which a movie's pixels are square and none is lost. */
export function ownSize({ width, height, aspect }: MovieInfo): Size {
  return aspect >= width / height
    ? { width: Math.round(height * aspect), height }
    : { width, height: Math.round(width / aspect) };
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
  return damaged(file, "It ends before its first picture");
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

function rateOf({ packets = [] }: Report, video: StreamReport): number {
  const average = ratio(video.avg_frame_rate);
  const base = ratio(video.r_frame_rate);
  if (base <= average * 1.1 || base > HIGHEST_RATE) {
    return Math.min(HIGHEST_RATE, average || 30);
  }
  // A recording that stores nothing while nothing moves has a low average, which would lose its motion. A
  // few uneven times give a high base rate, which would repeat every picture several times.
  const times = packets.filter(({ stream_index }) => stream_index === video.index)
    .map(({ pts_time }) => Number(pts_time)).sort((a, b) => a - b);
  const gaps = times.slice(1).map((time, index) => time - times[index]).sort((a, b) => a - b);
  const isSteady = gaps.length >= STEADY_PICTURES && gaps[gaps.length >> 3] * average > 0.8;
  return isSteady ? average : base;
}

function shapeOf(video: StreamReport): Size & { aspect: number } {
  const { width = 1, height = 1 } = video;
  const aspect = width * (ratio(video.sample_aspect_ratio) || 1) / height;
  return Math.abs(rotationOf(video)) % 180 === 90
    ? { width: height, height: width, aspect: 1 / aspect }
    : { width, height, aspect };
}

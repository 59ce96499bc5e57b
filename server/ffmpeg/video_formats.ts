import { InputError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import { encoderNames } from "./encoders.ts";
import { flags } from "./input.ts";

interface Encoder {
  readonly args?: readonly string[];
  /** How good it should look or sound, unless a bit rate is asked for. */
  readonly quality?: readonly string[];
}

/** Encoders by name, best first. The first that FFmpeg has is used. */
export type Encoders = Readonly<Record<string, Encoder>>;

/** How one kind of video file is written. */
export interface VideoFormat {
  readonly muxer: string;
  readonly muxerArgs?: readonly string[];
  readonly video: Encoders;
  /** Absent where the format has no sound. */
  readonly sound?: Encoders;
  /** What sound passes through last, before its encoder. */
  readonly soundFilters?: readonly string[];
  /** The codecs that it takes as they are, and that its usual players can play. */
  readonly copies: readonly string[];
  /** Whether it can tell a player to turn the picture, and to hide the first packets. */
  readonly hasEdits?: boolean;
  /** How it holds captions: the format that FFmpeg is given, and the codec that it writes. */
  readonly text?: { readonly format: "srt" | "vtt"; readonly codec: string };
}

/** The quickest preset, with three options that give most of the next preset's quality cheaply. */
const QUICK_X264 = flags({
  preset: "ultrafast",
  "x264-params": "deblock=0,0:cabac=1:subme=1",
});

const MP4: VideoFormat = {
  muxer: "mp4",
  muxerArgs: flags({ movflags: "+faststart" }),
  video: {
    libx264: { args: QUICK_X264, quality: flags({ crf: 20 }) },
    libopenh264: { quality: flags({ "b:v": "6M" }) },
    mpeg4: { quality: flags({ "q:v": 3 }) },
  },
  sound: { aac: { args: flags({ aac_coder: "fast" }), quality: flags({ "b:a": "160k" }) } },
  copies: ["h264", "hevc", "av1", "aac", "ac3", "eac3", "alac"],
  hasEdits: true,
  text: { format: "srt", codec: "mov_text" },
};

const MOV: VideoFormat = {
  ...MP4,
  muxer: "mov",
  copies: [...MP4.copies.filter((codec) => codec !== "av1"), "prores", "pcm_s16le", "pcm_s24le"],
};

const VPX = flags({ deadline: "realtime", "cpu-used": 8 });

const WEBM: VideoFormat = {
  muxer: "webm",
  video: {
    "libvpx-vp9": {
      args: [...VPX, ...flags({ "row-mt": 1 })],
      quality: flags({ crf: 30, "b:v": 0 }),
    },
    libvpx: { args: VPX, quality: flags({ "b:v": "6M" }) },
  },
  sound: {
    libopus: { quality: flags({ "b:a": "128k" }) },
    libvorbis: {},
    opus: { args: flags({ strict: "experimental" }), quality: flags({ "b:a": "160k" }) },
  },
  copies: ["vp8", "vp9", "av1", "opus", "vorbis"],
  text: { format: "vtt", codec: "copy" },
};

const MATROSKA: VideoFormat = {
  muxer: "matroska",
  video: MP4.video,
  sound: MP4.sound,
  copies: [
    ...[...MOV.copies, ...WEBM.copies],
    ...["mpeg4", "mpeg2video", "mjpeg", "ffv1", "theora", "mp3", "mp2", "flac", "dts"],
  ],
  text: { format: "srt", codec: "copy" },
};

/** MP3 comes out this many samples late, and AVI has no way to say so. */
const MP3_DELAY_SAMPLES = 1105;
export const AVI_TAG = "BLZ0";

/** As a game's `.mpq` movies are: MPEG-4 Part 2 with no B-frames, and MP3. It has no colour tags. */
export const AVI: VideoFormat = {
  muxer: "avi",
  video: { mpeg4: { args: flags({ vtag: AVI_TAG, g: 96 }), quality: flags({ "q:v": 3 }) } },
  sound: { libmp3lame: { quality: flags({ "b:a": "160k" }) } },
  soundFilters: ["aresample=44100", `atrim=start_sample=${MP3_DELAY_SAMPLES}`],
  copies: ["mpeg4", "mp3"],
};

/** A GIF's colours can be chosen only once all are known, so its pictures are first kept lossless. */
export const GIF: VideoFormat = {
  muxer: "gif",
  video: { utvideo: { args: flags({ pix_fmt: "gbrp" }) } },
  copies: [],
};

const FORMATS: Record<string, VideoFormat> = {
  ".mp4": MP4,
  ".m4v": MP4,
  ".mov": MOV,
  ".mkv": MATROSKA,
  ".webm": WEBM,
  ".gif": GIF,
  ".avi": AVI,
  ".mpq": AVI,
};

export const VIDEO_EXTENSIONS = Object.keys(FORMATS);

/** The format that a path's extension asks for. */
export function videoFormatOf(path: string): VideoFormat {
  const format = FORMATS[extensionOf(path)];
  if (format) return format;
  throw new InputError("No video format that can be written has this extension", {
    at: { file: path },
    cure: `End the name in one of ${VIDEO_EXTENSIONS.join(", ")}`,
  });
}

/** The options for the best of these encoders that FFmpeg has. An error names `file`. */
export async function encoderArgs(
  file: string,
  track: "v" | "a",
  encoders: Encoders,
  kbps?: number,
): Promise<string[]> {
  const present = await encoderNames();
  const name = Object.keys(encoders).find((each) => present.has(each));
  if (name) {
    const { args = [], quality = [] } = encoders[name];
    return [`-c:${track}`, name, ...args, ...(kbps ? [`-b:${track}`, `${kbps}k`] : quality)];
  }
  throw new InputError(`This FFmpeg has no ${Object.keys(encoders).join(" or ")} encoder`, {
    at: { file },
    cure: "Write an .mp4 instead, or install a fuller build of FFmpeg",
  });
}

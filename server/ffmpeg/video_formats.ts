import { InputError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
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
}

/** Colour samples each cover two pixels each way, so an odd size gains a black line. */
function yuvArgs(matrix: string): string[] {
  const even = "pad=ceil(iw/2)*2:ceil(ih/2)*2";
  const convert = `scale=out_color_matrix=${matrix}:flags=bilinear+accurate_rnd`;
  return flags({ vf: `${even},${convert}`, pix_fmt: "yuv420p", color_range: "tv" });
}

/** Converts to BT.709 and says so: players guess differently at untagged colours. */
const BT709 = [
  ...yuvArgs("bt709"),
  ...flags({ colorspace: "bt709", color_primaries: "bt709", color_trc: "iec61966-2-1" }),
];

/** The quickest preset, and the tools that buy most of what the next one does for far less work. */
const QUICK_X264 = flags({
  preset: "ultrafast",
  "x264-params": "deblock=0,0:cabac=1:subme=1",
});

const MP4: VideoFormat = {
  muxer: "mp4",
  muxerArgs: flags({ movflags: "+faststart" }),
  video: {
    libx264: { args: [...BT709, ...QUICK_X264], quality: flags({ crf: 20 }) },
    libopenh264: { args: BT709, quality: flags({ "b:v": "6M" }) },
    mpeg4: { args: BT709, quality: flags({ "q:v": 3 }) },
  },
  sound: { aac: { args: flags({ aac_coder: "fast" }), quality: flags({ "b:a": "160k" }) } },
};

const VPX = [...BT709, ...flags({ deadline: "realtime", "cpu-used": 8 })];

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
};

/** MP3 comes out this many samples late, and AVI has no way to say so. */
const MP3_DELAY_SAMPLES = 1105;

/** As Warcraft III's own movies are: MPEG-4 Part 2 tagged BLZ0, with no B-frames, and MP3. */
const RETAIL_AVI: VideoFormat = {
  muxer: "avi",
  video: {
    mpeg4: {
      args: [...yuvArgs("bt601"), ...flags({ vtag: "BLZ0", g: 96 })],
      quality: flags({ "q:v": 3 }),
    },
  },
  sound: {
    libmp3lame: {
      args: flags({ af: `atrim=start_sample=${MP3_DELAY_SAMPLES}` }),
      quality: flags({ "b:a": "160k" }),
    },
  },
};

/** A GIF's colours can be chosen only once all are known, so its pictures are first kept lossless. */
export const GIF: VideoFormat = {
  muxer: "gif",
  video: { utvideo: { args: flags({ pix_fmt: "gbrp" }) } },
};

const FORMATS: Record<string, VideoFormat> = {
  ".mp4": MP4,
  ".m4v": MP4,
  ".mov": { ...MP4, muxer: "mov" },
  ".mkv": { ...MP4, muxer: "matroska", muxerArgs: [] },
  ".webm": WEBM,
  ".gif": GIF,
  ".avi": RETAIL_AVI,
  ".mpq": RETAIL_AVI,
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

import { InputError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import { flags } from "./input.ts";

/** Encoders by name, best first, with their arguments. The first that FFmpeg has is used. */
export type Encoders = Readonly<Record<string, readonly string[]>>;

/** How one kind of video file is written. */
export interface VideoFormat {
  readonly muxer: string;
  readonly muxerArgs?: readonly string[];
  /** `small` trades looks for size. */
  video(small: boolean): Encoders;
  /** Absent where the format has no sound. */
  sound?(small: boolean): Encoders;
}

/** Converts to BT.709 and says so: players guess differently at untagged colours. */
const BT709 = [
  ...yuvArgs("bt709"),
  ...flags({ colorspace: "bt709", color_primaries: "bt709", color_trc: "iec61966-2-1" }),
];

/** Colour samples each cover two pixels each way, so an odd size gains a black line. */
function yuvArgs(matrix: string): string[] {
  const even = "pad=ceil(iw/2)*2:ceil(ih/2)*2";
  const convert = `scale=out_color_matrix=${matrix}:flags=bilinear+accurate_rnd`;
  return flags({ vf: `${even},${convert}`, pix_fmt: "yuv420p", color_range: "tv" });
}

const h264 = (small: boolean): Encoders => ({
  libx264: [...BT709, ...flags({ preset: small ? "medium" : "superfast", crf: small ? 30 : 21 })],
  libopenh264: [...BT709, ...flags({ "b:v": small ? "1M" : "6M" })],
  mpeg4: [...BT709, ...flags({ "q:v": small ? 8 : 3 })],
});

const aac = (small: boolean): Encoders => ({
  aac: flags({ "b:a": small ? "64k" : "160k", aac_coder: "fast" }),
});

const MP4: VideoFormat = {
  muxer: "mp4",
  muxerArgs: flags({ movflags: "+faststart" }),
  video: h264,
  sound: aac,
};

const WEBM: VideoFormat = {
  muxer: "webm",
  video(small) {
    const args = [
      ...BT709,
      ...flags({ deadline: "realtime", "cpu-used": 8, crf: small ? 42 : 30 }),
    ];
    return {
      "libvpx-vp9": [...args, ...flags({ "b:v": 0, "row-mt": 1 })],
      libvpx: [...args, ...flags({ "b:v": "6M" })],
    };
  },
  sound: (small) => ({ libopus: flags({ "b:a": small ? "48k" : "128k" }), libvorbis: [] }),
};

/** MP3 comes out this many samples late, and AVI has no way to say so. */
const MP3_DELAY_SAMPLES = 1105;

/** As Warcraft III's own movies are: MPEG-4 Part 2 tagged BLZ0, with no B-frames, and MP3. */
const RETAIL_AVI: VideoFormat = {
  muxer: "avi",
  video: (small) => ({
    mpeg4: [
      ...yuvArgs("bt601"),
      ...flags({ vtag: "BLZ0" }),
      ...flags(small ? { "q:v": 5, g: 120, mbd: "rd", trellis: 1 } : { "q:v": 3, g: 48 }),
    ],
  }),
  sound: (small) => ({
    libmp3lame: flags({
      af: `atrim=start_sample=${MP3_DELAY_SAMPLES}`,
      "b:a": small ? "64k" : "160k",
    }),
  }),
};

/** A GIF's colours can be chosen only once all are known, so its pictures are first kept lossless. */
export const GIF: VideoFormat = {
  muxer: "gif",
  video: () => ({ utvideo: flags({ pix_fmt: "gbrp" }) }),
};

const FORMATS: Record<string, VideoFormat> = {
  ".mp4": MP4,
  ".m4v": MP4,
  ".mov": { ...MP4, muxer: "mov" },
  ".mkv": { muxer: "matroska", video: h264, sound: aac },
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

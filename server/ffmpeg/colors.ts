// Filters that scale a movie's pictures and convert their colours. They use only what every build
// of FFmpeg has: many lack zscale, which is the usual way to convert HDR.
import type { Size } from "../../core/frame/geometry.ts";
import { flags } from "./input.ts";
import type { MovieInfo } from "./probe.ts";
import type { Matrix, VideoTrack } from "./tracks.ts";

/** Without these flags a conversion is quicker, but darkens every colour by up to three levels. */
const EXACTLY = "accurate_rnd+full_chroma_int";

const MATRIX_TAGS = { bt601: "smpte170m", bt709: "bt709", bt2020: "bt2020nc" };
/** Tagged as sRGB, a video has the same colours in a browser as a PNG of it. */
const SRGB = "iec61966-2-1";

/** How bright each HDR signal is, in nits (ITU-R BT.2100). The signal, from 0 to 1, is `ld(0)`. */
const NITS = {
  pq: "st(0,pow(ld(0),1/78.84375));" +
    "10000*pow(max(ld(0)-0.8359375,0)/(18.8515625-18.6875*ld(0)),1/0.1593017578)",
  hlg: "1000*pow(if(lte(ld(0),0.5),ld(0)*ld(0)/3," +
    "(exp((ld(0)-0.55991073)/0.17883277)+0.28466892)/12),1.2)",
};
/** The white of paper in HDR (ITU-R BT.2408). */
const WHITE_NITS = 203;
/** Light up to this share of white is kept as it is. All above it is squeezed into what is left. */
const KNEE = 0.8;
const BT2020_TO_BT709 = "rr=1.6605:rg=-0.5876:rb=-0.0728:gr=-0.1246:gg=1.1329:gb=-0.0083:" +
  "br=-0.0182:bg=-0.1006:bb=1.1187";

/** Opaque RGB pictures of a size. */
export function toRgb(info: MovieInfo, size: Size): string[] {
  const { track } = info;
  if (track.hdr) return [...toneMap(info, size), `scale=flags=${EXACTLY}`, "format=rgb24"];
  const hasAlpha = /^(yuva|gbrap|ya|pal)|rgba|bgra|argb|abgr/.test(track.pixelFormat);
  const method = sameSize(info, size) ? "neighbor" : "bicubic";
  return [scale(info, size, `flags=${method}+${EXACTLY}`), ...hasAlpha ? ["format=rgb24"] : []];
}

/** The matrix to encode a movie with. Changing it would cost as much as the encoding. */
export function matrixFor(track: VideoTrack): Matrix {
  return track.hdr ? "bt709" : track.matrix;
}

/** Pictures of an even size for a video encoder, tagged with their colours. */
export function toYuv(info: MovieInfo, size: Size, matrix = matrixFor(info.track)): string[] {
  const { track } = info;
  // In one step, FFmpeg 4.4 cannot change both the matrix and the range.
  if (track.hdr || track.matrix !== matrix) return [...toRgb(info, size), ...rgbToYuv(matrix)];
  const ready = sameSize(info, size) && track.pixelFormat === "yuv420p" && !track.fullRange;
  const options = `out_color_matrix=${matrix}:out_range=tv:flags=bicubic+${EXACTLY}`;
  return [...ready ? [] : [scale(info, size, options), "format=yuv420p"], ...tags(matrix)];
}

export function rgbToYuv(matrix: Matrix): string[] {
  const options = `out_color_matrix=${matrix}:out_range=tv:flags=bilinear+accurate_rnd`;
  return [`scale=${options}`, "format=yuv420p", ...tags(matrix)];
}

/** Pictures for the JPEG encoder, which takes only full-range BT.601. */
export function toJpeg(info: MovieInfo, size: Size): string[] {
  const options = "out_color_matrix=bt601:out_range=pc:flags=bilinear";
  const { hdr, matrix } = info.track;
  if (!hdr && matrix === "bt601") return [scale(info, size, options), "format=yuvj420p"];
  const rgb = hdr ? toneMap(info, size) : [scale(info, size, "flags=bilinear"), "format=bgr24"];
  return [...rgb, `scale=${options}`, "format=yuvj420p"];
}

/** Output options that name the colours of a copied stream in its container. */
export function colorTagArgs(matrix: Matrix): string[] {
  return flags({ colorspace: MATRIX_TAGS[matrix], color_primaries: "bt709", color_trc: SRGB });
}

/** H.264's colour samples each cover two pixels each way, so its sizes are even. */
export function evenSize({ width, height }: Size): Size {
  return { width: width + width % 2, height: height + height % 2 };
}

/** Players guess differently at untagged colours. Encoders take their tags from the pictures. */
function tags(matrix: Matrix): string[] {
  const colors = `colorspace=${MATRIX_TAGS[matrix]}:color_primaries=bt709:color_trc=${SRGB}`;
  return [`setparams=range=tv:field_mode=prog:${colors}`, "setsar=1"];
}

/** HDR as ordinary RGB: to linear light, to BT.709's primaries, and to a gamma of 2.4. */
function toneMap(info: MovieInfo, size: Size): string[] {
  const eachChannel = (curve: string) =>
    "lutrgb=" + [..."rgb"].map((name) => `${name}='st(0,val/65535);65535*(${curve})'`).join(":");
  const excess = `max(ld(1)-${KNEE},0)`;
  const squeezed = `min(ld(1),${KNEE})+${excess}/(1+${excess}/(1-${KNEE}))`;
  return [
    scale(info, size, `flags=bicubic+${EXACTLY}`),
    "format=gbrp16le",
    eachChannel(`st(1,(${NITS[info.track.hdr!]})/${WHITE_NITS});${squeezed}`),
    `colorchannelmixer=${BT2020_TO_BT709}`,
    eachChannel("pow(ld(0),1/2.4)"),
    // Newer versions would otherwise pass the HDR tags and brightness figures on to the encoder.
    `setparams=color_primaries=bt709:color_trc=${SRGB}`,
    "sidedata=delete",
  ];
}

function scale({ track }: MovieInfo, { width, height }: Size, options: string): string {
  return `scale=${width}:${height}:in_color_matrix=${track.matrix}:${options}`;
}

function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

// Small movies of every kind that people have, and what each should look and sound like.
import { Buffer } from "node:buffer";
import { ffmpeg } from "../../support/media.ts";

/** What is expected of a movie. Unless it says otherwise, it is as `plain` is. */
export interface Kind {
  /** FFmpeg's options. `BASE` stands for the path of the plain movie, and `SRT` for its captions. */
  readonly options: string;
  /** A quarter turn clockwise, this many times. */
  readonly turns?: number;
  readonly lengthMs?: number;
  readonly aspect?: number;
  /** When the picture turns white, and when the beep starts. `null` if never. */
  readonly flashMs?: number | null;
  readonly beepMs?: number | null;
  readonly rgb?: number;
  /** How far the sound may be off because of the file itself. */
  readonly slackMs?: number;
}

export const PLAIN = { lengthMs: 2000, aspect: 16 / 9, flashMs: 1000, beepMs: 1000, rgb: 0x3060c0 };

const H264 = "-c:v libx264 -preset ultrafast -pix_fmt yuv420p";
const BEEP = "-f lavfi -i aevalsrc='0.5*sin(2*PI*880*t)*between(t,1,1.2)':d=2:s=48000";
const STILL = { flashMs: null, beepMs: null };

/** Blue, with a red corner at the top left, and white from 1 to 1.2 s. */
function pictures({ size = "160x90", rate = 25, seconds = 2, then = "null" } = {}): string {
  return `-f lavfi -i color=0x3060c0:s=${size}:r=${rate}:d=${seconds},` +
    `drawbox=w=iw/4:h=ih/4:c=red:t=fill,drawbox=c=white:t=fill:enable='between(t,0.999,1.19)',${then}`;
}

/** 0xc03020 with a white corner, as BT.2020 samples at 203 nits. zimg gave these numbers. */
function hdr(transfer: string, [y, cb, cr]: number[], white: number): Kind {
  const corner = (inside: number, outside: number) =>
    `'if(lt(X,W/4)*lt(Y,H/4),${inside},${outside})'`;
  const samples = `geq=${corner(white, y)}:${corner(512, cb)}:${corner(512, cr)}`;
  const tags = `setparams=color_trc=${transfer}:color_primaries=bt2020:colorspace=bt2020nc`;
  return {
    options: `-f lavfi -i color=s=160x90:d=0.4,format=yuv420p10le,${samples} -vf ${tags} -c:v ffv1`,
    ...{ ...STILL, lengthMs: 400, rgb: 0xc03020 },
  };
}

/** A white bar that moves four pixels between one field and the next. */
const INTERLACED: Kind = {
  options:
    "-f lavfi -i color=s=128x72:r=50:d=0.4,format=gray,geq='255*lt(abs(X-N*4-20),8)*lt(Y,30)'," +
    `format=yuv420p -vf interlace=lowpass=off ${H264} -qp 5 -flags +ildct+ilme`,
  ...{ ...STILL, lengthMs: 400, rgb: 0 },
};

export const KINDS: Record<string, Kind> = {
  "plain.mp4": { options: `${pictures()} ${BEEP} ${H264} -c:a aac` },
  "sideways.mp4": { options: "-i BASE -c copy", turns: 1, aspect: 9 / 16 },
  "upside-down.mp4": { options: "-i BASE -c copy", turns: 2 },
  "uneven.mkv": {
    options: `${
      pictures({ rate: 50, then: "select='lt(t,1.5)+not(mod(n+1,10))'" })
    } ${BEEP} ${H264} -c:a flac`,
  },
  "anamorphic.mkv": {
    options: `${pictures({ size: "120x96", then: "setsar=64/45" })} ${BEEP} ${H264} -c:a flac`,
  },
  "ten-bit.mkv": { options: `${pictures()} ${BEEP} -c:v ffv1 -pix_fmt yuv420p10le -c:a flac` },
  "full-range.mp4": {
    options: `${
      pictures({ then: "scale=out_range=pc,format=yuvj420p" })
    } ${BEEP} -c:v libx264 -g 25 -c:a aac`,
  },
  "pq.mkv": hdr("smpte2084", [364, 454, 587], 572),
  "hlg.mkv": hdr("arib-std-b67", [354, 431, 645], 720),
  "untagged-hd.mp4": {
    options: "-f lavfi -i color=0x20c040:s=1280x720:d=0.12,format=rgb24," +
      `scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=unknown ${H264}`,
    ...{ ...STILL, lengthMs: 120, rgb: 0x20c040 },
  },
  "interlaced.mkv": INTERLACED,
  // Written from inside the input, the flag reaches the pictures but not the container's header.
  "interlaced-unsaid.mkv": { ...INTERLACED, options: INTERLACED.options.replace(" -vf ", ",") },
  "cover.mp4": {
    options: "-f lavfi -i color=green:s=200x200:r=1:d=1 -i BASE -map 0 -map 1 -c copy " +
      "-c:v:0 png -disposition:v:0 attached_pic",
  },
  "tracks.mkv": {
    options: "-i BASE -f lavfi -i sine=220:d=2 -i SRT " +
      `${BEEP} -map 0:v -map 1:a -map 3:a -map 2 ` +
      "-c:v copy -c:a flac -c:s srt -disposition:a:0 comment -disposition:a:1 default " +
      "-metadata:s:a:0 language=pol -metadata:s:s language=ger",
  },
  "offset.mkv": { options: `${pictures()} ${BEEP} ${H264} -c:a flac -output_ts_offset 10` },
  "offset.mp4": { options: `${pictures()} ${BEEP} ${H264} -c:a alac -output_ts_offset 10` },
  "late-sound.mkv": {
    options: `${pictures()} -itsoffset 0.4 ${BEEP} ${H264} -c:a flac`,
    ...{ lengthMs: 2400, beepMs: 1400 },
  },
  "late-pictures.mp4": {
    options: "-itsoffset 0.4 -i BASE -i BASE -map 0:v -map 1:a -c copy",
    ...{ lengthMs: 2400, flashMs: 1400 },
  },
  "trimmed.mp4": { options: "-ss 0.4 -i BASE -c copy", lengthMs: 1600, flashMs: 600, beepMs: 600 },
  "short-pictures.mp4": {
    options: `${pictures({ seconds: 0.8 })} ${BEEP} ${H264} -c:a aac`,
    flashMs: null,
  },
  "fast.mp4": { options: `${pictures({ rate: 240 })} ${BEEP} ${H264} -c:a aac` },
  "large.mp4": {
    options: "-f lavfi -i color=0x808080:s=3840x2160:d=0.08 " + H264,
    ...{ ...STILL, lengthMs: 80, rgb: 0x808080 },
  },
  // An AVI cannot say that B-frames delay its pictures, or that MP3 delays its sound.
  "b-frames.avi": { options: "-i BASE -c:v mpeg4 -q:v 2 -bf 2 -c:a libmp3lame", slackMs: 45 },
  "live.webm": {
    options: "-i BASE -c:v libvpx -deadline realtime -c:a opus -strict experimental -live 1",
  },
  "odd.mov": {
    options: `${
      pictures({ then: "scale=161:91,setsar=1" })
    } ${BEEP} -c:v mjpeg -q:v 2 -pix_fmt yuvj420p -c:a pcm_s16le`,
  },
};

/** Writes the movie of one kind into a folder that holds `plain.mp4` and `words.srt`. */
export async function makeKind(name: string, pathOf: (name: string) => string): Promise<string> {
  const { options, turns } = KINDS[name];
  const files = { BASE: pathOf("plain.mp4"), SRT: pathOf("words.srt") };
  await ffmpeg("", ...options.split(" ").map((word) => files[word] ?? word), pathOf(name));
  if (turns) turn(pathOf(name), turns);
  return pathOf(name);
}

/** Sets the matrix in an MP4's first track. FFmpeg's own option for it varies by version. */
export function turn(path: string, quarters: number): void {
  const bytes = Buffer.from(Deno.readFileSync(path));
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.round(of(quarters * Math.PI / 2)));
  const matrix = bytes.indexOf("tkhd") + 44;
  [cos, sin, 0, -sin, cos].forEach((value, at) => bytes.writeInt32BE(value << 16, matrix + at * 4));
  Deno.writeFileSync(path, bytes);
}

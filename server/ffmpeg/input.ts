/** FFmpeg's demuxers for AVI, MP4 and QuickTime, Matroska and WebM, and Bink. */
const MOVIE_FORMATS = "avi,mov,matroska,bink";
const FORMATS = { movie: MOVIE_FORMATS, sound: `${MOVIE_FORMATS},wav,mp3,ogg,flac` };

export const LARGEST_PICTURE = { width: 8192, height: 4352 };
export const MAX_STREAMS = 64;

/**
 * The arguments that open a user's file. FFmpeg goes by content, so without them it would follow a
 * playlist named `intro.mp4` to other files or to the network.
 */
export function inputArgs(path: string, kind: keyof typeof FORMATS): string[] {
  return [
    ...flags({
      protocol_whitelist: "file",
      format_whitelist: FORMATS[kind],
      // Newer versions drop the excess in silence, so one more is let in for the probe to count.
      max_streams: MAX_STREAMS + 1,
      max_pixels: LARGEST_PICTURE.width * LARGEST_PICTURE.height,
    }),
    ...flags({ i: fileUrl(path) }),
  ];
}

/** Without the prefix, `a:b.avi` would name a protocol and `-b.avi` an option. */
export function fileUrl(path: string): string {
  return `file:${path}`;
}

/** Options and their values, in order, as arguments. Those that are `undefined` are left out. */
export function flags(options: Record<string, string | number | undefined>): string[] {
  return Object.entries(options)
    .flatMap(([name, value]) => value === undefined ? [] : [`-${name}`, String(value)]);
}

/**
 * Keeps every input's own times, counted from its start. FFmpeg would otherwise subtract the time
 * of a seek, rounded to whole packets, and an AVI's sound would be up to 13 ms off.
 */
export const KEEP_TIMES = ["-copyts", "-start_at_zero"];

/**
 * Starts the next input at the keyframe before a time. Filters then drop what is too early, and
 * can keep the picture that still shows at that time. A seek to 0 is left out: it harms some files.
 */
export function seekArgs(fromMs: number): string[] {
  return fromMs > 0 ? ["-noaccurate_seek", "-ss", seconds(fromMs)] : [];
}

/** A time as FFmpeg takes it. */
export function seconds(ms: number): string {
  return (ms / 1000).toFixed(6);
}

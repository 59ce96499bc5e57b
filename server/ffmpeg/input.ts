/** FFmpeg's demuxers for AVI, MP4 and QuickTime, Matroska and WebM, and Bink. */
const MOVIE_FORMATS = "avi,mov,matroska,bink";
const FORMATS = { movie: MOVIE_FORMATS, sound: `${MOVIE_FORMATS},wav,mp3,ogg,flac` };

export const LARGEST_PICTURE = { width: 8192, height: 4352 };
export const MAX_STREAMS = 64;

/**
 * The arguments that open a user's file. FFmpeg goes by content, and left to itself would follow a
 * playlist named `intro.mp4` to other files or to the network.
 */
export function inputArgs(path: string, kind: keyof typeof FORMATS): string[] {
  return [
    ...flags({
      protocol_whitelist: "file",
      format_whitelist: FORMATS[kind],
      max_streams: MAX_STREAMS,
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

/** The arguments that start the next input at a time. A seek to 0 is not harmless in every file. */
export function seekArgs(fromMs: number): string[] {
  return fromMs > 0 ? flags({ ss: (fromMs / 1000).toFixed(6) }) : [];
}

import { CHANNELS, SAMPLE_RATE } from "../../core/audio/pcm.ts";
import { InputError } from "../../core/errors.ts";
import type { GameFile } from "../files/source.ts";
import { flags, inputArgs, seekArgs } from "./input.ts";
import { localFile } from "./local_file.ts";
import { FfmpegProcess } from "./process.ts";
import { type Reader, readerOf } from "./reader.ts";

/** The mixer's form: 44.1 kHz stereo S16, interleaved. */
export const PCM_ARGS = flags({ f: "s16le", ar: SAMPLE_RATE, ac: CHANNELS });

const SAMPLES_PER_SECOND = SAMPLE_RATE * CHANNELS;
const PIECE_SAMPLES = SAMPLES_PER_SECOND / 5;
const FILTERS = [
  "aresample=async=1:min_hard_comp=0.02:first_pts=0",
  // Mixed down as integers, 5.1 cannot clip. Mono is kept, as FFmpeg would spread it 3 dB too quiet.
  "aformat=sample_fmts=s16:channel_layouts=mono|stereo",
  "pan=stereo|FL=FL+FC|FR=FR+FC",
];
/** A whole sound is held in memory, at 10 MB a minute. */
const LONGEST_MINUTES = 15;

/**
 * The first sound track of a movie or a sound file, in pieces of the mixer's form. Silence stands
 * in for a late start and for gaps, so that counting samples tells the time.
 */
export function readSound(
  path: string,
  { fromMs = 0, name = path }: { fromMs?: number; name?: string } = {},
): Reader<Int16Array> {
  const args = [
    ...seekArgs(fromMs),
    ...inputArgs(path, "sound"),
    ...flags({ map: "0:a:0", af: FILTERS.join() }),
    ...PCM_ARGS,
    "pipe:1",
  ];
  return readerOf(async function* (signal) {
    await using ffmpeg = new FfmpegProcess({ args, file: name, signal });
    for (let bytes; (bytes = await ffmpeg.read(PIECE_SAMPLES * 2)).length > 0;) {
      yield new Int16Array(bytes.buffer, 0, bytes.length >> 1);
    }
  });
}

/** The whole of an effect, a line of speech or a piece of music, in the mixer's form. */
export async function decodeSound(file: GameFile): Promise<Int16Array> {
  using local = await localFile(file);
  await using reader = readSound(local.path, { name: file.name });
  const pieces: Int16Array[] = [];
  let length = 0;
  for (let piece; (piece = await reader.next());) {
    pieces.push(piece);
    length += piece.length;
    if (length > LONGEST_MINUTES * 60 * SAMPLES_PER_SECOND) {
      throw new InputError(`The sound is longer than the limit of ${LONGEST_MINUTES} minutes`, {
        at: { file: file.name },
        cure: "Shorten it",
      });
    }
  }
  const samples = new Int16Array(length);
  pieces.forEach((piece, index) => samples.set(piece, index * PIECE_SAMPLES));
  return samples;
}

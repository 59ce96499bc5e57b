import { CHANNELS, SAMPLE_RATE } from "../../core/audio/pcm.ts";
import { InputError } from "../../core/errors.ts";
import type { GameFile } from "../files/source.ts";
import { flags, inputArgs, KEEP_TIMES, seconds, seekArgs } from "./input.ts";
import { localFile } from "./local_file.ts";
import { FfmpegProcess } from "./process.ts";
import { type Reader, readerOf } from "./reader.ts";

/** The mixer's form: 44.1 kHz stereo S16, interleaved. */
export const PCM_ARGS = flags({ f: "s16le", ar: SAMPLE_RATE, ac: CHANNELS });

const SAMPLES_PER_SECOND = SAMPLE_RATE * CHANNELS;
const PIECE_SAMPLES = SAMPLES_PER_SECOND / 5;
/** MP3 and AAC packets depend on those before them, so decoding starts this much too early. */
export const SOUND_LEAD_MS = 250;
/** A whole sound is held in memory, at 10 MB a minute. */
const LONGEST_MINUTES = 15;

/** A track of a movie or of a sound file. */
export interface SoundSource {
  readonly path: string;
  /** What errors call it, if not its path. */
  readonly name?: string;
  /** Its place among the file's streams. By default, the first sound track. */
  readonly index?: number;
}

/**
 * Filters that give stereo sound from a time on, timed from zero. Silence stands in for a late
 * start and for gaps, so that counting samples tells the time.
 */
export function soundFilters(fromMs: number): string[] {
  return [
    `atrim=start=${seconds(fromMs)},asetpts=PTS-${seconds(fromMs)}/TB`,
    "aresample=async=1:min_hard_comp=0.02:first_pts=0",
    // Mixed down as integers, 5.1 cannot clip. FFmpeg would spread mono 3 dB too quiet.
    "aformat=sample_fmts=s16:channel_layouts=mono|stereo",
    "pan=stereo|FL=FL+FC|FR=FR+FC",
  ];
}

/** A sound from a time on, in pieces of the mixer's form. */
export function readSound(
  { path, name = path, index }: SoundSource,
  { fromMs = 0 }: { fromMs?: number } = {},
): Reader<Int16Array> {
  const args = [
    ...[...KEEP_TIMES, ...seekArgs(fromMs - SOUND_LEAD_MS), ...inputArgs(path, "sound")],
    ...flags({ map: `0:${index ?? "a:0"}`, af: soundFilters(fromMs).join() }),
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
  await using reader = readSound({ path: local.path, name: file.name });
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

// FFmpeg reads Bink but cannot write it, so this builds a small one: grey pictures, silent sound.

const BLOCK_PX = 8;
const FILL_BLOCK = 6;
const SOUND_RATE = 44_100;
/** One block of mono sound whose every coefficient is zero: its length, and what it decodes to. */
const SILENT_BLOCK = { bytes: 196, samples: 1920 };

/** One block of sound goes with each picture, which sets the rate. */
export const BINK_RATE = SOUND_RATE / SILENT_BLOCK.samples;
const BINK_SIZE = { width: 64, height: 32 };

const words = (...values: number[]) => [...new Uint8Array(Uint32Array.from(values).buffer)];

/** Packs fields from the lowest bit up, and pads them to a whole word. */
function pack(fields: [value: number, bits: number][]): number[] {
  const bits = fields.flatMap(([value, count]) =>
    Array.from({ length: count }, (_, bit) => bit < 31 ? value >> bit & 1 : 0)
  );
  const bytes = new Array(Math.ceil(bits.length / 32) * 4).fill(0);
  bits.forEach((bit, at) => bytes[at >> 3] |= bit << (at & 7));
  return bytes;
}

/** A plane whose every block is filled with one level. All its values are sent with the first row. */
function plane(width: number, height: number, level: number): number[] {
  const blocks = width * height / BLOCK_PX ** 2;
  const plainTrees: [number, number] = [0, 23 * 4];
  // At these widths each count takes 10 bits. The 1 after it says that one value is repeated.
  const noValues = (kinds: number): [number, number] => [0, kinds * 10];
  return pack([
    plainTrees,
    ...[[blocks, 10], [1, 1], [FILL_BLOCK, 4]] as [number, number][],
    noValues(1),
    ...[[blocks, 10], [1, 1], [level >> 4, 4], [level & 15, 4]] as [number, number][],
    noValues(6),
  ]);
}

/** A Bink file with a picture for each of these luma levels. `KB2j` as its tag makes it Bink 2. */
export function binkMovie(levels: number[], tag = "BIKi"): Uint8Array {
  const { width, height } = BINK_SIZE;
  const sound = [...words(SILENT_BLOCK.samples * 2), ...new Array(SILENT_BLOCK.bytes).fill(0)];
  const chroma = plane(width / 2, height / 2, 128);
  const frames = levels.map((level) => [
    ...words(sound.length),
    ...sound,
    ...words(0),
    ...plane(width, height, level),
    ...chroma,
    ...chroma,
  ]);
  const count = frames.length;
  const frameBytes = frames[0].length;
  const about = words(count, frameBytes, count, width, height, SOUND_RATE, SILENT_BLOCK.samples, 0);
  const track = words(1, ...(tag === "BIKi" ? [] : [0]), SILENT_BLOCK.samples * 2, SOUND_RATE, 0);
  const start = 8 + about.length + track.length + 4 * (count + 1);
  const offsets = Array.from({ length: count + 1 }, (_, frame) => start + frame * frameBytes);
  const fileBytes = offsets[count];
  offsets[0] |= 1; // The keyframe.
  return Uint8Array.from([
    ...new TextEncoder().encode(tag),
    ...words(fileBytes - 8),
    ...about,
    ...track,
    ...words(...offsets),
    ...frames.flat(),
  ]);
}

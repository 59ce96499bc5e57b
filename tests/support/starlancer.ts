// Builds StarLancer's files, with art of our own.
import { Buffer } from "node:buffer";
import { concatBytes, latin1Bytes } from "../../core/bytes.ts";
import { loadSkia, newCanvas } from "../../render/skia.ts";
import { cssFont } from "../../render/fonts.ts";
import { buildBig, wrapInRefPack } from "./generals.ts";

const u16 = (...values: number[]) => new Uint8Array(Uint16Array.from(values).buffer);
export const u32 = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);

/** Where each part lies, if they follow one another from `start`. */
function offsetsOf(start: number, parts: Uint8Array[]) {
  return parts.map(({ length }) => (start += length) - length);
}

/** A shape as the menu's are: origin (1, 1), and a picture that starts at (-1, -1). */
export function buildShape(
  width: number,
  height: number,
  indexAt: (x: number, y: number) => number | undefined,
) {
  const rows = Array.from({ length: height }, (_, y) => {
    const codes = Array.from({ length: width }, (_, x) => {
      const index = indexAt(x, y);
      return index === undefined ? [1, 1] : [x % 2 ? 2 : 3, index];
    });
    return Uint8Array.from([...codes.flat(), 0]);
  });
  return concatBytes([
    u16(height - 1, width - 1, 1, 1),
    u32(-1, -1, width - 2, height - 2),
    ...rows,
  ]);
}

export const PLACEHOLDER = u32(0, 0, 0x7fffffff, 0x7fffffff, 0x80000001, 0x80000001);

export function buildSpr(blocks: Uint8Array[]) {
  const directory = offsetsOf(8 + blocks.length * 8, blocks).map((offset) => u32(offset, 0));
  return concatBytes([latin1Bytes("1.40"), u32(blocks.length), ...directory, ...blocks]);
}

/** `glyphs` are rows of coverage levels, by character code. */
export function buildFnt(height: number, glyphs: Record<number, number[][]>) {
  const parts = Array.from(
    { length: 256 },
    (_, code) =>
      glyphs[code]
        ? concatBytes([u32(glyphs[code][0].length), Uint8Array.from(glyphs[code].flat())])
        : new Uint8Array(),
  );
  const table = offsetsOf(16 + 1024, parts).map((offset, code) => glyphs[code] ? offset : 0);
  return concatBytes([latin1Bytes("2.\0\0"), u32(256, height, 0, ...table), ...parts]);
}

export function buildFat(sounds: Uint8Array[]) {
  const offsets = offsetsOf(8 + sounds.length * 12, sounds);
  const directory = sounds.map(({ length }, index) => u32(offsets[index], length, 0));
  return concatBytes([latin1Bytes("2.00"), u32(sounds.length), ...directory, ...sounds]);
}

/** A DLL with one section, which holds only a string table. */
export function buildDll(strings: Record<number, string>) {
  const ADDRESS = 0x1000;
  const blocks = [...new Set(Object.keys(strings).map((id) => Number(id) >> 4))];
  const directory = (entries: number[][]) =>
    concatBytes([u32(0, 0, 0), u16(0, entries.length), u32(...entries.flat())]);
  const data = blocks.map((block) =>
    concatBytes(Array.from({ length: 16 }, (_, index) => {
      const text = strings[block * 16 + index] ?? "";
      return concatBytes([u16(text.length), Buffer.from(text, "utf16le")]);
    }))
  );
  const languages = 24 + 16 + blocks.length * 8;
  const offsets = offsetsOf(languages + blocks.length * 40, data);
  const resources = concatBytes([
    directory([[6, 2 ** 31 + 24]]),
    directory(blocks.map((block, at) => [block + 1, 2 ** 31 + languages + at * 40])),
    ...blocks.flatMap((_, at) => [
      directory([[0x409, languages + at * 40 + 24]]),
      u32(ADDRESS + offsets[at], data[at].length, 0, 0),
    ]),
    ...data,
  ]);
  const header = new Uint8Array(512);
  header.set(latin1Bytes("MZ"));
  header.set(concatBytes([u32(64), latin1Bytes("PE\0\0"), u16(0x14c, 1)]), 0x3c);
  header.set(u16(224, 0, 0x10b), 64 + 20);
  header.set(u32(ADDRESS), 64 + 136);
  header.set(u32(resources.length, ADDRESS, resources.length, 512), 64 + 24 + 224 + 8);
  return concatBytes([header, resources]);
}

/** Packs every member, as the game's archive does. */
export function buildHog(members: Record<string, Uint8Array>) {
  const packed = (bytes: Uint8Array) => {
    // After the wrapper and the header's first three bytes comes a size of three bytes.
    const stream = wrapInRefPack(bytes as Uint8Array<ArrayBuffer>).subarray(11);
    return concatBytes([Uint8Array.of(0x10, 0xfb), stream]) as Uint8Array<ArrayBuffer>;
  };
  return buildBig(
    Object.fromEntries(Object.entries(members).map(([name, bytes]) => [name, packed(bytes)])),
  );
}

/** The picture size of each of the menu's blocks. Those that are not published differ from ours. */
export const SHAPE_SIZES: Record<number, [width: number, height: number]> = {
  0x176: [25, 16],
  0x177: [25, 16],
  0x178: [34, 21],
  0x179: [17, 21],
  0x17a: [17, 21],
  0x17b: [21, 34],
  0x17c: [21, 17],
  0x17d: [21, 17],
  0x17e: [14, 20],
  ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((it) => [0x17f + it, [120, 100]])),
  0x185: [14, 14],
  0x186: [14, 14],
  0x187: [189, 13],
  0x188: [18, 31],
};

/** The 6-bit colour of a palette index. */
export const colorOf = (
  index: number,
) => [20 + index * 7 % 44, 20 + index * 13 % 44, 63 - index % 40];

/** Each shape is a frame in the colour of its block's low byte, around a chequered middle. */
export function menuBlocks() {
  return Array.from({ length: 0x189 }, (_, block) => {
    if (block === 0x77) {
      return Uint8Array.from({ length: 768 }, (_, at) => colorOf(at / 3 | 0)[at % 3]);
    }
    // A nearer palette, which the menu must not use.
    if (block === 0x170) return new Uint8Array(768);
    if (!SHAPE_SIZES[block]) return PLACEHOLDER;
    const [width, height] = SHAPE_SIZES[block];
    return buildShape(width, height, (x, y) => {
      const edge = Math.min(x, y, width - 1 - x, height - 1 - y);
      return edge < 3 ? block & 0xff : ((x >> 2) + (y >> 2)) % 2 ? 0 : undefined;
    });
  });
}

/** A bitmap font drawn from the bundled Arial, in a code page. */
export async function readableFont(height: number, codePage = "windows-1252") {
  const skia = await loadSkia();
  const glyphs: Record<number, number[][]> = {};
  using canvas = newCanvas(skia, { width: 32, height });
  const context = canvas.getContext("2d");
  context.font = cssFont(skia, { family: "Arial", sizePx: height - 2, bold: true });
  for (let code = 32; code < 255; code++) {
    const character = new TextDecoder(codePage).decode(Uint8Array.of(code));
    const width = Math.max(1, Math.round(context.measureText(character).width));
    context.clearRect(0, 0, 32, height);
    context.fillText(character, 0, height - 3);
    const { data } = context.getImageData(0, 0, width, height);
    glyphs[code] = Array.from(
      { length: height },
      (_, y) => Array.from({ length: width }, (_, x) => data[(y * width + x) * 4 + 3] >> 4),
    );
  }
  return buildFnt(height, glyphs);
}

/** What the menu reads from resource.hog, apart from the sound. */
export async function menuMembers(codePage?: string): Promise<Record<string, Uint8Array>> {
  return {
    "HUDHARD.SPR": buildSpr(menuBlocks()),
    "OPTFNT.FNT": await readableFont(20, codePage),
    "SMLFNT2.FNT": await readableFont(13, codePage),
  };
}

import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { concatBytes } from "../../../../core/bytes.ts";
import { openDllStrings } from "../../../../core/games/starlancer/dll.ts";
import { soundInBank } from "../../../../core/games/starlancer/fat.ts";
import { coverageFont, parseFont } from "../../../../core/games/starlancer/fnt.ts";
import { ShapeSet } from "../../../../core/games/starlancer/spr.ts";
import { ACTION_IDS, menuWords } from "../../../../core/games/starlancer/words.ts";
import { STARLANCER_ACTIONS } from "../../../../core/settings/actions.ts";
import { parseHogDirectory } from "../../../../server/games/starlancer/hog.ts";
import { mutationTest } from "../../../support/mutate.ts";
import { corpus, systemTest } from "../../../support/needs.ts";
import {
  buildDll,
  buildFat,
  buildFnt,
  buildHog,
  buildShape,
  buildSpr,
  PLACEHOLDER,
  u32,
} from "../../../support/starlancer.ts";

const sample = (name: string) => Deno.readFileSync(`${corpus}/starlancer/${name}`);
const crcOf = (parts: Uint8Array[]) => crc32(concatBytes(parts)).toString(16).padStart(8, "0");

systemTest("real shape sets have their published checksums", ["corpus"], () => {
  const expected = {
    "pause.shp": [1, [], [200, 94, 100, 47, -100, -47, 99, 46], "36343901"],
    "GLOBE.SHP": [1, [], [640, 480, 320, 240, -185, -187, 184, 185], "6ce3db65"],
    "LARM.SHP": [19, [2, 15], [24, 31, 0, 0, 16, 4, 21, 17], "75ab1f8a"],
    "mechrep00.shp": [21, [], [74, 99, 0, 0, 27, 0, 47, 15], "6ac61252"],
    "MOVE.SHP": [14, [], [29, 29, 15, 15, -12, -12, 11, 11], "6854728d"],
  };
  for (const [name, facts] of Object.entries(expected)) {
    const set = new ShapeSet(sample(name), name);
    const shapes = Array.from({ length: set.blocks }, (_, block) => set.shape(block));
    const { bounds, origin, x, y, width, height } = shapes[0]!;
    assert.deepEqual(
      [
        set.blocks,
        shapes.flatMap((shape, block) => shape ? [] : block),
        [bounds.width, bounds.height, origin.x, origin.y, x, y, x + width - 1, y + height - 1],
        crcOf(
          shapes.map((it) => Uint8Array.from(it?.indices ?? [], (index) => Math.max(0, index))),
        ),
      ],
      facts,
      name,
    );
  }
});

systemTest("real fonts have their published checksums and widths", ["corpus"], () => {
  const expected = { "WHITE10.FNT": [10, 6, 95, "af996f84"], "LBLUE.FNT": [6, 6, 96, "37722670"] };
  for (const [name, facts] of Object.entries(expected)) {
    const font = parseFont(sample(name), name);
    const { widthOf } = coverageFont(font, "windows-1252");
    const crc = crcOf(font.glyphs.flatMap((glyph) => glyph ? [glyph.levels] : []));
    assert.deepEqual([font.height, widthOf("A"), widthOf("SELECT AN OPTION"), crc], facts, name);
  }
});

systemTest(
  "the real resource.hog's directory has every member that the menu reads",
  ["corpus"],
  () => {
    const entries = parseHogDirectory(sample("resource-hog-directory.bin"), "resource.hog");
    assert.equal(entries.length, 967);
    assert.deepEqual(
      [0, 4, 88, 94, 100, 136, 149, 522, 547].map((at) => Object.values(entries[at])),
      [
        ["brd2cd.tga", 21_620, 363_168],
        ["blk2orng.fnt", 1_469_508, 7_509],
        ["STDSMP.FAT", 6_814_688, 465_646],
        ["BLUFONT.FNT", 8_114_876, 7_564],
        ["NEWFONT.FNT", 8_138_098, 3_236],
        ["DMICONS.SPR", 10_670_877, 16_336],
        ["HUDHARD.SPR", 10_739_553, 408_592],
        ["OPTFNT.FNT", 28_217_928, 10_263],
        ["SMLFNT2.FNT", 36_751_864, 6_690],
      ],
    );
    assert.equal(entries.at(-1)!.offset + entries.at(-1)!.size, 57_404_789);
  },
);

systemTest("a linker's DLL gives every string, and the menu its words", ["corpus"], () => {
  const stringOf = openDllStrings(sample("LANGUAGE.DLL"), "LANGUAGE.DLL");
  const source = new TextDecoder().decode(sample("language.rc"));
  const strings = [...source.matchAll(/^(\d+), "(.*)"/gm)];
  assert.equal(strings.length, 0x5f2);
  for (const [, id, text] of strings) assert.equal(stringOf(Number(id)), text);
  assert.deepEqual([stringOf(0x5f3), stringOf(0x7000)], ["", ""]);
  const words = menuWords(stringOf);
  assert.deepEqual(
    ["MENU:CancelChanges", "MENU:And", "ACTION:KEY_CONFIG"].map((label) => words.get(label)),
    ["ÄNDERUNGEN VERWERFEN", "AND", `s${0x55b}`],
  );
});

Deno.test("every action has a string of its own", () => {
  assert.equal(new Set(ACTION_IDS).size, STARLANCER_ACTIONS.length);
});

Deno.test("index 0 is painted, and only a skip is clear", () => {
  const set = new ShapeSet(buildSpr([buildShape(3, 1, (x) => [0, undefined, 9][x])]), "a.spr");
  assert.deepEqual([...set.shape(0)!.indices], [0, -1, 9]);
});

Deno.test("coverage paints an opaque share of the colour, and levels 0 and 16 are clear", () => {
  const glyphs = { 0xc4: [[0, 5, 15, 16]] };
  const font = coverageFont(parseFont(buildFnt(1, glyphs), "a.fnt"), "windows-1251");
  const [clear, third, full] = [[0, 0, 0, 0], [85, 44, 9, 255], [254, 133, 26, 255]];
  assert.deepEqual([...font.draw("Д", 0xfe851a, 1).rgba], [clear, third, full, clear].flat());
  assert.deepEqual([...font.draw("Д", 0xfe851a, 0.5).rgba.subarray(8, 12)], [127, 67, 13, 255]);
  assert.deepEqual([font.widthOf("ДД"), font.widthOf("Ä")], [8, undefined]);
});

Deno.test("filler in place of an archive's last entry is ignored", () => {
  const hog = buildHog({ "a.fnt": u32(1), "filler.bin": u32(2) }).fill(0xcd, 30, 49);
  assert.deepEqual(parseHogDirectory(hog, "a.hog").map(({ name }) => name), ["a.fnt"]);
});

Deno.test("a shape, a glyph and a directory that are too large are refused with their limits", () => {
  const huge = new ShapeSet(buildSpr([u32(0, 0, -8000, -8000, 8000, 8000)]), "a.spr");
  assert.throws(() => huge.shape(0), /over the limit of 640x480/);
  assert.throws(() => parseFont(buildFnt(129, {}), "a.fnt"), /not from 1 to 128/);
  const hog = buildHog({ a: u32(1) }).fill(0x7f, 12, 16);
  assert.throws(() => parseHogDirectory(hog, "a.hog"), /directory is over the limit/);
});

mutationTest(
  "shape set",
  () =>
    buildSpr([
      buildShape(9, 4, (x, y) => x === y ? undefined : x),
      PLACEHOLDER,
      new Uint8Array(768),
    ]),
  (bytes) => {
    const set = new ShapeSet(bytes, "a.spr");
    return [set.shape(0), set.shape(1), set.palette(2)];
  },
);
mutationTest(
  "bitmap font",
  () => buildFnt(2, { 1: [[3], [4]], 65: [[1, 15], [16, 0]] }),
  (bytes) => coverageFont(parseFont(bytes, "a.fnt"), "windows-1252").draw("AB\x01", 0xffffff, 1),
);
mutationTest(
  "sound bank",
  () => buildFat([u32(1), u32(2, 3)]),
  (bytes) => soundInBank(bytes, "a.fat", 1),
);
mutationTest(
  "DLL",
  () => buildDll({ 0x108: "Wähle", 0x32b: "Ende" }),
  (bytes) => menuWords(openDllStrings(bytes, "a.dll")),
);
mutationTest(
  ".hog directory",
  () => buildHog({ "a.fnt": u32(1), "b c.spr": u32(2) }),
  (bytes) => parseHogDirectory(bytes, "a.hog"),
);

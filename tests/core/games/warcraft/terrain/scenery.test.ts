import assert from "node:assert/strict";
import { join } from "node:path";
import { parseDoodads } from "../../../../../core/games/warcraft/terrain/doo.ts";
import { readScenery } from "../../../../../core/games/warcraft/terrain/scenery.ts";
import { parseTerrain } from "../../../../../core/games/warcraft/terrain/w3e.ts";
import { groundHeight } from "../../../../../core/stage/ground.ts";
import { packShot } from "../../../../../core/stage/packed_shot.ts";
import { StageRasteriser } from "../../../../../render/stage/rasteriser.ts";
import { openMpq } from "../../../../../server/archives/mpq.ts";
import { diskFile } from "../../../../../server/files/disk.ts";
import { readBytes } from "../../../../../server/files/source.ts";
import { mutationTest } from "../../../../support/mutate.ts";
import { corpus, systemTest } from "../../../../support/needs.ts";
import { SHOT } from "../../../../support/stage.ts";
import { stockMaps, stockTest } from "../../../../support/stock_maps.ts";

const text = (value: string) => [...new TextEncoder().encode(value)];
const i32 = (...values: number[]) => [...new Uint8Array(Int32Array.from(values).buffer)];
const f32 = (...values: number[]) => [...new Uint8Array(Float32Array.from(values).buffer)];
const u16 = (value: number) => [value & 255, value >> 8];
const RAMP = 1, WATER = 4;

/** Two rows that are alike: a pond, a ramp up one layer, and a cliff up another. */
function w3e(version = 11, columns = 5) {
  const corner = ({ ground = 0, layer = 2, flags = 0, tile = 0 }) => [
    ...u16(8192 + 4 * ground),
    ...u16(0x4000 | 8192 + 400),
    ...version === 11 ? [tile | flags << 4] : u16(tile | flags << 6),
    0,
    layer,
  ];
  const row = [
    { ground: -20.25, flags: WATER },
    { flags: RAMP, tile: 1 },
    { flags: RAMP, layer: 3 },
    { layer: 3 },
    { layer: 4 },
  ].flatMap(corner);
  return Uint8Array.from([
    ...[text("W3E!"), i32(version), text("L"), i32(0, 2), text("LdrtLgrs"), i32(1), text("CLdi")],
    ...[i32(columns, 2), f32(-256, -64), row, row],
  ].flat());
}

function doo(version = 8, skins = false) {
  const doodad = (id: string, x: number, flags: number, life: number) =>
    [
      ...[text(id), i32(0), f32(x, 0, 0, 1.5, 1, 1, 2), skins ? text(id) : []],
      ...[version >= 7 ? [flags] : [], [life]],
      ...[version >= 8 ? [...i32(-1, 1, 1), ...text("ankh"), ...i32(100)] : [], i32(7)],
    ].flat();
  return Uint8Array.from([
    ...[text("W3do"), i32(version, 11, 4), doodad("LRrk", 1, 2, 255), doodad("YTpb", 2, 2, 100)],
    ...[doodad("LTlt", 3, 2, 0), doodad("LTlt", 4, 0, 100), i32(0, 1, 0, 0, 0, 0)],
  ].flat());
}

const sceneryOf = (
  terrain: Uint8Array,
  doodads: Uint8Array,
  warn: (message: string) => void = assert.fail,
) =>
  readScenery({
    terrain: { name: "war3map.w3e", bytes: terrain },
    doodads: { name: "war3map.doo", bytes: doodads },
  }, warn);

Deno.test("both versions of terrain give the same ramps, cliffs and water", () => {
  const terrain = parseTerrain(w3e(11), "a");
  assert.deepEqual([...terrain.heights.subarray(0, 5)], [-20.25, 64, 128, 128, 256]);
  assert.deepEqual([...terrain.cliffs.subarray(0, 5)], [0, 0, 0, 1, 0]);
  assert.deepEqual([...terrain.water.subarray(0, 2)], [Math.fround(100 - 89.6), NaN]);
  assert.deepEqual([...terrain.tiles.subarray(0, 3)], [0, 1, 0]);
  assert.equal(groundHeight(terrain, -64, 0), 96);
  assert.deepEqual(parseTerrain(w3e(12), "a"), terrain);
});

Deno.test("doodads read alike in every version, with and without skins", () => {
  const places = (bytes: Uint8Array) =>
    parseDoodads(bytes, "a").map(({ id, x, life }) => [id, x, life]);
  for (const bytes of [doo(6), doo(7), doo(8), doo(8, true)]) {
    assert.deepEqual(places(bytes), [["LRrk", 1, 255], ["YTpb", 2, 100], ["LTlt", 3, 0], [
      "LTlt",
      4,
      100,
    ]]);
  }
});

Deno.test("blockers and felled trees are destructables, but are not drawn", () => {
  const { destructables, set } = sceneryOf(w3e(), doo())!;
  assert.deepEqual(
    destructables.map(({ id, prop, scripted }) => [id, prop, scripted]),
    [["YTpb", undefined, false], ["LTlt", undefined, false], ["LTlt", 1, true]],
  );
  assert.deepEqual(set().props.map(({ shape }) => shape), ["rock", "conifer"]);
  assert.equal(set(), set());
});

Deno.test("a damaged or oversized file gives one warning that names it", () => {
  const warnings: string[] = [];
  const warn = (message: string) => warnings.push(message);
  assert.equal(sceneryOf(w3e().subarray(0, 60), doo().subarray(0, 60), warn), undefined);
  assert.equal(sceneryOf(w3e(11, 1e6), doo(), warn), undefined);
  assert.deepEqual(sceneryOf(w3e(), doo().subarray(0, 60), warn)!.set().props, []);
  assert.equal(warnings.length, 3);
  assert.match(warnings[0], /^war3map.w3e at byte \d+: The file is cut short.*without its terrain/);
  assert.match(warnings[1], /^war3map.w3e: The terrain has 1000000x2 corners/);
  assert.match(warnings[2], /^war3map.doo at byte \d+: .*without its doodads/);
});

function drawn(terrain: Uint8Array, doodads: Uint8Array) {
  const set = sceneryOf(terrain, doodads, () => {})?.set();
  const camera = { ...SHOT.camera, eye: { x: 0, y: -700, z: 600 }, far: 5000 };
  if (set) {
    new StageRasteriser().draw(set, packShot({ ...SHOT, camera }, set), { width: 48, height: 32 });
  }
}

mutationTest("war3map.w3e", w3e, (bytes) => drawn(bytes, doo()));
mutationTest("war3map.doo", doo, (bytes) => drawn(w3e(), bytes));

/** Corners across and up, the heights of some corners, the cells of water, and the doodads. */
async function factsOf(read: (file: string) => Promise<Uint8Array>, ...corners: number[][]) {
  const { columns, rows, heights, water } = parseTerrain(await read("war3map.w3e"), "a");
  const wet = (at: number) =>
    at % columns < columns - 1 && at < (rows - 1) * columns &&
    [0, 1, columns, columns + 1].some((offset) => !Number.isNaN(water[at + offset]));
  return [
    `${columns}x${rows}`,
    ...corners.map(([column, row]) => heights[row * columns + column]),
    [...water.keys()].filter(wet).length,
    parseDoodads(await read("war3map.doo"), "a").length,
  ];
}

systemTest("sample maps read as they do in another reader", ["corpus"], async () => {
  const inMap = (name: string) => async (file: string) => {
    const map = await openMpq(await diskFile(join(corpus, "warcraft/maps", name)), {});
    return await readBytes((await map.find(file))!);
  };
  assert.deepEqual(await factsOf(inMap("WarChasers.w3m"), [80, 80], [53, 40], [93, 106]), [
    "161x161",
    0,
    128,
    192,
    3775,
    831,
  ]);
  assert.deepEqual(await factsOf(inMap("DragonFire.w3m"), [80, 80], [53, 40], [54, 74]), [
    "161x161",
    280.25,
    491.5,
    410.25,
    8088,
    4679,
  ]);
});

stockTest("a stock map reads as it does in another reader", async () => {
  const read = (file: string) => Deno.readFile(join(stockMaps, "Human02Interlude", file));
  assert.deepEqual(await factsOf(read, [48, 32], [32, 16], [37, 36]), [
    "97x65",
    256,
    831.25,
    448,
    486,
    127,
  ]);
});

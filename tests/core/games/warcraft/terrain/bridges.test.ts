import assert from "node:assert/strict";
import { join } from "node:path";
import { bridgeOf } from "../../../../../core/games/warcraft/terrain/bridges.ts";
import { readScenery } from "../../../../../core/games/warcraft/terrain/scenery.ts";
import { groundHeight, standingHeight } from "../../../../../core/stage/ground.ts";
import { stockMaps, stockTest } from "../../../../support/stock_maps.ts";

/** A river that runs north, with its banks 640 from the middle. */
const RIVER = {
  columns: 17,
  rows: 17,
  origin: { x: -1024, y: -1024 },
  cellSize: 128,
  interpolation: "bilinear",
  heights: new Float32Array(17 * 17).map((_, at) => Math.abs(at % 17 - 8) < 5 ? -256 : 0),
};
const DOODAD = { x: 0, y: 0, z: -190, facing: 0, scale: { x: 1, y: 1, z: 1 }, life: 100 };

Deno.test("a bridge runs from bank to bank, by its type and its facing", () => {
  for (const doodad of [{ id: "YT18" }, { id: "LT06", facing: Math.PI / 2 }]) {
    const { from, to } = bridgeOf({ ...DOODAD, ...doodad }, RIVER);
    assert.deepEqual([from.x, from.y, to.x, to.y].map(Math.abs), [640, 0, 640, 0]);
    assert.equal(from.x, -to.x);
  }
});

Deno.test("a destroyed bridge and a tree are no bridges", () => {
  assert.equal(bridgeOf({ ...DOODAD, id: "YT18", life: 0 }, RIVER), undefined);
  assert.equal(bridgeOf({ ...DOODAD, id: "LTlt" }, RIVER), undefined);
});

stockTest("a figure in the middle of a stock map's bridge stands above the river", async () => {
  const read = async (name) => ({
    name,
    bytes: await Deno.readFile(join(stockMaps, "Human01", name)),
  });
  const files = { terrain: await read("war3map.w3e"), doodads: await read("war3map.doo") };
  const set = readScenery(files, assert.fail).set();
  const [{ from, to }] = set.roads;
  const x = (from.x + to.x) / 2, y = (from.y + to.y) / 2;
  assert(standingHeight(set, x, y) > groundHeight(set.terrain, x, y) + 200);
});

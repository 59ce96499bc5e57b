import assert from "node:assert/strict";
import fc from "fast-check";
import { packShot } from "../../core/stage/packed_shot.ts";
import { Projection } from "../../core/stage/projection.ts";
import { replay, type Shot } from "../../mod.ts";
import { StageRasteriser } from "../../render/stage/rasteriser.ts";
import { tempFolder } from "../support/folder.ts";
import { systemTest } from "../support/needs.ts";
import { meadow, SHOT, STAGE_GAME as game } from "../support/stage.ts";

const size = { width: 320, height: 240 };
const [hero] = SHOT.figures;

/** Draws a shot, and gives the colour at any place on the map. */
function draw(changes: Partial<Shot> = {}, set = meadow(), rasteriser = new StageRasteriser()) {
  const shot = { ...SHOT, ...changes };
  const rgba = rasteriser.draw(set, packShot(shot, set), size).slice();
  const at = (x: number, y: number, z = 0) => {
    const pixel = new Projection(shot.camera, size).project({ x, y, z })!;
    const start = 4 * (Math.floor(pixel.y) * size.width + Math.floor(pixel.x));
    return [...rgba.subarray(start, start + 3)];
  };
  return { rgba, at };
}

const sum = (channels: number[]) => channels.reduce((total, level) => total + level);
function hue(channels: number[]) {
  const most = Math.max(...channels);
  return most - Math.min(...channels) < 24
    ? "grey"
    : ["red", "green", "blue"][channels.indexOf(most)];
}

Deno.test("ground, water, road, cliff, tree and figure are each where the camera sees them", () => {
  const { at } = draw();
  const places = [[-20, 10], [-65, 10], [20, -25], [0, 55, 4], [30, 20, 15], [0, 0, 7]];
  assert.deepEqual(
    places.map(([x, y, z]) => hue(at(x, y, z))),
    ["green", "blue", "grey", "grey", "red", "red"],
  );
  assert.notEqual(hue(draw({ hiddenProps: [0] }).at(30, 20, 15)), "red");
  assert.equal(hue(draw({ hiddenProps: [0], addedProps: meadow().props }).at(30, 20, 15)), "red");
});

Deno.test("a road has a round end on each side", () => {
  const { at } = draw();
  const places = [[-33, -25], [-34.5, -29.5], [-29, -21]];
  assert.deepEqual(places.map(([x, y]) => hue(at(x, y))), ["grey", "green", "grey"]);
  const roads = meadow().roads.map((road) => ({ ...road, from: road.to, to: road.from }));
  assert.equal(hue(draw({}, meadow({ roads })).at(-33, -25)), "grey");
});

Deno.test("a figure casts a shadow, falls, moves its legs, and is ringed when it speaks", () => {
  const standing = draw();
  assert(sum(standing.at(5, 3)) < 0.8 * sum(draw({ figures: [] }).at(5, 3)));
  assert.equal(hue(draw({ figures: [{ ...hero, fallen: 1 }] }).at(0, 0, 7)), "green");
  assert.notDeepEqual(draw({ figures: [{ ...hero, walked: 3 }] }).rgba, standing.rgba);
  assert(
    draw({ figures: [{ ...hero, speaking: true }] }).at(-5.1, 0)[0] > standing.at(-5.1, 0)[0] + 60,
  );
});

Deno.test("night is dark but not black, fog spares the subject, and greyscale has no hue", () => {
  const [day, night] = [12, 0].map((hour) => sum(draw({ hour }).at(-20, 10)));
  assert(night < 0.75 * day && night > 0.4 * day);
  const { at } = draw({ fog: { color: 0xffffff, start: 0, end: 1 } });
  assert.equal(hue(at(0, 0, 7)), "red");
  assert(sum(at(0, 75, 10)) > day + 50);
  const { rgba } = draw({ greyscale: 1 });
  assert(rgba.every((level, at) => at % 4 === 3 || Math.abs(level - rgba[at & ~3]) <= 2));
});

Deno.test("a slanted edge is blended, and the ground has no cracks", () => {
  const camera = {
    ...SHOT.camera,
    eye: { x: 21, y: -43, z: 45 },
    aim: { x: 20, y: -25, z: 0 },
    roll: 0.1,
  };
  const { rgba } = draw({ camera, figures: [] }, meadow({ props: [] }));
  const blues = rgba.filter((_, at) => at % 4 === 2);
  // Blue is about 64 in the grass, 120 in the road, and over 200 in the sky.
  assert(blues.every((blue) => blue < 140));
  assert(blues.filter((blue) => blue > 75 && blue < 105).length > size.width / 2);
});

Deno.test("any camera gives an opaque picture, whatever was drawn before", () => {
  const number = fc.oneof(fc.integer({ min: -150, max: 150 }), fc.double());
  const vector = fc.record({ x: number, y: number, z: number });
  const set = meadow(), used = new StageRasteriser();
  fc.assert(
    fc.property(vector, vector, number, number, (eye, aim, roll, hour) => {
      const shot = { camera: { ...SHOT.camera, eye, aim, roll }, hour };
      const { rgba } = draw(shot, set, used);
      assert(new Int32Array(rgba.buffer).every((pixel) => pixel >>> 24 === 255));
      assert.deepEqual(rgba, draw(shot).rgba);
    }),
    { seed: 1, numRuns: 60 },
  );
});

systemTest("a shot looks the same whichever shots were drawn before it", [], async () => {
  const pngsOf = async (script: string) =>
    (await replay(`map meadow\n${script}`, { game })).screenshots.map(({ png }) => png);
  const [walking, arrived, still] = await pngsOf(
    "screenshot a\nwait 1s\nscreenshot b\nwait 1s\nscreenshot c",
  );
  assert.notDeepEqual(walking, arrived);
  assert.deepEqual([arrived, still], [...await pngsOf("wait 1s\nscreenshot b"), arrived]);
});

systemTest("the camera command traces, and a still takes the place of a stage", [], async () => {
  const pngOf = async (map: string, backdrop?: string) =>
    (await replay(`size 320x240\nmap ${map}\nscreenshot a`, { game, backdrop })).screenshots[0].png;
  assert.deepEqual(await pngOf("bare"), await pngOf("blank"));
  assert.notDeepEqual(await pngOf("meadow"), await pngOf("blank"));
  using folder = tempFolder({ "own.png": await pngOf("blank") });
  const own = folder.path("own.png");
  assert.deepEqual(await pngOf("meadow", own), await pngOf("blank", own));

  await replay("map meadow\ncamera\nexpect camera eye=0,-120,70 aim=0,0,0", { game });
  await assert.rejects(replay("map bare\ncamera", { game }), /No map with a camera is running/);
});

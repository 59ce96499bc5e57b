import assert from "node:assert/strict";
import fc from "fast-check";
import { fillWater, groundHeight, standingHeight } from "../../../core/stage/ground.ts";
import { MAX_FIGURES } from "../../../core/stage/limits.ts";
import { packShot, unpackShot } from "../../../core/stage/packed_shot.ts";
import { Projection } from "../../../core/stage/projection.ts";
import { stageScene } from "../../../core/stage/scene.ts";
import { Walker } from "../../../core/stage/walker.ts";
import type { Camera, Figure, Vector } from "../../../mod.ts";
import { meadow, SHOT } from "../../support/stage.ts";

const measureText = (text: string) => ({ width: 8 * text.length, ascent: 10, descent: 3 });
const viewport = { width: 1280, height: 720, measureText };
const [hero] = SHOT.figures;

function tagsOf(figures: Figure[]) {
  const { placements = [] } = stageScene(viewport, meadow(), { ...SHOT, figures });
  return placements.flatMap((each) =>
    "sprite" in each && "text" in each.sprite ? each.sprite.text : []
  );
}

Deno.test("the ground between corners is bilinear, or on two triangles", () => {
  const cell = {
    columns: 2,
    rows: 2,
    origin: { x: 0, y: 0 },
    cellSize: 10,
    heights: Float32Array.of(0, 0, 0, 8),
  };
  assert.equal(groundHeight({ ...cell, interpolation: "bilinear" }, 5, 5), 2);
  assert.equal(groundHeight({ ...cell, interpolation: "triangles" }, 5, 5), 4);
  assert.equal(groundHeight({ ...cell, interpolation: "triangles" }, 99, 99), 8);
  assert.equal(groundHeight({ ...cell, interpolation: "triangles" }, NaN, -99), 0);
});

Deno.test("a figure wades in water, and stands on a cliff or a bridge", () => {
  assert.deepEqual([54, 56].map((y) => standingHeight(meadow(), 0, y)), [0, 10]);
  assert.equal(standingHeight(meadow(), -70, 0), -3);
  const bridge = { from: { x: 0, y: 30 }, to: { x: 0, y: 70 }, width: 10, color: 0, bridge: true };
  assert.equal(standingHeight(meadow({ roads: [bridge] }), 4, 50), 5);
  assert.equal(standingHeight(meadow({ roads: [bridge] }), 6, 50), 0);
});

Deno.test("water fills the corners inside its outline", () => {
  const outline = [{ x: -15, y: -5 }, { x: 15, y: -5 }, { x: 0, y: 18 }];
  const water = fillWater(meadow().terrain, [{ outline, level: 3 }]);
  assert.deepEqual([...water.keys()].filter((at) => water[at] === 3), [143, 144, 145, 161]);
});

Deno.test("a point is projected by either axis of the field of view, and by the roll", () => {
  const eye = { x: -6528, y: -7706.7, z: 2131.2 }, aim = { x: -6528, y: -6784, z: 763.3 };
  const camera = {
    eye,
    aim,
    fieldOfView: 35 * Math.PI / 180,
    fieldAxis: "vertical",
    far: 5000,
  } as const;
  const pixelOf = (camera: Camera, point: Vector) => {
    const { x, y } = new Projection(camera, viewport).project(point)!;
    return [Math.round(x), Math.round(y)];
  };
  // The focal length is 360 / tan(17.5°), or 1141.8, and the aim is 1650 away.
  assert.deepEqual(pixelOf(camera, aim), [640, 360]);
  assert.deepEqual(pixelOf(camera, { ...aim, x: aim.x + 165 }), [754, 360]);
  assert.deepEqual(pixelOf({ ...camera, fieldAxis: "horizontal" }, { ...aim, x: aim.x + 165 }), [
    843,
    360,
  ]);
  assert.deepEqual(pixelOf({ ...camera, roll: Math.PI / 2 }, { ...aim, x: aim.x + 165 }), [
    640,
    474,
  ]);
  assert.equal(new Projection(camera, viewport).project({ ...eye, y: -9000 }), undefined);
});

Deno.test("a walker reaches any goal exactly, in the time that its speed gives, facing it", () => {
  const coordinate = fc.integer({ min: -500, max: 500 });
  fc.assert(
    fc.property(coordinate, coordinate, fc.integer({ min: 20, max: 400 }), (x, y, speed) => {
      fc.pre(x !== 0 || y !== 0);
      const walker = new Walker({ x: 0, y: 0 });
      walker.walkTo({ x, y });
      let frames = 1;
      while (!walker.step(speed)) frames++;
      while (!walker.idle) walker.step(speed);
      assert.deepEqual([walker.x, walker.y, walker.pose.walked], [x, y, undefined]);
      assert(Math.abs(frames - 30 * Math.hypot(x, y) / speed) <= 1.001);
      assert(Math.abs(Math.sin((walker.facing - Math.atan2(y, x)) / 2)) < 1e-3);
    }),
    { seed: 1 },
  );
});

Deno.test("a fallen walker lies still until it stands up", () => {
  const walker = new Walker({ x: 0, y: 0 });
  walker.fall();
  walker.walkTo({ x: 9, y: 0 });
  while (!walker.idle) walker.step(30);
  assert.deepEqual([walker.x, walker.pose.fallen], [0, 1]);
  walker.standUp();
  assert.equal(walker.pose.fallen, 0);
});

Deno.test("the speaker's tag comes first, and no tag covers another or shows out of view", () => {
  const figures = [
    { ...hero, name: "Beside" },
    { ...hero, x: 1, name: "Speaker", speaking: true },
    { ...hero, x: 40, name: "Apart" },
    { ...hero, x: -30, name: "Fallen", fallen: 1 },
    { ...hero, y: -300, name: "Behind" },
  ];
  assert.deepEqual(tagsOf(figures), ["Speaker", "Apart"]);
});

Deno.test("a scene holds only the figures in view, up to the limit", () => {
  const count = (figures: Figure[]) => {
    const { backdrop } = stageScene(viewport, meadow(), { ...SHOT, figures });
    return backdrop?.kind === "stage" && backdrop.shot.figures.length;
  };
  assert.equal(count([hero, { ...hero, x: 900 }, { ...hero, x: NaN }]), 1);
  assert.equal(count(Array(MAX_FIGURES + 1).fill(hero)), MAX_FIGURES);
});

Deno.test("a packed shot keeps all that is drawn", () => {
  const set = meadow(), fog = { color: 0x102030, start: 10, end: 500 };
  const figure = { ...hero, x: 2.5, altitude: 5, facing: -1.5, scale: 1.25, speaking: true };
  const shot = { ...SHOT, figures: [{ ...figure, fallen: 1 }], hour: 6.5, fog, hiddenProps: [3] };
  const { figures, hiddenProps, addedProps, camera, ...rest } = unpackShot(
    packShot(shot, set),
    set,
  );
  assert.deepEqual(figures, [{ ...figure, step: 0, fall: 15 }]);
  assert.deepEqual(rest, { hour: 6.5, tint: 0xffffff, greyscale: 0, fog });
  assert.deepEqual(camera, { ...SHOT.camera, roll: 0 });
  assert.deepEqual(addedProps, []);
  assert.deepEqual([...new Set(hiddenProps)], [3, -1]);
});

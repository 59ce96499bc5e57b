import assert from "node:assert/strict";
import { type Blend, fill, type Frame, place, type Placement } from "../../core/frame/frame.ts";
import { shapeSprite } from "../../core/frame/sprite.ts";
import { decodePng } from "../../render/compare.ts";
import type { Painters } from "../../render/painter.ts";
import { loadRenderer } from "../../render/renderer.ts";
import { systemTest } from "../support/needs.ts";

const size = { width: 4, height: 1 };
const whole = { x: 0, y: 0, ...size };

function greyFrame(placements: Placement[], brightness = 1): Frame {
  const backdrop = { kind: "color", rgb: 0x808080 } as const;
  return { size, backdrop, placements, upcoming: [], brightness, systemCursor: false };
}

const reds = (rgba: Uint8Array) => [...rgba].filter((_, at) => at % 4 === 0);

systemTest("each blend follows its formula", [], async () => {
  const renderer = await loadRenderer();
  const expected: Record<Blend, number> = {
    normal: 64,
    add: 192,
    subtract: 64,
    multiply: 32,
    saturate: 64,
  };
  for (const [blend, level] of Object.entries(expected)) {
    const [actual] = renderer.rgba(greyFrame([fill(whole, 0x404040, { blend: blend as Blend })]));
    assert(Math.abs(actual - level) <= 1, `${blend} gave ${actual}`);
  }
});

systemTest("brightness is a gamma ramp over everything, in a PNG too", [], async () => {
  const renderer = await loadRenderer();
  assert.deepEqual([...renderer.rgba(greyFrame([], 0.5)).subarray(0, 4)], [64, 64, 64, 255]);
  assert.equal((await decodePng(renderer.png(greyFrame([], 2)))).rgba[0], 181);
});

systemTest("a sprite is painted once, and placed with its alpha and clip", [], async () => {
  let paints = 0;
  const painters: Painters = { block: (context) => (paints++, context.fillRect(0, 0, 9, 9)) };
  const block = shapeSprite("block", { width: 2, height: 1 });
  const clip = { x: 0, y: 0, width: 1, height: 1 };
  const frame = greyFrame([place(block, 0, 0, { clip }), place(block, 3, 0, { opacity: 0.25 })]);
  assert.deepEqual(reds((await loadRenderer(painters)).rgba(frame)), [0, 128, 128, 95]);
  (await loadRenderer(painters)).rgba(frame);
  assert.equal(paints, 1);
});

systemTest("a sprite with no painter is named", [], async () => {
  const renderer = await loadRenderer({ ship() {} });
  assert.throws(() => renderer.spriteImage(shapeSprite("shp", size)), /Did you mean "ship"/);
});

systemTest("a movie backdrop shows the picture given, or black", [], async () => {
  const renderer = await loadRenderer();
  const frame: Frame = {
    ...greyFrame([]),
    backdrop: { kind: "movie", rect: { ...whole, x: 2, width: 2 } },
  };
  const picture = { width: 1, height: 1, rgba: Uint8Array.of(200, 0, 0, 255) };
  assert.deepEqual(reds(renderer.rgba(frame, picture)), [0, 0, 200, 200]);
  assert.deepEqual(reds(renderer.rgba(frame)), [0, 0, 0, 0]);
});

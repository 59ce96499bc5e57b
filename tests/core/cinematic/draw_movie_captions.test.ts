import assert from "node:assert/strict";
import fc from "fast-check";
import { drawCaptions } from "../../../core/cinematic/draw_movie_captions.ts";
import type { Placement } from "../../../core/frame/frame.ts";
import type { MeasureText } from "../../../core/frame/sprite.ts";

const SIZE = { width: 640, height: 400 };

const measureText: MeasureText = (text, { sizePx }) => ({
  width: text.length * sizePx / 2,
  ascent: sizePx * 0.9,
  descent: sizePx * 0.2,
});

const draw = (text: string, size = SIZE) =>
  drawCaptions([{ fromMs: 0, toMs: 1, text }], 0, size, measureText);
const linesOf = (placements: Placement[]) =>
  placements.flatMap((each) =>
    each.kind === "sprite" && each.sprite.kind === "text" ? [each.sprite.text] : []
  );
const platesOf = (placements: Placement[]) => placements.filter((each) => each.kind === "fill");

Deno.test("a caption shows from its start until its end, and overlapping ones stack", () => {
  const cues = [{ fromMs: 100, toMs: 300, text: "One" }, { fromMs: 200, toMs: 400, text: "Two" }];
  const shown = [99, 100, 250, 300, 400].map((ms) =>
    linesOf(drawCaptions(cues, ms, SIZE, measureText))
  );
  assert.deepEqual(shown, [[], ["One"], ["One", "Two"], ["Two"], []]);
});

Deno.test("a long caption wraps into lines of about one length", () => {
  assert.deepEqual(
    linesOf(draw("The gate has held for a hundred years, and it will hold tonight.")),
    [
      "The gate has held for a hundred",
      "years, and it will hold tonight.",
    ],
  );
});

Deno.test("a very long caption is set smaller, to leave the picture clear", () => {
  const plates = platesOf(draw("word ".repeat(120).trim()));
  assert(plates[0].height < platesOf(draw("word"))[0].height);
  assert(plates[0].y > SIZE.height / 2);
});

Deno.test("every caption is whole, centred and on the screen", () => {
  const text = fc.stringMatching(/^[a-z한][a-z한 ]{0,150}$/, { size: "large" });
  const size = fc.record({
    width: fc.integer({ min: 160, max: 4000 }),
    height: fc.integer({ min: 120, max: 3000 }),
  });
  fc.assert(
    fc.property(text, size, (text, size) => {
      const placements = draw(text, size);
      assert.equal(linesOf(placements).join("").replaceAll(" ", ""), text.replaceAll(" ", ""));
      for (const { x, y, width, height } of platesOf(placements)) {
        assert(x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height);
        assert(Math.abs(2 * x + width - size.width) <= 2);
      }
    }),
    { seed: 1 },
  );
});

Deno.test("a caption at the top is drawn apart from one at the bottom", () => {
  const cues = [{ text: "Low" }, { text: "High", position: "top" }];
  const placements = drawCaptions(
    cues.map((cue) => ({ ...cue, fromMs: 0, toMs: 1 })),
    0,
    SIZE,
    measureText,
  );
  assert.deepEqual(platesOf(placements).map(({ y, height }) => [y, y + height]), [[353, 380], [
    20,
    47,
  ]]);
});

Deno.test("italics are kept across a line break, with no gap between runs", () => {
  const cue = { fromMs: 0, toMs: 1, text: "go go\ngo on", italics: [{ start: 3, end: 8 }] };
  const runs = drawCaptions([cue], 0, SIZE, measureText).filter(({ kind }) => kind === "sprite");
  assert.deepEqual(runs.map(({ x, sprite }) => [x, sprite.text, sprite.font.italic]), [
    [295, "go ", false],
    [325, "go", true],
    [295, "go", true],
    [315, " on", false],
  ]);
});

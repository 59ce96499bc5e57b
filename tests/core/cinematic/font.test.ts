import assert from "node:assert/strict";
import { adjustFontSize, gameFont, parseFontSpec } from "../../../core/cinematic/font.ts";
import { mutationTest } from "../../support/mutate.ts";

Deno.test("a font spec is read in any case and spacing, with any face", () => {
  const cases: [string, string, number, boolean][] = [
    ["Arial - Size:14", "Arial", 14, false],
    ["Times New Roman - Size: 18 [Bold]", "Times New Roman", 18, true],
    ["  courier new-SIZE:9[BOLD] ", "courier new", 9, true],
    ["Odd - Size: Sans - Size:20", "Odd - Size: Sans", 20, false],
    ["굴림 [bold]", "굴림", 14, true],
    ["Arial - Size:-3", "Arial", 14, false],
    ["", "Arial", 14, false],
  ];
  for (const [spec, face, points, bold] of cases) {
    assert.deepEqual(parseFontSpec(spec), { face, points, bold });
  }
});

Deno.test("the classic method gives the game's points and pixels, up to twice the size", () => {
  const style = { fontSizeMethod: "CLASSIC" } as const;
  const rows = [[800, 600, 14, 19], [1024, 768, 16, 21], [1280, 720, 19, 25], [1920, 1080, 27, 36]];
  for (
    const [width, height, points, pixels] of [...rows, [3840, 2160, 28, 37], [320, 240, 14, 19]]
  ) {
    assert.equal(adjustFontSize(14, { width, height }, style), points);
    assert.equal(gameFont(parseFontSpec("Size:14"), { width, height }, style).sizePx, pixels);
  }
});

Deno.test("fonts grow without a ceiling unless a method is named", () => {
  const size = { width: 3840, height: 2160 };
  assert.equal(adjustFontSize(14, size, {}), 51);
  assert.equal(adjustFontSize(14, size, { fontSizeMethod: "STRICT" }), 39);
  assert.equal(adjustFontSize(14, size, { fontSizeMethod: "BALANCED" }), 45);
  assert.equal(adjustFontSize(14, size, { fontAdjustment: 0 }), 14);
});

mutationTest("font specs", () => "Times New Roman - Size: 18 [Bold]", (spec) => {
  const { sizePx } = gameFont(parseFontSpec(spec), { width: 800, height: 600 }, {});
  assert(sizePx >= 1 && sizePx <= 133);
});

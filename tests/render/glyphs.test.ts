import assert from "node:assert/strict";
import { loadFonts } from "../../render/glyphs.ts";
import { systemTest } from "../support/needs.ts";

systemTest("a glyph is missing only if no font has it", [], async () => {
  const { hasGlyph } = await loadFonts();
  for (const family of ["Courier New", "Arial", "No Such Face"]) {
    const has = (character: string) => hasGlyph(character, { family, sizePx: 16 });
    assert([..."Aé Ж\u200b□"].every(has));
    assert(![..."\u0378\ufdd0"].some(has));
  }
});

systemTest("the bundled faces have the metrics of those they stand in for", [], async () => {
  const { measureText, hasFace } = await loadFonts();
  const metrics = (family: string) =>
    measureText("Hamburg", { family, sizePx: 2048, wholeAdvances: true });
  const widths = ["Arial", "times new roman", "Courier New"].map((it) => metrics(it).width);
  assert.deepEqual(widths, [8423, 7735, 7 * 1229]);
  assert.deepEqual([hasFace("COURIER"), hasFace("No Such Face")], [true, false]);
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { cuesBetween, withoutOverlaps } from "../../../core/text/cue_times.ts";

Deno.test("a part of a movie has the cues that reach into it, cut to fit", () => {
  const cues = [[0, 100], [50, 250], [280, 900], [400, 500]]
    .map(([fromMs, toMs]) => ({ fromMs, toMs, text: "a" }));
  assert.deepEqual(cuesBetween(cues, 100, 400).map(({ fromMs, toMs }) => [fromMs, toMs]), [
    [0, 150],
    [180, 300],
  ]);
});

Deno.test("joined cues show the same words and italics at every time, one cue at a time", () => {
  const cue = fc.tuple(
    fc.nat(20),
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom("a", "bb", "ccc"),
  )
    .map(([fromMs, ms, text]) => ({
      fromMs,
      toMs: fromMs + ms,
      text,
      italics: [{ start: 0, end: 1 }],
    }));
  const at = (cues, ms) => cues.filter(({ fromMs, toMs }) => fromMs <= ms && ms < toMs);
  const words = (cues) => cues.map(({ text }) => text).join("\n");
  const italics = (cues) =>
    cues.flatMap(({ text, italics }) => italics.map(({ start, end }) => text.slice(start, end)));
  fc.assert(
    fc.property(fc.array(cue, { maxLength: 4 }), fc.nat(30), (cues, ms) => {
      cues.sort((a, b) => a.fromMs - b.fromMs);
      const [before, after] = [at(cues, ms), at(withoutOverlaps(cues), ms)];
      assert(after.length <= 1);
      assert.deepEqual([words(after), italics(after)], [words(before), italics(before)]);
    }),
    { seed: 1 },
  );
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { translationFaults } from "../../../core/proofread/translation.ts";

const MARKS = {
  placeholders: ["%d", "%ls", "%hs", "%02d", "%.0f"],
  codes: ["|cffffcc00", "|r", "<A000,DataA1>", "<A001,Dur1,%>"],
};

for (const [kind, marks] of Object.entries(MARKS)) {
  Deno.test(`a translation that keeps its ${kind} passes, and one that drops any does not`, () => {
    const some = fc.array(fc.constantFrom(...marks), { minLength: 1 });
    const property = fc.property(some, fc.nat(), (kept, index) => {
      const rulesFor = (
        others,
      ) => [
        ...translationFaults(`Go ${kept.join(" now ")}`, `Los ${others.join(" 5% mehr ")}`, kind),
      ];
      assert.deepEqual(rulesFor(kept), []);
      assert.equal(rulesFor(kept.toSpliced(index % kept.length, 1)).length, 1);
    });
    fc.assert(property, { seed: 1 });
  });
}

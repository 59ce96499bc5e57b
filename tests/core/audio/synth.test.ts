import assert from "node:assert/strict";
import { type Note, synthesise } from "../../../core/audio/synth.ts";

const A: Note = { wave: "sine", hz: 440, durationMs: 1000, gain: 1 };

Deno.test("a note has its length, pitch and side", () => {
  const pcm = synthesise([{ ...A, pan: -1 }]);
  assert.equal(pcm.length, 2 * 44_100);
  const left = pcm.filter((_, index) => index % 2 === 0).subarray(0, 22_000);
  const cycles = left.filter((sample, index) => sample <= 0 && left[index - 1] > 0).length;
  assert(Math.abs(cycles - 220) <= 1, `${cycles} cycles in half a second`);
  assert(pcm.every((sample, index) => index % 2 === 0 || sample === 0));
});

Deno.test("in a loop, a note that rings past the end comes round to the start", () => {
  const looped = synthesise([{ ...A, atMs: 1500 }], { loopMs: 2000 });
  assert.equal(looped.length, 4 * 44_100);
  assert.deepEqual(looped.subarray(0, 44_100), synthesise([A]).subarray(44_100));
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { compareEvents } from "../../../core/script/compare.ts";
import { parseEventLog } from "../../../core/script/event_log.ts";

const at = (ms: number, event: string, fields = {}) => ({
  ms,
  frame: Math.round(ms * 0.03),
  event,
  ...fields,
});
const say = (ms: number, text: string) => at(ms, "dialogue", { speaker: "Ann", text });
const kinds = (...how: Parameters<typeof compareEvents>) =>
  compareEvents(...how).differences.map(({ ms, kind }) => `${Math.round(ms)} ${kind}`);

Deno.test("every difference is listed, and none hides those after it", () => {
  const trace = ["a", "b", "c", "d", "e", "f"].map((text, index) => say(1000 * index, text));
  const log = [
    say(20, "a"),
    say(2400, "c"),
    say(3000, "D"),
    say(3500, "e"),
    say(5000, "f"),
    say(6000, "g"),
  ];
  assert.deepEqual(kinds(trace, log), [
    "1000 missing",
    "2000 late",
    "3000 differs",
    "4000 early",
    "6000 extra",
  ]);
  assert.deepEqual(kinds(trace, log, { toleranceMs: 500 }), [
    "1000 missing",
    "3000 differs",
    "6000 extra",
  ]);
});

Deno.test("only the log's events and fields are compared, unless events are chosen", () => {
  const trace = [at(0, "map-start", { map: "Maps\\A" }), say(0, "a"), at(0, "fade", { to: 0.1 })];
  const log = [
    { ms: 0, event: "fade", to: 0.10000000149, thread: 7 },
    { ms: 0, event: "map-start", map: "maps/a" },
    { ms: 0, event: "vsync" },
  ];
  assert.deepEqual(compareEvents(trace, log), {
    matched: 2,
    differences: [],
    ignored: ["vsync", "fade.thread"],
  });
  assert.deepEqual(kinds(trace, log, { events: ["dialogue"] }), ["0 missing"]);
});

Deno.test("a log may count in frames, or from another start", () => {
  const trace = [say(0, "before"), at(500, "map-start"), say(1500, "a")];
  assert.deepEqual(
    kinds(trace, [{ frame: 0, event: "dialogue" }, { frame: 46, event: "dialogue" }]),
    [],
  );
  assert.deepEqual(
    kinds(trace, [{ frame: 0, event: "dialogue" }, { frame: 47, event: "dialogue" }]),
    ["1500 late"],
  );
  assert.deepEqual(
    kinds(trace, [at(9000, "map-start"), say(10_000, "a")], { from: "map-start" }),
    [],
  );
  assert.throws(() => kinds(trace, [say(0, "a")], { from: "map-start" }), /log has no map-start/);
});

Deno.test("a comparison of nothing is an error, and so is a line that is no event", () => {
  assert.throws(() => compareEvents([say(0, "a")], []), /no event to compare/);
  for (const line of ["Loading", "null", "[]", '{"ms":1}', '{"event":"fade","ms":"1"}']) {
    assert.throws(
      () => parseEventLog(`\r\n${line}`, "port.jsonl"),
      /port.jsonl:2: This line is not/,
    );
  }
});

Deno.test("jitter within the tolerance is no difference, and each lost event is one", () => {
  const planned = fc.record({
    ms: fc.nat(500),
    text: fc.constantFrom("a", "b"),
    jitter: fc.integer({ min: -50, max: 50 }),
    lost: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(planned, { minLength: 1, maxLength: 40 }), (plan) => {
      const kept = plan.filter(({ lost }) => !lost);
      const { matched, differences } = compareEvents(
        plan.map(({ ms, text }) => say(ms, text)),
        kept.map(({ ms, text, jitter }) => say(ms + jitter, text)),
        { events: ["dialogue"], toleranceMs: 50 },
      );
      assert.equal(matched, kept.length);
      assert.deepEqual(
        differences.map(({ kind }) => kind),
        Array(plan.length - matched).fill("missing"),
      );
    }),
    { seed: 1 },
  );
});

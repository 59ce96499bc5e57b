import assert from "node:assert/strict";
import { formatProgress, parseProgress } from "../../../core/settings/progress.ts";
import { mutationTest } from "../../support/mutate.ts";

const VALUES = new Map([["tft.ending.1", "true"], ["roc.ending.1", "false"], ["__proto__", "é\n"]]);

Deno.test("progress under any key survives being written and read", () => {
  assert.deepEqual(parseProgress(formatProgress(VALUES), "p"), {
    kind: "readable",
    values: VALUES,
  });
});

Deno.test("anything but a versioned table of strings is damaged progress", () => {
  const tables = ["null", "[]", '"a"', '{"a":1}'].map((it) => `{"version":1,"progress":${it}}`);
  for (const text of ["", "{", "null", "7", '{"progress":{}}', ...tables]) {
    assert.equal(parseProgress(text, "p").kind, "damaged", text);
  }
});

mutationTest("progress.json", () => formatProgress(VALUES), (text) => parseProgress(text, "p"));

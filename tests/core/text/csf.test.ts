import assert from "node:assert/strict";
import { InputError } from "../../../core/errors.ts";
import { parseCsf } from "../../../core/text/csf.ts";
import { entriesIn } from "../../../core/text/table.ts";
import { buildCsf } from "../../support/generals.ts";
import { mutationTest } from "../../support/mutate.ts";

const sample = () =>
  buildCsf({
    "MAP:Tidy": " Цель:  \n 용 ",
    "MAP:None": [],
    "MAP:Two": [{ text: "first", speech: "Hello" }, "second"],
  });

Deno.test("a label has its first string, tidied, or else an empty text", () => {
  assert.deepEqual(entriesIn(parseCsf(sample(), "a.csf")), [
    { label: "MAP:Tidy", text: "Цель:\n용" },
    { label: "MAP:None", text: "" },
    { label: "MAP:Two", text: "first", speech: "Hello" },
  ]);
});

Deno.test("labels are read to the end of the file, past the header's count", () => {
  assert.equal(entriesIn(parseCsf(sample().with(8, 1), "a.csf")).length, 3);
});

Deno.test("a table that is cut short anywhere is refused, even between two labels", () => {
  const whole = sample();
  for (let length = 0; length < whole.length; length++) {
    assert.throws(() => parseCsf(whole.subarray(0, length), "a.csf"), InputError);
  }
});

Deno.test("another kind of file, a later version and a bad tag are refused with the offset", () => {
  const changed = (offset: number) => () => parseCsf(sample().with(offset, 9), "a.csf");
  assert.throws(changed(0), /a\.csf at byte 0: It is not a \.csf/);
  assert.throws(changed(4), /at byte 4: Version 9 of \.csf belongs to a later game/);
  assert.throws(changed(24), /at byte 24: Expected a label/);
});

mutationTest(".csf", sample, (bytes) => parseCsf(bytes, "a.csf"));

import assert from "node:assert/strict";
import fc from "fast-check";
import { parseWts, plainText, stringId } from "../../../core/text/wts.ts";
import { mutationTest } from "../../support/mutate.ts";

const SAMPLE = "\ufeffSTRING 0\r\n{\r\nHello\r\n}\r\n\r\n" +
  "STRING 63\r\n// Units: h000, Name\r\n{\r\nOne {a}\r\n\r\nSTRING 5\r\n// Two\r\n}\r\n" +
  "STRING 0\r\n{\r\nAgain\r\n}\r\nSTRING 7\r\n{\r\n}";

Deno.test("a string is all that lies between its braces, and the first of a number wins", () => {
  assert.deepEqual([...parseWts(SAMPLE, "a.wts")], [
    [0, "Hello"],
    [63, "One {a}\n\nSTRING 5\n// Two"],
    [7, ""],
  ]);
});

Deno.test("a lost brace is an error at its string's line", () => {
  assert.throws(() => parseWts("\nSTRING 4\nHello\n}", "a.wts"), /a.wts:2: STRING 4 lacks its "{"/);
  assert.throws(() => parseWts("STRING 4\n{\nHello", "a.wts"), /a.wts:1: STRING 4 lacks its "}"/);
});

Deno.test("a lost closing brace is not made up for by the next string's", () => {
  const text = "STRING 1\n{\nFirst\n\nSTRING 2\n// Unit\n{\nSecond\n}";
  assert.throws(() => parseWts(text, "a.wts"), /a.wts:1: STRING 1 lacks its "}"/);
});

Deno.test("a brace may share its line with the text or the number", () => {
  const text = "STRING 1\n{守住大门}\nSTRING 2\n{第一行\n第二行}\nSTRING 3 {\nThree\n} // end";
  assert.deepEqual([...parseWts(text, "a.wts").values()], ["守住大门", "第一行\n第二行", "Three"]);
});

Deno.test("strings read back as written", () => {
  const lines = fc.array(fc.string().filter((line) => line.trim() !== "}"), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(lines), fc.constantFrom("\n", "\r\n", "\r"), (texts, end) => {
      const file = texts.flatMap((text, id) => [`STRING ${id}`, "{", ...text, "}", ""]).join(end);
      assert.deepEqual([...parseWts(file, "a.wts").values()], texts.map((text) => text.join("\n")));
    }),
    { seed: 1 },
  );
});

Deno.test("a reference is decimal, whatever zeros lead it", () => {
  assert.deepEqual(["TRIGSTR_063", "TRIGSTR_0", "TRIGSTR_", "63"].map(stringId), [
    63,
    0,
    undefined,
    undefined,
  ]);
});

Deno.test("markup leaves only what is read", () => {
  assert.equal(plainText("|cFFFFCC00Gold|R|nA||B|c12"), "Gold\nA|B|c12");
});

mutationTest("war3map.wts", () => SAMPLE, (text) => parseWts(text, "a.wts"));

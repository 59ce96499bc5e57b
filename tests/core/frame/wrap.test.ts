import fc from "fast-check";
import assert from "node:assert/strict";
import { wrapText } from "../../../core/frame/wrap.ts";

const columns = (text: string) => [...text.replace(/\p{M}/gu, "")].length;

Deno.test("a line breaks at a line feed, else a space, else a hyphen, else inside the word", () => {
  assert.deepEqual(wrapText("one\r\n\ntwo", 10, columns), ["one", "", "two"]);
  assert.deepEqual(wrapText("ab cd-efghij", 8, columns), ["ab", "cd-", "efghij"]);
  assert.deepEqual(wrapText("abcd efg hi", 8, columns), ["abcd efg", "hi"]);
  assert.deepEqual(wrapText("abcdefghij", 4, columns), ["abcd", "efgh", "ij"]);
  assert.deepEqual(wrapText("", 4, columns), [""]);
});

Deno.test("a cut word gains a hyphen that fits, when asked", () => {
  assert.deepEqual(wrapText("abcdefghij", 4, columns, { hyphenate: true }), [
    "abc-",
    "def-",
    "ghij",
  ]);
});

Deno.test("with no room, each line still takes one whole character", () => {
  assert.deepEqual(wrapText("e\u0301😀x", 0, columns), ["e\u0301", "😀", "x"]);
});

Deno.test("wrapping loses nothing but blanks, and every line fits", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."ab -\n용😀"), maxLength: 200, size: "max" });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 70 }), (text, width) => {
      const lines = wrapText(text, width, columns);
      assert.equal(lines.join("").replaceAll(" ", ""), text.replace(/\s/g, ""));
      assert(lines.every((line) => columns(line) <= width && line.isWellFormed()));
    }),
    { seed: 1 },
  );
});

Deno.test("the characters measured grow in step with the text", () => {
  const measured = (length: number) => {
    let total = 0;
    wrapText("x".repeat(length), 50, (piece) => (total += piece.length, piece.length));
    return total;
  };
  assert(measured(100_000) < 11 * measured(10_000));
});

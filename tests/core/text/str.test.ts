import assert from "node:assert/strict";
import fc from "fast-check";
import { parseCsf } from "../../../core/text/csf.ts";
import { parseStr } from "../../../core/text/str.ts";
import { entriesIn, stringsOf } from "../../../core/text/table.ts";
import { buildCsf, buildStr } from "../../support/generals.ts";
import { mutationTest } from "../../support/mutate.ts";

function read(text: string, language?: string) {
  const table = parseStr(text, "map.str");
  return {
    texts: entriesIn(table, language).map(({ label, text }) => `${label}=${text}`),
    faults: table.faults.map(({ kind, label, line }) => `${line} ${kind} ${label}`),
  };
}

const PLAIN = String.raw`// A comment
  Caption One
"First   line
 \n second\tline \"quoted\" \\ \q " = Hello01
  end

MAP:Two // joins the label
// Passed over
"x" // and so is this
END`;

const MULTI = `A
US: "Error"
DE: "Fehler"
UK: ""
END
B
//patch104p-optional-begin
US: "Variant"
DE: "Nur hier"
//patch104p-optional-end
//patch104p-core-begin
US: "Core"
//patch104p-core-end
END`;

Deno.test("a text may span lines, and has its escapes replaced and its blanks tidied", () => {
  for (const lineEnd of ["\n", "\r\n", "\r"]) {
    const table = parseStr(PLAIN.replaceAll("\n", lineEnd), "map.str");
    assert.deepEqual(entriesIn(table), [
      {
        label: "Caption One",
        text: 'First line\nsecond\tline "quoted" \\ q',
        line: 2,
        speech: "Hello01",
      },
      { label: "MAP:Two // joins the label", text: "x", line: 7 },
    ]);
    assert.deepEqual(table.faults, []);
  }
});

Deno.test("duplicates are all kept, and a look-up in any case finds the first", () => {
  const table = parseStr('A\n"1"\nEND\na\n"2"\nEND', "map.str");
  assert.equal(entriesIn(table).length, 2);
  assert.equal(stringsOf(table)("a"), "1");
});

const SLIPS: [what: string, text: string, texts: string[], faults: string[]][] = [
  ["a forgotten END", 'A\n"1"\nB\n"2"\nEND', ["A=1"], ["1 missing-end A"]],
  ["no last END", 'A\n"1"\n', ["A=1"], ["1 missing-end A"]],
  ["a second string", 'A\n"1"\n"2"\nEND', ["A=1"], ["3 second-string A"]],
  ["curly quotes", "A\n“1”\nEND", ["A="], ["1 no-string A"]],
  ["a semicolon comment", '; note\nA\n"1"\nEND', ["; note=1"], ["1 stray-line ; note"]],
  ["a quote in a text", 'A\n"say "hi""\nEND', ["A=say"], ["2 text-after-quote A"]],
  ["an unclosed quote", 'A\n"1\nEND', ["A=1 END"], ["2 unclosed-quote A"]],
  ["a quote that the next closes", 'A\n"1\nEND\nB\n"2"\nEND', ["A=1 END B"], [
    "2 quote-past-end A",
  ]],
  ["an unknown language", 'A\nUS: "1"\nXX: "2"\nEND', ["A=1"], ["3 stray-line A"]],
];
for (const [what, text, texts, faults] of SLIPS) {
  Deno.test(`${what} is a fault, and the table is what the game makes of it`, () => {
    assert.deepEqual(read(text), { texts, faults });
  });
}

Deno.test("a text that would overflow the game's buffer is a fault", () => {
  assert.deepEqual(read(buildStr({ A: "x".repeat(10_239) })).faults, []);
  assert.deepEqual(read(buildStr({ A: "x".repeat(10_240) })).faults, ["2 too-long A"]);
});

Deno.test("the multi-language form is read by name or code, and core variants win", () => {
  assert.deepEqual(read(MULTI), { texts: ["A=Error", "B=Core"], faults: [] });
  assert.deepEqual(read(MULTI, "german").texts, ["A=Fehler", "B=Nur hier"]);
  assert.deepEqual(read(MULTI, "UK"), read(MULTI, "Ukrainian"));
  assert.throws(() => read(MULTI, "Germn"), /no language named "Germn"[^]*Did you mean "German"/);
});

Deno.test("any texts read the same from a .str as from a .csf", () => {
  const text = fc.string({ unit: fc.constantFrom(...'aЯ한😀 "\\\n/;=n', "END") });
  fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^MAP:\w{1,8}$/), text), (texts) => {
      const compiled = entriesIn(parseCsf(buildCsf(texts), "a.csf"));
      assert.deepEqual(read(buildStr(texts)), {
        texts: compiled.map(({ label, text }) => `${label}=${text}`),
        faults: [],
      });
    }),
    { seed: 1 },
  );
});

mutationTest(".str", () => `${PLAIN}\n${MULTI}`, (text) => stringsOf(parseStr(text, "a.str")));

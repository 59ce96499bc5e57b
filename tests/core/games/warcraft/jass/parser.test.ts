import assert from "node:assert/strict";
import fc from "fast-check";
import { InputError } from "../../../../../core/errors.ts";
import { LIMITS } from "../../../../../core/games/warcraft/runtime/limits.ts";
import { parseJass } from "../../../../../core/games/warcraft/jass/parser.ts";
import type { Expression } from "../../../../../core/games/warcraft/jass/syntax.ts";
import { compileMap, main } from "../../../../support/jass.ts";
import { mutationTest } from "../../../../support/mutate.ts";

const SAMPLE = `// Every construct of the language.
type timer extends handle
constant native CreateTimer takes nothing returns timer
globals
  constant integer LIMIT = 0x10 + 'a'
  string array names
endglobals
constant function Half takes real whole, boolean up returns real
  return -whole / 2.
endfunction
function main takes nothing returns nothing
  local integer i = 0
  local code again = function main
  loop
    exitwhen i >= LIMIT or not (names[i] == null) and true
    set names[i] = "n\\"" + I2S(i % 3)
    set i = i + 1
  endloop
  if Half(i, false) < .5 then
    debug call EndGame(true)
  elseif i != $F then
    call PlayCinematic(names[1])
  else
    return
  endif
endfunction
`;

const expression = (text: string) =>
  parseJass(`globals\ninteger x = ${text}\nendglobals`, "a.j").globals[0].value!;

function bracketed(node: Expression): string {
  if (node.kind === "unary") return `(${node.operator} ${bracketed(node.operand)})`;
  if (node.kind !== "binary") return "name" in node ? node.name : node.kind;
  return `(${bracketed(node.left)} ${node.operator} ${bracketed(node.right)})`;
}

const literal = (text: string) => (expression(text) as { value: unknown }).value;

Deno.test("a script's declarations are listed with their places", () => {
  const { types, natives, globals, functions } = parseJass(SAMPLE, "a.j");
  assert.deepEqual(
    [...types, ...natives, ...globals, ...functions].map((d) => `${d.name} ${d.line}:${d.column}`),
    ["timer 2:6", "CreateTimer 3:17", "LIMIT 5:20", "names 6:16", "Half 8:19", "main 11:10"],
  );
});

Deno.test("or binds tighter than and, and not tighter than a comparison", () => {
  assert.equal(bracketed(expression("a and b or c")), "(a and (b or c))");
  assert.equal(bracketed(expression("not a == b")), "((not a) == b)");
  assert.equal(bracketed(expression("a > b == c < d")), "((a > b) == (c < d))");
  assert.equal(bracketed(expression("a - b - -c * d")), "((a - b) - ((- c) * d))");
});

Deno.test("literals are read in every base and spelling", () => {
  const written = [
    "017",
    "0x1F",
    "0X1f",
    "$1F",
    "'a'",
    "'\\n'",
    "'hfoo'",
    "4294967295",
    "1.",
    ".5",
  ];
  assert.deepEqual(written.map(literal), [15, 31, 31, 31, 97, 10, 0x68666f6f, -1, 1, 0.5]);
  assert.equal(literal('"a\\\\b\\"// c\r\nd"'), 'a\\b"// c\nd');
});

Deno.test("any 32-bit integer reads back from decimal, octal and hexadecimal", () => {
  fc.assert(
    fc.property(fc.integer(), (value) => {
      const bits = value >>> 0;
      for (const text of [`${bits}`, `0${bits.toString(8)}`, `$${bits.toString(16)}`]) {
        assert.equal(literal(text), value);
      }
    }),
    { seed: 1 },
  );
});

Deno.test("a byte order mark, CRLF, CR and a lost last newline change nothing", () => {
  const clean = parseJass(SAMPLE, "a.j");
  const saved = ["\r\n", "\r", " \t\n"].map((end) => SAMPLE.replaceAll("\n", end));
  for (const text of [...saved, `\ufeff${SAMPLE}`, SAMPLE.trimEnd()]) {
    assert.deepEqual(parseJass(text, "a.j"), clean);
  }
});

Deno.test("a syntax error names file, line, column and cure", () => {
  const faults: [string, RegExp][] = [
    ["  EndGame(true)", /^a\.j:2:3: Expected a statement, but found "EndGame"\n.*"call"/],
    ["if a = 1 then\nendif", /^a\.j:2:6: Expected "then".*\n.*"=="/],
    ["loop\nif a then\nendloop", /^a\.j:4:1: Expected "endif".*\n.*"if" of line 3/],
    ['call F("Maps\\Two")', /^a\.j:2:13: \\T is not an escape/],
    ['call F("open)', /^a\.j:2:8: This quote is never closed/],
    ["call F('abc')", /^a\.j:2:8: A rawcode must have one character or four/],
    ["call F(08)", /^a\.j:2:8: 08 is not an octal number/],
    ["call F();", /^a\.j:2:9: JASS has no use for the character ";"/],
    ["call F() call G()", /^a\.j:2:10: Expected the end of the line/],
    ["exitwhen true", /^a\.j:2:1: "exitwhen" is outside any loop/],
    ["call F()\nlocal integer i", /^a\.j:3:1: .*\n.*top of the function/],
    ['call F("two\nlines", )', /^a\.j:3:9: Expected a value/],
  ];
  for (const [body, message] of faults) {
    assert.throws(() => parseJass(main(body), "a.j"), { name: "InputError", message });
  }
});

Deno.test("nesting and length past the limits are refused, and just below them compile", () => {
  const shapes = [
    (n: number) => `local integer i = ${"(".repeat(n)}1${")".repeat(n)}`,
    (n: number) => `local integer i = ${"-".repeat(n)}1`,
    (n: number) => `local integer i = 1${"+1".repeat(n)}`,
    (n: number) => `local boolean b = ${"not ".repeat(n)}true`,
    (n: number) => `${"loop\n".repeat(n)}${"endloop\n".repeat(n)}`,
  ];
  for (const shape of shapes) {
    compileMap(main(shape(LIMITS.nesting - 2)));
    assert.throws(() => compileMap(main(shape(100_000))), /more than 400 deep/);
  }
  const chainsOfChains = `${"(".repeat(100)}1${`${"+1".repeat(200)})`.repeat(100)}`;
  assert.throws(() => expression(chainsOfChains), /more than 400 deep/);
  assert.throws(() => parseJass(" ".repeat(LIMITS.sourceLength + 1), "a.j"), InputError);
});

mutationTest("JASS", () => SAMPLE, compileMap);

import assert from "node:assert/strict";
import { findingsOf } from "../../../../../core/proofread/report.ts";
import {
  proofreadTable,
  type TableJob,
} from "../../../../../core/games/generals/proofread/table.ts";
import { describeFindings } from "../../../../../core/proofread/wording.ts";
import { buildStr } from "../../../../support/generals.ts";
import { mutationTest } from "../../../../support/mutate.ts";
import { context, summary, tableOf } from "./support.ts";

const WIDE = "x".repeat(80);
const TWO_LANGUAGES = ["English", "German"].map((language) => ({ language, style: {} }));

function fileReport(text: string, job: Partial<TableJob> = {}) {
  return proofreadTable(tableOf(text), { ...context, languages: [{ style: {} }], ...job });
}

Deno.test("only caption labels are measured, unless globs choose others", () => {
  const table = buildStr({ "map:A": WIDE, "SCRIPT:B": WIDE, "GUI:C.1": WIDE, "GUI:C21": WIDE });
  assert.deepEqual(summary(fileReport(table)), ["too-wide map:A", "too-wide SCRIPT:B"]);
  assert.match(fileReport(table).notes[0], /did not measure 2 labels/);
  assert.deepEqual(summary(fileReport(table, { labels: ["g*:?.1"] })), ["too-wide GUI:C.1"]);
  assert.equal(summary(fileReport(table, { labels: ["*"] })).length, 4);
});

Deno.test("a subtitle must be typed in its eight seconds, unless a star hides it", () => {
  const text = `${"x".repeat(60)}\n${"x".repeat(60)}`;
  const table = buildStr({
    "DIALOGEVENT:ASubtitle": text,
    "DIALOGEVENT:BSubtitle": `*${text}`,
    "MAP:C": text,
  });
  assert.deepEqual(summary(fileReport(table)), ["cut-short DIALOGEVENT:ASubtitle"]);
});

Deno.test("duplicates and slips are found at their lines, whatever the label", () => {
  const table = 'GUI:A\n"One"\nEND\ngui:a\n"Two"\nEND\nGUI:B\n"Three"\nGUI:C\n"Four"\nEND\n';
  assert.deepEqual(
    findingsOf(fileReport(table)).map(({ rule, label, line }) => [rule, label, line]),
    [
      ["duplicate-label", "gui:a", 4],
      ["syntax", "GUI:B", 7],
    ],
  );
});

Deno.test("a byte order mark costs the game the first entry", () => {
  assert.deepEqual(summary(fileReport(`\ufeff${buildStr({ "GUI:A": "One" })}`)), ["garbled GUI:A"]);
});

Deno.test("the multi-language form is never garbled, and each language is judged alone", () => {
  const table = `MAP:A\nUS: "Go 😀"\nDE: "Grüße ${WIDE} \u0e01"\nEND\n`;
  const findings = findingsOf(fileReport(table, { languages: TWO_LANGUAGES }));
  assert.deepEqual(findings.map(({ rule, language, line }) => [rule, language, line]), [
    ["missing-glyph", "English", 2],
    ["too-wide", "German", 3],
    ["missing-glyph", "German", 3],
  ]);
  assert.match(findings[0].message, /U\+1F600.*nothing beyond U\+FFFF/);
});

Deno.test("the letters of a face that is not installed are not called missing", () => {
  const languages = [{ language: "Korean", style: { unicodeFace: "Gulim" } }];
  const table = `MAP:Letters\nKO: "승리。"\nEND\nMAP:Private\nKO: "\ue000"\nEND\n`;
  assert.deepEqual(summary(fileReport(table, { languages })), ["missing-glyph MAP:Private"]);
});

Deno.test("a finding is worded on one line, which languages share", () => {
  const finding = {
    rule: "too-wide",
    label: "A\x1b\n",
    file: "a.str",
    message: "Long",
    line: 3,
    size: "800x600",
  } as const;
  assert.deepEqual(
    describeFindings([{ ...finding, language: "English" }, { ...finding, language: "German" }]),
    [
      "a.str:3: too-wide: A\\x1b\\n (English, German, 800x600): Long",
    ],
  );
});

mutationTest(
  "tables to proofread",
  () =>
    buildStr({
      "MAP:A": `Grüße\n${WIDE}`,
      "DIALOGEVENT:BSubtitle": "1\n2\n3\n4\n5",
      "map:a": "😀",
    }),
  (text) => describeFindings(findingsOf(fileReport(text))),
);

Deno.test("garbling is found whatever the label, and so is text that was encoded twice", () => {
  const result = fileReport(buildStr({ "GUI:Back": "Zurück", "MAP:A": "Áðîíåáîéíàÿ âèíòîâêà" }));
  assert.deepEqual(summary(result), ["garbled GUI:Back", "garbled MAP:A"]);
  assert.match(findingsOf(result)[1].message, /seems to be another alphabet.*into a \.csf$/);
});

Deno.test("in a Western file, the bytes that Latin-1 lacks and 0xFF are garbled", () => {
  const texts = { A: "café ñ", B: "L'Haÿ-les-Roses", C: "œuvre" };
  const bytes = Uint8Array.from(
    buildStr(texts),
    (each) => each === "œ" ? 0x9c : each.charCodeAt(0),
  );
  const table = { ...tableOf(buildStr(texts)), bytes, encoding: "windows-1252" };
  const result = proofreadTable(table, { ...context, languages: [{ style: {} }] });
  assert.deepEqual(summary(result), ["garbled B", "garbled C"]);
  assert.match(
    findingsOf(result)[0].message,
    /0xFF for the end of the file, so the text stops at character 5/,
  );
});

import assert from "node:assert/strict";
import { join } from "node:path";
import fc from "fast-check";
import { parseCaptions } from "../../../core/text/captions.ts";
import { writeCaptions } from "../../../core/text/write_captions.ts";
import { diskFile } from "../../../server/files/disk.ts";
import { readText } from "../../../server/files/text.ts";
import { mutationTest } from "../../support/mutate.ts";
import { corpus, systemTest } from "../../support/needs.ts";

const parseSrt = (text, source) => parseCaptions(text, source, "srt");
const parseWarcraftCaptions = (text, source) => parseCaptions(text, source, "txt");

const WARCRAFT = "\ufeff00:00:00:01\t00:00:00:05\t\r\n" +
  "00:01:25:12\t00:01:27:00\tHold the gate. <P> Now! <p>\r\n\r\n" +
  "00:00:50:00  00:00:55:30  성문을 지켜라.";

const SRT = `1
00:00:01,5 --> 00:00:02,250 X1:10 X2:20
<i>Hold</i> the {\\an8}<font color="red">gate</font>,
if 1 < 2.

2
01:00:00.000-->01:00:01.000
1944

3
01:00:02,000 --> 01:00:03,000

4
01:00:04,000 --> 01:00:05,000
7
01:00:06,000 --> 01:00:07,000
12`;

const VTT = `WEBVTT - made by hand

NOTE Two lines
of notes

STYLE
::cue { color: red }

00:00.500 --> 00:01.900
橋を守れ

second
01:00:02.000 --> 01:00:03.900 line:0
<v.loud Guard>Salt &amp; <i>iron
&lt;i&gt;</i> <00:03.000><c.red>&#x21;</c>`;

function withWarnings(parse: typeof parseSrt, text: string) {
  const warnings: string[] = [];
  return { cues: parse(text, { file: "a", warn: (message) => warnings.push(message) }), warnings };
}

Deno.test("Warcraft III captions count frames at 24 a second, and break at <P>", () => {
  assert.deepEqual(withWarnings(parseWarcraftCaptions, WARCRAFT), {
    cues: [
      { fromMs: 1000 / 24, toMs: 5000 / 24, text: "" },
      { fromMs: 50_000, toMs: 56_250, text: "성문을 지켜라." },
      { fromMs: 85_500, toMs: 87_000, text: "Hold the gate.\nNow!" },
    ],
    warnings: [],
  });
});

Deno.test("SubRip keeps italics, its position, and a caption that is a number", () => {
  const { cues, warnings } = withWarnings(parseSrt, SRT);
  assert.deepEqual(cues[0], {
    fromMs: 1500,
    toMs: 2250,
    text: "Hold the gate,\nif 1 < 2.",
    italics: [{ start: 0, end: 4 }],
    position: "top",
  });
  assert.deepEqual([cues.slice(1).map(({ text }) => text), warnings], [
    ["1944", "", "7", "12"],
    [],
  ]);
});

Deno.test("WebVTT keeps its speaker, italics and position, and passes over other blocks", () => {
  const parse = (text, source) => parseCaptions(text, source, "vtt");
  assert.deepEqual(withWarnings(parse, VTT), {
    cues: [{ fromMs: 500, toMs: 1900, text: "橋を守れ" }, {
      fromMs: 3_602_000,
      toMs: 3_603_900,
      text: "Salt & iron\n<i> !",
      italics: [{ start: 7, end: 15 }],
      position: "top",
      speaker: "Guard",
    }],
    warnings: [],
  });
  assert.match(withWarnings(parse, VTT.replace("-->", "->")).warnings.join(), /^a:9: .*no times/);
});

Deno.test("each format reads back what it wrote", () => {
  const cue = fc.record({
    second: fc.nat(80_000),
    text: fc.stringMatching(/^[a-zé한0-9]{2}([ \n]?[é한0-9&<>;,.]){0,20}$/),
    position: fc.constantFrom("top", "middle"),
  });
  fc.assert(
    fc.property(fc.array(cue), (made) => {
      const plain = made.sort((a, b) => a.second - b.second)
        .map(({ second, text }) => ({ fromMs: second * 1000, toMs: second * 1000 + 500, text }));
      const styled = plain.map((each, n) => ({
        ...each,
        position: made[n].position,
        italics: [{ start: 0, end: 2 }],
        bold: [{ start: 1, end: 2 }],
      }));
      for (const [format, cues] of [["srt", styled], ["vtt", styled], ["txt", plain]] as const) {
        assert.deepEqual(parseCaptions(writeCaptions(cues, format), { file: `a.${format}` }), cues);
      }
    }),
    { seed: 1 },
  );
});

Deno.test("a bad caption is skipped, and its line is named", () => {
  const lines = [
    "00:00:01:00\t00:00:0200\tMistyped",
    "00:00:05:00\t00:00:04:00\tBackwards",
    `00:00:06:00\t00:00:07:00\t${"long ".repeat(300)}`,
    "00:00:08:00\t00:00:09:00\tGood",
  ];
  const { cues, warnings } = withWarnings(parseWarcraftCaptions, lines.join("\n"));
  assert.deepEqual(cues.map(({ text }) => text), ["Good"]);
  assert.match(
    warnings.join("\n"),
    /^a:1: .*two times.*\na:2: .*not end after.*\na:3: .*limit of 1000/,
  );

  const srt = withWarnings(parseSrt, SRT.replace("00:00:01,5 -->", "00:00:01,5 ->"));
  assert.deepEqual([srt.cues.length, srt.warnings.length], [4, 1]);
});

Deno.test("a file of something else gives a few warnings, and not one for each line", () => {
  const prose = "No times here.\n".repeat(100);
  assert.deepEqual(withWarnings(parseWarcraftCaptions, prose).warnings.slice(5), [
    "a: 95 more skipped",
  ]);
  assert.match(withWarnings(parseSrt, prose).warnings.join(), /^a:1: .*no line like/);
});

Deno.test("a file with too many captions is refused", () => {
  const text = "00:00:01:00\t00:00:02:00\tAgain\n".repeat(20_001);
  assert.throws(() => parseWarcraftCaptions(text, { file: "a" }), /a:20001: .*limit of 20000/);
});

Deno.test("SubRip reads back as written, with any line ends", () => {
  const line = fc.stringMatching(/^[a-zé한0-9]([a-zé한0-9 ,.!]{0,20}[a-z.])?$/);
  const cue = fc.record({
    fromMs: fc.nat(80_000_000),
    lines: fc.array(line, { minLength: 1, maxLength: 3 }),
  });
  const stamp = (ms: number) => new Date(ms).toISOString().slice(11, 23).replace(".", ",");
  fc.assert(
    fc.property(fc.array(cue), fc.constantFrom("\n", "\r\n", "\r"), (written, lineEnd) => {
      const cues = written
        .map(({ fromMs, lines }) => ({ fromMs, toMs: fromMs + 900, text: lines.join("\n") }))
        .sort((a, b) => a.fromMs - b.fromMs);
      const text = cues
        .map(({ fromMs, toMs, text }, n) =>
          `${n + 1}\n${stamp(fromMs)} --> ${stamp(toMs)}\n${text}\n`
        )
        .join("\n");
      assert.deepEqual(parseSrt(text.replaceAll("\n", lineEnd), { file: "a" }), cues);
    }),
    { seed: 1 },
  );
});

mutationTest(
  "Warcraft III captions",
  () => WARCRAFT,
  (text) => parseWarcraftCaptions(text, { file: "a" }),
);
mutationTest("WebVTT", () => VTT, (text) => parseCaptions(text, { file: "a.vtt" }));
mutationTest("SubRip", () => SRT, (text) => parseSrt(text, { file: "a" }));

systemTest("the game's Korean captions have their known times", ["corpus"], async () => {
  const known = {
    "HumanEd.txt": [9, 85.167, 87.375, 148.583],
    "HumanOp.txt": [36, 38.542, 42.542, 212.458],
    "OrcEd.txt": [15, 13.75, 17.625, 212.375],
    "TutorialIn.txt": [7, 21.458, 25.792, 121],
    "UndeadEd.txt": [6, 9.75, 14.083, 118.583],
    "introx.txt": [11, 0.042, 0.208, 180.833],
  };
  for (const [name, expected] of Object.entries(known)) {
    const text = await readText(await diskFile(join(corpus, "warcraft", "captions", name)));
    const { cues, warnings } = withWarnings(parseWarcraftCaptions, text);
    const seconds = [cues[0].fromMs, cues[0].toMs, cues.at(-1)!.toMs].map((ms) =>
      Math.round(ms) / 1000
    );
    assert.deepEqual([name, cues.length, ...seconds, ...warnings], [name, ...expected]);
    assert(cues.every(({ text }) => /[가-힣]|^$/.test(text) && !text.includes("<")));
  }
});

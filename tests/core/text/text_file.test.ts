import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fc from "fast-check";
import { InputError } from "../../../core/errors.ts";
import { campaignListFile } from "../../../core/text/campaign_list_file.ts";
import { captionsFile } from "../../../core/text/captions_file.ts";
import { appendToCsf, csfFile, emptyCsf } from "../../../core/text/csf_file.ts";
import { encodeText } from "../../../core/text/encode.ts";
import { strFile, writeStr } from "../../../core/text/str_file.ts";
import { wtsFile } from "../../../core/text/wts_file.ts";
import { mutationTest } from "../../support/mutate.ts";

const decoded = (bytes, encoding = "utf-8") => (
  { file: "a", bytes, encoding, text: new TextDecoder(encoding).decode(bytes) }
);
const textsOf = (file) => file.entries.map(({ label, text }) => `${label}=${text}`);
const replaced = (file, index, text) => file.replace(new Map([[file.entries[index], text]]));
const shown = (bytes) => Buffer.from(bytes).toString();

const STR =
  '// Über\r\nA\r\n  "One \\"1\\"" = Voice // loud\r\nEND\r\n\r\nB\r\n"Two\r\n lines"\r\nend';
const MULTI = 'A\nUS: "Error"\nDE: "Fehler"\nEND\nB\nUS: "Only"\nEND\nC\n"Shared"\nEND\n';
const WTS = "\ufeffSTRING 007\r\n// Units: h000\r\n{\r\nOne\r\n\r\nmore\r\n}\r\n\r\n" +
  "STRING 8\r\n{守住}\r\nSTRING 9\r\n{\r\n}\r\nSTRING 10 {a\r\nb}";
const LIST = '[Human]\r\nName=Bare // x\r\nMission0="Chapter 1", "Go","a.w3m"\r\nCursor=2\r\n';
const SRT = "1\n00:00:01,000 --> 00:00:02,000\n<i>One</i>\nmore\n\n" +
  "2\n00:00:03,000 --> 00:00:04,000\n\n3\n00:00:05,000 --> 00:00:06,000\nLast";
const VTT =
  "WEBVTT\n\nNOTE Softly\n\n00:01.000 --> 00:02.000 line:0\n<v Guard>Salt &amp; iron\n\n" +
  "00:03.000 --> 00:04.000\n";
const TXT = "00:00:01:00\t00:00:02:00\tOne <P> more\r\n00:00:03:00\t00:00:04:00\r\n";

const trimmed = (text) => text.trim();
const eachTrimmed = (text) => text.split("\n").map(trimmed).join("\n").trim();
const trimmedLines = (text) => eachTrimmed(text).replaceAll("\t", " ");
/** A sample, how to open it, its texts, and what the format does to the blanks of a new text. */
const FORMATS = {
  str: [STR, strFile, ['A=One "1"', "B=Two lines"]],
  "multi-language": [MULTI, strFile, ["A=Error", "B=Only", "C=Shared"]],
  wts: [WTS, wtsFile, [
    "TRIGSTR_7=One\n\nmore",
    "TRIGSTR_8=守住",
    "TRIGSTR_9=",
    "TRIGSTR_10=a\nb",
  ]],
  "campaign-list": [LIST, campaignListFile, [
    "Human.Name=Bare",
    "Human.Mission0.header=Chapter 1",
    "Human.Mission0.title=Go",
  ], trimmed],
  srt: [SRT, (source) => captionsFile(source, "srt"), [
    "00:00:01.000=<i>One</i>\nmore",
    "00:00:03.000=",
    "00:00:05.000=Last",
  ], eachTrimmed],
  vtt: [VTT, (source) => captionsFile(source, "vtt"), [
    "00:00:01.000=Salt & iron",
    "00:00:03.000=",
  ], (text) => eachTrimmed(text).replaceAll("<", "&lt;").replaceAll("-->", "--&gt;")],
  txt: [TXT, (source) => captionsFile(source, "txt"), [
    "00:00:01.000=One\nmore",
    "00:00:03.000=",
  ], trimmedLines],
  csf: [
    appendToCsf(
      emptyCsf(),
      [{ label: "A", text: " 1 ", speech: "V" }, { label: "B", text: "" }],
      "a",
    ),
    ({ bytes }) => csfFile(bytes, "a"),
    ["A= 1 ", "B="],
  ],
};

const awkward = fc.string({
  unit: fc.constantFrom(...'a7Я한😀 "\\\n\t/;=,{}<>&$', "END", "//", "-->", "STRING 1", "$&"),
  minLength: 1,
});

for (const [format, [sample, open, texts, stored = (text) => text]] of Object.entries(FORMATS)) {
  const bytes = Uint8Array.from(Buffer.from(sample));

  Deno.test(`${format}: its own texts give back the same bytes`, () => {
    const file = open(decoded(bytes));
    assert.deepEqual([file.format, textsOf(file)], [format, texts]);
    assert.deepEqual(file.replace(new Map(file.entries.map((each) => [each, each.text]))), bytes);
  });

  Deno.test(`${format}: any text reads back as written, or is refused by its label`, () => {
    let written = 0;
    fc.assert(
      fc.property(fc.nat(texts.length - 1), awkward, (index, text) => {
        const file = open(decoded(bytes));
        const { label } = file.entries[index];
        let copy;
        try {
          copy = replaced(file, index, text);
        } catch (error) {
          return assert(error instanceof InputError && error.message.includes(label), error);
        }
        written++;
        assert.deepEqual(
          textsOf(open(decoded(copy))),
          texts.with(index, `${label}=${stored(text)}`),
        );
      }),
      { seed: 1, numRuns: 500 },
    );
    assert(written > 250);
  });

  mutationTest(`${format}, edited`, () => bytes, (mutant) => {
    const file = open(decoded(mutant));
    file.replace(new Map(file.entries.map((entry) => [entry, "new"])));
  });
}

Deno.test("entries carry their line and the file's comment", () => {
  const first = (open, text) => {
    const { line, comment } = open(decoded(Buffer.from(text))).entries[0];
    return [line, comment];
  };
  assert.deepEqual(first(strFile, STR), [2, "Über\nloud"]);
  assert.deepEqual(first(wtsFile, WTS), [1, "Units: h000"]);
  assert.deepEqual(first(FORMATS.vtt[1], VTT), [5, "Softly"]);
});

Deno.test("an edit changes one place, and bytes that are no character stay", () => {
  const withJunk = (text) => Buffer.from(text.replace("?", "\xe9\xff"), "latin1");
  const before = "\xef\xbb\xbfSTRING 1\r\n{\r\n?\r\n}\r\nSTRING 2\r\n{\r\nold\r\n}\r\n";
  assert.deepEqual(
    Buffer.from(replaced(wtsFile(decoded(withJunk(before))), 1, "new\né")),
    withJunk(before.replace("old", "new\r\n\xc3\xa9")),
  );
});

Deno.test("a file keeps its encoding, and captions become UTF-8 if the text does not fit it", () => {
  const sample = SRT.replace("more", "丘を");
  for (const [encoding, mark] of [["shift_jis", ""], ["utf-16le", "\ufeff"]]) {
    const file = captionsFile(decoded(encodeText(mark + sample, encoding), encoding), "srt");
    assert.deepEqual(
      Buffer.from(replaced(file, 2, "表")),
      Buffer.from(encodeText(mark + sample.replace("Last", "表"), encoding)),
    );
  }
  const japanese = captionsFile(decoded(encodeText(sample, "shift_jis"), "shift_jis"), "srt");
  assert.equal(shown(replaced(japanese, 2, "한")), sample.replace("Last", "한"));
});

Deno.test("a plain .str is written in Latin-1, and refuses what the game would lose", () => {
  const ascii = decoded(Buffer.from('A\n"x"\nEND'));
  assert.deepEqual(
    Buffer.from(replaced(strFile(ascii), 0, "Süß")),
    Buffer.from('A\n"Süß"\nEND', "latin1"),
  );
  for (const text of ["l’eau", "œ", "ÿ", "Я"]) {
    assert.throws(() => replaced(strFile(ascii), 0, text), /a:1: A: the text has .*Latin-1/);
  }
  const russian = strFile({ ...ascii, encoding: "windows-1251" });
  assert.equal(replaced(russian, 0, "Я")[3], 0xdf);
  assert.throws(() => replaced(russian, 0, "моя"), /"я"/);
});

Deno.test("a table of many languages changes one, and gains the lines that it lacks", () => {
  const file = strFile(decoded(Buffer.from(MULTI)), { language: "de", addsLanguage: true });
  assert.equal(
    shown(file.replace(new Map(file.entries.map((entry) => [entry, `${entry.original}!`])))),
    'A\nUS: "Error"\nDE: "Error!"\nEND\nB\nUS: "Only"\nDE: "Only!"\nEND\n' +
      'C\nDE: "Shared!"\n"Shared"\nEND\n',
  );
});

Deno.test("a .csf label with no string gains one", () => {
  const header = Buffer.from(emptyCsf());
  header.writeUInt32LE(1, 8);
  const bare = Buffer.concat([header, Buffer.from(" LBL\0\0\0\0\x01\0\0\0A")]);
  assert.deepEqual(
    replaced(csfFile(bare, "a"), 0, "x"),
    appendToCsf(emptyCsf(), [{ label: "A", text: "x" }], "a"),
  );
});

Deno.test("any texts come back from a new .str and a new .csf", () => {
  fc.assert(
    fc.property(fc.array(awkward), (texts) => {
      const entries = texts.map((text, n) => ({ label: `MAP:${n}`, text, speech: "Voice" }));
      const str = strFile(decoded(writeStr("a", entries, "utf-8")));
      const csf = csfFile(appendToCsf(emptyCsf(), str.entries, "a"), "a");
      assert.deepEqual(
        csf.entries.map(({ label, text, speech }) => ({ label, text, speech })),
        entries,
      );
    }),
    { seed: 1 },
  );
});

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { encodeText } from "../../../core/text/encode.ts";
import { decodeText } from "../../../server/files/text.ts";

const SENTENCE = "Zurück zum Hauptmenü, für später";
const marked = (encoding: "utf8" | "utf16le") => Buffer.from(`\ufeff${SENTENCE}`, encoding);
const textOf = async (bytes: Uint8Array, encoding?: string) =>
  (await decodeText(bytes, "a", { encoding })).text;

Deno.test("a byte order mark decides the encoding, even against junk or --encoding", async () => {
  for (const bytes of [marked("utf8"), marked("utf16le"), marked("utf16le").swap16()]) {
    assert.equal(await textOf(bytes), SENTENCE);
    assert.equal(await textOf(bytes, "windows-1251"), SENTENCE);
  }
  assert.equal(
    await textOf(Buffer.concat([marked("utf8"), Uint8Array.of(0xff)])),
    `${SENTENCE}\ufffd`,
  );
});

Deno.test("an 8-bit encoding is found however late its first accent, and is named", async () => {
  const warnings: string[] = [];
  const bytes = Buffer.from("plain words\n".repeat(100_000) + SENTENCE, "latin1");
  const { text } = await decodeText(bytes, "a.str", { warn: (message) => warnings.push(message) });
  assert.equal(text.slice(-SENTENCE.length), SENTENCE);
  assert.match(warnings.join(), /a.str: read as windows-1252/);
});

const CODE_PAGES = [
  ["Polish", "windows-1250", "Żołnierze, zająć wzgórze przed świtem."],
  ["Chinese", "gb18030", "士兵们，天亮之前占领那座山。"],
  ["zhTW", "big5", "士兵們，天亮之前佔領那座山。"],
  ["Japanese", "shift_jis", "夜明けまでに丘を占領せよ。"],
  ["koKR", "euc-kr", "동이 트기 전에 언덕을 점령하라."],
  ["RU", "windows-1251", "Солдаты, займите холм до рассвета."],
];

Deno.test("each language's code page is found, with or without its name", async () => {
  for (const [name, encoding, text] of CODE_PAGES) {
    for (const language of [name, undefined]) {
      for (const bytes of [encodeText(text, encoding), Buffer.from(text)]) {
        assert.equal((await decodeText(bytes, "a", { language })).text, text);
      }
    }
  }
});

Deno.test("the language decides where there is too little to go by", async () => {
  const text = `${'MAP:Line\n"Hold the gate until dawn."\nEND\n'.repeat(30)}"Да"`;
  const bytes = encodeText(text, "windows-1251");
  assert.equal((await decodeText(bytes, "a", { language: "Russian" })).text, text);
});

Deno.test("an empty file is empty text, and an unknown encoding is refused", async () => {
  assert.equal(await textOf(new Uint8Array()), "");
  await assert.rejects(textOf(Uint8Array.of(65), "klingon"), /No encoding is named "klingon"/);
});

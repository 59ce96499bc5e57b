import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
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

Deno.test("an empty file is empty text, and an unknown encoding is refused", async () => {
  assert.equal(await textOf(new Uint8Array()), "");
  await assert.rejects(textOf(Uint8Array.of(65), "klingon"), /No encoding is named "klingon"/);
});

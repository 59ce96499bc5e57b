import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fc from "fast-check";
import { IniFile } from "../../../core/settings/ini.ts";

const ini = (text: string) => new IniFile(Buffer.from(text, "latin1"));

function edited(text: string, section: string, key: string, value: string): string {
  const file = ini(text);
  file.set({ section, key, value });
  return Buffer.from(file.toBytes()).toString("latin1");
}

Deno.test("names match in any case, and the first section and key of a name count", () => {
  const file = ini("a=0\n[ SOUND ]\nfxVOLUME=1\nFxvolume=2\n[Sound]\nMusicvolume=3\n");
  assert.equal(file.get("Sound", "Fxvolume"), "1");
  assert.equal(file.get("Sound", "Musicvolume"), undefined);
  assert.equal(file.get("", "a"), undefined);
});

Deno.test("a line splits at its first equals sign, and loses its blanks and one pair of quotes", () => {
  const file = ini(`[s]\n \tA B = \tx = y \nb=="\nc=""x""\nd='x"\ne='\nf=;\ng=1 ; more\n;h=1`);
  assert.deepEqual(
    ["a b", "b", "c", "d", "e", "f", "g", "h", ";h"].map((key) => file.get("s", key)),
    ["x = y", '="', '"x"', `'x"`, "'", ";", "1 ; more", undefined, undefined],
  );
});

Deno.test("a write replaces the value alone, keeping the key's spelling and spacing", () => {
  assert.equal(
    edited("; caf\xe9\r\n[sound]\n  FXVOLUME = 80\r\nx=\xff\xfe", "Sound", "Fxvolume", "5"),
    "; caf\xe9\r\n[sound]\n  FXVOLUME = 5\r\nx=\xff\xfe",
  );
});

Deno.test("a new key follows its section's last entry, with the file's own line end", () => {
  assert.equal(
    edited("[a]\nx=1\n\n; about b\n[b]\n", "A", "y", "2"),
    "[a]\nx=1\ny=2\n\n; about b\n[b]\n",
  );
  assert.equal(edited("[a]\rx=1", "a", "y", "2"), "[a]\rx=1\ry=2\r");
});

Deno.test("a new section is appended, and a new file has Windows' line ends", () => {
  assert.equal(edited("[a]\nx=1\n; end", "b", "y", ""), "[a]\nx=1\n; end\n[b]\ny=\n");
  assert.equal(edited("", "b", "y", "2"), "[b]\r\ny=2\r\n");
});

Deno.test("a file stays in its encoding", () => {
  const encoders = [
    (text: string) => Buffer.from(text, "utf8"),
    (text: string) => Buffer.from(text, "utf16le"),
    (text: string) => Buffer.from(text, "utf16le").swap16(),
  ];
  for (const encode of encoders) {
    for (const mark of encode === encoders[0] ? ["", "\ufeff"] : ["\ufeff"]) {
      const file = new IniFile(encode(`${mark}[a]\r\nx=1\r\n; 조종사 🚀\r\n`));
      file.set({ section: "a", key: "x", value: "2" });
      file.set({ section: "a", key: "Über", value: "3" });
      assert.deepEqual(
        Buffer.from(file.toBytes()),
        encode(`${mark}[a]\r\nx=2\r\nÜber=3\r\n; 조종사 🚀\r\n`),
      );
      assert.equal(new IniFile(file.toBytes()).get("a", "Über"), "3");
    }
  }
});

const pieces = ["[a]", "[b]", "[", "x", "y", "=", ";", " ", "\r", "\n", "\0", "\xff", "\xfe", '"'];
const anyFile = fc.oneof(
  fc.uint8Array(),
  fc.array(fc.constantFrom(...pieces), { size: "medium" })
    .map((parts) => Uint8Array.from(Buffer.from(parts.join(""), "latin1"))),
);

Deno.test("any bytes at all come back as they were", () => {
  fc.assert(
    fc.property(anyFile, (bytes) => assert.deepEqual(new IniFile(bytes).toBytes(), bytes)),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("in any file, what is written is read back, and other keys keep their values", () => {
  fc.assert(
    fc.property(anyFile, (bytes) => {
      const file = new IniFile(bytes);
      const others = (from: IniFile) => [from.get("a", "y"), from.get("b", "x")];
      const before = others(file);
      file.set({ section: "a", key: "x", value: "7" });
      const reread = new IniFile(file.toBytes());
      assert.equal(reread.get("a", "x"), "7");
      assert.deepEqual(others(reread), before);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("a new value keeps the comment of the old one", () => {
  assert.equal(edited("[s]\nx=80 ; loud enough\n", "s", "x", "5"), "[s]\nx=5 ; loud enough\n");
  assert.equal(edited("[s]\nx=80;a;b\n", "s", "x", ""), "[s]\nx=;a;b\n");
  assert.equal(edited("[s]\nx=SHIFT ;\n", "s", "x", "57"), "[s]\nx=57\n");
});

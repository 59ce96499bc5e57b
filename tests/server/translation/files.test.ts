import assert from "node:assert/strict";
import fc from "fast-check";
import writeWorkbook from "write-excel-file/node";
import { strings, translate } from "../../../mod.ts";
import { newTranslationFile } from "../../../server/files/translation_files.ts";
import { tempFolder } from "../../support/folder.ts";
import { buildStr } from "../../support/generals.ts";
import { systemTest } from "../../support/needs.ts";
import { assertMsgfmtAccepts, fillIn, FORMATS, rowsIn } from "./support.ts";

const awkward = fc.oneof(
  fc.constantFrom("constructor", "__proto__", "007", "=1+1", "-x", "1/2", "TRUE"),
  fc.string({
    unit: fc.constantFrom(
      ...`aЯ😀 "'\\\n\r\t#&<>\x07\x85\ufffd`,
      "_x000D_",
      "_x",
      "&amp;",
      "\nmsgid",
    ),
    minLength: 1,
  }),
);
const states = (rows) =>
  rows.map((row) =>
    `${row.label}=${row.translation}${row.review ? " review" : ""}${row.obsolete ? " aside" : ""}`
  );

for (const format of FORMATS) {
  systemTest(`.${format} gives back any text`, [], async () => {
    using folder = tempFolder();
    const row = fc.record({ source: awkward, translation: awkward, review: fc.boolean() });
    await fc.assert(
      fc.asyncProperty(fc.array(row, { size: "medium" }), async (made) => {
        const rows = made.map((each, n) => ({ label: `MAP:"${n}"`, ...each }));
        const path = folder.write(`a.${format}`, await newTranslationFile(`a.${format}`, rows));
        const read = (await rowsIn(path))
          .map(({ label, source, translation, review }) => ({
            label,
            source,
            translation,
            review,
          }));
        assert.deepEqual(read, rows);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  systemTest(`a merge into .${format} loses no translation`, ["msgfmt"], async () => {
    const first = buildStr({
      Same: "Hold",
      Changed: "Go",
      Gone: "Run",
      Old: "Moved",
      Idle: "Wait",
    });
    using folder = tempFolder({ "a.str": first });
    const [source, out] = [folder.path("a.str"), folder.path(`a.${format}`)];
    await strings(source, { out });
    await fillIn(out, ({ label, source }) => label === "Idle" ? undefined : `${source}!`);

    folder.write("a.str", buildStr({ Fresh: "Hi", Changed: "Go on", same: "Hold", New: "Moved" }));
    for (let run = 0; run < 2; run++) {
      const result = await strings(source, { out });
      assert.deepEqual(result, { entries: 4, translated: 1, review: 2, obsolete: 1, inScript: [] });
      const rows = await rowsIn(out);
      assert.deepEqual(states(rows), [
        "Fresh=",
        "Changed=Go! review",
        "same=Hold!",
        "New=Moved! review",
        "Gone=Run! aside",
      ]);
      assert.equal(rows[1].earlierSource, "Go");
    }
    if (format === "po") await assertMsgfmtAccepts(out);
    const tally = await translate(source, { with: out, out: folder.path("b.str") });
    assert.deepEqual([tally.translated, tally.untranslated, tally.review], [1, 1, 2]);
    assert.equal(folder.read("b.str"), folder.read("a.str").replace("Hold", "Hold!"));

    folder.write("a.str", first);
    await strings(source, { out });
    assert(states(await rowsIn(out)).includes("Gone=Run!"));
  });
}

systemTest(
  "a merge keeps a PO file's header, flags and the translator's comments",
  [],
  async () => {
    using folder = tempFolder({
      "a.str": buildStr({ A: "%d left" }),
      "a.po": '# By me\r\nmsgid ""\r\nmsgstr "Language: de\\n"\r\n\r\n' +
        '# Short!\r\n#, c-format\r\nmsgctxt "A"\r\nmsgid "%d left"\r\nmsgstr ""\r\n"%d übrig"\r\n',
    });
    await strings(folder.path("a.str"), { out: folder.path("a.po") });
    assert.match(
      folder.read("a.po"),
      /^# By me\n[^]*Language: de[^]*# Short!\n#, c-format\n[^]*%d übrig/,
    );
  },
);

systemTest("a broken PO file is named with its line, and is not replaced", [], async () => {
  const broken = 'msgctxt "A"\nmsgid "x"\nmsgstr "say "hi" now"\n';
  using folder = tempFolder({ "a.str": buildStr({ A: "x" }), "a.po": broken });
  await assert.rejects(strings(folder.path("a.str"), { out: folder.path("a.po") }), /a.po:3: /);
  assert.equal(folder.read("a.po"), broken);
});

systemTest(
  "a sheet reads the same as people save it, and a merge keeps what they add",
  [],
  async () => {
    using folder = tempFolder({ "a.str": buildStr({ A: "Hold", B: "007", C: "41", D: "Edited" }) });
    const [source, sheet] = [folder.path("a.str"), folder.path("a.xlsx")];
    const data = [
      ["Our German"],
      [],
      ["Who", " TRANSLATION", "notes", "label ", "Source"],
      ["Ann", "-Halt", "Speaker: Guard\nAsk Bo", "a", "Hold "],
      [],
      [null, 7, null, "B", "007"],
      [null, 42, null, "C", 41],
      [null, "Stale", null, "D", "An older text"],
      [null, "Lost", null, "E", "x"],
    ];
    await writeWorkbook([{ sheet: "Words", data: [["gate", "Tor"]] }, { sheet: "DE", data }])
      .toFile(sheet);
    const { translated, untranslated, review, unknown } = await translate(source, {
      with: sheet,
      out: folder.path("b.str"),
    });
    assert.deepEqual([translated, untranslated, review, unknown], [3, 0, 1, ["E"]]);
    assert.equal(folder.read("b.str"), buildStr({ A: "-Halt", B: "007", C: "42", D: "Edited" }));

    await strings(source, { out: sheet });
    const [{ remarks, extra }] = await rowsIn(sheet);
    assert.deepEqual([remarks, extra], ["Ask Bo", { Who: "Ann" }]);
    const { default: readWorkbook } = await import("read-excel-file/node");
    const sheets = await readWorkbook(Deno.readFileSync(sheet));
    assert.deepEqual(sheets.map(({ data }) => data[0][0]), ["Our German", "gate"]);
  },
);

systemTest("a sheet that is ambiguous is refused with its cause", [], async () => {
  using folder = tempFolder();
  const head = ["Label", "Source", "Translation"];
  const cases = [
    [[["Key", "Text"]], /headings Label and Translation/],
    [[head, ["A", "x", "1"], ["A", "x", "2"]], /A has two rows with different translations/],
    [[[...head, "translation"]], /two columns named translation/],
    [[head, ["A", "1/2", { value: new Date(0), format: "mm/dd/yy" }]], /a.xlsx:2: A: .* a date/],
  ];
  for (const [data, message] of cases) {
    await writeWorkbook(data).toFile(folder.path("a.xlsx"));
    await assert.rejects(rowsIn(folder.path("a.xlsx")), message);
  }
  await assert.rejects(rowsIn(folder.write("a.xlsx", "Label,Source")), /not a workbook/);
});

systemTest("plural forms are read however far from the header they are", [], async () => {
  const header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n != 1;\\n"\n\n';
  const entry = (n) =>
    `msgctxt "MAP:${n}"\nmsgid "tank"\nmsgid_plural "tanks"\nmsgstr[0] "char"\nmsgstr[1] "chars"\n`;
  const entries = Array.from({ length: 200 }, (_, n) => entry(n));
  using folder = tempFolder({ "a.po": header + entries.join("\n") });
  const rows = await rowsIn(folder.path("a.po"));
  assert.deepEqual(rows.map((row) => row.translation), entries.map(() => "char"));
});

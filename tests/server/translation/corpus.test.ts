import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { extname, join } from "node:path";
import { strings, translate } from "../../../mod.ts";
import { tempFolder } from "../../support/folder.ts";
import { smpq } from "../../support/mpq.ts";
import { corpus, systemTest } from "../../support/needs.ts";
import { assertMsgfmtAccepts, fillIn, FORMATS, translateWith } from "./support.ts";

const MARK = "zqz";

function* filesIn(folder: string): Generator<string> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) yield* filesIn(join(folder, name));
    else yield join(folder, name);
  }
}

/** How many bytes of `before` lie between the first and the last that differ. */
function changedBytes(before: Uint8Array, after: Uint8Array): number {
  const head = before.findIndex((byte, at) => byte !== after[at]);
  const tail = before.findLastIndex((byte, at) =>
    byte !== after[at + after.length - before.length]
  );
  return Math.max(0, tail + 1 - head);
}

systemTest(
  "real files come back byte for byte, or changed in one place",
  ["corpus", "msgfmt"],
  async () => {
    const isText = /\.(str|csf|wts)$|[\\/](captions|campaign)[\\/].*\.txt$/i;
    const sources = [...filesIn(corpus)].filter((path) => isText.test(path));
    assert(sources.length > 0);
    for (const source of sources) {
      for (const format of FORMATS) {
        using folder = tempFolder();
        const options = {
          with: folder.path(`a.${format}`),
          out: folder.path(`a${extname(source)}`),
        };
        const before = Buffer.from(Deno.readFileSync(source));
        await strings(source, { out: options.with });
        await fillIn(options.with, (row) => row.source);
        const { untranslated, review, unknown } = await translate(source, options);
        assert.deepEqual([untranslated, review, unknown], [0, 0, []], source);
        assert(before.equals(Deno.readFileSync(options.out)), source);
        if (format === "xlsx") continue;

        await assertMsgfmtAccepts(options.with);
        let old;
        await fillIn(
          options.with,
          (row, index) => index === 0 ? (old = row.source, MARK) : undefined,
        );
        await translate(source, options);
        const after = Deno.readFileSync(options.out);
        assert(!before.equals(after) && changedBytes(before, after) <= 3 * old.length + 8, source);
      }
    }
  },
);

systemTest("smpq finds only the strings changed in real maps", ["corpus", "smpq"], async () => {
  for (const name of ["WarChasers.w3m", "DragonFire.w3m"]) {
    using folder = tempFolder({ "old/.keep": "", "new/.keep": "" });
    const [source, out] = [join(corpus, "warcraft", "maps", name), folder.path(name)];
    const texts = Object.fromEntries(
      Array.from({ length: 99 }, (_, id) => [`TRIGSTR_${id}`, MARK]),
    );
    await translateWith(source, texts, { out });
    await smpq(folder.path("old"), ["--extract", source]);
    await smpq(folder.path("new"), ["--extract", out]);
    const differing = folder.list("old").filter((member) =>
      !Buffer.from(Deno.readFileSync(folder.path("old", member)))
        .equals(Deno.readFileSync(folder.path("new", member)))
    );
    // A protected map has no list of names, so its members come out with numbers.
    const changed = differing.filter((member) => member !== "(attributes)");
    assert.deepEqual(changed.map((member) => folder.read(`new/${member}`).includes(MARK)), [true]);
  }
});

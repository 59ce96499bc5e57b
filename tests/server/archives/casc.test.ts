import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { InputError } from "../../../core/errors.ts";
import { seededRandom } from "../../../core/random.ts";
import { openCasc } from "../../../server/archives/casc.ts";
import { readBlte } from "../../../server/archives/casc_blte.ts";
import { parseBuildConfig, parseBuildInfo } from "../../../server/archives/casc_build.ts";
import { CascIndex } from "../../../server/archives/casc_index.ts";
import { Manifest } from "../../../server/archives/casc_manifest.ts";
import { readBytes } from "../../../server/files/source.ts";
import { ABSENT, blteOf, cascOf, keyOf, manifestOf } from "../../support/casc.ts";
import { tempFolder } from "../../support/folder.ts";
import { mutate, mutationTest } from "../../support/mutate.ts";
import { corpus, mutationCases, systemTest } from "../../support/needs.ts";

const LONG = "0123456789".repeat(20_000);
const TREE = {
  "A.mod": { "UI/Long.txt": LONG, "UI/Parts.txt": ["one ", "two"], "in/B.mod": { "x": "deep" } },
  "empty": "",
  "later": ABSENT,
};
const [DATA, INDEX] = ["Data/data/data.000", "Data/data/0000000002.idx"];
const CONFIG = /^Data\/config/;

const textOf = async (storage, path) =>
  Buffer.from(await readBytes(await storage.find(path))).toString();

systemTest("a file is found through its manifests, however its path is spelt", [], async () => {
  using folder = tempFolder({ ...cascOf(TREE), "Data/data/0000000001.idx": "stale" });
  const storage = await openCasc(folder.root);
  const texts = {
    "a.mod:ui\\long.txt": LONG,
    "A.MOD/UI//Parts.txt": "one two",
    "a.mod:in/b.mod:x": "deep",
    "empty": "",
  };
  for (const [path, text] of Object.entries(texts)) assert.equal(await textOf(storage, path), text);
  for (const path of ["", "a.mod:ui", "a.mod:../empty", "empty/x"]) {
    assert.equal(await storage.find(path), undefined);
  }
  assert.deepEqual(await storage.list("A.mod"), ["in", "ui"]);
  assert.deepEqual(await (await storage.find("a.mod"))!.members!.list("UI"), [
    "long.txt",
    "parts.txt",
  ]);
  const chunks = await Array.fromAsync((await storage.find("a.mod:ui/long.txt"))!.chunks());
  assert.equal(chunks.length, 4);
});

systemTest("a damaged, half-updated or encrypted storage says which it is", [], async () => {
  const files = cascOf({ ...TREE, secret: { blte: blteOf("x", "E") } });
  const config = Object.keys(files).find((name) => CONFIG.test(name))!;
  const flipped = (at: number) => files[DATA].map((byte, index) => index === at ? ~byte : byte);
  const long = "a.mod:ui/long.txt";
  const cases = [
    [{}, "secret", /secret: It is encrypted/],
    [{}, "later", /partly downloaded or updated: this file is listed, but is not downloaded/],
    [{ [config]: undefined }, long, /partly downloaded or updated: this file is missing/],
    [{ [INDEX]: undefined }, long, /partly downloaded or updated: there is no index/],
    [{ [DATA]: undefined }, long, /data\.000: .* partly downloaded or updated/],
    [{ [INDEX]: files[INDEX].slice(0, 50) }, long, /\.idx.*damaged: the index is cut short/],
    [{ [DATA]: files[DATA].slice(0, 50) }, long, /data\.000.*damaged: this file is cut short/],
    [{ [DATA]: flipped(50) }, long, /long\.txt: .*damaged: this file does not match its key/],
    [{ [DATA]: flipped(1000) }, long, /long\.txt: .*damaged: a part .* does not match its hash/],
    [{ [config]: "root = 00" }, long, /has no TVFS manifest/],
  ] as const;
  for (const [changes, path, message] of cases) {
    const kept = Object.entries({ ...files, ...changes }).filter(([, content]) => content);
    using folder = tempFolder(Object.fromEntries(kept));
    await assert.rejects(async () => await textOf(await openCasc(folder.root), path), message);
  }
});

Deno.test("the active build of the wanted product is taken", () => {
  const [a, b, c] = ["a", "b", "c"].map((digit) => digit.repeat(32));
  const text =
    `Active!DEC:1|Build Key!HEX:16|Product!STRING:0\r\n0|${a}|w3\r\n1|${b}|w3t\r\n1|${c}|w3\r\n`;
  assert.deepEqual(["w3", "w3t", "x"].map((it) => parseBuildInfo(text, "f", it).buildKey), [
    c,
    b,
    b,
  ]);
});

systemTest("the sample storage gives what CascLib gives", ["corpus"], async () => {
  const storage = await openCasc(`${corpus}/casc/Warcraft III`);
  const rows = Deno.readTextFileSync(`${corpus}/casc/expected.tsv`).trim().split("\n").slice(1);
  assert.equal(rows.length, 12);
  for (const [name, size, hash] of rows.map((row) => row.split("\t"))) {
    const file = (await storage.find(name))!;
    assert.equal(file.downloaded, size !== "absent", name);
    if (!file.downloaded) continue;
    const bytes = await readBytes(file);
    const fnv = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x1000193) >>> 0, 0x811c9dc5);
    assert.deepEqual([bytes.length, fnv], [Number(size), parseInt(hash, 16)], name);
  }
});

const SMALL = { "a.mod": { "ui/a.txt": "text ".repeat(20), "ui/b.txt": ["one", "two"] } };
const sample = (name: RegExp) => Object.entries(cascOf(SMALL)).find(([it]) => name.test(it))![1];

mutationTest(".build.info", () => `${sample(/info/)}`, (text) => parseBuildInfo(text, "f"));
mutationTest("build configuration", () => `${sample(CONFIG)}`, (it) => parseBuildConfig(it, "f"));
mutationTest("CASC index", () => sample(/idx/), (bytes) => {
  const index = new CascIndex();
  index.add(bytes, "f");
  index.find(Buffer.from(bytes).toString("hex", 40, 49));
});
mutationTest("TVFS manifest", () => {
  const span = { key: keyOf(blteOf("a")), size: 1 };
  return manifestOf([["a/b/c", [span]], ["a/b/d", [span, span]], ["e", [span]]]);
}, (bytes) => {
  const manifest = new Manifest(bytes, "f");
  for (const path of manifest.paths()) manifest.spansOf(path);
});
// With any key accepted, the mutations reach what lies behind its check.
const FRAMELESS = Buffer.concat([
  Buffer.from("BLTE\0\0\0\0"),
  blteOf(LONG.slice(0, 99)).subarray(36),
]);
for (
  const [name, blte] of [["BLTE", blteOf(LONG.slice(0, 99))], ["BLTE of one frame", FRAMELESS]]
) {
  mutationTest(name, () => blte, (bytes) => {
    const read = (at, length) => Promise.resolve(bytes.subarray(at, at + length));
    return Array.fromAsync(readBlte({ name: "f", size: bytes.length, read }, ""));
  });
}

systemTest("a mutated storage gives the right bytes or our own error", [], async () => {
  const files = cascOf(SMALL);
  using folder = tempFolder(files);
  for (let seed = 0; seed < mutationCases; seed++) {
    const name = seed % 2 ? DATA : INDEX;
    folder.write(name, mutate(files[name], seededRandom(seed)));
    await openCasc(folder.root).then((storage) => textOf(storage, "a.mod:ui/b.txt")).then(
      (text) => assert.equal(text, "onetwo"),
      (error) => assert(error instanceof InputError, `seed ${seed}: ${error.stack}`),
    );
    folder.write(name, files[name]);
  }
});

import assert from "node:assert/strict";
import { openBig, parseBigIndex } from "../../../server/archives/big.ts";
import { readBytes } from "../../../server/files/source.ts";
import { readText } from "../../../server/files/text.ts";
import { tempFolder } from "../../support/folder.ts";
import { buildBig } from "../../support/generals.ts";
import { mutationTest } from "../../support/mutate.ts";
import { systemTest } from "../../support/needs.ts";

const sample = () =>
  buildBig({ "Data\\INI\\Video.ini": "video", "Data/empty": "", "top.txt": "t" });

systemTest(
  "members are found in any case and with either slash, and folders listed",
  [],
  async () => {
    using folder = tempFolder({ "a.big": sample() });
    const archive = await openBig(folder.path("a.big"));
    assert.equal(await readText((await archive.find("data/ini//VIDEO.INI"))!), "video");
    assert.equal(await readText((await archive.find("Data\\empty"))!), "");
    assert.equal(await archive.find("Data"), undefined);
    assert.deepEqual(await archive.list(""), ["Data", "top.txt"]);
    assert.deepEqual(await archive.list("DATA"), ["INI", "empty"]);
  },
);

systemTest(
  "a large member comes in bounded pieces, and fails if the archive shrinks",
  [],
  async () => {
    const large = new Uint8Array(2_500_000).map((_, index) => index % 251);
    using folder = tempFolder({ "a.big": buildBig({ before: "x", large, after: "y" }) });
    const member = (await (await openBig(folder.path("a.big"))).find("large"))!;
    assert((await Array.fromAsync(member.chunks())).every(({ length }) => length <= 2 ** 20));
    assert((await readBytes(member)).every((byte, index) => byte === large[index]));
    Deno.truncateSync(folder.path("a.big"), 1000);
    await assert.rejects(readBytes(member), /a\.big: Cannot read it: it has shrunk/);
  },
);

systemTest("a truncated, oversized or later game's archive is refused", [], async () => {
  using folder = tempFolder();
  const open = (bytes: Uint8Array) => openBig(folder.write("a.big", bytes));
  await assert.rejects(open(new Uint8Array()), /a\.big at byte 0: The file is cut short/);
  await assert.rejects(open(sample().slice(0, -1)), /at byte 62: .* cut short: top\.txt ends/);
  await assert.rejects(open(sample().with(3, 0x34)), /at byte 0: It is a later game's archive/);
  await assert.rejects(open(sample().with(8, 1)), /at byte 8: .* over the limit of 250000/);
});

mutationTest(".big", sample, (bytes) => parseBigIndex(bytes, "a.big", bytes.length));

systemTest("a folder that is spelt in two letter cases is listed once", [], async () => {
  const members = { "Data\\INI\\a.ini": "", "data\\ini\\b.ini": "" };
  using folder = tempFolder({ "a.big": buildBig(members) });
  const archive = await openBig(folder.path("a.big"));
  assert.deepEqual(await archive.list(""), ["Data"]);
  assert.deepEqual(await archive.list("Data"), ["INI"]);
  assert.deepEqual(await archive.list("Data/INI"), ["a.ini", "b.ini"]);
});

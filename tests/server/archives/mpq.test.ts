import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";
import { InputError } from "../../../core/errors.ts";
import { viewOf } from "../../../core/bytes.ts";
import { seededRandom } from "../../../core/random.ts";
import { diskFile } from "../../../server/files/disk.ts";
import { openMpq, readMpq } from "../../../server/archives/mpq.ts";
import { decrypt, hashName } from "../../../server/archives/mpq_crypto.ts";
import { type FileSource, readBytes } from "../../../server/files/source.ts";
import { tempFolder } from "../../support/folder.ts";
import { concat, mapOf, mpqOf, smpq } from "../../support/mpq.ts";
import { mutationTest } from "../../support/mutate.ts";
import { replaceMembers } from "../../../server/archives/mpq_edit.ts";
import { corpus, systemTest } from "../../support/needs.ts";

const encode = (text: string) => new TextEncoder().encode(text);
const words = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);

function inMemory(bytes: Uint8Array, locale?: number) {
  return readMpq({
    name: "test.mpq",
    size: bytes.length,
    read(offset, length) {
      assert(offset >= 0 && length >= 0 && offset + length <= bytes.length, "a read out of bounds");
      return Promise.resolve(bytes.slice(offset, offset + length));
    },
  }, { locale });
}

async function bytesOf(archive: FileSource, path: string): Promise<Uint8Array> {
  const file = await archive.find(path);
  assert(file, `${path} is not found`);
  return await readBytes(file);
}

/** Stretches that pack well between stretches that do not, so that sectors of both kinds occur. */
function mixed(length: number): Uint8Array {
  const random = seededRandom(length);
  return Uint8Array.from({ length }, (_, at) => at % 20_000 < 9000 ? random() * 256 : at % 23);
}

/** The cipher's stream depends only on the words before, so decryption can find it word by word. */
function encrypted(plain: Uint8Array, key: number): Uint8Array {
  const result = new Uint8Array(plain.length);
  for (let at = 0; at < plain.length; at += 4) {
    const stream = result.slice();
    decrypt(stream, key);
    for (let byte = at; byte < at + 4; byte++) result[byte] = stream[byte] ^ plain[byte];
  }
  return result;
}

const STORY = encode("Once upon a time. ".repeat(40));

/** Needs no tool: `a.txt` is two encrypted zlib sectors, and the listfile is stored as it is. */
function smallArchive(): Uint8Array {
  const key = hashName("a.txt", "key");
  const sectors = [STORY.subarray(0, 512), STORY.subarray(512)].map((plain, index) => {
    const packed = concat(Uint8Array.of(2), deflateSync(plain), new Uint8Array(3));
    return encrypted(packed.slice(0, packed.length & ~3), key + index);
  });
  const table = words(12, 12 + sectors[0].length, 12 + sectors[0].length + sectors[1].length);
  const story = concat(encrypted(table, key - 1), ...sectors);
  const end = 32 + story.length + 5;
  const entry = (name: string, block: number) =>
    words(hashName(name, "checkA"), hashName(name, "checkB"), 0, block);
  const blocks = words(32, story.length, STORY.length, 0x80010200, end - 5, 5, 5, 0x80000000);
  return concat(
    encode("MPQ\x1a"),
    words(32, end + 64, 0, end, end + 32, 2, 2),
    story,
    encode("a.txt"),
    encrypted(concat(entry("a.txt", 0), entry("(listfile)", 1)), hashName("(hash table)", "key")),
    encrypted(blocks, hashName("(block table)", "key")),
  );
}

Deno.test("the tables' keys are the known ones", () => {
  assert.equal(hashName("(hash table)", "key"), 0xc3af3770);
  assert.equal(hashName("(block table)", "key"), 0xec83b3a3);
});

Deno.test("only a listing needs a listfile", async () => {
  assert.deepEqual(await (await inMemory(smallArchive())).list(""), ["a.txt"]);
  const bytes = smallArchive();
  viewOf(bytes).setUint32(28, 1, true); // The block table now ends before the listfile's entry.
  const archive = await inMemory(bytes);
  assert.deepEqual(await archive.list(""), []);
  assert.deepEqual(await bytesOf(archive, "a.txt"), STORY);
});

Deno.test("a protected map is read as the game reads it", async () => {
  const archive = smallArchive();
  const view = viewOf(archive);
  view.setUint32(4, 0x504f7856, true); // The header's size.
  view.setUint16(12, 3, true); // The version.
  view.setUint32(28, 0xf0ffffff, true); // The number of blocks.
  const decoy = new Uint8Array(1024);
  decoy.set(concat(encode("MPQ\x1a"), words(32, 0, 0, 0x7fffffff, 0x7fffffff, 1, 1)));
  assert.deepEqual(await bytesOf(await inMemory(concat(decoy, archive)), "A.TXT"), STORY);
});

Deno.test("a member is replaced in a protected map, and the others stay where they are", async () => {
  const archive = smallArchive();
  viewOf(archive).setUint32(28, 0xf0ffffff, true);
  const members = new Map([["(listfile)", mixed(30_000)]]);
  const copy = await replaceMembers(archive, "test.mpq", members);
  assert.deepEqual(copy.subarray(32, archive.length), archive.subarray(32));
  assert.deepEqual(await bytesOf(await inMemory(copy), "(listfile)"), mixed(30_000));
  assert.deepEqual(await bytesOf(await inMemory(copy), "a.txt"), STORY);
});

systemTest("a replaced member's checksums are made anew", ["smpq"], async () => {
  const before = await mpqOf({ "a.txt": "Old", "b.txt": "Other" });
  const copy = await replaceMembers(before, "test.mpq", new Map([["a.txt", STORY]]));
  const attributes = Buffer.from(await bytesOf(await inMemory(copy), "(attributes)"));
  assert.deepEqual([8, 12].map((at) => attributes.readUInt32LE(at)), [
    crc32(STORY),
    crc32("Other"),
  ]);
  assert(attributes.includes(createHash("md5").update(STORY).digest()));
});

Deno.test("offsets wrap round, so that tables may lie before the header", async () => {
  const archive = smallArchive();
  const before = new Uint8Array(512);
  before.set(archive.subarray(-64));
  archive.set(words(-512, -480), 16);
  const wrapped = concat(before, archive.subarray(0, -64));
  assert.deepEqual(await bytesOf(await inMemory(wrapped), "a.txt"), STORY);
});

Deno.test("what is no archive, or only the start of one, is named as such", async () => {
  await assert.rejects(inMemory(encode("RIFF....AVI ".repeat(99))), /test.mpq: It is not an MPQ/);
  await assert.rejects(inMemory(new Uint8Array()), /not an MPQ archive/);
  await assert.rejects(inMemory(smallArchive().slice(0, 60)), /damaged: its tables lie past/);
});

Deno.test("a damaged sector is an error that names the member", async () => {
  const archive = smallArchive();
  archive[60] ^= 0xff;
  await assert.rejects(bytesOf(await inMemory(archive), "a.txt"), /test.mpq:a.txt: .* damaged/);
});

mutationTest("MPQ archive", smallArchive, async (bytes) => {
  const archive = await inMemory(bytes);
  await archive.list("");
  const file = await archive.find("a.txt");
  if (file) assert.equal((await readBytes(file)).length, file.size);
});

systemTest("every way that smpq stores a member reads back the same", ["smpq"], async () => {
  const members = {
    "Data/long.bin": mixed(300_001),
    "Data/whole sectors.bin": mixed(8192),
    "tiny": Uint8Array.of(1, 2, 3),
    "empty": new Uint8Array(),
  };
  const layouts = ["", "-E", "-E -F", "-U", "-S", "-S -E -F", "-A", "-M 4"];
  for (const codec of ["ZLIB", "PKWARE", "IMPLODE", "ZLIB+PKWARE", "none"]) {
    for (const layout of layouts) {
      const options = ["-C", codec, ...layout.split(" ").filter(Boolean)];
      const archive = await inMemory(await mpqOf(members, ...options));
      for (const [name, bytes] of Object.entries(members)) {
        assert.deepEqual(await bytesOf(archive, name), bytes, `${name} with ${options}`);
      }
    }
  }
});

systemTest("names match in any case, and a folder lists what is in it", ["smpq"], async () => {
  const members = { "Movies/HumanEd.mpq": "a", "Movies/Audio/HumanEd.mp3": "b", "Other.txt": "c" };
  const listed = await inMemory(await mpqOf(members));
  assert.deepEqual((await listed.list("movies/")).sort(), ["Audio", "HumanEd.mpq"]);
  assert.deepEqual(await bytesOf(listed, "MOVIES//humaned.MPQ"), encode("a"));
  assert.equal(await listed.find("Movies\\OrcOp.mpq"), undefined);
});

systemTest("a codec that we lack is named, with what to do", ["smpq"], async () => {
  for (const [codec, name] of [["BZIP2", "bzip2"], ["LZMA", "LZMA"], ["HUFFMANN", "Huffman"]]) {
    const archive = await inMemory(await mpqOf({ "a.txt": STORY }, "-C", codec));
    await assert.rejects(
      bytesOf(archive, "a.txt"),
      new RegExp(`packed with ${name},.*Extract`, "s"),
    );
  }
});

systemTest("the copy in the wanted locale wins, and else the neutral one", ["smpq"], async () => {
  using folder = tempFolder({ "a.txt": "neutral" });
  await smpq(folder.root, ["-c", "-M", "1", "-m", "16", "out.mpq", "a.txt"]);
  folder.write("a.txt", "deutsch");
  await smpq(folder.root, ["-a", "-O", `${0x407}`, "out.mpq", "a.txt"]);
  const bytes = Deno.readFileSync(folder.path("out.mpq"));
  assert.deepEqual(await bytesOf(await inMemory(bytes, 0x407), "a.txt"), encode("deutsch"));
  assert.deepEqual(await bytesOf(await inMemory(bytes, 0x412), "a.txt"), encode("neutral"));
});

systemTest("a map inside a campaign is read in place", ["smpq"], async () => {
  const terrain = mixed(100_000);
  const map = await mapOf({ "war3map.w3e": terrain, "war3map.j": STORY });
  for (const options of [[], ["-E", "-F"], ["-C", "none"]]) {
    using folder = tempFolder({ "a.w3n": await mpqOf({ "One.w3x": map }, ...options) });
    const campaign = await openMpq(await diskFile(folder.path("a.w3n")));
    const inner = await openMpq((await campaign.find("one.w3x"))!);
    assert.deepEqual(await bytesOf(inner, "war3map.w3e"), terrain);
    assert.match((await inner.find("war3map.j"))!.name, /a\.w3n:one\.w3x:war3map\.j$/);
  }
});

systemTest("a large member comes in pieces, with other reads between them", ["smpq"], async () => {
  const members = { "large": new Uint8Array(8 << 20), "small": STORY };
  using folder = tempFolder({ "a.mpq": await mpqOf(members) });
  const archive = await openMpq(await diskFile(folder.path("a.mpq")));
  let size = 0;
  for await (const chunk of (await archive.find("large"))!.chunks()) {
    assert(chunk.length <= 1 << 20);
    size += chunk.length;
    assert.deepEqual(await bytesOf(archive, "small"), STORY);
  }
  assert.equal(size, 8 << 20);
});

systemTest("an archive that is cut short while in use is our own error", ["smpq"], async () => {
  using folder = tempFolder({ "a.mpq": await mpqOf({ "a.bin": mixed(50_000) }) });
  const archive = await openMpq(await diskFile(folder.path("a.mpq")));
  Deno.truncateSync(folder.path("a.mpq"), 2000);
  await assert.rejects(bytesOf(archive, "a.bin"), InputError);
});

systemTest("real maps give the bytes that StormLib gives", ["corpus"], async () => {
  const open = async (map: string) => openMpq(await diskFile(`${corpus}/warcraft/maps/${map}`));
  for (
    const [map, member, size, hash] of [
      ["WarChasers.w3m", "war3map.j", 445914, "abe29818e1d9eeec"],
      ["WarChasers.w3m", "war3map.wts", 8860, "0b22a0f45e5e1296"],
      ["DragonFire.w3m", "war3map.j", 47951, "142c426896e58da2"],
      ["DragonFire.w3m", "war3map.wts", 614, "38ad04c9340b8411"],
      ["wavTest.w3x", "config.txt", 1676, "70edf9fc9de1f02f"],
    ] as const
  ) {
    const bytes = await bytesOf(await open(map), member);
    assert.equal(bytes.length, size);
    assert.equal(createHash("sha256").update(bytes).digest("hex").slice(0, 16), hash);
  }
  const wave = "Abilities\\Spells\\NightElf\\ReviveNightElf\\ReviveNightElf.wav";
  const sounds = await open("wavTest.w3x");
  assert.equal((await sounds.find(wave))?.size, 144464);
  await assert.rejects(bytesOf(sounds, wave), /packed with Huffman and ADPCM/);
});

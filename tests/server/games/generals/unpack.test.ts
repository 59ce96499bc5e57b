import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { unpack } from "../../../../server/games/generals/unpack.ts";
import { wrapInRefPack } from "../../../support/generals.ts";
import { mutationTest } from "../../../support/mutate.ts";

const wrap = (tag: string, size: number, payload: Iterable<number>) =>
  Uint8Array.of(
    ...Buffer.from(`${tag}\0`),
    ...new Uint8Array(Uint32Array.of(size).buffer),
    ...payload,
  );
const refPack = (size: number, commands: number[]) =>
  wrap("EAR", size, [0x10, 0xfb, 0, size >> 8, size & 255, ...commands]);
const text = async (bytes: Uint8Array) => Buffer.from(await unpack(bytes, "a.map")).toString();

const COMMANDS = [
  [0xe0, ...Buffer.from("abcd")],
  [0x01, 4, ...Buffer.from("e")],
  [0x81, 0x40, 0, ...Buffer.from("f")],
  [0xc6, 0, 1, 39, ...Buffer.from("gh")],
  [0xfd, ...Buffer.from("!")],
].flat();
const EXPANDED = `abcdeabcffffff${"gh".repeat(151)}!`;
const sample = () => refPack(EXPANDED.length, COMMANDS);
const zlibSample = () => wrap("ZL5", EXPANDED.length, deflateSync(EXPANDED));

Deno.test("all five RefPack commands expand, and a copy may overlap itself", async () => {
  assert.equal(await text(sample()), EXPANDED);
});

Deno.test("a RefPack header may give the packed size first", async () => {
  assert.equal(await text(wrap("EAR", 1, [0x11, 0xfb, 0, 0, 9, 0, 0, 1, 0xfd, 65])), "A");
});

Deno.test("any bytes survive wrapping", async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 400, size: "max" }), async (bytes) => {
      assert.deepEqual(await unpack(wrapInRefPack(bytes), "a.map"), bytes);
    }),
    { seed: 1 },
  );
});

Deno.test("a zlib wrapper expands, and only to the size that it states", async () => {
  assert.equal(await text(zlibSample()), EXPANDED);
  await assert.rejects(
    text(wrap("ZL1", 5, deflateSync(EXPANDED))),
    /byte 8: Cannot unpack it to 5/,
  );
  await assert.rejects(text(wrap("ZL1", 999, deflateSync(EXPANDED))), /317 bytes, not 999/);
});

Deno.test("packed data that is cut short anywhere is refused", async () => {
  for (const whole of [sample(), zlibSample()]) {
    for (let length = 4; length < whole.length; length++) {
      await assert.rejects(text(whole.subarray(0, length)), /a\.map at byte \d+/);
    }
  }
});

Deno.test("a bad copy, an oversized map and a rare codec are refused with the cause", async () => {
  await assert.rejects(text(refPack(3, [0, 0, 0xfc])), /at byte 13: .* outside the file/);
  await assert.rejects(text(refPack(9, [0xfd, 65])), /ends after 1 of 9 bytes/);
  await assert.rejects(text(wrap("EAR", 2 ** 31, [])), /at byte 4: .* over the limit of 64 MiB/);
  await assert.rejects(text(wrap("NOX", 9, [])), /packed with NOX[^]*save it again/);
});

mutationTest("RefPack", sample, text);
mutationTest("zlib wrapper", zlibSample, text);

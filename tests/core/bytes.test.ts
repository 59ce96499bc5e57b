import assert from "node:assert/strict";
import { ByteReader, latin1 } from "../../core/bytes.ts";

const readerOf = (...bytes: number[]) =>
  new ByteReader(Uint8Array.of(9, ...bytes).subarray(1), "a.bin");

Deno.test("numbers and names are read in turn, from a view into a larger buffer", () => {
  const reader = readerOf(1, 2, 0, 0, 1, 2, 255, 255, 255, 255, 0, 0, 192, 63, 65, 233, 0);
  assert.deepEqual(
    [reader.u16(), reader.u32BigEndian(), reader.i32(), reader.f32()],
    [513, 258, -1, 1.5],
  );
  assert.equal(latin1(reader.zeroTerminated()), "Aé");
  assert.equal(reader.remaining, 0);
});

Deno.test("a read past the end names the file and the offset", () => {
  const reader = readerOf(1, 2, 3);
  reader.u8();
  assert.throws(
    () => reader.u32(),
    /a\.bin at byte 1: The file is cut short: 4 bytes .* 2 are left/,
  );
  assert.throws(() => reader.zeroTerminated(), /at byte 1: .* in the middle of a name/);
});

Deno.test("a record's reader cannot leave it, and what it leaves unread is passed over", () => {
  const reader = readerOf(1, 2, 3, 4, 5, 6, 7, 8);
  assert.deepEqual([reader.within(2, () => reader.u8()), reader.u8()], [1, 3]);
  assert.throws(() => reader.within(1, () => reader.u16()), /at byte 3: The record is cut short/);
});

Deno.test("a count that cannot fit is refused before any item is read", () => {
  assert.throws(() => readerOf(0, 0, 0, 64, 1).list(assert.fail), /at byte 0: 1073741824 items/);
});

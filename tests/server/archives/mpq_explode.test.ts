// smpq covers plain literals at length, in mpq.test.ts. node-pkware unpacks these two alike.
import assert from "node:assert/strict";
import { PKWARE, unpack } from "../../../server/archives/mpq_codecs.ts";
import { explode } from "../../../server/archives/mpq_explode.ts";
import { mutationTest } from "../../support/mutate.ts";

const RAIN = "the rain in Spain; ".repeat(40);
const PLAIN_LITERALS =
  "0005e8a02903424e98346e40be3005ee233b40a22dc3de2548d40a84a41b80e2be4088f203fe01";
const CODED_LITERALS = "010620a2030900d783dc839863190ebec7c201251171c03f";

const exploded = (hex: string, limit = 4096) =>
  new TextDecoder().decode(explode(Uint8Array.fromHex(hex), limit));

Deno.test("literals may be plain or coded, and a copy may overlap itself", () => {
  assert.equal(exploded(PLAIN_LITERALS), RAIN);
  assert.equal(exploded(CODED_LITERALS), "Zoë & Jaina, 42!\r\n");
});

Deno.test("a sector never unpacks to more than is due, nor from less than it needs", () => {
  assert.throws(() => exploded(PLAIN_LITERALS, 100), /out of bounds/);
  assert.throws(() => exploded(PLAIN_LITERALS.slice(0, 20)), /ends too soon/);
});

mutationTest(
  "PKWARE sector",
  () => Uint8Array.fromHex(PLAIN_LITERALS),
  (bytes) => unpack(bytes, PKWARE, RAIN.length, "a.txt"),
);

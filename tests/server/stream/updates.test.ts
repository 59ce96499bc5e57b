import assert from "node:assert/strict";
import fc from "fast-check";
import { ROW_LENGTH } from "../../../server/stream/draw_list.ts";
import { parseRequest } from "../../../server/stream/requests.ts";
import {
  EMPTY_LIST,
  encodeUpdate,
  type Update,
  UpdateDecoder,
} from "../../../server/stream/updates.ts";
import { mutationTest } from "../../support/mutate.ts";

const frameOf = (rows: number[][]) =>
  ({ kind: "frame", list: Int32Array.from(rows.flat()), added: [], evicted: [] }) satisfies Update;

const star = (x: number, y: number) => [7, x, y, 255, 0, 0, 0, 0];
const stars = (count: number, shift = 0) =>
  Array.from({ length: count }, (_, index) => star(index * 97 % 1280 + shift, index * 71 + shift));

Deno.test("any run of frames arrives as it was sent", () => {
  const field = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer());
  const row = fc.array(field, { minLength: ROW_LENGTH, maxLength: ROW_LENGTH });
  const frames = fc.array(row, { minLength: 1, maxLength: 12 })
    .chain((rows) => fc.array(fc.array(fc.constantFrom(...rows), { maxLength: 20 })));
  fc.assert(
    fc.property(frames, (frames) => {
      const decoder = new UpdateDecoder();
      let shown = EMPTY_LIST;
      for (const frame of frames.map(frameOf)) {
        assert.deepEqual(decoder.decode(encodeUpdate(frame, shown)), frame);
        shown = frame.list;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a sprite that moves a little takes three bytes, and one that stays none", () => {
  const bytes = (rows: number[][]) => encodeUpdate(frameOf(rows), frameOf(stars(300)).list).length;
  assert.equal(bytes(stars(300, 2)), 5 + 3 * 300);
  assert(bytes([...stars(300), star(1, 1)]) < 20);
  assert(bytes(stars(300).slice(1)) < 20);
});

Deno.test("sprites, sound and pictures arrive as they were sent", () => {
  const data = Uint8Array.of(1, 2, 3);
  const updates: Update[] = [
    {
      kind: "sprites",
      evicted: [4, 300],
      added: [{ id: 4, kind: "sprite", left: -3, top: -20, bytes: data }],
    },
    { kind: "sound", atMs: 33.3, pcm: Int16Array.of(-32768, 32767) },
    { kind: "picture", atMs: 7.2e6, key: true, data },
  ];
  for (const each of updates) {
    assert.deepEqual(new UpdateDecoder().decode(encodeUpdate(each)), each);
  }
});

mutationTest(
  "update",
  () =>
    encodeUpdate({
      ...frameOf(stars(6)),
      evicted: [1],
      added: [{ id: 7, kind: "sprite", left: 0, top: -9, bytes: new Uint8Array(9) }],
    }),
  (bytes) => new UpdateDecoder().decode(bytes),
);

mutationTest("request", () => `{"kind":"layout","names":{"KeyQ":"a","KeyW":"z"}}`, parseRequest);

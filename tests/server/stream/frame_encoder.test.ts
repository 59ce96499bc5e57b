import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { BLACK, type Frame, place } from "../../../core/frame/frame.ts";
import { type ShapeSprite, shapeSprite, type Sprite } from "../../../core/frame/sprite.ts";
import { packShot } from "../../../core/stage/packed_shot.ts";
import { readDrawList } from "../../../server/stream/draw_list.ts";
import { FrameEncoder } from "../../../server/stream/frame_encoder.ts";
import { applyPatch, type Pixels } from "../../../server/stream/patch.ts";
import { readSet } from "../../../server/stream/set_format.ts";
import { UpdateDecoder } from "../../../server/stream/updates.ts";
import { meadow, SHOT } from "../../support/stage.ts";

const size = { width: 640, height: 480 };
const EMPTY_FRAME: Frame = {
  size,
  backdrop: BLACK,
  placements: [],
  upcoming: [],
  brightness: 1,
  systemCursor: false,
};
const sprite = (name: number) => shapeSprite(`shape ${name}`, size);

/** A sprite's image is its key. Its pixels are black, but for a white one at the index in its `args`. */
const RENDERER = {
  spriteImage: ({ key }: Sprite) => ({
    ...size,
    left: 0,
    top: 0,
    png: new TextEncoder().encode(key),
  }),
  spritePixels: ({ width, height, args }: ShapeSprite) =>
    new Int32Array(width * height).fill(0xff << 24).with(args as number, -1),
};

/** An encoder, and a viewer that checks that it holds each sprite that it is told to draw. */
function rig() {
  const held = new Map<number, string>();
  const decoder = new UpdateDecoder();
  const encoder = new FrameEncoder(RENDERER);
  const show = (shown: Sprite[], upcoming: Sprite[] = []) => {
    const placements = shown.map((each) => place(each, 0, 0));
    const frame = { ...EMPTY_FRAME, placements, upcoming };
    const sent: string[] = [];
    encoder.encode(frame, (bytes) => {
      const update = decoder.decode(bytes);
      assert(update.kind === "frame" || update.kind === "sprites");
      sent.push(`${update.kind} +${update.added.length}`);
      update.evicted.forEach((id) => assert(held.delete(id)));
      update.added.forEach(({ id, bytes }) => held.set(id, new TextDecoder().decode(bytes)));
      if (update.kind !== "frame") return;
      const drawn = readDrawList(update.list).drawings.flatMap((each) =>
        "id" in each ? held.get(each.id) : []
      );
      assert.deepEqual(drawn, shown.map(({ key }) => key));
    });
    return sent;
  };
  return { show, held };
}

Deno.test("a sprite crosses once, ahead of need, and an unchanged frame costs nothing", () => {
  const { show } = rig();
  assert.deepEqual(show([sprite(1)], [sprite(2)]), ["frame +1", "sprites +1"]);
  assert.deepEqual(show([sprite(1)], [sprite(2)]), []);
  assert.deepEqual(show([sprite(2), sprite(1)]), ["frame +0"]);
});

Deno.test("a viewer keeps a bounded number of sprites, and always those that it draws", () => {
  const { show, held } = rig();
  for (let name = 1; name < 500; name++) show([sprite(0), sprite(name)]);
  assert(held.size * size.width * size.height * 4 <= 96 * 1024 * 1024);
  assert.deepEqual(show([sprite(0), sprite(1)]), ["frame +1"]);
});

Deno.test("a set crosses once and whole, and then a step of a figure takes a few bytes", () => {
  const set = meadow(), decoder = new UpdateDecoder();
  const encoder = new FrameEncoder(RENDERER);
  const sent = [0, 1].map((x) => {
    const shot = { ...SHOT, figures: [{ ...SHOT.figures[0], x, walked: x }] };
    // The second frame has an equal set, as when a map is loaded again.
    const backdrop = { kind: "stage", set: { ...set }, shot } as const;
    let bytes!: Uint8Array;
    encoder.encode({ ...EMPTY_FRAME, backdrop }, (update) => bytes = update);
    const update = decoder.decode(bytes);
    assert(update.kind === "frame");
    assert.deepEqual(readDrawList(update.list).drawings, [{
      kind: "stage",
      setId: 0,
      shot: packShot(shot, set),
    }]);
    return {
      length: bytes.length,
      sets: update.added.map(({ bytes }) => readSet(inflateSync(bytes))),
    };
  });
  assert.deepEqual(sent.map(({ sets }) => sets), [[set], []]);
  assert(sent[1].length < 16);
});

Deno.test("a backdrop that keeps changing is sent as patches, and one that loops as sprites", () => {
  const encoder = new FrameEncoder(RENDERER), decoder = new UpdateDecoder();
  let patched: Pixels | undefined;
  const sent = [1, 2, 2, 3, 2, 1, 2, 70_000].map((dot) => {
    const sprite = shapeSprite("dot", size, dot), kinds: string[] = [];
    const backdrop = { kind: "picture", sprite, at: { x: 0, y: 0 } } as const;
    encoder.encode({ ...EMPTY_FRAME, backdrop }, (bytes) => {
      const update = decoder.decode(bytes);
      assert(update.kind === "frame" && bytes.length < 64);
      for (const { kind, bytes } of update.added) {
        kinds.push(kind);
        if (kind !== "patch") continue;
        patched = applyPatch(patched, inflateSync(bytes));
        assert.deepEqual(patched.pixels, RENDERER.spritePixels(sprite));
      }
    });
    return kinds.join();
  });
  assert.deepEqual(sent, ["sprite", "patch", "", "patch", "sprite", "", "", "patch"]);
});

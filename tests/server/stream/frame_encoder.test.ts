import assert from "node:assert/strict";
import { BLACK, type Frame, place } from "../../../core/frame/frame.ts";
import { shapeSprite, type Sprite } from "../../../core/frame/sprite.ts";
import { viewOf } from "../../../server/stream/draw_list.ts";
import { FrameEncoder } from "../../../server/stream/frame_encoder.ts";
import { UpdateDecoder } from "../../../server/stream/updates.ts";

const size = { width: 640, height: 480 };
const sprite = (name: number) => shapeSprite(`shape ${name}`, size);

/** An encoder, and a viewer that checks that it holds each sprite that it is told to draw. */
function rig() {
  const held = new Map<number, string>();
  const decoder = new UpdateDecoder();
  const encoder = new FrameEncoder(({ key }) => (
    { ...size, left: 0, top: 0, png: new TextEncoder().encode(key) }
  ));
  const show = (shown: Sprite[], upcoming: Sprite[] = []) => {
    const placements = shown.map((each) => place(each, 0, 0));
    const frame: Frame = {
      size,
      backdrop: BLACK,
      placements,
      upcoming,
      brightness: 1,
      systemCursor: false,
    };
    const sent: string[] = [];
    encoder.encode(frame, (bytes) => {
      const update = decoder.decode(bytes);
      assert(update.kind === "frame" || update.kind === "sprites");
      sent.push(`${update.kind} +${update.added.length}`);
      update.evicted.forEach((id) => assert(held.delete(id)));
      update.added.forEach(({ id, bytes }) => held.set(id, new TextDecoder().decode(bytes)));
      if (update.kind !== "frame") return;
      const drawn = viewOf(update.list).drawings.flatMap((each) =>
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

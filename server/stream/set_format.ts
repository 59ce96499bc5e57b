// A stage's set as bytes: all but its arrays as JSON, and then the arrays. It is deflated on the wire.
import { PbfReader, PbfWriter } from "pbf";
import type { StageSet } from "../../core/frame/stage_set.ts";

export function writeSet(set: StageSet): Uint8Array {
  const { columns, rows, origin, cellSize, interpolation, heights, colors, cliffs, water } =
    set.terrain;
  const writer = new PbfWriter();
  const terrain = { columns, rows, origin, cellSize, interpolation };
  writer.writeBytes(new TextEncoder().encode(JSON.stringify({ ...set, terrain })));
  for (const array of [heights, colors, cliffs ?? new Uint8Array(), water ?? new Uint8Array()]) {
    writer.writeBytes(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  }
  return writer.finish();
}

export function readSet(bytes: Uint8Array): StageSet {
  const reader = new PbfReader(bytes);
  const set: StageSet = JSON.parse(new TextDecoder().decode(reader.readBytes()));
  // Each copy is aligned, as a typed array must be.
  const [heights, colors, cliffs, water] = [0, 1, 2, 3].map(() =>
    new Uint8Array(reader.readBytes()).buffer
  );
  return {
    ...set,
    terrain: {
      ...set.terrain,
      heights: new Float32Array(heights),
      colors: new Uint32Array(colors),
      cliffs: cliffs.byteLength > 0 ? new Uint8Array(cliffs) : undefined,
      water: water.byteLength > 0 ? new Float32Array(water) : undefined,
    },
  };
}

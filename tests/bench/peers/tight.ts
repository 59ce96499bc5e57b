// VNC's Tight encoding, as far as TigerVNC uses it. Reading is apart from decoding, which is done
// after the clock has stopped.
import { Buffer } from "node:buffer";
import { constants, inflateSync } from "node:zlib";
import type { Rect, Size } from "../../../core/frame/geometry.ts";
import { type Luma, lumaOf, lumaOfImage } from "../psnr.ts";
import type { Socket } from "./socket.ts";

const [FILL, JPEG, HAS_FILTER] = [8, 9, 4];
const [COPY_FILTER, PALETTE_FILTER] = [0, 1];
const LEAST_DEFLATED_BYTES = 12;

export type Tile =
  & Rect
  & { readonly data: Uint8Array }
  & (
    | { readonly kind: "fill" }
    | { readonly kind: "jpeg" }
    /** `data` goes on from the last of the same zlib `stream`, if it has one. */
    | { readonly kind: "basic"; readonly palette?: Luma; readonly stream?: number }
  );

export async function readTile(socket: Socket, rect: Rect): Promise<Tile> {
  const type = await socket.byte() >> 4;
  if (type === FILL) return { ...rect, kind: "fill", data: await socket.bytes(3) };
  if (type === JPEG) return { ...rect, kind: "jpeg", data: await readBlock(socket) };
  const filter = type & HAS_FILTER ? await socket.byte() : COPY_FILTER;
  if (filter > PALETTE_FILTER) throw new Error(`Tight's filter ${filter} is not read`);
  const palette = filter === PALETTE_FILTER
    ? lumaOf(await socket.bytes(3 * (await socket.byte() + 1)), 3)
    : undefined;
  const length = rowBytes(rect, palette) * rect.height;
  return length < LEAST_DEFLATED_BYTES
    ? { ...rect, kind: "basic", palette, data: await socket.bytes(length) }
    : { ...rect, kind: "basic", palette, stream: type & 3, data: await readBlock(socket) };
}

async function readBlock(socket: Socket): Promise<Uint8Array> {
  let length = 0;
  for (let shift = 0, more = true; more; shift += 7) {
    const byte = await socket.byte();
    more = shift < 14 && byte >= 0x80;
    length |= (more ? byte & 0x7f : byte) << shift;
  }
  return await socket.bytes(length);
}

function rowBytes({ width }: Size, palette: Luma | undefined): number {
  return !palette ? 3 * width : palette.length === 2 ? Math.ceil(width / 8) : width;
}

/** The screen after each update of a connection, from its first. */
export async function decodeUpdates(size: Size, updates: readonly Tile[][]): Promise<Luma[]> {
  const streams = [0, 1, 2, 3].map((stream) => {
    const tiles = updates.flat().filter((tile) => tile.kind === "basic" && tile.stream === stream);
    const deflated = Buffer.concat(tiles.map(({ data }) => data));
    return inflateSync(deflated, { finishFlush: constants.Z_SYNC_FLUSH }) as Uint8Array;
  });
  const inflated = (stream: number, length: number) => {
    const bytes = streams[stream].subarray(0, length);
    streams[stream] = streams[stream].subarray(length);
    return bytes;
  };

  const screen = new Uint8Array(size.width * size.height);
  const screens = [];
  for (const tiles of updates) {
    for (const tile of tiles) {
      const { x, y, width, height } = tile;
      const luma = await decodeTile(tile, inflated);
      for (let row = 0; row < height; row++) {
        screen.set(luma.subarray(row * width, (row + 1) * width), (y + row) * size.width + x);
      }
    }
    screens.push(screen.slice());
  }
  return screens;
}

function decodeTile(
  tile: Tile,
  inflated: (stream: number, length: number) => Uint8Array,
): Luma | Promise<Luma> {
  const { width, height, data } = tile;
  if (tile.kind === "jpeg") return lumaOfImage(data);
  if (tile.kind === "fill") return new Uint8Array(width * height).fill(lumaOf(data, 3)[0]);
  const { palette, stream } = tile;
  const stride = rowBytes(tile, palette);
  const bytes = stream === undefined ? data : inflated(stream, stride * height);
  if (!palette) return lumaOf(bytes, 3);
  return new Uint8Array(width * height).map((_, at) => {
    if (palette.length > 2) return palette[bytes[at]];
    const [x, y] = [at % width, Math.floor(at / width)];
    return palette[bytes[y * stride + (x >> 3)] >> (7 - x % 8) & 1];
  });
}

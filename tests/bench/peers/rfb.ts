// A VNC viewer that only counts (RFC 6143). As TigerVNC's own does, it draws the cursor itself and
// always has one request pending.
import type { Size } from "../../../core/frame/geometry.ts";
import { Tally } from "../tally.ts";
import { type Coding, KEPT_UPDATES, type Watcher } from "./peer.ts";
import { Socket } from "./socket.ts";
import { decodeUpdates, readTile, type Tile } from "./tight.ts";

const [SET_ENCODINGS, UPDATE_REQUEST, POINTER_EVENT] = [2, 3, 5];
const [TIGHT, LAST_RECT, CURSOR] = [7, -224, -239];
const [COMPRESSION_0, JPEG_0, CHROMA_420] = [-256, -512, -767];
const [NO_SECURITY, SHARED] = [1, 1];

const u16 = (value: number) => [value >> 8 & 0xff, value & 0xff];
const i32 = (value: number) => [...u16(value >> 16), ...u16(value)];

export async function watchVnc(port: number, coding: Coding): Promise<Watcher> {
  const connection = await Deno.connect({ hostname: "127.0.0.1", port });
  connection.setNoDelay(true);
  const socket = new Socket(connection);
  const size = await shakeHands(socket, coding);
  const request = (incremental: 0 | 1) =>
    socket.write([UPDATE_REQUEST, incremental, ...[0, 0, size.width, size.height].flatMap(u16)]);

  const tally = new Tally();
  const kept: Tile[][] = [];
  const receive = async () => {
    for (await request(0);;) {
      const start = socket.taken;
      const header = await socket.view(4);
      if (header.getUint8(0) !== 0) throw new Error("Xvnc sent something other than an update");
      await request(1);
      const tiles = await readTiles(socket, header.getUint16(2));
      if (tiles.length > 0 && kept.length < KEPT_UPDATES) kept.push(tiles);
      tally.add(socket.taken - start, { picture: tiles.length > 0 });
    }
  };
  socket.detach(receive());
  await tally.next();
  return {
    tally,
    move: ({ x, y }) => socket.detach(socket.write([POINTER_EVENT, 0, ...u16(x), ...u16(y)])),
    pictures: () => decodeUpdates(size, [...kept]),
    [Symbol.asyncDispose]: () => Promise.resolve(socket[Symbol.dispose]()),
  };
}

async function shakeHands(socket: Socket, { jpeg, compression = 2 }: Coding): Promise<Size> {
  await socket.write(await socket.bytes("RFB 003.008\n".length));
  await socket.bytes(await socket.byte());
  await socket.write([NO_SECURITY]);
  if ((await socket.view(4)).getUint32(0) !== 0) throw new Error("Xvnc refused the viewer");
  await socket.write([SHARED]);
  const screen = await socket.view(24);
  await socket.bytes(screen.getUint32(20));

  const lossy = jpeg === undefined ? [] : [JPEG_0 + jpeg, CHROMA_420];
  const encodings = [TIGHT, LAST_RECT, CURSOR, COMPRESSION_0 + compression, ...lossy];
  await socket.write([SET_ENCODINGS, 0, ...u16(encodings.length), ...encodings.flatMap(i32)]);
  return { width: screen.getUint16(0), height: screen.getUint16(2) };
}

async function readTiles(socket: Socket, count: number): Promise<Tile[]> {
  const tiles = [];
  for (let index = 0; index < count; index++) {
    const header = await socket.view(12);
    const [x, y, width, height] = [0, 2, 4, 6].map((at) => header.getUint16(at));
    const encoding = header.getInt32(8);
    if (encoding === LAST_RECT) break;
    if (encoding === TIGHT) tiles.push(await readTile(socket, { x, y, width, height }));
    else if (encoding === CURSOR) await socket.bytes((4 * width + Math.ceil(width / 8)) * height);
    else throw new Error(`Xvnc used encoding ${encoding}, which was not asked for`);
  }
  return tiles;
}

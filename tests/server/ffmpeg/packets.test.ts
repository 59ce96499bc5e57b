import assert from "node:assert/strict";
import { parseFlv } from "../../../server/ffmpeg/flv.ts";
import type { Packet } from "../../../server/ffmpeg/flv.ts";
import { canStreamPackets, readPackets } from "../../../server/ffmpeg/packets.ts";
import { tempFolder } from "../../support/folder.ts";
import { assertColor, ffmpeg, MOVIE_RGB, plainMovie } from "../../support/media.ts";
import { mutationTest } from "../../support/mutate.ts";
import { systemTest } from "../../support/needs.ts";
import { drain, made, probed } from "./reading.ts";

/** Eight seconds at 4 pictures a second, the nth of them grey of level 8 n. */
const SOURCE =
  "-f lavfi -i color=s=64x48:r=4:d=8,format=gray,geq=8*N -pix_fmt yuv420p -c:v libx264";

/** The colours that a decoder which starts at the first of these packets shows. */
async function decode(packets: Packet[]): Promise<number[][]> {
  using folder = tempFolder({
    "a.h264": Uint8Array.from(packets.flatMap(({ data }) => [...data])),
  });
  const exact = "scale=1:1:flags=area+accurate_rnd+full_chroma_int";
  const output = `-vf ${exact} -pix_fmt rgb24 -f rawvideo -`.split(" ");
  const rgb = await ffmpeg("-r 4 -i", folder.path("a.h264"), ...output);
  return Array.from({ length: rgb.length / 3 }, (_, n) => [...rgb.subarray(3 * n, 3 * n + 3)]);
}

const numbersIn = async (packets: Packet[]) =>
  (await decode(packets)).map(([red]) => Math.round(red / 8));
const keyTimes = (packets: Packet[]) => packets.filter(({ key }) => key).map(({ atMs }) => atMs);
const range = (from: number, to: number) => Array.from({ length: to - from }, (_, n) => from + n);

systemTest("an AVI is encoded, and a late viewer can start at any second", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const movie = await probed(await plainMovie(folder.path("a.mpq"), { seconds: 3 }));
  assert(await canStreamPackets(movie));
  const packets = await drain(readPackets(movie));
  assert.deepEqual(keyTimes(packets), [0, 1000, 2000]);
  assert.match(packets[0].config.codec, /^avc1\.[0-9a-f]{6}$/);
  const colors = await decode(packets.slice(48));
  assert.equal(colors.length, 24);
  assertColor(colors[0], MOVIE_RGB);
});

systemTest("H.264 with close keyframes is copied, from the key before", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const movie = await made(folder.path("a.mp4"), `${SOURCE} -g 8 -sc_threshold 0 -b_strategy 0`);
  assert(movie.info.track.copyable);
  const packets = await drain(readPackets(movie, { fromMs: 4600 }));
  assert.deepEqual(keyTimes(packets), [4000, 6000]);
  assert.deepEqual(await numbersIn(packets), range(16, 32));
  const times = packets.map(({ atMs }) => atMs / 250);
  assert.notDeepEqual(times, range(16, 32), "the source's order is kept");
  assert.deepEqual(times.sort((a, b) => a - b), range(16, 32));
  assert(packets.every(({ decodeMs }, n) => n === 0 || decodeMs > packets[n - 1].decodeMs));
});

systemTest("H.264 that a browser could not join or show is encoded", ["ffmpeg"], async () => {
  using folder = tempFolder();
  for (
    const coding of ["-g 100 -sc_threshold 0", "-g 4 -pix_fmt yuv444p", "-g 4 -pix_fmt yuvj420p"]
  ) {
    const movie = await made(folder.path("a.mp4"), `${SOURCE} ${coding}`);
    assert(!movie.info.track.copyable);
    const packets = await drain(readPackets(movie, { fromMs: 5100 }));
    assert.deepEqual(keyTimes(packets), [5000, 6000, 7000]);
  }
});

systemTest("copying gives way to encoding where true keyframes stop", ["ffmpeg"], async () => {
  using folder = tempFolder();
  // The container calls each second's first picture a keyframe, but only the very first is one.
  const openGroups = "-g 4 -sc_threshold 0 -b_strategy 0 -bf 2 -x264-params open-gop=1";
  const movie = await made(folder.path("a.mp4"), `${SOURCE} ${openGroups}`);
  assert(movie.info.track.copyable);

  const packets = await drain(readPackets(movie));
  const times = packets.map(({ atMs }) => atMs / 250).sort((a, b) => a - b);
  assert.deepEqual([times, await numbersIn(packets)], [range(0, 32), range(0, 32)]);
  assert(keyTimes(packets).length > 5);
  const late = await drain(readPackets(movie, { fromMs: 5000 }));
  assert.deepEqual([late[0].key, late[0].atMs, await numbersIn(late)], [true, 5000, range(20, 32)]);
});

function flv(...tags: [timeMs: number, body: number[]][]): Uint8Array {
  return Uint8Array.from([
    ...new Array(13).fill(0),
    ...tags.flatMap((
      [timeMs, body],
    ) => [9, 0, 0, body.length, 0, 0, timeMs, 0, 0, 0, 0, ...body, 0, 0, 0, 0]),
  ]);
}

const SAMPLE = flv(
  [0, [0x17, 0, 0, 0, 0, 1, 0x64, 0, 0x1f, 0xfd, 0xe1, 0, 2, 0x67, 1, 1, 0, 2, 0x68, 2]],
  [10, [0x17, 1, 0, 0, 80, 0, 2, 0x09, 0xf0, 0, 2, 0x65, 3]],
  [50, [0x27, 1, 0xff, 0xff, 0xff, 0, 2, 0x41, 4]],
);

function parse(bytes: Uint8Array): Promise<Packet[]> {
  let offset = 0;
  const read = (length: number) => Promise.resolve(bytes.subarray(offset, offset += length));
  return Array.fromAsync(parseFlv(read, { file: "a.flv", offsetMs: 1000 }));
}

Deno.test("a key packet carries its parameter sets, and the others do not", async () => {
  const config = { codec: "avc1.64001f" };
  const units = (...all: number[][]) => all.flatMap((unit) => [0, 0, 0, 1, ...unit]);
  assert.deepEqual((await parse(SAMPLE)).map((packet) => ({ ...packet, data: [...packet.data] })), [
    { atMs: 1090, decodeMs: 1010, key: true, config, data: units([0x67, 1], [0x68, 2], [0x65, 3]) },
    { atMs: 1049, decodeMs: 1050, key: false, config, data: units([0x41, 4]) },
  ]);
});

mutationTest("FLV", () => SAMPLE, parse);

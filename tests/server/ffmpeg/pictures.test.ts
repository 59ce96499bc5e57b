import assert from "node:assert/strict";
import { readPackets } from "../../../server/ffmpeg/packets.ts";
import { type Picture, readPictures } from "../../../server/ffmpeg/pictures.ts";
import { tempFolder } from "../../support/folder.ts";
import { assertColor, colorAt, ffmpeg, MOVIE_RGB } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { turn } from "../movies/kinds.ts";
import { BINK_RATE, binkMovie } from "./bink.ts";
import { assertNear, assertRefused, counting, drain, listenTo, made, probed } from "./reading.ts";

const numberOf = (picture: Picture) => Math.round(colorAt(picture)[0] / 8);
const range = (from: number, to: number) => Array.from({ length: to - from }, (_, n) => from + n);

const CODECS = {
  "a.avi": "-c:v mpeg4 -q:v 1",
  "a.mp4": "-c:v libx264 -pix_fmt yuv420p -g 8",
  "a.mkv": "-c:v libx264 -pix_fmt yuv420p -g 8",
  "a.webm": "-c:v libvpx -deadline realtime -pix_fmt yuv420p",
};

for (const [name, codec] of Object.entries(CODECS)) {
  systemTest(`the pictures of ${name} start with the one that is due`, ["ffmpeg"], async () => {
    using folder = tempFolder();
    const movie = await made(folder.path(name), `${counting("30000/1001", 30)} ${codec}`);
    const pictures = await drain(readPictures(movie, { fromMs: 690 }));
    assert.deepEqual(pictures.map(numberOf), range(20, 30));
    assertNear(pictures[0].atMs, 20 * 1001 / 30, 1e-6);
  });
}

systemTest("Bink plays, from the start or the middle, with its sound", ["ffmpeg"], async () => {
  const levels = range(0, 24).map((n) => Math.round(16 + n * 8 * 219 / 255));
  using folder = tempFolder({ "a.bik": binkMovie(levels) });
  const movie = await probed(folder.path("a.bik"));
  const { frameRate, codec, hasSound, durationMs } = movie.info;
  assert.deepEqual([frameRate, codec, hasSound], [BINK_RATE, "binkvideo", true]);
  assert.deepEqual((await drain(readPictures(movie))).map(numberOf), range(0, 24));
  assert.deepEqual(
    (await drain(readPictures(movie, { fromMs: 900 }))).map(numberOf),
    range(20, 24),
  );
  assert.equal((await drain(readPackets(movie))).length, 24);
  assertNear((await listenTo(movie.path, 500)).lengthMs, durationMs - 500, 5);
});

systemTest("colours are right in each matrix, range and depth", ["ffmpeg"], async () => {
  using folder = tempFolder();
  for (
    const coding of [
      "-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p -c:v libx264",
      "-vf scale=out_range=pc -color_range pc -pix_fmt yuv420p10le -c:v ffv1",
      "-vf format=rgba,colorchannelmixer=aa=0.5 -pix_fmt yuva420p -c:v ffv1",
    ]
  ) {
    const source = "-f lavfi -i color=0x20c040:s=66x34:d=0.1,format=rgb24";
    const [picture] = await drain(
      readPictures(await made(folder.path("a.mkv"), `${source} ${coding}`)),
      1,
    );
    assertColor(colorAt(picture), MOVIE_RGB, 2);
    assert.equal(picture.rgba[3], 255, "it is opaque");
  }
});

systemTest("a movie recorded on its side comes upright", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const leftHalfWhite = "color=s=64x32:d=0.2,drawbox=w=32:c=white:t=fill";
  await ffmpeg(`-f lavfi -i ${leftHalfWhite} -c:v libx264`, folder.path("flat.mp4"));
  turn(folder.path("flat.mp4"), 1);
  const movie = await probed(folder.path("flat.mp4"));

  const { width, height, aspect, track } = movie.info;
  assert.deepEqual([width, height, aspect, track.copyable], [32, 64, 0.5, false]);
  const [picture] = await drain(readPictures(movie), 1);
  assertColor(colorAt(picture, { x: 16, y: 8 }), 0xffffff);
  assertColor(colorAt(picture, { x: 16, y: 56 }), 0x000000);
});

systemTest("a picture stays for as long as nothing replaces it", ["ffmpeg"], async () => {
  using folder = tempFolder();
  // Pictures 5 to 19 are missing, and the sound goes on for two seconds after the last.
  const gaps = "-vf select='lt(n,5)+gte(n,20)' -c:v ffv1 -c:a pcm_s16le";
  const movie = await made(
    folder.path("a.mkv"),
    `${counting(10, 30)} -f lavfi -i sine=d=5 ${gaps}`,
  );
  const shownAt = async (fromMs: number) =>
    numberOf((await drain(readPictures(movie, { fromMs }), 1))[0]);
  assert.deepEqual([await shownAt(1200), await shownAt(4500)], [4, 29]);
  assert.equal((await drain(readPictures(movie))).length, 50);
});

systemTest("a movie with no keyframe plays on both paths", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const oneKey = "-c:v mpeg4 -vtag BLZ0 -g 600 -sc_threshold 1000000000";
  await ffmpeg(`-f lavfi -i testsrc=s=64x48:r=10:d=3.1 ${oneKey}`, folder.path("whole.avi"));
  await ffmpeg(
    "-i",
    folder.path("whole.avi"),
    ..."-ss 0.1 -c copy -copyinkf".split(" "),
    folder.path("a.avi"),
  );
  const movie = await probed(folder.path("a.avi"));
  const count = movie.info.durationMs / 100;
  assertNear(count, 30, 1);
  assert.equal((await drain(readPictures(movie))).length, count);
  const packets = await drain(readPackets(movie, { fromMs: 2000 }));
  assert.deepEqual([packets.length, packets[0].key], [count - 20, true]);
});

systemTest("an odd size plays on both paths, and can be scaled", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const movie = await made(folder.path("a.avi"), `${counting(10, 3)} -vf scale=33:17 -c:v mpeg4`);
  assert.equal((await drain(readPictures(movie)))[2].rgba.length, 33 * 17 * 4);
  const scaled = await drain(readPictures(movie, { size: { width: 101, height: 7 } }));
  assert.deepEqual([scaled.map(numberOf), scaled[0].rgba.length], [[0, 1, 2], 101 * 7 * 4]);
  assert.equal((await drain(readPackets(movie))).length, 3);
});

systemTest("a movie none of whose pictures decode is an error", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const movie = await made(folder.path("a.avi"), `${counting(10, 5)} -c:v png`);
  const spoilt = String.fromCharCode(...Deno.readFileSync(movie.path)).replaceAll(
    "\x89PNG",
    "oops",
  );
  folder.write("a.avi", Uint8Array.from(spoilt, (char) => char.charCodeAt(0)));
  await assertRefused(drain(readPictures(movie)), /a\.avi: /);
});

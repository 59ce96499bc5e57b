import assert from "node:assert/strict";
import { HEADER_BYTES, isCutShort } from "../../../server/ffmpeg/container.ts";
import { readPictures } from "../../../server/ffmpeg/pictures.ts";
import { probeMovie } from "../../../server/ffmpeg/probe.ts";
import { tempFolder } from "../../support/folder.ts";
import { ffmpeg, plainMovie } from "../../support/media.ts";
import { mutationTest } from "../../support/mutate.ts";
import { systemTest } from "../../support/needs.ts";
import { binkMovie } from "./bink.ts";
import { assertNear, assertRefused, counting, drain, made, probed } from "./reading.ts";

const latin1 = (text: string) => Uint8Array.from(text, (char) => char.charCodeAt(0));

systemTest("a movie is probed by its content, whatever its name", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const name = Deno.build.os === "windows" ? "-a %d.txt" : "-a:b %d.txt";
  const info = await probeMovie(await plainMovie(folder.path(name), { seconds: 2 }));
  const { track: _, soundTrack, textTrack, bitRate, ...facts } = info;
  assert.deepEqual([soundTrack.codec, textTrack], ["mp3", undefined]);
  assert.equal(bitRate, Deno.statSync(folder.path(name)).size * 8 / 2);
  assert.deepEqual(facts, {
    width: 320,
    height: 180,
    aspect: 16 / 9,
    durationMs: 2000,
    frameRate: 24,
    hasSound: true,
    codec: "mpeg4",
    flaws: [],
    container: "avi",
    trimmed: false,
  });
});

systemTest("a movie's aspect and rate are its own, however odd", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const options = `${counting("30000/1001", 30)} -vf setsar=4/3 -c:v mpeg4`;
  const { info } = await made(folder.path("wide.mp4"), options);
  assert.deepEqual([info.width, info.aspect, info.hasSound], [64, 16 / 9, false]);
  assert.deepEqual([info.frameRate, info.durationMs], [30000 / 1001, 1001]);
});

systemTest("a few uneven times do not multiply a movie's rate", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const part = await plainMovie(folder.path("part.mp4"), { format: "h264", seconds: 4 });
  await ffmpeg("-stream_loop 3 -i", part, "-c", "copy", folder.path("joined.mp4"));
  assertNear((await probeMovie(folder.path("joined.mp4"))).frameRate, 24, 0.5);
});

systemTest("a movie lasts until the later of its tracks has ended", ["ffmpeg"], async () => {
  using folder = tempFolder();
  for (const [soundS, expectedMs] of [[0.3, 1000], [2, 2000]]) {
    const options = `${counting(10, 10)} -f lavfi -i sine=d=${soundS} -c:v mpeg4 -c:a pcm_s16le`;
    const { info } = await made(folder.path("a.mkv"), options);
    assert.equal(info.durationMs, expectedMs);
  }
});

systemTest("a movie that states no length is measured", ["ffmpeg"], async () => {
  using folder = tempFolder();
  for (const format of ["matroska", "avi"]) {
    const piped = await ffmpeg(`${counting(10, 25)} -c:v mpeg4 -f ${format} -`);
    const info = await probeMovie(folder.write("recording", piped));
    assert.deepEqual([format, info.durationMs], [format, 2500]);
  }
});

systemTest("a movie that is cut short lasts as long as what is left", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const source = "-f lavfi -i color=s=64x48:r=25:d=4,noise=alls=60:allf=t -c:v mpeg4 -q:v 4";
  for (const format of ["avi", "matroska", "mp4 -movflags +faststart"]) {
    await ffmpeg(`${source} -f ${format}`, folder.path("whole"));
    const whole = Deno.readFileSync(folder.path("whole"));
    const movie = await probed(folder.write("half", whole.subarray(0, whole.length / 2)));
    assertNear(movie.info.durationMs, 2000, 200);
    assert.match(movie.info.flaws.join(), /cut short/);
    assert.equal((await drain(readPictures(movie))).length, movie.info.durationMs / 40);
  }
});

systemTest("cover art is not taken for the movie", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const cover = "-f lavfi -i color=red:s=400x400:r=1:d=1";
  const asCover = "-c:v:0 png -disposition:v:0 attached_pic";
  const both = `${cover} ${counting(10, 10)} -map 0 -map 1 ${asCover} -c:v:1 mpeg4`;
  assert.equal((await made(folder.path("film.mp4"), both)).info.width, 64);
  const song = made(folder.path("song.mp4"), `${cover} -f lavfi -i sine=d=1 ${asCover}`);
  await assertRefused(song, /no moving pictures/);
});

systemTest("a codec that FFmpeg lacks is named", ["ffmpeg"], async () => {
  using folder = tempFolder({ "new.bik": binkMovie([16], "KB2j") });
  await assertRefused(probeMovie(folder.path("new.bik")), /cannot decode its codec, Bink 2/);

  const avi = Deno.readFileSync(await plainMovie(folder.path("a.avi"), { sound: false }));
  const alien = String.fromCharCode(...avi).replaceAll("BLZ0", "ZZ42");
  folder.write("a.avi", latin1(alien));
  await assertRefused(probeMovie(folder.path("a.avi")), /cannot decode its codec, "ZZ42"/);
});

systemTest("a playlist is not followed to another file", ["ffmpeg"], async () => {
  using folder = tempFolder({ "intro.mp4": "ffconcat version 1.0\nfile private.avi\n" });
  await plainMovie(folder.path("private.avi"));
  await assertRefused(probeMovie(folder.path("intro.mp4")), /format "concat", which is not played/);
});

systemTest("what is no movie is refused, with the reason", ["ffmpeg"], async () => {
  using folder = tempFolder({
    "empty.avi": "",
    "War3.mpq": "MPQ\x1a and so on",
    "notes.mpq": "Nothing but words.\n".repeat(50),
    "unfinished.mp4": "\0\0\0\x14ftypisom\0\0\0\0isom\0\0\0\0mdat and no index",
  });
  const reasons = {
    "empty.avi": /is empty/,
    "War3.mpq": /archive of game data/,
    "notes.mpq": /notes\.mpq: It is damaged, or is not a movie/,
    "unfinished.mp4": /no index/,
    "absent.avi": /Cannot read it/,
    ".": /not an ordinary file/,
  };
  for (const [name, reason] of Object.entries(reasons)) {
    await assertRefused(probeMovie(folder.path(name)), reason);
  }
});

systemTest("a movie past a limit is refused", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const huge = "-f lavfi -i color=s=8000x4600:r=1:d=1 -c:v mjpeg";
  await assertRefused(made(folder.path("huge.avi"), huge), /larger than the limit of 8192x4352/);
  const crowded = `${counting(1, 1)} ${"-map 0 ".repeat(65)} -c:v mpeg4`;
  await assertRefused(made(folder.path("crowded.mkv"), crowded), /limit of 64 streams/);
  const long = `${counting("1/4000", 25)} -c:v mjpeg`;
  await assertRefused(made(folder.path("long.mkv"), long), /limit of 24 hours/);
});

const cutShort = (bytes: Uint8Array) =>
  isCutShort((at) => Promise.resolve(bytes.subarray(at, at + HEADER_BYTES)), bytes.length);

const CONTAINERS = {
  AVI: latin1("RIFF\x08\0\0\0AVI more"),
  Bink: latin1("BIKi\x04\0\0\0more"),
  Matroska: latin1("\x1aE\xdf\xa3\x82hi\x18S\x80g\x01\0\0\0\0\0\0\x04more"),
  MP4: latin1("\0\0\0\x0cftypisom\0\0\0\x01mdat\0\0\0\0\0\0\0\x14more"),
};

for (const [name, bytes] of Object.entries(CONTAINERS)) {
  Deno.test(`${name} is known to be cut short when one byte is missing`, async () => {
    assert.deepEqual([await cutShort(bytes), await cutShort(bytes.subarray(0, -1))], [false, true]);
  });
  mutationTest(`${name} header`, () => bytes, cutShort);
}

import assert from "node:assert/strict";
import { basename } from "node:path";
import { tooOld } from "../../../server/ffmpeg/failure.ts";
import { readPictures } from "../../../server/ffmpeg/pictures.ts";
import { FfmpegProcess, MAX_PROCESSES } from "../../../server/ffmpeg/process.ts";
import { tempFolder } from "../../support/folder.ts";
import { plainMovie } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { assertRefused, drain, probed, processesNaming } from "./reading.ts";

/** An ffmpeg that waits for input which never comes. */
const STUCK = { args: ["-i", "pipe:0", "-f", "null", "-"], file: "stuck.avi", hasInput: true };

async function longMovie() {
  const folder = tempFolder();
  const movie = await probed(await plainMovie(folder.path("a.avi"), { seconds: 5, sound: false }));
  // `ps` may not spell the accent in the folder's name, but the rest is unique enough.
  const decoders = () => processesNaming(basename(folder.root).split(" ").at(-1)!);
  return { movie, decoders, [Symbol.dispose]: folder[Symbol.dispose] };
}

systemTest("a decoder waits for its reader, and ends with it", ["ffmpeg", "ps"], async () => {
  using test = await longMovie();
  const reader = readPictures(test.movie);
  await reader.next();
  // Another reads the whole movie meanwhile, so the first has had the time to finish.
  assert.equal((await drain(readPictures(test.movie))).length, 120);
  assert.equal((await test.decoders()).length, 1);
  await reader[Symbol.asyncDispose]();
  assert.deepEqual([await test.decoders(), await reader.next()], [[], null]);
});

systemTest("disposal ends a read that is under way", ["ffmpeg", "ps"], async () => {
  using test = await longMovie();
  const reader = readPictures(test.movie);
  const reading = reader.next();
  await reader[Symbol.asyncDispose]();
  assert.deepEqual([await reading, await test.decoders()], [null, []]);
});

systemTest(
  "a decoder that dies is an error, and not the movie's end",
  ["ffmpeg", "ps"],
  async () => {
    using test = await longMovie();
    const reader = readPictures(test.movie);
    await reader.next();
    const [ours] = await test.decoders();
    Deno.kill(ours, "SIGKILL");
    await assertRefused(drain(reader), /a\.avi: FFmpeg was ended by SIGKILL/);
  },
);

systemTest("a decoder that hangs is ended, and is an error", ["ffmpeg"], async () => {
  await using ffmpeg = new FfmpegProcess({ ...STUCK, timeoutMs: 50 });
  await assertRefused(ffmpeg.read(1), /stuck\.avi: FFmpeg stopped answering/);
});

systemTest(
  "past the limit a decoder is refused, until another has ended",
  ["ffmpeg", "ps"],
  async () => {
    await using running = new AsyncDisposableStack();
    // Each is ended as it starts, to spare the machine, but holds its place until disposed of.
    const start = () => {
      const stop = new AbortController();
      const ffmpeg = running.use(new FfmpegProcess({ ...STUCK, signal: stop.signal }));
      stop.abort();
      return ffmpeg;
    };
    const [first] = Array.from({ length: MAX_PROCESSES }, start);
    assert.throws(start, /limit of 128 decoders at once/);
    await first[Symbol.asyncDispose]();
    assert.doesNotThrow(start);
  },
);

systemTest("a disk that fills in the last write is an error", ["ffmpeg", "proc"], async () => {
  const args = "-f lavfi -i color=s=16x16:d=0.1 -flush_packets 0 -y -f nut /dev/full".split(" ");
  await using ffmpeg = new FfmpegProcess({ args, file: "a.nut" });
  await assertRefused(ffmpeg.finish(), /a\.nut: The disk is full/);
});

Deno.test("an FFmpeg before 4.4 is named as too old", () => {
  const versions = [
    "3.4.11-0ubuntu0.1",
    "n4.3.2",
    "4.4.2",
    "10.0",
    "N-113684-g8e9d7cc",
    "2024-03-04-git",
  ];
  assert.deepEqual(
    versions.map((version) => tooOld(`ffprobe version ${version} Copyright`)?.problem),
    ["FFmpeg 3.4.11 is too old", "FFmpeg 4.3.2 is too old", ...new Array(4).fill(undefined)],
  );
});

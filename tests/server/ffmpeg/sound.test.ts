import assert from "node:assert/strict";
import { decodeSound } from "../../../server/ffmpeg/sound.ts";
import { tempFolder } from "../../support/folder.ts";
import { ffmpeg, FLASH, flashAndBeepMovie } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { assertNear, assertRefused, counting, listenTo, made } from "./reading.ts";

const member = (name: string, bytes: Uint8Array) => ({
  name,
  size: bytes.length,
  chunks: () => ReadableStream.from([bytes]),
});

systemTest("sound keeps its time, from the start or after a seek", ["ffmpeg"], async () => {
  using folder = tempFolder();
  for (const format of ["retail", "h264", "webm"] as const) {
    const path = await flashAndBeepMovie(folder.path(format), { format, seconds: 2 });
    assertNear((await listenTo(path)).onsetMs, FLASH.fromMs, 10);
    assertNear((await listenTo(path, 1270)).onsetMs, 1000 + FLASH.fromMs, 10);
  }
});

systemTest(
  "a late start in an AVI is exact, wherever it falls in a packet",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder();
    const path = await flashAndBeepMovie(folder.path("a.avi"));
    for (const fromMs of [2000, 2009, 2018]) {
      assertNear((await listenTo(path, fromMs)).onsetMs, 2000 + FLASH.fromMs, 1);
    }
  },
);

systemTest("sound that starts late is led by silence", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const late = `${counting(10, 20)} -itsoffset 0.8 -f lavfi -i sine=d=0.5 -c:v mpeg4 -c:a flac`;
  const { path } = await made(folder.path("a.mkv"), late);
  assertNear((await listenTo(path)).onsetMs, 800, 3);
  assertNear((await listenTo(path, 500)).onsetMs, 800, 3);
  assert.equal((await listenTo(path, 1800)).lengthMs, 0);
});

systemTest("mono and the centre of 5.1 come from both sides", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const tone = "0.5*sin(2*PI*440*t)";
  for (
    const [wave, peak] of [[`${tone}:s=8000`, 16384], [
      `0|0|${tone}|0|0|0:c=5.1:s=48000`,
      4800,
    ]] as const
  ) {
    await ffmpeg(`-f lavfi -i aevalsrc=${wave}:d=0.5`, folder.path("a.wav"));
    const { peaks: [left, right], lengthMs } = await listenTo(folder.path("a.wav"));
    assert.equal(left, right);
    assertNear(left, peak, peak / 20);
    assertNear(lengthMs, 500, 3);
  }
});

systemTest("a sound inside an archive is decoded whole", ["ffmpeg"], async () => {
  const ramp = Int16Array.from({ length: 50_000 }, (_, at) => at % 30_000);
  using folder = tempFolder({ "a.raw": new Uint8Array(ramp.buffer) });
  const wav = await ffmpeg("-f s16le -ar 44100 -ac 2 -i", folder.path("a.raw"), "-f", "wav", "-");
  assert.deepEqual(await decodeSound(member("a.wav", wav)), ramp);
});

systemTest("a bad sound is reported under its own name", ["ffmpeg"], async () => {
  const words = new TextEncoder().encode("Nothing but words.".repeat(20));
  await assertRefused(decodeSound(member("War3.mpq: Horn.wav", words)), /^War3\.mpq: Horn\.wav: /);
});

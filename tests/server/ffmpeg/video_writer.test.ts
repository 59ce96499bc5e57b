import assert from "node:assert/strict";
import { readPictures } from "../../../server/ffmpeg/pictures.ts";
import { type VideoWriter, writeVideo } from "../../../server/ffmpeg/video_writer.ts";
import { tempFolder } from "../../support/folder.ts";
import { assertColor, colorAt, ffmpeg, MOVIE_RGB } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { assertNear, assertRefused, drain, listenTo, probed } from "./reading.ts";

const OPTIONS = { size: { width: 65, height: 47 }, frameRate: 30, sound: true };

function solid(...rgb: number[]): Uint8Array {
  return Uint8Array.from({ length: 65 * 47 * 4 }, (_, at) => rgb[at % 4] ?? 255);
}

/** A second that is black and silent until half way, and then green with a tone. */
async function halfAndHalf(writer: VideoWriter): Promise<void> {
  const tone = Int16Array.from(
    { length: 2940 },
    (_, at) => 9000 * Math.sin((at >> 1) * Math.PI / 35),
  );
  for (let tick = 0; tick < 30; tick++) {
    await writer.picture(tick < 15 ? solid(0, 0, 0) : solid(0x20, 0xc0, 0x40));
    await writer.sound(tick < 15 ? new Int16Array(2940) : tone);
  }
}

const CODECS = { mp4: "h264", mkv: "h264", webm: "vp9", mpq: "mpeg4" };

for (const [extension, codec] of Object.entries(CODECS)) {
  systemTest(`a .${extension} has its colours, and its sound in step`, ["ffmpeg"], async () => {
    using folder = tempFolder();
    const path = folder.path("new", `100% a.${extension}`);
    await writeVideo(path, OPTIONS, halfAndHalf);
    assert.deepEqual(folder.list("new"), [`100% a.${extension}`]);

    const movie = await probed(path);
    const { width, height, frameRate, durationMs } = movie.info;
    assert.deepEqual([movie.info.codec, width, height, frameRate], [codec, 66, 48, 30]);
    assertNear(durationMs, 1000, 25);
    const pictures = await drain(readPictures(movie));
    assertColor(colorAt(pictures.at(-1)!), MOVIE_RGB);
    const greenMs = pictures.find((picture) => colorAt(picture)[1] > 100)!.atMs;
    assertNear((await listenTo(path)).onsetMs, greenMs, 15);
    if (extension === "mpq") assert.match(Deno.readTextFileSync(path), /^RIFF.*vidsBLZ0/s);
  });
}

systemTest("a GIF has every picture, in its colours", ["ffmpeg"], async () => {
  using folder = tempFolder();
  await writeVideo(folder.path("a.gif"), OPTIONS, halfAndHalf);
  assert.deepEqual(folder.list(), ["a.gif"]);
  const output = "-r 30 -pix_fmt rgb24 -f rawvideo -".split(" ");
  const rgb = await ffmpeg("-i", folder.path("a.gif"), ...output);
  assert.equal(rgb.length, 30 * 65 * 47 * 3);
  assertColor(rgb.subarray(-3), MOVIE_RGB, 0);
});

systemTest("a video that is given no sound has no sound track", ["ffmpeg"], async () => {
  using folder = tempFolder();
  await writeVideo(folder.path("a.mp4"), OPTIONS, (writer) => writer.picture(solid(0, 0, 0)));
  assert.equal((await probed(folder.path("a.mp4"))).info.hasSound, false);
});

systemTest("a video that fails leaves the earlier file, and nothing else", ["ffmpeg"], async () => {
  using folder = tempFolder({ "a.mp4": "....ftyp" });
  const failing = writeVideo(folder.path("a.mp4"), OPTIONS, async (writer) => {
    await halfAndHalf(writer);
    await writer.picture(new Uint8Array(4));
  });
  await assert.rejects(failing, /is not 65x47 RGBA/);
  await assertRefused(writeVideo(folder.path("a.mp4"), OPTIONS, async () => {}), /no pictures/);
  await assertRefused(writeVideo(folder.path("a.wmv"), OPTIONS, halfAndHalf), /one of \.mp4/);
  assert.deepEqual([folder.list(), folder.read("a.mp4")], [["a.mp4"], "....ftyp"]);
});

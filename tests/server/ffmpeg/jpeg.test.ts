import assert from "node:assert/strict";
import { planJpeg, readJpegs } from "../../../server/ffmpeg/jpeg.ts";
import { tempFolder } from "../../support/folder.ts";
import { colorAt } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { pixelsOf } from "../../support/pixels.ts";
import { counting, drain, made } from "./reading.ts";

Deno.test("the larger a movie is, the less of it goes out as JPEG", () => {
  const plan = (width, height, frameRate, megabits) => {
    const info = { width, height, frameRate, bitRate: megabits * 1e6, track: { codec: "h264" } };
    const { size, frameRate: rate, keysOnly } = planJpeg(info);
    return `${size.width}x${size.height}@${rate}${keysOnly ? " keys" : ""}`;
  };
  assert.deepEqual(
    [plan(800, 368, 24, 3), plan(1920, 1080, 30, 8), plan(3840, 2160, 60, 40)],
    ["800x368@24", "960x540@30", "640x360@2 keys"],
  );
});

systemTest("a fast movie gives every second picture as a whole JPEG", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const movie = await made(folder.path("a.mkv"), `${counting(50, 20)} -c:v ffv1`);
  const jpegs = await drain(readJpegs(movie, { fromMs: 210 }));
  assert.deepEqual(jpegs.map(({ atMs }) => atMs), [200, 240, 280, 320, 360]);
  const pictures = await Promise.all(jpegs.map(({ data }) => pixelsOf(data)));
  assert.deepEqual(pictures.map((each) => Math.round(colorAt(each)[0] / 8)), [10, 12, 14, 16, 18]);
});

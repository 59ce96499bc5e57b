import assert from "node:assert/strict";
import { delimiter } from "node:path";
import { readPictures } from "../../../server/ffmpeg/pictures.ts";
import { layered } from "../../../server/files/source.ts";
import { exportMovie } from "../../../server/movies/export.ts";
import { openMovie } from "../../../server/movies/open.ts";
import { runCli } from "../../support/cli.ts";
import { tempFolder } from "../../support/folder.ts";
import { assertColor, colorAt, ffmpeg, MOVIE_RGB, plainMovie } from "../../support/media.ts";
import { systemTest, which } from "../../support/needs.ts";
import { pixelsOf } from "../../support/pixels.ts";
import { assertNear, assertRefused, drain, listenTo, probed } from "../ffmpeg/reading.ts";
import { makeKind } from "./kinds.ts";

const SRT = `1
00:00:00,250 --> 00:00:00,500
Hold <i>the gate</i>

2
00:00:00,750 --> 00:00:05,000
{\\an8}Up here
`;

async function open(path, options = {}) {
  const movie = await openMovie(path, layered(), { onDisk: true, ...options });
  await movie.cuesRead;
  return movie;
}

async function write(from, out, { language, ...options } = {}) {
  await using movie = await open(from, { language });
  return await exportMovie(movie, { out, ...options });
}

const timesOf = ({ cues }) => cues.map(({ fromMs, toMs, text }) => [fromMs, toMs, text]);
const picturesOf = async (path) => drain(readPictures(await probed(path)));
const packetSums = (path, track) =>
  ffmpeg("-i", path, ...`-map 0:${track} -c copy -f md5 -`.split(" "));

/** Which halves of a green picture have white letters in them. */
function lettersIn({ rgba }) {
  const hasWhite = (half) => half.some((level, at) => at % 4 === 0 && level > 170);
  const middle = rgba.length / 2;
  return (hasWhite(rgba.subarray(0, middle)) ? "^" : "") +
      (hasWhite(rgba.subarray(middle)) ? "_" : "") || ".";
}

systemTest(
  "captions become a track with its language, over a clean picture",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder({
      "a.pl.srt": SRT,
      "a.srt": "1\n00:00:00,000 --> 00:00:01,000\nOther\n",
    });
    const source = await plainMovie(folder.path("a.mpq"));
    for (const extension of ["mp4", "mkv", "webm"]) {
      const out = folder.path(`out.${extension}`);
      await write(source, out, { language: "Polish", atMs: 125 });
      await using video = await open(out);
      assert.deepEqual([video.cuesLanguage, video.cues.map(({ text }) => text)], ["pol", [
        "Hold the gate",
        "Up here",
      ]]);
      assertNear(video.cues[0].fromMs, 125, 25);
      assertNear(video.info.durationMs, 875, 25);
      assert.deepEqual(video.cues[0].italics, [{ start: 5, end: 13 }]);
      assert.match((await picturesOf(out)).map(lettersIn).join(""), /^\.+$/);
    }
    await write(source, folder.path("none.mp4"), { captions: false });
    assert.equal((await probed(folder.path("none.mp4"))).info.textTrack, undefined);
  },
);

systemTest(
  "drawn captions show in the right pictures, and look as in a still",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder({ "a.srt": SRT });
    const source = await plainMovie(folder.path("a.mpq"), { size: { width: 640, height: 360 } });
    const out = folder.path("a #1 100%.mp4");
    await write(source, out, { captions: true });
    const pictures = await picturesOf(out);
    assert.equal(pictures.map(lettersIn).join(""), "......______......^^^^^^");
    assert.equal((await probed(out)).info.textTrack, undefined);

    await write(source, folder.path("a.png"), { atMs: 300 });
    const still = await pixelsOf(Deno.readFileSync(folder.path("a.png")));
    const apart = still.rgba.filter((level, at) => Math.abs(level - pictures[7].rgba[at]) > 80);
    assert.equal(apart.length, 0);

    await write(source, folder.path("a.gif"));
    const last = await ffmpeg(
      "-i",
      folder.path("a.gif"),
      ..."-vf reverse -frames:v 1 -pix_fmt rgba -f rawvideo -".split(" "),
    );
    assert.equal(lettersIn({ rgba: last }), "^");
  },
);

systemTest(
  "an .mpq has its captions beside it, and never over another file",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder({ "a.srt": SRT, "notes.txt": "My notes" });
    const source = await plainMovie(folder.path("a.mp4"), { format: "h264" });
    await write(source, folder.path("Intro.mpq"));
    assert.match(folder.read("Intro.txt"), /^00:00:00:06\t00:00:00:12\tHold the gate\r\n/);
    await using video = await open(folder.path("Intro.mpq"));
    assert.deepEqual(timesOf(video), [[250, 500, "Hold the gate"], [750, 1000, "Up here"]]);
    assert.match((await picturesOf(video.path)).map(lettersIn).join(""), /^\.+$/);

    await assertRefused(write(source, folder.path("notes.avi")), /notes\.txt: It exists/);
    assert.deepEqual([folder.read("notes.txt"), folder.list().includes("notes.avi")], [
      "My notes",
      false,
    ]);
  },
);

systemTest("tracks that a format takes are copied, byte for byte", ["ffmpeg"], async () => {
  using folder = tempFolder();
  for (const [format, extension] of [["retail", "mkv"], ["retail", "avi"], ["h264", "mp4"]]) {
    const source = await plainMovie(folder.path(format), { format });
    const out = folder.path(`out.${extension}`);
    assert((await write(source, out)).copied);
    for (const track of ["v", "a"]) {
      assert.deepEqual(await packetSums(out, track), await packetSums(source, track));
    }
    assert(!(await write(source, out, { size: { width: 160, height: 120 } })).copied);
  }
});

systemTest(
  "a language chooses the sound, and a track inside gives the captions",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder({ "words.srt": SRT });
    await makeKind("plain.mp4", folder.path);
    const source = await makeKind("tracks.mkv", folder.path);
    await write(source, folder.path("out.mp4"), { language: "Polish" });
    await using video = await open(folder.path("out.mp4"));
    assert.deepEqual([video.info.soundTrack.language, video.cuesLanguage], ["pol", "ger"]);
    assert.deepEqual(timesOf(video)[0], [250, 500, "Hold the gate"]);
    // The Polish track is a tone from the start, and the default one is silent for a second.
    assertNear((await listenTo(video.path)).onsetMs, 0, 25);
  },
);

systemTest("an FFmpeg without libx264 still writes an MP4", ["ffmpeg", "proc"], async () => {
  const hiding = `#!/bin/sh
case "$*" in
  *-encoders*) '${which("ffmpeg")}' "$@" | grep -v 264 ;;
  *libx264*) exit 1 ;;
  *) exec '${which("ffmpeg")}' "$@" ;;
esac`;
  using folder = tempFolder({ "bin/ffmpeg": hiding });
  Deno.chmodSync(folder.path("bin", "ffmpeg"), 0o755);
  await plainMovie(folder.path("a.mpq"));
  const env = { PATH: folder.path("bin") + delimiter + Deno.env.get("PATH") };
  const { stderr } = await runCli(["playmovie", "a.mpq", "--out", "a.mp4"], {
    cwd: folder.root,
    env,
  });
  const { info } = await probed(folder.path("a.mp4"));
  assert.deepEqual([stderr, info.codec, info.track.tagged], ["", "mpeg4", true]);
  assertColor(colorAt((await picturesOf(folder.path("a.mp4")))[0]), MOVIE_RGB);
});

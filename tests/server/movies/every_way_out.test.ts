// Length, sync and colour of every kind of movie, on every way out.
import assert from "node:assert/strict";
import { fit } from "../../../core/frame/geometry.ts";
import { readJpegs } from "../../../server/ffmpeg/jpeg.ts";
import { readPackets } from "../../../server/ffmpeg/packets.ts";
import { readPictures } from "../../../server/ffmpeg/pictures.ts";
import { layered } from "../../../server/files/source.ts";
import { exportMovie } from "../../../server/movies/export.ts";
import { openMovie } from "../../../server/movies/open.ts";
import { tempFolder } from "../../support/folder.ts";
import { assertColor, colorAt, ffmpeg } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { pixelsOf } from "../../support/pixels.ts";
import { assertNear, drain, listenTo } from "../ffmpeg/reading.ts";
import { KINDS, makeKind, PLAIN } from "./kinds.ts";

/** Pictures are judged at this size, which keeps every line of the interlaced movie. */
const SIZE = { width: 128, height: 72 };
const PICTURE_BYTES = SIZE.width * SIZE.height * 4;
const SRT = "1\n00:00:00,200 --> 00:00:00,900\nHello\n";

const open = (path) => openMovie(path, layered(), { onDisk: true });
const isWhite = (picture) => colorAt(picture).every((level) => level > 230);

/** The colour at a place given in shares of a picture's width and height. */
const colorIn = (picture, across, down) =>
  colorAt(picture, { x: Math.floor(picture.width * across), y: Math.floor(picture.height * down) });

/** The first picture has its colours, the right way up, and is not combed. */
function checkPicture(picture, name, { rgb, turns = 0, flashMs }) {
  assertColor(colorAt(picture), rgb, 8);
  if (flashMs) {
    assertColor(colorIn(picture, turns > 0 ? 0.9 : 0.1, turns > 1 ? 0.9 : 0.1), 0xff0000, 20);
  }
  if (/pq|hlg/.test(name)) assertColor(colorIn(picture, 0.1, 0.1), 0xffffff, 15);
  if (!name.startsWith("interlaced")) return;
  for (let x = 0; x < picture.width; x++) {
    const [even, odd] = [10, 11].map((y) => colorAt(picture, { x, y })[0]);
    assertNear(even, odd, 100);
  }
}

/** Checks timed pictures, which may be up to `pictureMs` off. */
function checkPictures(pictures, name, kind, pictureMs) {
  checkPicture(pictures[0], name, kind);
  const flashMs = pictures.find(isWhite)?.atMs ?? null;
  if (kind.flashMs === null) assert.equal(flashMs, null);
  else assertNear(flashMs, kind.flashMs, pictureMs + kind.slackMs);
  return flashMs;
}

/** What FFmpeg alone makes of a file. It goes by the file's tags, and does not guess or repair. */
async function decoded(path, frameRate, filter = `fps=${frameRate}:start_time=0`) {
  const scale = `scale=${SIZE.width}:${SIZE.height}:flags=bilinear+accurate_rnd+full_chroma_int`;
  const output = [
    "-vf",
    `${filter},${scale}`,
    "-r",
    `${frameRate}`,
    "-pix_fmt",
    "rgba",
    "-f",
    "rawvideo",
  ];
  const bytes = await ffmpeg("-i", path, ...output, "-");
  return Array.from({ length: bytes.length / PICTURE_BYTES }, (_, index) => ({
    ...SIZE,
    atMs: index * 1000 / frameRate,
    rgba: bytes.subarray(index * PICTURE_BYTES, (index + 1) * PICTURE_BYTES),
  }));
}

async function checkVideo(path, name, kind) {
  await using video = await open(path);
  const { durationMs, aspect, frameRate, hasSound, track } = video.info;
  assertNear(durationMs, kind.lengthMs, 60 + kind.slackMs);
  assertNear(aspect, kind.aspect, 0.02);
  assert.deepEqual([track.hdr, track.interlaced === "all"], [undefined, false]);
  // An AVI has no tags, so it is read as players do: by its size.
  const pictures = path.endsWith(".mpq")
    ? await drain(readPictures(video, { size: SIZE }))
    : await decoded(path, frameRate);
  const flashMs = checkPictures(pictures, name, kind, 41);
  assert.equal(hasSound, kind.beepMs !== null);
  if (!hasSound) return;
  const { onsetMs } = await listenTo(path);
  if (flashMs === null) assertNear(onsetMs, kind.beepMs, 25);
  else assertNear(onsetMs - flashMs, kind.beepMs - kind.flashMs, 25 + kind.slackMs);
}

/** Each way out of a movie, as a check of what comes out. */
const WAYS = {
  async "live H.264"(movie, name, kind, folder) {
    const all = await drain(readPackets(movie));
    const times = all.map(({ atMs }) => atMs).sort((a, b) => a - b).filter((ms) => ms > -1);
    const stream = folder.write("live.h264", await new Blob(all.map(({ data }) => data)).bytes());
    const pictures = (await decoded(stream, 25, "settb=1/25,setpts=N")).slice(-times.length);
    checkPictures(pictures.map((each, n) => ({ ...each, atMs: times[n] })), name, kind, 10);
    // A viewer keeps the last picture for as long as the movie lasts.
    assert(times.at(-1) < kind.lengthMs + kind.slackMs);
    assertNear(movie.info.durationMs, kind.lengthMs, 30 + kind.slackMs);
    assertNear(movie.info.aspect, kind.aspect, 0.02);
  },

  async "live JPEG"(movie, name, kind) {
    const jpegs = await drain(readJpegs(movie));
    const pictures = jpegs.map(async ({ atMs, data }) => ({ atMs, ...await pixelsOf(data) }));
    checkPictures(await Promise.all(pictures), name, kind, 34);
    assertNear(jpegs.at(-1).atMs, kind.lengthMs, 90 + kind.slackMs);
  },

  async "live sound"({ sound }, _name, kind) {
    if (kind.beepMs === null) return assert.equal(sound, undefined);
    for (const fromMs of [0, 500]) {
      assertNear((await listenTo(sound, fromMs)).onsetMs, kind.beepMs, 10 + kind.slackMs);
    }
  },

  async "stills"(movie, name, kind, folder) {
    const size = fit(kind.aspect, SIZE);
    const stillAt = async (atMs) => {
      await exportMovie(movie, { out: folder.path("still.png"), atMs, size, captions: false });
      return await pixelsOf(Deno.readFileSync(folder.path("still.png")));
    };
    checkPicture(await stillAt(0), name, kind);
    if (kind.flashMs) assert(isWhite(await stillAt(kind.flashMs + 20 + kind.slackMs)));
  },

  async ".gif"(movie, name, kind, folder) {
    const out = folder.path("out.gif");
    await exportMovie(movie, { out, size: fit(kind.aspect, SIZE), captions: false });
    const pictures = await decoded(out, 25);
    checkPictures(pictures, name, kind, 41);
    assertNear(pictures.length * 40, kind.lengthMs, 41 + kind.slackMs);
  },

  async "a late start"(movie, name, kind, folder) {
    if (kind.lengthMs < 1000) return;
    await exportMovie(movie, { out: folder.path("late.mp4"), atMs: 400 });
    const earlier = (key) => [key, kind[key] && kind[key] - 400];
    const shifted = Object.fromEntries(["lengthMs", "flashMs", "beepMs"].map(earlier));
    await checkVideo(folder.path("late.mp4"), name, { ...kind, ...shifted });
  },
};

for (const extension of [".mp4", ".mkv", ".webm", ".mpq"]) {
  WAYS[extension] = async (movie, name, kind, folder) => {
    await exportMovie(movie, { out: folder.path(`out${extension}`) });
    await checkVideo(folder.path(`out${extension}`), name, kind);
  };
}

for (const [name, given] of Object.entries(KINDS)) {
  systemTest(`${name} has its length, sync and colours on every way out`, ["ffmpeg"], async () => {
    using folder = tempFolder({ "words.srt": SRT });
    if (given.options.includes("BASE")) await makeKind("plain.mp4", folder.path);
    await using movie = await open(await makeKind(name, folder.path));
    const kind = { ...PLAIN, slackMs: 0, ...given };
    const faults = await Promise.all(
      Object.entries(WAYS).map(([way, check]) =>
        check(movie, name, kind, folder).then(() => [], (error) => [`${way}: ${error.message}`])
      ),
    );
    assert(faults.flat().length === 0, faults.flat().join("\n"));
  });
}

// Length, sync and colour of every kind of movie, on every way out.
import assert from "node:assert/strict";
import { fit } from "../../../core/frame/geometry.ts";
import { readJpegs } from "../../../server/ffmpeg/jpeg.ts";
import { readPackets } from "../../../server/ffmpeg/packets.ts";
import { probeMovie } from "../../../server/ffmpeg/probe.ts";
import { usualMatrix } from "../../../server/ffmpeg/tracks.ts";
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
const SCALE = `scale=${SIZE.width}:${SIZE.height}:flags=bilinear+accurate_rnd+full_chroma_int`;
/** Eight samples a millisecond, with silence in place of a late start. */
const SOUND_OPTIONS = "-af aresample=8000:async=1:min_hard_comp=0.02:first_pts=0 -ac 1 -f s16le";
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

/**
 * What FFmpeg alone makes of some files: the pictures of each, and when its sound starts. It goes
 * by their tags, and does not guess or repair. One process reads all, as starting it costs the most.
 */
async function decodeAll(files) {
  const outputs = files.flatMap(({ path, frameRate, hasSound, filter, matrix = "auto" }, input) => [
    ...["-map", `${input}:v`, "-r", `${frameRate}`, "-pix_fmt", "rgba", "-f", "rawvideo", "-vf"],
    `${filter ?? `fps=${frameRate}:start_time=0`},${SCALE}:in_color_matrix=${matrix}`,
    `${path}.rgba`,
    ...hasSound ? ["-map", `${input}:a`, ...SOUND_OPTIONS.split(" "), `${path}.pcm`] : [],
  ]);
  await ffmpeg("", ...files.flatMap(({ path }) => ["-i", path]), ...outputs);
  return files.map(({ path, frameRate, hasSound }) => {
    const bytes = Deno.readFileSync(`${path}.rgba`);
    const pictures = Array.from({ length: bytes.length / PICTURE_BYTES }, (_, index) => ({
      ...SIZE,
      atMs: index * 1000 / frameRate,
      rgba: bytes.subarray(index * PICTURE_BYTES, (index + 1) * PICTURE_BYTES),
    }));
    const samples = new Int16Array(hasSound ? Deno.readFileSync(`${path}.pcm`).buffer : 0);
    return { pictures, onsetMs: samples.findIndex((sample) => Math.abs(sample) > 1500) / 8 };
  });
}

/** Exports a video, and checks what its header says. Its `check` is for what it decodes to. */
async function exportVideo(movie, name, kind, options) {
  await exportMovie(movie, options);
  const path = options.out;
  const info = await probeMovie(path);
  const { durationMs, aspect, frameRate, hasSound, track } = info;
  assertNear(durationMs, kind.lengthMs, 60 + kind.slackMs);
  assertNear(aspect, kind.aspect, 0.02);
  assert.deepEqual([track.hdr, track.interlaced === "all"], [undefined, false]);
  assert.equal(hasSound, kind.beepMs !== null);
  const check = ({ pictures, onsetMs }) => {
    const flashMs = checkPictures(pictures, name, kind, 41);
    if (!hasSound) return;
    if (flashMs === null) assertNear(onsetMs, kind.beepMs, 25);
    else assertNear(onsetMs - flashMs, kind.beepMs - kind.flashMs, 25 + kind.slackMs);
  };
  // An AVI has no tags, so it is read as players do: by its size.
  const matrix = path.endsWith(".mpq") ? usualMatrix(info) : undefined;
  return { path, frameRate, hasSound, matrix, check };
}

/** Each way out of a movie. One that writes a file returns it, to be decoded and checked. */
const WAYS = {
  async "live H.264"(movie, name, kind, folder) {
    const all = await drain(readPackets(movie));
    const times = all.map(({ atMs }) => atMs).sort((a, b) => a - b).filter((ms) => ms > -1);
    const path = folder.write("live.h264", await new Blob(all.map(({ data }) => data)).bytes());
    // A viewer keeps the last picture for as long as the movie lasts.
    assert(times.at(-1) < kind.lengthMs + kind.slackMs);
    assertNear(movie.info.durationMs, kind.lengthMs, 30 + kind.slackMs);
    assertNear(movie.info.aspect, kind.aspect, 0.02);
    const check = ({ pictures }) => {
      const shown = pictures.slice(-times.length).map((each, n) => ({ ...each, atMs: times[n] }));
      checkPictures(shown, name, kind, 10);
    };
    return { path, frameRate: 25, filter: "settb=1/25,setpts=N", check };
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
    const check = ({ pictures }) => {
      checkPictures(pictures, name, kind, 41);
      assertNear(pictures.length * 40, kind.lengthMs, 41 + kind.slackMs);
    };
    return { path: out, frameRate: 25, check };
  },

  async "a late start"(movie, name, kind, folder) {
    if (kind.lengthMs < 1000) return;
    const earlier = (key) => [key, kind[key] && kind[key] - 400];
    const shifted = Object.fromEntries(["lengthMs", "flashMs", "beepMs"].map(earlier));
    const options = { out: folder.path("late.mp4"), atMs: 400 };
    return await exportVideo(movie, name, { ...kind, ...shifted }, options);
  },
};

for (const extension of [".mp4", ".mkv", ".webm", ".mpq"]) {
  WAYS[extension] = (movie, name, kind, folder) =>
    exportVideo(movie, name, kind, { out: folder.path(`out${extension}`) });
}

let plainBytes;

/** The movie that several kinds are made from. It is encoded only once. */
async function writePlain(folder) {
  plainBytes ??= Deno.readFileSync(await makeKind("plain.mp4", folder.path));
  folder.write("plain.mp4", plainBytes);
}

for (const [name, given] of Object.entries(KINDS)) {
  systemTest(`${name} has its length, sync and colours on every way out`, ["ffmpeg"], async () => {
    using folder = tempFolder({ "words.srt": SRT });
    if (given.options.includes("BASE")) await writePlain(folder);
    await using movie = await open(await makeKind(name, folder.path));
    const kind = { ...PLAIN, slackMs: 0, ...given };
    const faults = [];
    const noteFault = (way, work) =>
      Promise.try(work).catch((error) => void faults.push(`${way}: ${error.message}`));

    const written = await Promise.all(
      Object.entries(WAYS).map(async ([way, run]) => (
        { way, ...await noteFault(way, () => run(movie, name, kind, folder)) }
      )),
    );
    const files = written.filter(({ path }) => path);
    for (const [index, decoded] of (await decodeAll(files)).entries()) {
      await noteFault(files[index].way, () => files[index].check(decoded));
    }
    assert(faults.length === 0, faults.join("\n"));
  });
}

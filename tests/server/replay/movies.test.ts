// The movie system's six promises, each on a generated movie and the real ffmpeg.
import assert from "node:assert/strict";
import { SAMPLE_RATE } from "../../../core/audio/pcm.ts";
import { replay, type ReplayOptions } from "../../../mod.ts";
import { decodePng } from "../../../render/compare.ts";
import { runCli } from "../../support/cli.ts";
import { tempFolder } from "../../support/folder.ts";
import {
  assertColor,
  colorAt,
  ffmpeg,
  FLASH,
  flashAndBeepMovie,
  MOVIE_RGB,
  plainMovie,
} from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";

async function withMovie(script: string, options: ReplayOptions = {}) {
  using data = tempFolder();
  await plainMovie(data.path("MOVIES", "INTRO.MPQ"), { size: { width: 400, height: 200 } });
  const result = await replay(script, { data: data.root, ...options });
  return { ...result, names: result.events.map(({ event }) => event) };
}

systemTest("a movie keeps its aspect, with black bars where needed", ["ffmpeg"], async () => {
  const { screenshots } = await withMovie(
    "playmovie Intro\nsize 640x480\nscreenshot tall\nsize 1000x200\nscreenshot wide",
  );
  const [tall, wide] = await Promise.all(screenshots.map(({ png }) => decodePng(png)));
  for (const y of [79, 400]) assertColor(colorAt(tall, { x: 320, y }), 0, 0);
  for (const y of [80, 399]) assertColor(colorAt(tall, { x: 0, y }), MOVIE_RGB);
  for (const x of [299, 700]) assertColor(colorAt(wide, { x, y: 100 }), 0, 0);
  for (const x of [300, 699]) assertColor(colorAt(wide, { x, y: 0 }), MOVIE_RGB);
});

systemTest("a movie's sound keeps time with its pictures, with no gap", ["ffmpeg"], async () => {
  using data = tempFolder();
  await flashAndBeepMovie(data.path("Movies", "Sync.mpq"));
  using out = tempFolder();
  const video = out.path("out.mp4");
  await replay("size 160x120\nmap blank\nplaymovie Sync\nwait movie-end", {
    data: data.root,
    video,
  });

  const levels = await ffmpeg(
    "-i",
    video,
    ..."-vf crop=2:2 -s 1x1 -pix_fmt gray -f rawvideo -".split(" "),
  );
  const sound = new Int16Array(
    (await ffmpeg("-i", video, ..."-ac 1 -f s16le -".split(" "))).buffer,
  );
  const loudAt = (ms: number) =>
    sound.subarray(ms * SAMPLE_RATE / 1000, (ms + 2) * SAMPLE_RATE / 1000).some((v) => v > 4000);
  for (const second of [0, 2]) {
    const flashMs = levels.findIndex((level, index) => index >= second * 30 && level > 128) * 1000 /
      30;
    const beepMs = Array.from({ length: 1000 }, (_, ms) => second * 1000 + ms).find(loudAt)!;
    assert(Math.abs(flashMs - beepMs) <= 45, `flash at ${flashMs} ms, beep at ${beepMs} ms`);
    for (let ms = 0; ms < FLASH.toMs - FLASH.fromMs - 10; ms++) assert(loudAt(beepMs + ms));
  }
});

systemTest(
  "Escape skips at once, and the hidden game does not get the key",
  ["ffmpeg"],
  async () => {
    const { events } = await withMovie(`
    map blank
    playmovie Intro
    wait 200ms
    keydown Escape
    keydown Escape
    keyup Escape
    wait 1s
    expect movie-end reason=skipped ms=200`);
    assert.deepEqual(events.map(({ event }) => event), ["map-start", "movie-start", "movie-end"]);
  },
);

systemTest("a queued movie plays before the next map loads", ["ffmpeg"], async () => {
  const { names, events } = await withMovie(
    "map blank\nqueuemovie Intro\nchangelevel blank\nwait 5s",
  );
  assert.deepEqual(names.slice(1), [
    "movie-queued",
    "movie-start",
    "movie-end",
    "menu-action",
    "map-start",
  ]);
  assert.equal(events[2].frame, events[3].frame);
});

systemTest("a queued movie plays before the front end returns", ["ffmpeg"], async () => {
  const { names } = await withMovie("map blank\nqueuemovie intro.MPQ\nendgame\nwait frontend");
  assert.deepEqual(names.slice(2), ["movie-start", "movie-end", "menu-action", "frontend"]);
});

systemTest("without FFmpeg the deferred transition carries on", [], async () => {
  const { code, stderr } = await runCli(["replay", "-"], {
    env: { PATH: "" },
    stdin: `map first
      win
      wait movie-end reason=unavailable
      expect no movie-start
      expect map-start map=second`,
  });
  assert.equal(code, 0, stderr);
  assert.match(stderr, /playback is disabled[^]*FFmpeg/);
});

systemTest(
  "a file that is no movie ends in an error, and the action still runs",
  ["ffmpeg"],
  async () => {
    using data = tempFolder({ "Movies/Junk.mpq": "not a movie" });
    const warnings: string[] = [];
    await replay(
      `map blank
    queuemovie Junk
    queuemovie Absent
    endgame
    expect movie-end path=Movies/Junk.mpq reason=error
    expect movie-end path=Movies/Absent.mpq reason=unavailable
    expect frontend`,
      { data: data.root, warn: (message) => warnings.push(message) },
    );
    assert.equal(warnings.length, 2);
  },
);

systemTest("looking at a movie does not change the trace", ["ffmpeg"], async () => {
  const script = (look: string) => `playmovie Intro\nwait 500ms\n${look}\nwait movie-end`;
  assert.deepEqual(
    (await withMovie(script("screenshot a"))).events,
    (await withMovie(script(""))).events,
  );
});

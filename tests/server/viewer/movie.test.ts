import assert from "node:assert/strict";
import {
  launchBrowser,
  PLAIN_HOST,
  shownPixels,
  typeCommand,
  waitForPixels,
  waitForState,
} from "../../support/browser.ts";
import { runCli } from "../../support/cli.ts";
import { until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import {
  assertColor,
  colorAt,
  flashAndBeepMovie,
  MOVIE_RGB,
  plainMovie,
} from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { spawnServer, testServer } from "../../support/server.ts";

/** Notes, on the sound card's clock, when each beep is heard and each flash is painted. */
const PROBE = `
  const probe = globalThis.probe = { beeps: [], flashes: [], painted: [] };
  let audio, wasWhite;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    audio = this.context;
    const loud = this.buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > 0.2);
    const ms = (when + loud / audio.sampleRate) * 1000;
    if (loud >= 0 && !(ms - probe.beeps.at(-1) < 500)) probe.beeps.push(ms);
    start.call(this, when);
  };
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
    drawImage.call(this, image, ...place);
    if (place.length < 4) return;
    probe.painted = [image.constructor.name];
    const white = this.getImageData(320, 240, 1, 1).data[0] > 128;
    if (white && !wasWhite && audio) {
      const { contextTime, performanceTime } = audio.getOutputTimestamp();
      probe.flashes.push(contextTime * 1000 + performance.now() - performanceTime);
    }
    wasWhite = white;
  };`;

/** Counts the beeps that came with their flash, and exactly a second after the beep before. */
function secondsInStep({ beeps, flashes }: { beeps: number[]; flashes: number[] }) {
  return beeps.filter((ms, index) =>
    flashes.some((flashMs) => Math.abs(ms - flashMs) <= 45) &&
    Math.abs(ms - beeps[index - 1] - 1000) < 3
  ).length;
}

const FLASHES = 4;
const MAX_PLAYS = 5;
const PATHS = [
  { path: "encoded H.264", format: "retail", host: "127.0.0.1", picture: "VideoFrame" },
  { path: "copied H.264", format: "h264", host: "127.0.0.1", picture: "VideoFrame" },
  { path: "JPEG, on plain HTTP", format: "retail", host: PLAIN_HOST, picture: "ImageBitmap" },
] as const;

for (const { path, format, host, picture } of PATHS) {
  systemTest(`as ${path}, a movie is in step and in its colours, and is skipped`, [
    "ffmpeg",
    "chromium",
  ], async () => {
    using data = tempFolder();
    await flashAndBeepMovie(data.path("Movies/Flash.mpq"), { seconds: FLASHES, format });
    await plainMovie(data.path("Movies/Plain.mpq"), { seconds: 60, format, sound: false });
    await runCli(["render-menu", "--screen=main", "--size=640x480"], { cwd: data.root });
    await using server = await testServer({
      data: data.root,
      mission: "blank",
      allowHosts: [host],
    });
    await using browser = await launchBrowser(["--autoplay-policy=no-user-gesture-required"]);
    const page = await browser.open(server.links.host.replace("127.0.0.1", host), {
      script: PROBE,
    });
    await waitForState(page, "playing");

    // A busy machine spoils some seconds, so the movie is played again until enough were right.
    // A wrong offset or rate would spoil every second.
    let probe = { beeps: [], flashes: [], painted: [] };
    for (let plays = 0; secondsInStep(probe) < FLASHES - 1; plays++) {
      assert(plays < MAX_PLAYS, `beeps at ${probe.beeps}, flashes at ${probe.flashes}`);
      await typeCommand(page, "playmovie Flash");
      await until(() => server.seen("movie-end").length > plays);
      await page.waitForSelector("body:not([data-movie])", { state: "attached" });
      probe = await page.evaluate("probe");
    }
    assert(server.seen("movie-end").every(({ reason }) => reason === "eof"));
    assert.deepEqual(probe.painted, [picture]);

    await typeCommand(page, "playmovie Plain");
    await page.waitForSelector("body[data-movie]", { state: "attached" });
    const shown = await until(async () => {
      const pixels = await shownPixels(page);
      return colorAt(pixels)[1] > 128 && pixels;
    });
    assertColor(colorAt(shown), MOVIE_RGB, 6);
    assert.deepEqual(colorAt(shown, { x: 320, y: 58 }), [0, 0, 0]);
    assert.equal(await page.evaluate(`document.getElementById("screen").style.cursor`), "none");

    // The second and third are the key's repeats.
    for (let times = 0; times < 3; times++) await page.keyboard.down("Escape");
    await server.event("movie-end", { reason: "skipped" });
    await page.keyboard.up("Escape");
    await page.keyboard.press("Escape");
    await waitForPixels(page, Deno.readFileSync(data.path("main.png")));
    assert.deepEqual([server.seen("paused").length, server.warnings, browser.faults], [1, [], []]);
  });
}

systemTest(
  "playmovie --wait starts for its viewer, whose control skips it",
  ["ffmpeg", "chromium"],
  async () => {
    await using server = await spawnServer(["playmovie", "HumanEd", "--wait"]);
    await using browser = await launchBrowser();
    const page = await browser.open(server.link);
    await page.waitForSelector("body[data-movie]", { state: "attached" });
    await page.mouse.move(300, 200);
    await page.getByRole("button", { name: "Skip" }).click();
    await waitForState(page, "finished");
    assert.equal(await server.exited, 0);
    assert.match(server.said.stdout, /^Skipped Movies\\HumanEd\.mpq at /m);
  },
);

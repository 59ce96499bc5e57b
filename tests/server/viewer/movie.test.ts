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
  const probe = globalThis.probe = { beeps: [], flashes: [], late: 0, painted: [] };
  let audio, wasWhite;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    audio = this.context;
    if (when < audio.currentTime) probe.late++;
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

const FLASHES = 4;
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

    await typeCommand(page, "playmovie Flash");
    await server.event("movie-end", { reason: "eof" });
    const { beeps, flashes, late, painted } = await page.evaluate<
      { beeps: number[]; flashes: number[]; late: number; painted: string[] }
    >("probe");
    assert.deepEqual([beeps.length, flashes.length, late, painted], [FLASHES, FLASHES, 0, [
      picture,
    ]]);
    beeps.forEach((ms, index) => {
      assert(Math.abs(ms - flashes[index]) <= 45, `beeps at ${beeps}, flashes at ${flashes}`);
      // An underrun would put off all that follows it.
      assert(Math.abs(ms - beeps[0] - index * 1000) < 3, `beeps at ${beeps}`);
    });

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

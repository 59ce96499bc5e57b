import assert from "node:assert/strict";
import { replay } from "../../../mod.ts";
import { until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { flashAndBeepMovie } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { OTHER_BROWSERS, type Tab } from "../../support/other_browsers.ts";
import { pixelsOf } from "../../support/pixels.ts";
import { testServer } from "../../support/server.ts";
import { STAGE_GAME as game } from "../../support/stage.ts";

const SCREEN = `document.getElementById("screen")`;

/** Counts the buffers of sound that play, and the flashes that are painted after the first. */
const PROBE = `(() => {
  const probe = globalThis.probe = { sounds: 0, flashes: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    this.addEventListener("ended", () => probe.sounds++);
    start.call(this, when);
  };
  let wasWhite = false;
  setInterval(() => {
    const { width, height } = ${SCREEN};
    const white = ${SCREEN}.getContext("2d").getImageData(width / 2, height / 2, 1, 1).data[2] > 200;
    if (white && !wasWhite && probe.sounds > 0) probe.flashes++;
    wasWhite = white;
  }, 20);
})()`;

function runCommand(tab: Tab, line: string) {
  return tab.evaluate(`(document.getElementById("console-line").value = ${JSON.stringify(line)},
    document.getElementById("console").requestSubmit())`);
}

/** Waits until the canvas shows what a script shows. Browsers round differently when they blend. */
async function waitForPicture(tab: Tab, script: string): Promise<void> {
  await until(async () => {
    const url = await tab.evaluate<string>(`${SCREEN}.toDataURL()`);
    const shown = await pixelsOf(Uint8Array.fromBase64(url.split(",")[1]));
    const { screenshots } = await replay(
      `size ${shown.width}x${shown.height}\n${script}\nscreenshot a`,
      { game },
    );
    const { rgba } = await pixelsOf(screenshots[0].png);
    return rgba.every((level, at) => Math.abs(level - shown.rgba[at]) <= 3);
  });
}

/** Whether the browser reads the `keyboardLock` option. Firefox 140 does not. */
const LOCKS_KEYBOARD = `(() => {
  let read = false;
  const options = { get keyboardLock() { read = true; } };
  document.createElement("p").requestFullscreen(options).catch(() => {});
  return read;
})()`;

async function assertEscapeStaysInFullScreen(tab: Tab, paused: () => boolean): Promise<void> {
  const isFull = () => tab.evaluate<boolean>("document.fullscreenElement !== null");
  const { x, y } = await tab.evaluate<{ x: number; y: number }>(
    `document.getElementById("fullscreen").getBoundingClientRect().toJSON()`,
  );
  await tab.click(x + 10, y + 10);
  await until(isFull);
  await tab.press("Escape");
  await until(paused);
  assert(await isFull());
}

for (const [name, { needs, open }] of Object.entries(OTHER_BROWSERS)) {
  systemTest(
    `${name} shows the stage, the menu and a movie with sound`,
    [...needs, "ffmpeg"],
    async () => {
      using folder = tempFolder();
      await flashAndBeepMovie(folder.path("game/Movies/Flash.mpq"), { seconds: 30 });
      await using server = await testServer({
        data: folder.path("game"),
        game,
        mission: "meadow",
        record: folder.path("play.replay"),
      });
      await using tab = await open(server.links.host);
      await until(() => tab.evaluate<boolean>(`document.body.dataset.state === "playing"`));

      await waitForPicture(tab, "map meadow\nwait 1s");
      await tab.click(20, 20);
      await tab.press("Escape");
      await waitForPicture(tab, "map meadow\nwait 1s\nmove 20 20\nkey Escape");

      await until(() => tab.evaluate<boolean>(`document.getElementById("sound-hint").hidden`));
      await tab.evaluate(PROBE);
      await runCommand(tab, "playmovie Flash");
      await until(() => tab.evaluate<boolean>("probe.flashes >= 2"));
      await tab.press("Escape");
      await server.event("movie-end", { reason: "skipped" });

      // The A of an AZERTY keyboard.
      await tab.evaluate(`${SCREEN}.dispatchEvent(
      new KeyboardEvent("keydown", { code: "KeyQ", key: "a", bubbles: true }))`);
      await tab.press("Escape");
      await server.event("resumed");
      if (name === "Firefox" && await tab.evaluate<boolean>(LOCKS_KEYBOARD)) {
        await assertEscapeStaysInFullScreen(tab, () => server.seen("paused").length === 2);
      }
      await server.stop();
      assert.match(folder.read("play.replay"), /^layout KeyQ=a$/m);
      assert.deepEqual(server.warnings, []);
    },
  );
}

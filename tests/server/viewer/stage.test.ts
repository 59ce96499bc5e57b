import assert from "node:assert/strict";
import { type Game, replay, shapeSprite } from "../../../mod.ts";
import {
  launchBrowser,
  shownPixels,
  typeCommand,
  waitForPixels,
  waitForState,
  windowFor,
} from "../../support/browser.ts";
import { until } from "../../support/client.ts";
import { systemTest } from "../../support/needs.ts";
import { testServer } from "../../support/server.ts";
import { STAGE_GAME as game } from "../../support/stage.ts";

async function pngAfter(commands: string) {
  const script = `size 640x480\nmap meadow\nwait 1s\n${commands}\nscreenshot last`;
  return (await replay(script, { game })).screenshots[0].png;
}

systemTest("the viewer draws the stage with the pixels of a screenshot", ["chromium"], async () => {
  await using server = await testServer({ game, mission: "meadow" });
  await using browser = await launchBrowser();
  const page = await browser.open(server.links.host);
  await waitForState(page, "playing");
  await waitForPixels(page, await pngAfter(""));

  await typeCommand(page, "letterbox on");
  await typeCommand(page, "set Device gamma 150");
  await waitForPixels(page, await pngAfter("letterbox on\nset Device gamma 150\nwait 2s"));
  await page.reload();
  await waitForState(page, "playing");

  // Past the cap, the stage is stretched over the whole window: its bottom corner is still grass.
  await page.setViewportSize(windowFor({ width: 2560, height: 1440 }));
  await typeCommand(page, "map meadow");
  await until(async () => {
    const { rgba, width } = await shownPixels(page);
    const [red, green, blue] = rgba.subarray(4 * (1430 * width + 2400));
    return width === 2560 && green > red + 50 && green > blue + 50;
  });
  assert.deepEqual(browser.faults, []);
});

/** Holds back the worker's first job until `release()`, and counts the jobs. */
const STUCK_WORKER = `{
  const post = Worker.prototype.postMessage;
  globalThis.jobs = 0;
  Worker.prototype.postMessage = function (job) {
    if (jobs++ > 0) post.call(this, job);
    else globalThis.release = () => post.call(this, job);
  };
}`;

systemTest("a viewer that cannot keep up sends input, and drops frames", ["chromium"], async () => {
  await using server = await testServer({ game, mission: "meadow" });
  await using browser = await launchBrowser();
  const page = await browser.open(server.links.host, { script: STUCK_WORKER });
  await waitForState(page, "playing");
  await server.event("arrived");
  await page.keyboard.press("Escape");
  await server.event("paused");

  await page.evaluate("release()");
  await waitForPixels(page, await pngAfter("key Escape"));
  assert(await page.evaluate("jobs <= 2"));
});

systemTest(
  "a backdrop that is painted anew each frame reaches the viewer exactly",
  ["chromium"],
  async () => {
    const painted: Game = {
      name: "Painted",
      painters: {
        ball(context, { args: x }) {
          context.fillStyle = "#f808";
          context.arc(x, 100, 60, 0, 7);
          context.fill();
        },
      },
      maps: {
        ball() {
          let x = 0;
          const sprite = () => shapeSprite("ball", { width: 400, height: 300 }, x);
          return {
            step: () => void (x = Math.min(200, x + 7)),
            draw: () => ({ backdrop: { kind: "picture", sprite: sprite(), at: { x: 20, y: 30 } } }),
          };
        },
      },
    };
    await using server = await testServer({ game: painted, mission: "ball" });
    await using browser = await launchBrowser();
    const page = await browser.open(server.links.host);
    const { screenshots } = await replay("size 640x480\nmap ball\nwait 2s\nscreenshot a", {
      game: painted,
    });
    await waitForPixels(page, screenshots[0].png);
  },
);

import assert from "node:assert/strict";
import { replay } from "../../../mod.ts";
import {
  clickItem,
  launchBrowser,
  pointOf,
  typeCommand,
  waitForPixels,
  waitForState,
  windowFor,
} from "../../support/browser.ts";
import { until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { systemTest } from "../../support/needs.ts";
import { testServer } from "../../support/server.ts";

async function pngOf(script: string, profile?: string): Promise<Uint8Array> {
  return (await replay(`${script}\nscreenshot last`, { profile })).screenshots[0].png;
}

systemTest("a drag and a rebind are recorded, kept over a restart, and in effect", [
  "ffmpeg",
  "chromium",
], async () => {
  using folder = tempFolder();
  const options = { mission: "first", profile: folder.path("profile"), token: "secret" };
  await using first = await testServer({ ...options, record: folder.path("play.replay") });
  await using browser = await launchBrowser();
  const page = await browser.open(first.links.host);
  await waitForState(page, "playing");

  await typeCommand(page, "playmovie HumanEd");
  await first.event("movie-start");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await clickItem(page, "main", "VIDEO");
  const [x, y] = await pointOf("video", "BRIGHTNESS KNOB");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 300, y + 30, { steps: 10 });
  await page.mouse.up();
  await clickItem(page, "video", "OK");
  await clickItem(page, "main", "CONTROL DEVICES");
  await clickItem(page, "controls", "COCKPIT CAMERA");
  await page.keyboard.press("Space");
  await first.event("screen", { name: "conflict" });
  await clickItem(page, "conflict", "YES");
  await clickItem(page, "controls", "OK");
  await until(() => first.seen("settings-saved").length === 2);
  const shown = first.events.length;
  await first.stop();

  const replayed = await replay(folder.read("play.replay"));
  assert.deepEqual(replayed.events, first.events.slice(0, shown));
  const ini = folder.read("profile/starlancer.ini");
  for (const line of ["gamma=200", "COCKPIT CAMERA=57", "FIRE LASERS=0"]) {
    assert(ini.includes(line), ini);
  }

  // The page finds the new server by itself.
  await waitForState(page, "stopped");
  const port = Number(new URL(first.links.host).port);
  await using second = await testServer({ ...options, port, mission: "blank" });
  await waitForState(page, "playing");
  await page.keyboard.press("F1");
  await waitForPixels(page, await pngOf("size 640x480\nmap blank\nkey F1", options.profile));

  await typeCommand(page, "map first");
  await second.event("map-start", { map: "first" });
  await page.keyboard.down("Space");
  await second.event("text-hide");
  assert.deepEqual([second.seen("sound", { name: "laser" }), browser.faults], [[], []]);
});

systemTest("the viewer fills its window at device pixels, and takes keys and a gamepad", [
  "chromium",
], async () => {
  const script = `
    globalThis.pad = { connected: true, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad];`;
  await using server = await testServer({ mission: "blank" });
  await using browser = await launchBrowser();
  const page = await browser.open(server.links.host, { scale: 2, script });
  await waitForState(page, "playing");
  await page.evaluate("pad.buttons[9].pressed = true");
  await waitForPixels(page, await pngOf("size 1280x960\nmap blank\nkey Escape"));

  await page.setViewportSize(windowFor({ width: 500, height: 300 }));
  await page.waitForSelector(`#screen[width="1000"]`);
  for (const key of ["ArrowLeft", "Enter", "ArrowDown", "ArrowLeft", "Escape", "Escape"]) {
    await page.keyboard.press(key);
  }
  await server.event("resumed");
  assert.deepEqual(server.seen("screen").map(({ name }) => name), ["main", "audio", "main"]);
  assert.equal(server.seen("settings-saved").length, 1);

  await page.evaluate(`dispatchEvent(new Event("blur"))`);
  await until(() => server.seen("paused").length === 2);
  assert.deepEqual(browser.faults, []);
});

systemTest(
  "a click lands where it is made, even before the first paint",
  ["chromium"],
  async () => {
    await using server = await testServer({ mission: "blank" });
    await using browser = await launchBrowser();
    const page = await browser.open(server.links.host, {
      script: "requestAnimationFrame = () => {}",
    });
    await until(() => page.evaluate<boolean>(`document.body.dataset.state === "playing"`));
    await page.keyboard.press("Escape");
    await clickItem(page, "main", "AUDIO");
    await server.event("screen", { name: "audio" });
    assert.equal(await page.evaluate(`document.getElementById("screen").width`), 300);
  },
);

systemTest("the console recalls its history, and shows answers as text", ["chromium"], async () => {
  await using server = await testServer({ mission: "blank" });
  await using browser = await launchBrowser();
  const page = await browser.open(server.links.host);
  await waitForState(page, "playing");
  await typeCommand(page, "map <b>bold</b>");
  await page.keyboard.press("Control+Backquote");
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.inputValue("#console-line"), "map <b>bold</b>");
  await page.getByText(`There is no map "<b>bold</b>"`).waitFor();

  await page.fill("#console-line", "help");
  await page.keyboard.press("Enter");
  await page.getByText("queuemovie").waitFor();
  await page.setViewportSize({ width: 844, height: 340 });
  await until(() =>
    page.evaluate(`{
      const log = document.getElementById("console-log");
      log.scrollTop + log.clientHeight >= log.scrollHeight - 1;
    }`)
  );
  assert.deepEqual([server.seen("paused"), browser.faults], [[], []]);
});

// What the page makes of a real mouse, finger and keyboard.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { replay } from "../../../mod.ts";
import {
  assertAccessible,
  clickItem,
  launchBrowser,
  pointOf,
  shownPixels,
  waitForState,
} from "../../support/browser.ts";
import { until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { systemTest } from "../../support/needs.ts";
import { testServer } from "../../support/server.ts";

const screensOf = (server: Awaited<ReturnType<typeof testServer>>) =>
  server.seen("screen").map(({ name }) => name);

systemTest(
  "a double-click on OK does not leave the mission, live or replayed",
  ["chromium"],
  async () => {
    using folder = tempFolder();
    await using server = await testServer({ mission: "blank", record: folder.path("play.replay") });
    await using browser = await launchBrowser();
    const page = await browser.open(server.links.host);
    await waitForState(page, "playing");
    await page.keyboard.press("Escape");
    await clickItem(page, "main", "AUDIO");
    await page.mouse.dblclick(...await pointOf("audio", "OK"));
    await page.keyboard.press("Space");
    await page.keyboard.press("Escape");
    await server.event("resumed");
    const events = [...server.events];
    await server.stop();
    assert.deepEqual([screensOf(server), server.seen("quit")], [["main", "audio", "main"], []]);
    const replayed = await replay(folder.read("play.replay"));
    assert.deepEqual(replayed.events.slice(0, events.length), events);
  },
);

systemTest(
  "on a phone, a swipe scrolls, RESTART asks first, and it all replays",
  ["chromium"],
  async () => {
    using folder = tempFolder();
    await using server = await testServer({ mission: "blank", record: folder.path("play.replay") });
    await using browser = await launchBrowser();
    const window = { width: 390, height: 720 };
    const page = await browser.open(server.links.host, { window, scale: 2, touch: true });
    await page.getByRole("button", { name: "Pause" }).tap();
    await page.touchscreen.tap(195, 600);
    await server.event("screen", { name: "confirm" });
    await page.touchscreen.tap(260, 330);
    await page.touchscreen.tap(195, 316);
    await server.event("screen", { name: "controls" });

    const devTools = await page.context().newCDPSession(page);
    for (
      const [type, y] of [["touchStart", 400], ["touchMove", 300], ["touchMove", 200], [
        "touchEnd",
      ]] as const
    ) {
      await devTools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: y ? [{ x: 100, y }] : [],
      });
    }
    // Had the swipe begun a rebind, this key would open the conflict dialog.
    await page.keyboard.press("KeyE");
    await page.getByRole("button", { name: "Resume" }).tap();
    await server.event("resumed");
    const events = [...server.events];
    await server.stop();
    assert.deepEqual(screensOf(server), ["main", "confirm", "main", "controls"]);
    const replayed = await replay(folder.read("play.replay"));
    assert.deepEqual([replayed.events.slice(0, events.length), browser.faults], [events, []]);
  },
);

systemTest("chat takes paste and a held Backspace, keeps a line, and hides it from spectators", [
  "chromium",
], async () => {
  await using server = await testServer({ mission: "blank", multiplayer: true });
  await using browser = await launchBrowser();
  const ann = await browser.open(`${server.links.host}&name=Ann`);
  await waitForState(ann, "playing");
  const phone = await browser.open(`${server.links.guest}&name=Bob`, { touch: true });
  const spectator = await browser.open(server.links.spectator);
  await ann.getByRole("button", { name: "Pause" }).click();
  await ann.getByRole("button", { name: "Resume" }).waitFor();

  await ann.context().grantPermissions(["clipboard-write"]);
  await ann.evaluate(`navigator.clipboard.writeText("meet at\\ndawn123")`);
  await ann.keyboard.press("ControlOrMeta+KeyV");
  for (let repeat = 0; repeat < 3; repeat++) await ann.keyboard.down("Backspace");
  await ann.keyboard.up("Backspace");
  for (const key of ["Escape", "Escape"]) await ann.keyboard.press(key);
  await until(async () => await whiteInChatLine(ann) > 50);
  await until(async () => await whiteInChatLine(spectator) === 0);
  await ann.keyboard.press("Enter");
  await server.event("chat", { player: "Ann", text: "meet at dawn" });
  await until(async () => await whiteInChatLine(spectator) > 0);

  await phone.getByLabel("Chat").fill("on my way");
  await assertAccessible(phone);
  await phone.keyboard.press("Enter");
  await server.event("chat", { player: "Bob", text: "on my way" });
  assert.deepEqual(browser.faults, []);
});

/** Counts the light pixels of typed text and of the caret, at 640x480. */
async function whiteInChatLine(page: Page): Promise<number> {
  const rows = (await shownPixels(page)).rgba.subarray(423 * 640 * 4, 438 * 640 * 4);
  return rows.filter((blue, at) => at % 4 === 2 && blue > 128).length;
}

systemTest("keys count only with the focus, and a lost key-up leaves no modifier down", [
  "chromium",
], async () => {
  using folder = tempFolder();
  await using server = await testServer({ mission: "blank", record: folder.path("play.replay") });
  await using browser = await launchBrowser();
  const page = await browser.open(server.links.host);
  await waitForState(page, "playing");
  await page.evaluate(`{
    const down = (init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init }));
    document.hasFocus = () => false;
    down({ code: "KeyL", key: "l" });
    delete document.hasFocus;
    down({ code: "ControlLeft", key: "Control", ctrlKey: true });
  }`);
  await page.keyboard.press("Escape");
  await server.event("paused");
  await server.stop();
  assert.deepEqual(folder.read("play.replay").match(/^key\w* \w+/gm)!.slice(0, 2), [
    "keydown ControlLeft",
    "keyup ControlLeft",
  ]);
});

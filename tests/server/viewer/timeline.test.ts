import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { quote } from "../../../core/script/words.ts";
import { replay } from "../../../mod.ts";
import {
  assertAccessible,
  launchBrowser,
  PLAIN_HOST,
  shownPixels,
  waitForPixels,
} from "../../support/browser.ts";
import { until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { colorAt, ffmpeg } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { spawnServer, testServer } from "../../support/server.ts";
import { stringsOf, talkingMap } from "../../support/timeline.ts";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const answered = (page: Page) => page.waitForSelector("#timeline[aria-busy=false]");

systemTest(
  "a line that is changed in its file comes back at the same moment",
  ["chromium"],
  async () => {
    using folder = tempFolder(talkingMap(["Halt", "Who goes there", "A friend"]));
    const mission = folder.path("Talk/Talk.map");
    await using server = await testServer({ mission });
    await using browser = await launchBrowser();
    const page = await browser.open(server.links.host, { window: { width: 1100, height: 600 } });

    await button(page, /^Talk 0/).click();
    await button(page, /A friend/).waitFor();
    await page.keyboard.press("End");
    await button(page, /Who goes there/).click();
    await page.locator("#line").getByText("MAP:Line1").waitFor();
    await page.locator("#line").getByText(/^map\.str:\d$/).waitFor();
    const place = await until(() => /#cutscene=Talk\+0&at=([5-7]\.\d+)$/.exec(page.url()) ?? false);
    const expected = async () => {
      const { width, height } = await shownPixels(page);
      const script = `mission ${quote(mission)}\ncutscene "Talk 0"\nwait ${
        place[1]
      }s\nscreenshot a`;
      return (await replay(script, { size: { width, height } })).screenshots[0].png;
    };
    await waitForPixels(page, await expected());
    await assertAccessible(page);

    folder.write("Talk/map.str", stringsOf(["Halt", "Stand and tell", "A friend"]));
    await waitForPixels(page, await expected());
    await button(page, /Stand and tell/).waitFor();

    // Another room has kept nothing, so its place comes from the address alone.
    const other = new URL(page.url());
    other.searchParams.set("room", "other");
    await page.goto(other.href);
    await page.locator("#line").getByText("MAP:Line1").waitFor();
    await waitForPixels(page, await expected());

    folder.write("Talk/map.str", stringsOf(["Halt", "Far too long ".repeat(30), "A friend"]));
    await button(page, /^\d findings?$/).waitFor();
    await page.setViewportSize({ width: 390, height: 720 });
    await button(page, "Cutscenes").click();
    await assertAccessible(page);
    const picture = (await page.locator("#screen").boundingBox())!;
    for (const id of ["timeline", "contents"]) {
      assert((await page.locator(`#${id}`).boundingBox())!.y >= picture.height, id);
    }
    assert.deepEqual(browser.faults, []);
  },
);

systemTest("the timeline leaves a game its keys until it is held", ["chromium"], async () => {
  await using server = await testServer({ mission: "first" });
  await using browser = await launchBrowser();
  const page = await browser.open(server.links.host);
  await button(page, "Timeline").click();
  for (const key of ["Space", "ArrowRight", "Period"]) await page.keyboard.press(key);
  await button(page, "Hold").click();
  await answered(page);
  assert.deepEqual(server.seen("seek"), []);
  await page.keyboard.press("Home");
  await server.event("seek", { toMs: 0 });
  await page.keyboard.press("Period");
  await server.event("seek", { toMs: 33 });

  const { x, y, width } = (await page.locator("#marks").boundingBox())!;
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y - 100, { steps: 20 });
  await page.mouse.up();
  await server.event("seek", { toMs: 15_000 });
  assert.deepEqual(browser.faults, []);
});

for (const host of ["127.0.0.1", PLAIN_HOST]) {
  systemTest(`mpv's keys find the exact picture, on ${host}`, ["chromium", "ffmpeg"], async () => {
    using folder = tempFolder();
    // Each picture is a grey that tells its number, up to 25.
    const greys = "color=s=64x36:r=10:d=90,geq=lum='16+8*mod(N,26)':cb=128:cr=128";
    await ffmpeg(
      `-f lavfi -i ${greys} -c:v libx264 -g 15 -bf 2 -pix_fmt yuv420p`,
      folder.path("a.mp4"),
    );
    const args = ["playmovie", folder.path("a.mp4"), "--wait", "--allow-host", host];
    await using server = await spawnServer(args);
    await using browser = await launchBrowser();
    const page = await browser.open(`${server.link.replace("127.0.0.1", host)}#at=2`);
    const shows = (picture: number) =>
      until(async () => {
        const [level] = colorAt(await shownPixels(page));
        return Math.round(level * 219 / 255 / 8) === picture % 26;
      });
    await shows(20);
    for (
      const [key, picture] of [
        ["Period", 21],
        ["ArrowUp", 621],
        ["ArrowLeft", 571],
        ["Comma", 570],
        ["Comma", 569],
      ] as const
    ) {
      await page.keyboard.press(key);
      await shows(picture);
    }
    await assertAccessible(page);
    for (const key of ["End", "Shift+ArrowLeft", "]", "Space"]) await page.keyboard.press(key);
    assert.deepEqual([await server.exited, browser.faults], [0, []]);
  });
}

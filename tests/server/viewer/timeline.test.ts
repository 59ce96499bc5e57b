import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { chmodSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { quote } from "../../../core/script/tokens.ts";
import { replay } from "../../../mod.ts";
import {
  assertAccessible,
  launchBrowser,
  PLAIN_HOST,
  shownPixels,
  waitForPixels,
} from "../../support/browser.ts";
import { projectRoot } from "../../support/cli.ts";
import { until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { colorAt, ffmpeg, plainMovie } from "../../support/media.ts";
import { corpus, systemTest } from "../../support/needs.ts";
import { spawnServer, testServer } from "../../support/server.ts";
import { stockMaps, stockTest } from "../../support/stock_maps.ts";
import { talkingMap } from "../../support/timeline.ts";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const answered = (page: Page) => page.waitForSelector("#timeline[aria-busy=false]");

interface Edit {
  /** The map's folder, and its file in that if it has one. */
  readonly map: readonly [folder: string, file?: string];
  readonly cutscene: string;
  readonly options?: { readonly scripts?: string };
}

/** Picks a cutscene, seeks back to its second line, and changes it in the file that the page names. */
async function editLine({ map, cutscene, options }: Edit): Promise<void> {
  using folder = tempFolder();
  cpSync(map[0], folder.path("map"), { recursive: true });
  const mission = folder.path("map", map[1] ?? "");
  await using server = await testServer({ mission, ...options });
  await using browser = await launchBrowser();
  const page = await browser.open(server.links.host, { window: { width: 1100, height: 600 } });

  await page.locator(".scenes > li > button", { has: page.getByText(cutscene, { exact: true }) })
    .click();
  await page.locator("[aria-current=true]").getByText(cutscene, { exact: true }).waitFor();
  const second = page.locator(".lines button").nth(1);
  await second.waitFor();
  await page.keyboard.press("End");
  await second.click();
  await answered(page);
  const seconds = Number(await page.getAttribute("#track", "aria-valuenow"));
  const at = await until(() => {
    const at = Number(/&at=(.*)/.exec(page.url())?.[1]);
    return Math.abs(at - seconds) < 0.1 && at;
  });
  const showsReplay = async () => {
    const { width, height } = await shownPixels(page);
    const script = `mission ${quote(mission)}\ncutscene ${
      quote(cutscene)
    }\nwait ${at}s\nscreenshot a`;
    const { screenshots: [{ png }] } = await replay(script, {
      ...options,
      size: { width, height },
    });
    await waitForPixels(page, png);
    return Buffer.from(png);
  };
  const before = await showsReplay();

  const [, file, line] = /(.*):(\d+)$/.exec((await page.getAttribute("#line .place", "title"))!)!;
  const [word] = /\w{3,}/.exec((await page.textContent("#line .words"))!.replace(/^.*?: /, ""))!;
  const lines = readFileSync(file, "latin1").split("\n");
  const index = lines.findIndex((text, index) => index + 1 >= Number(line) && text.includes(word));
  assert(index - Number(line) < 3, `${word} is at ${file}:${line}`);
  chmodSync(file, 0o644);
  writeFileSync(
    file,
    lines.with(index, lines[index].replace(word, "New words")).join("\n"),
    "latin1",
  );
  assert(!before.equals(await showsReplay()));
  await button(page, /New words/).waitFor();

  // Another room has kept nothing, so its place comes from the address alone.
  await page.goto(page.url().replace("room=main", "room=other"));
  await page.locator("#line").getByText("New words").waitFor();
  await showsReplay();
  assert.deepEqual(browser.faults, []);
}

systemTest("a saved line comes back at the same moment: the example", ["chromium"], () =>
  editLine({
    map: [join(projectRoot, "examples/lantern-bay")],
    cutscene: "Homecoming",
  }));

systemTest(
  "a saved line comes back at the same moment: Generals",
  ["chromium", "corpus"],
  () =>
    editLine({
      map: [`${corpus}/generals/maps/USA Africa Mission2`, "USA Africa Mission2.map"],
      cutscene: "Intro 1",
    }),
);

stockTest("a saved line comes back at the same moment: Warcraft III", () =>
  editLine({
    map: [join(stockMaps, "Human01")],
    cutscene: "Intro_Cinematic",
    options: { scripts: join(stockMaps, "Scripts") },
  }));

systemTest(
  "findings and errors show, are accessible, and cover nothing",
  ["chromium"],
  async () => {
    const files = talkingMap(["Halt", "Far too long ".repeat(30)]);
    using folder = tempFolder(files);
    await using server = await testServer({
      mission: folder.path("Talk/Talk.map"),
      cutscene: "Talk 0",
    });
    await using browser = await launchBrowser();
    const page = await browser.open(server.links.host, { window: { width: 390, height: 720 } });
    await button(page, "Cutscenes").click();
    await button(page, /map\.str:\d · MAP:Line1 · too-wide/).first().click();
    await page.locator("#line .fault").waitFor({ state: "attached" });

    folder.write("Talk/Talk.map", "half");
    await page.getByRole("alert").getByText(/Talk\.map/).waitFor();
    await assertAccessible(page);
    const picture = (await page.locator("#screen").boundingBox())!;
    for (const id of ["timeline", "contents"]) {
      assert((await page.locator(`#${id}`).boundingBox())!.y >= picture.height, id);
    }
    folder.write("Talk/Talk.map", files["Talk/Talk.map"]);
    await page.locator("#warnings").waitFor({ state: "hidden" });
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

systemTest("a movie that is reloaded plays on", ["chromium", "ffmpeg"], async () => {
  using folder = tempFolder();
  await plainMovie(folder.path("a.avi"), {
    seconds: 120,
    size: { width: 64, height: 36 },
    sound: false,
  });
  await using server = await spawnServer(["playmovie", folder.path("a.avi"), "--wait"]);
  await using browser = await launchBrowser();
  const page = await browser.open(server.link);
  await button(page, "Hold").waitFor();
  await page.keyboard.press("ArrowUp");
  const secondsIn = () => Number(/at=(.*)/.exec(page.url())?.[1]);
  await until(() => secondsIn() > 60);
  await page.reload();
  const before = secondsIn();
  await until(() => secondsIn() > before + 1.5);
  assert.deepEqual(browser.faults, []);
});

systemTest("many lines leave the other cutscenes in view", ["chromium"], async () => {
  using folder = tempFolder(talkingMap(Array.from({ length: 30 }, (_, at) => `Line ${at}`), 1));
  await using server = await testServer({
    mission: folder.path("Talk/Talk.map"),
    cutscene: "Talk 0",
  });
  await using browser = await launchBrowser();
  const page = await browser.open(server.links.host, { window: { width: 1100, height: 700 } });
  await page.locator(".lines button").nth(29).waitFor();
  const lines = (await page.locator(".lines").boundingBox())!;
  const list = (await page.locator("#cutscene-list").boundingBox())!;
  assert(lines.height < 0.7 * list.height, `${lines.height} of ${list.height}`);
});

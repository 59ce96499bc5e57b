import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { replay } from "../../../mod.ts";
import { DEFAULT_LIMITS } from "../../../server/rooms/limits.ts";
import {
  clickItem,
  launchBrowser,
  pointOf,
  waitForPixels,
  waitForState,
} from "../../support/browser.ts";
import { until } from "../../support/client.ts";
import { networkLine } from "../../support/network_line.ts";
import { systemTest } from "../../support/needs.ts";
import { spawnServer, testServer } from "../../support/server.ts";

systemTest(
  "three pages share a pause, a chat, a bad connection and a drop",
  ["chromium"],
  async () => {
    await using server = await testServer({ mission: "blank", multiplayer: true });
    await using line = await networkLine(server.links.guest!);
    await using browser = await launchBrowser();
    const join = async (link: string, name: string) => {
      const page = await browser.open(link);
      await page.getByLabel("Your name").fill(name);
      await page.keyboard.press("Enter");
      await waitForState(page, "playing");
      return page;
    };
    const ann = await join(server.links.host, "Ann");
    const bob = await join(server.links.guest!, "<b>Bob</b>");
    const cat = await join(line.link, "Cat");

    await bob.keyboard.press("Escape");
    await until(() => server.seen("screen", { name: "multiplayer" }).length === 3);
    assert.deepEqual(server.seen("paused").map(({ player }) => player), ["<b>Bob</b>"]);
    await ann.keyboard.type("Ready, Zoe?\n");
    await server.event("chat", { player: "Ann", text: "Ready, Zoe?" });
    await clickItem(cat, "multiplayer", "CONTINUE");
    await server.event("resumed", { player: "Cat" });

    line.delayMs = 1700;
    await server.event("paused", { player: "Cat", reason: "lag" });
    line.delayMs = 0;
    // The button stays though the lag has passed. Cat's row is the third, one above Delta's.
    const [x, y] = await pointOf("multiplayer", "Reject Delta");
    const [[, third], [, fourth]] = [
      await pointOf("multiplayer", "Charlie"),
      await pointOf("multiplayer", "Delta"),
    ];
    await ann.mouse.click(x, y + third - fourth);
    await server.event("screen", { player: "Cat", name: "session-lost" });

    const [okX, okY] = await pointOf("session-lost", "OK");
    await cat.mouse.move(okX, okY);
    await cat.mouse.down();
    const dialog = await replay(
      `size 640x480\nplayer Ann\nplayer Cat\nmap blank\ndisconnect\nmove ${okX} ${okY}\npress\nscreenshot lost`,
    );
    await waitForPixels(cat, dialog.screenshots[0].png);
    assert.deepEqual(server.seen("player-left"), []);
    await cat.mouse.up();
    await waitForState(cat, "left");

    await bob.reload();
    await waitForState(bob, "playing");
    await clickItem(bob, "multiplayer", "LEAVE MISSION");
    await waitForState(bob, "left");
    assert.deepEqual([server.seen("player-joined").length, server.seen("quit"), browser.faults], [
      3,
      [],
      [],
    ]);
  },
);

systemTest("a reload keeps its seat, and pauses nobody", ["chromium"], async () => {
  await using server = await testServer({ mission: "blank", multiplayer: true });
  await using browser = await launchBrowser();
  await waitForState(await browser.open(`${server.links.host}&name=Ann`), "playing");
  const bob = await browser.open(`${server.links.guest}&name=Bob`);
  await waitForState(bob, "playing");
  await bob.keyboard.press("Space");
  await bob.reload();
  await waitForState(bob, "playing");
  await bob.getByRole("button", { name: "Pause" }).waitFor();
  assert.deepEqual(server.seen("paused", { reason: "player" }), []);
  assert.deepEqual(server.seen("player-joined").map(({ player }) => player), ["Ann", "Bob"]);
});

systemTest("a movie waits while its page's network is cut", ["ffmpeg", "chromium"], async () => {
  await using browser = await launchBrowser();
  await using server = await spawnServer(["playmovie", "HumanEd", "--wait"]);
  await using line = await networkLine(server.link);
  const page = await browser.open(line.link);
  await page.waitForSelector("body[data-movie]", { state: "attached" });

  line.cut();
  await waitForState(page, "reconnecting");
  // Longer than a movie waits for a page that was closed.
  await delay(DEFAULT_LIMITS.movieWaitMs + 300);
  line.mend();
  await waitForState(page, "playing");
  assert.doesNotMatch(server.said.stdout, /Skipped|Played/);
  await page.getByRole("button", { name: "Skip" }).click();
  await waitForState(page, "finished");
  assert.deepEqual([await server.exited, browser.faults], [0, []]);
});

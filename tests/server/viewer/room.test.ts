import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { replay } from "../../../mod.ts";
import {
  clickItem,
  launchBrowser,
  pointOf,
  waitForPixels,
  waitForState,
} from "../../support/browser.ts";
import { until } from "../../support/client.ts";
import { systemTest } from "../../support/needs.ts";
import { testServer } from "../../support/server.ts";

/** A way to a server that can be made slow, in each direction by `delayMs`. */
async function slowLine(link: string) {
  const url = new URL(link);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set<Socket>();
  let carried = Promise.resolve();
  const carry = (from: Socket, to: Socket) => {
    sockets.add(from.on("error", () => {}));
    from.on("data", (bytes) => {
      const dueAt = performance.now() + line.delayMs;
      carried = carried.then(() => delay(Math.max(0, dueAt - performance.now()))).then(() =>
        void to.write(bytes)
      );
    });
  };
  const proxy = createServer((near) => {
    const far = connect(target);
    carry(near, far);
    carry(far, near);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  url.port = String((proxy.address() as AddressInfo).port);
  const line = {
    link: url.href,
    delayMs: 0,
    async [Symbol.asyncDispose]() {
      sockets.forEach((socket) => socket.destroy());
      await Promise.all([once(proxy.close(), "close"), carried]);
    },
  };
  return line;
}

systemTest(
  "three pages share a pause, a chat, a bad connection and a drop",
  ["chromium"],
  async () => {
    await using server = await testServer({ mission: "blank", multiplayer: true });
    await using line = await slowLine(server.links.guest!);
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

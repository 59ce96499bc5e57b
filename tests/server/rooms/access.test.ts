import assert from "node:assert/strict";
import { seededRandom } from "../../../core/random.ts";
import { parseRequest } from "../../../server/stream/requests.ts";
import { connect, until } from "../../support/client.ts";
import { mutate } from "../../support/mutate.ts";
import { systemTest } from "../../support/needs.ts";
import { testServer } from "../../support/server.ts";

/** Asks over a bare socket, since `fetch` would tidy the path and set the Host. */
async function statusOf(link: string, path: string, headers: Record<string, string> = {}) {
  const { hostname, port, host } = new URL(link);
  const socket = await Deno.connect({ hostname, port: Number(port) });
  const lines = Object.entries({ host, connection: "close", ...headers }).map((pair) =>
    pair.join(": ")
  );
  await socket.write(
    new TextEncoder().encode([`GET ${path} HTTP/1.1`, ...lines, "\r\n"].join("\r\n")),
  );
  return Number((await new Response(socket.readable).text()).split(" ")[1]);
}

systemTest("a wrong token, a foreign Origin or a foreign Host is refused", [], async () => {
  await using server = await testServer({ mission: "blank", allowHosts: ["games.test"] });
  const link = server.links.host;
  const { search, hostname } = new URL(link);
  await using player = await connect(link);
  assert.equal(hostname, "127.0.0.1");

  assert.equal(await statusOf(link, `/${search}`), 200);
  assert.equal(await statusOf(link, `/${search}`, { host: "games.test" }), 200);
  for (const token of ["", "wrong", "0".repeat(32)]) {
    assert.equal(await statusOf(link, `/?token=${token}`), 403);
    await assert.rejects(connect(link.replace(/token=\w+/, `token=${token}`)), /403/);
  }
  const foreign: Record<string, string>[] = [{ host: "other.test" }, {
    origin: "http://other.test",
  }, { origin: "null" }];
  for (const headers of foreign) {
    assert.equal(await statusOf(link, `/${search}`, headers), 403);
    await assert.rejects(connect(link, { headers }), /403/);
  }

  player.key("Escape");
  await server.event("paused");
  assert.equal(server.log.filter((line) => line.includes(" refuse ")).length, 12);
  assert(!server.log.join().includes(new URL(link).searchParams.get("token")!));
});

systemTest("only the viewer's own files are served", [], async () => {
  await using server = await testServer();
  assert.equal(await statusOf(server.links.host, "/server/viewer/main.ts"), 200);
  for (
    const path of [
      "/deno.json",
      "/server/rooms/access.ts",
      "/server/viewer/../../mod.ts",
      "/server/viewer/%2e%2e/%2e%2e/mod.ts",
      "/server/viewer/..%2f..%2fmod.ts",
      "//server/viewer/",
    ]
  ) assert.equal(await statusOf(server.links.host, path), 404, path);
});

systemTest("a spectator sees and cannot act, and a guest has no console", [], async () => {
  await using server = await testServer({ mission: "first", multiplayer: true });
  await using host = await connect(server.links.host, { name: "Ann" });
  await using guest = await connect(server.links.guest!, { name: "Bob" });
  await using spectator = await connect(server.links.spectator);

  spectator.send({ kind: "pause" }, { kind: "resize", width: 800, height: 600 });
  for (const viewer of [spectator, guest]) viewer.send({ kind: "command", line: "win" });
  await until(() => spectator.heard("refusal").length === 3 && guest.heard("refusal").length === 1);
  await spectator.next("frame");
  assert.deepEqual(spectator.view?.size, { width: 640, height: 480 });
  assert.deepEqual([server.seen("paused"), server.seen("movie-queued")], [[], []]);
  assert.match(await host.command("letterbox on"), /^Done/);
});

systemTest("10,000 malformed messages are each refused, and the others play on", [], async () => {
  const limits = { messagesPerSecond: 100_000 };
  await using server = await testServer({ mission: "first", multiplayer: true, limits });
  await using host = await connect(server.links.host, { name: "Ann" });
  await using noisy = await connect(server.links.guest!, { name: "Bob" });
  const valid = [
    { kind: "move", x: 100, y: 200 },
    { kind: "keydown", code: "Escape" },
    { kind: "resize", width: 800, height: 600 },
    { kind: "pad-axis", index: 1, value: 0.5 },
    { kind: "layout", names: { KeyQ: "a" } },
  ].map((request) => new TextEncoder().encode(JSON.stringify(request)));

  const random = seededRandom(1);
  for (let sent = 0; sent < 10_000;) {
    const bytes = mutate(valid[sent % valid.length], random);
    const text = new TextDecoder().decode(bytes);
    // A mutation may leave a message that is still good.
    if (await Promise.try(parseRequest, text).catch(() => undefined)) continue;
    noisy.socket.send(++sent % 10 === 0 ? bytes : text);
    if (sent % 500 === 0) await until(() => noisy.heard("refusal").length === sent);
  }
  await host.next("frame");
  assert.deepEqual([server.seen("paused"), host.heard("refusal"), server.warnings], [[], [], []]);
});

import assert from "node:assert/strict";
import { fill, type Game } from "../../../mod.ts";
import { connect, type HeadlessViewer, until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { systemTest } from "../../support/needs.ts";
import { testServer } from "../../support/server.ts";

const farewell = (viewer: HeadlessViewer) => until(() => viewer.heard("farewell").at(0)?.text);

systemTest("past a limit the server refuses, and names it", [], async () => {
  await using server = await testServer({ limits: { rooms: 2, viewers: 4, spectators: 1 } });
  const { host, spectator } = server.links;
  const refusalOf = async (...how: Parameters<typeof connect>) => {
    const { viewers } = await server.health();
    const text = await farewell(await connect(...how));
    await until(async () => (await server.health()).viewers === viewers);
    return text;
  };
  await using _a = await connect(host, { room: "a" });
  await using _b = await connect(host, { room: "b" });
  await using _watchingA = await connect(spectator, { room: "a" });
  assert.match(await refusalOf(host, { room: "c" }), /holds 2 rooms/);
  assert.match(await refusalOf(host, { room: "../a" }), /room's name/);
  assert.match(await refusalOf(host, { room: "a", width: 9000 }), /5120x2880/);
  assert.match(await refusalOf(spectator, { room: "a" }), /holds 1 spectators/);
  await using _watchingB = await connect(spectator, { room: "b" });
  assert.match(await refusalOf(spectator, { room: "a" }), /holds 4 viewers/);
  assert.deepEqual(await server.health(), { status: "ok", rooms: 2, viewers: 4, movies: 0 });
});

systemTest("a room holds eight players, each of a name of their own", [], async () => {
  await using server = await testServer({ multiplayer: true });
  await using players = new AsyncDisposableStack();
  const join = async (name: string) => players.use(await connect(server.links.guest!, { name }));
  await join("Zoë");
  assert.match(await farewell(await join("ZOË")), /already called/);
  assert.match(await farewell(await join("two\nlines")), /printable/);
  for (const name of "ABCDEF") await join(name);
  assert.match(await farewell(await join("Eighth")), /one seat is the host's/);
  await using host = await connect(server.links.host, { name: "Host" });
  assert.equal(host.heard("welcome").length, 1);
  assert.match(await farewell(await join("Ninth")), /holds 8 players\./);
});

systemTest("a message that is too large, or a flood of them, closes the socket", [], async () => {
  await using server = await testServer({ limits: { messagesPerSecond: 10 } });
  await using large = await connect(server.links.host, { room: "a" });
  large.send({ kind: "type", text: "x".repeat(10_000) });
  assert.equal(await large.closed, 1009);

  await using flood = await connect(server.links.host, { room: "b" });
  for (let x = 0; x < 200; x++) flood.send({ kind: "move", x, y: 0 });
  assert.match(await farewell(flood), /More than 10 messages a second/);
});

/** Draws its frame's number as a colour, and throws when it is won. */
const counter: Game = {
  name: "Counter",
  maps: {
    count() {
      let frame = 0;
      return {
        step: () => void frame++,
        draw: (size) => ({ placements: [fill({ ...size, x: 0, y: 0 }, frame)] }),
        win() {
          throw new Error("A secret path");
        },
      };
    },
  },
};
const frameOf = ({ view }: HeadlessViewer) => (view?.drawings[1] as { rgb: number })?.rgb ?? 0;

systemTest("a stalled viewer delays nobody, and then gets the newest frame", [], async () => {
  await using server = await testServer({ game: counter, mission: "count" });
  await using player = await connect(server.links.host);
  await using slow = await connect(server.links.spectator);
  slow.stalled = true;
  await until(() => frameOf(player) > 60);
  const newest = frameOf(player);
  assert(slow.counts.frame < 30);

  slow.stalled = false;
  await slow.next("frame");
  assert(frameOf(slow) >= newest);
});

systemTest("a Game that throws ends its own room, and only the host hears why", [], async () => {
  await using server = await testServer({ game: counter, mission: "count" });
  await using doomed = await connect(server.links.host, { room: "a" });
  await using watching = await connect(server.links.spectator, { room: "a" });
  await using other = await connect(server.links.host, { room: "b" });
  doomed.send({ kind: "command", line: "win" });
  assert.equal(await farewell(doomed), "A secret path");
  assert.equal(await farewell(watching), "The game has met an error.");
  await other.next("frame");
  assert.equal((await server.health()).rooms, 1);
});

systemTest("an idle menu sends nothing, and an empty room is freed", [], async () => {
  await using server = await testServer({ mission: "blank", limits: { seatMs: 50 } });
  {
    await using player = await connect(server.links.host);
    await server.event("map-start");
    player.key("Escape");
    await player.command("waiting");
    const { bytes } = player;
    await player.command("letterbox off");
    await player.command("letterbox off");
    assert.equal(player.bytes, bytes);
  }
  await until(async () => (await server.health()).rooms === 0);
  const kinds = server.log.map((line) => line.split(" ")[1]);
  assert.deepEqual(kinds, ["room-open", "connect", "disconnect", "room-close"]);
});

systemTest("guests cannot take the host's room or the host's socket", [], async () => {
  await using server = await testServer({ multiplayer: true, limits: { rooms: 3, viewers: 4 } });
  await using guests = new AsyncDisposableStack();
  const join = async (room: string, name: string) =>
    guests.use(await connect(server.links.guest!, { room, name }));
  await join("a", "A");
  await join("b", "B");
  assert.match(await farewell(await join("c", "C")), /holds 3 rooms/);
  await until(async () => (await server.health()).viewers === 2);
  await join("b", "D");
  assert.match(await farewell(await join("b", "E")), /holds 4 viewers/);
  await using host = await connect(server.links.host, { name: "Host" });
  assert.equal(host.heard("welcome").length, 1);
});

systemTest("a host whose connection was cut gets back into a full server", [], async () => {
  await using server = await testServer({ multiplayer: true, limits: { viewers: 2 } });
  const tab = { name: "Host", seat: crypto.randomUUID() };
  await using _guest = await connect(server.links.guest!, { name: "A" });
  await using _cut = await connect(server.links.host, tab);
  await using back = await connect(server.links.host, tab);
  assert.equal(back.notices[0].kind, "welcome");
});

systemTest("a host gets back into a full room under another name", [], async () => {
  await using server = await testServer({ multiplayer: true });
  await using guests = new AsyncDisposableStack();
  for (const name of "ABCDEFG") guests.use(await connect(server.links.guest!, { name }));
  await (await connect(server.links.host, { name: "Host" }))[Symbol.asyncDispose]();
  await until(async () => (await server.health()).viewers === 7);
  await using back = await connect(server.links.host, { name: "Maren" });
  assert.equal(back.notices[0].kind, "welcome");
});

systemTest("only the host hears why a room cannot open", [], async () => {
  using folder = tempFolder();
  const record = folder.path("secret.replay");
  await using server = await testServer({
    multiplayer: true,
    game: counter,
    mission: "count",
    record,
  });
  await using first = await connect(server.links.host, { name: "Host" });
  await server.event("map-start");
  Deno.removeSync(record);
  Deno.mkdirSync(record);
  first.send({ kind: "command", line: "win" });
  await farewell(first);
  await using guest = await connect(server.links.guest!, { name: "A" });
  assert.equal(await farewell(guest), "The game has met an error.");
  await using host = await connect(server.links.host, { name: "Host" });
  assert.match(await farewell(host), /secret\.replay/);
});

import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import type { Game } from "../../../mod.ts";
import { connect, type HeadlessViewer, until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { busyMovie } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { decodersOf } from "../../support/processes.ts";
import { testServer } from "../../support/server.ts";

async function serverWithMovie(options = {}) {
  await using parts = new AsyncDisposableStack();
  const data = parts.use(tempFolder());
  await busyMovie(data.path("Movies/Long.mpq"), {
    size: { width: 320, height: 180 },
    seconds: 120,
  });
  const server = parts.use(await testServer({ data: data.root, ...options }));
  const running = parts.move();
  return { ...server, [Symbol.asyncDispose]: () => running.disposeAsync() };
}

systemTest("a room's movie is decoded once a path, and ends when all have skipped", [
  "ffmpeg",
  "proc",
], async () => {
  await using server = await serverWithMovie({ multiplayer: true });
  await using ann = await connect(server.links.host, { name: "Ann" });
  await using bob = await connect(server.links.guest!, { name: "Bob" });
  await using cat = await connect(server.links.guest!, { name: "Cat", h264: false });
  await ann.command("queuemovie Long");
  await ann.command("changelevel blank");
  await until(() => [ann, bob, cat].every(({ counts }) => counts.picture > 3));
  assert.deepEqual([bob, cat].map((each) => each.heard("movie")[0].codec.slice(0, 4)), [
    "avc1",
    "jpeg",
  ]);
  assert.equal(decodersOf(Deno.pid).length, 2);
  assert.equal(ann.counts.sound, 0, "a muted viewer is sent no sound");

  for (const skipper of [ann, cat]) skipper.key("Escape");
  await until(() => decodersOf(Deno.pid).length === 1 && ann.view?.drawings[0].kind === "fill");
  await bob.next("picture");
  assert.deepEqual(server.seen("menu-action"), []);

  bob.key("Escape");
  await until(() => server.seen("map-start").length === 1 && decodersOf(Deno.pid).length === 0);
  assert.equal(server.seen("menu-action").length, 1);
});

systemTest(
  "an ffmpeg that dies ends only its own movie, and the action runs",
  ["ffmpeg", "proc"],
  async () => {
    await using server = await serverWithMovie({ limits: { movies: 2 } });
    await using viewers = new AsyncDisposableStack();
    const watch = async (room: string) => {
      const viewer = viewers.use(await connect(server.links.host, { room }));
      await viewer.command("queuemovie Long");
      await viewer.command("changelevel blank");
      await until(() => viewer.counts.picture > 0 || viewer.heard("warning").length > 0);
      return viewer;
    };
    const unlucky = await watch("a");
    const [decoder] = decodersOf(Deno.pid);
    const lucky = await watch("b");
    assert.match((await watch("c")).heard("warning")[0].text, /--limit movies=N/);

    Deno.kill(decoder, "SIGKILL");
    await until(() =>
      unlucky.heard("warning").length > 0 && server.seen("menu-action").length === 2
    );
    await lucky.next("picture");
    assert.equal((await server.health()).movies, 1);
  },
);

systemTest(
  "a hidden tab holds the movie, and a closed one ends it",
  ["ffmpeg", "proc"],
  async () => {
    await using server = await serverWithMovie({ limits: { movieWaitMs: 50 } });
    {
      await using viewer = await connect(server.links.host);
      viewer.send({ kind: "presence", visible: false, listening: true });
      await viewer.command("playmovie Long");
      await viewer.next("picture");
      await new Promise((resolve) => setTimeout(resolve, 500));
      assert.equal(viewer.counts.sound, 0);
      assert(viewer.counts.picture < 10);
      viewer.send({ kind: "presence", visible: true, listening: true });
      await viewer.next("sound");
      viewer.socket.close(1001);
      await viewer.closed;
    }
    await server.event("movie-end", { reason: "skipped" });
    await until(() => decodersOf(Deno.pid).length === 0);
  },
);

systemTest("a reload regains its seat, and a guest's settings are not stored", [], async () => {
  await using server = await testServer({ mission: "first", multiplayer: true });
  const seat = crypto.randomUUID();
  await using host = await connect(server.links.host, { name: "Ann" });
  await using before = await connect(server.links.guest!, { name: "Bob", seat });
  before.send({ kind: "captions", on: false });
  await server.event("settings-saved", { player: "Bob" });

  await using after = await connect(server.links.guest!, { name: "Bob", seat });
  assert.equal((await until(() => before.heard("farewell").at(0))).reason, "replaced");
  assert.equal((await until(() => after.heard("captions").at(0))).on, false);
  assert.equal(host.heard("captions").at(-1)?.on, true);
  assert.equal(server.seen("player-joined").length, 2);
  await server.stop();
  assert(!server.profile.list().includes("starlancer.ini"));
});

systemTest("a socket that closes lets go of its keys", [], async () => {
  const held: boolean[] = [];
  const game = {
    name: "Keys",
    actions: [{ name: "GO", binding: { key: "Space" } }],
    maps: {
      run: (imports) => ({ step: () => void held.push(imports.pilots()[0].controls.held("GO")) }),
    },
  } satisfies Game;
  await using server = await testServer({ game, mission: "run" });
  {
    await using viewer = await connect(server.links.host);
    await server.event("map-start");
    viewer.send({ kind: "keydown", code: "Space" });
    await until(() => held.at(-1));
  }
  await server.event("paused");
  await using viewer = await connect(server.links.host);
  const steps = held.length;
  viewer.key("Escape");
  await until(() => held.length > steps);
  assert.equal(held.at(-1), false);
});

systemTest("a movie waits for its only viewer's connection", ["ffmpeg"], async () => {
  await using server = await serverWithMovie({ limits: { movieWaitMs: 50 } });
  const seat = crypto.randomUUID();
  const timeOf = (viewer: HeadlessViewer) => viewer.heard("clock").at(-1)?.atMs;
  {
    await using viewer = await connect(server.links.host, { seat });
    await viewer.command("playmovie Long");
    await viewer.next("picture");
    // The socket stays open, and nothing comes back through it.
    viewer.stalled = true;
    await delay(1500);
    const heldAt = timeOf(viewer)!;
    await delay(1200);
    assert.equal(timeOf(viewer), heldAt);
    viewer.stalled = false;
    await until(() => timeOf(viewer)! > heldAt);
  }
  await delay(600);
  await using viewer = await connect(server.links.host, { seat });
  await viewer.next("picture");
  assert.deepEqual(server.seen("movie-end"), []);
});

systemTest("a reload does not pause the others", [], async () => {
  await using server = await testServer({ mission: "blank", multiplayer: true });
  await using host = await connect(server.links.host, { name: "Ann" });
  const greeting = { name: "Bob", seat: crypto.randomUUID() };
  await (await connect(server.links.guest!, greeting))[Symbol.asyncDispose]();
  await until(() => server.log.some((line) => line.includes("disconnect")));
  await using _again = await connect(server.links.guest!, greeting);
  await host.command("letterbox on");
  assert.deepEqual(server.seen("paused", { reason: "player" }), []);
});

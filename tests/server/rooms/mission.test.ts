import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { type Game, replay } from "../../../mod.ts";
import { connect, type HeadlessViewer, until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { ffmpeg } from "../../support/media.ts";
import { buildMap } from "../../support/generals.ts";
import { main } from "../../support/jass.ts";
import { systemTest } from "../../support/needs.ts";
import { spawnServer, testServer } from "../../support/server.ts";
import { spawnCli } from "../../support/cli.ts";

const warned = (viewer: HeadlessViewer, pattern: RegExp) =>
  until(() => viewer.heard("warning").some(({ text }) => pattern.test(text)));

const LOCK = main("call SetMissionAvailable(1,1,false)");

systemTest(
  "a map from disk changes stored progress only in a named profile",
  ["proc"],
  async () => {
    using folder = tempFolder({
      "lock.j": LOCK,
      "G/Maps/Mine.j": LOCK,
      "G/Maps/Listed.j": LOCK,
      "G/UI/CampaignStrings.txt": '[Coast]\nName="Coast"\nMission0="One","Tide","Maps\\Listed.j"',
    });
    const storedBy = async (...flags: string[]) => {
      const env = { XDG_CONFIG_HOME: folder.root };
      const child = spawnCli(["serve", "--mission", ...flags], { cwd: folder.root, env });
      const reader = child.stdout.getReader();
      const [link] = new TextDecoder().decode((await reader.read()).value).split("\n");
      await using viewer = await connect(link);
      await until(() => viewer.view);
      await viewer.command("letterbox on");
      child.kill();
      reader.releaseLock();
      await child.output();
      return readdirSync(folder.root, { recursive: true }).filter((name) =>
        /progress/.test(`${name}`)
      );
    };
    assert.deepEqual(await storedBy("lock.j"), []);
    assert.deepEqual(await storedBy("Maps\\Mine", "--data", "G"), []);
    assert.equal((await storedBy("lock.j", "--profile", "mine")).length, 1);
    assert.equal((await storedBy("listed", "--data", "G")).length, 2);
  },
);

systemTest(
  "a map in the game's Maps restarts on save, and a broken save is shown",
  [],
  async () => {
    using data = tempFolder({ "Maps/My Map/My Map.map": buildMap([]) });
    const read: string[] = [];
    await using server = await testServer({
      data: data.root,
      mission: "my map",
      onMissionRead: (file) => read.push(file),
    });
    await using viewer = await connect(server.links.host);
    await server.event("map-start");
    const file = data.write("Maps/My Map/My Map.map", buildMap([]));
    await until(() => server.seen("map-start").length === 2 && read.length === 2);
    assert.deepEqual(read, [file, file]);
    data.write("Maps/My Map/My Map.map", "half");
    await warned(viewer, /My Map\.map/);
  },
);

systemTest("a room's warnings reach its host, and no guest or other room", [], async () => {
  await using server = await testServer({ multiplayer: true });
  await using other = await connect(server.links.host, { name: "Ann", room: "other" });
  await using guest = await connect(server.links.guest!, { name: "Bob" });
  await using host = await connect(server.links.host, { name: "Ann" });
  assert.match(await host.command("changelevel nowhere"), /map-missing map=nowhere/);
  await warned(host, /no map "nowhere"/);
  await other.command("help");
  assert.deepEqual([guest.heard("warning"), other.heard("warning")], [[], []]);
});

systemTest(
  "the host is told of a damaged profile, and of one that cannot be written",
  [],
  async () => {
    using profile = tempFolder({ "progress.json": "{" });
    await using server = await testServer({ profile: profile.root });
    await using host = await connect(server.links.host);
    await warned(host, /is damaged/);
    profile.write("starlancer.ini/in the way", "");
    host.send({ kind: "captions", on: false });
    await warned(host, /changes may be lost/);
  },
);

systemTest("the page of playmovie says that the movie is cut short", ["ffmpeg"], async () => {
  using folder = tempFolder();
  await ffmpeg("-f lavfi -i testsrc=s=160x120:d=8 -c:v mpeg4", folder.path("whole.avi"));
  const whole = Deno.readFileSync(folder.path("whole.avi"));
  const movie = folder.write("half.avi", whole.subarray(0, whole.length >> 1));
  await using server = await spawnServer(["playmovie", movie, "--wait"]);
  await using viewer = await connect(server.link);
  await warned(viewer, /cut short/);
});

systemTest("a Game's rejected promise or timer ends only its own room", [], async () => {
  using folder = tempFolder({
    "bad.ts": `export default { name: "Bad", maps: {
      good: () => ({}),
      async: () => ({ async step() { await 0; throw new Error("late boom"); } }),
      timer: () => { setInterval(() => { throw new Error("timed boom"); }, 10); return {}; },
    } };`,
  });
  await using server = await spawnServer([
    "serve",
    "--game",
    folder.path("bad.ts"),
    "--mission",
    "good",
  ]);
  await using good = await connect(server.link);
  for (const [map, message] of [["async", "late boom"], ["timer", "timed boom"]]) {
    await using bad = await connect(server.link, { room: map });
    await until(() => bad.view);
    bad.send({ kind: "command", line: `map ${map}` });
    assert.equal((await until(() => bad.heard("farewell").at(0))).text, message);
  }
  assert.match(await good.command("letterbox on"), /^Done/);
  assert.equal(await server.stop(), 0);
});

systemTest(
  "each session is recorded, with players who come back, and none is lost",
  [],
  async () => {
    using folder = tempFolder({ "play.replay": "map first\n" });
    const game: Game = { name: "Still", maps: { still: () => ({}) } };
    const record = folder.path("play.replay");
    await using server = await testServer({ game, record, mission: "still", multiplayer: true });
    assert.match(server.warnings[0], /earlier recording .* kept as .*play\.1\.replay/);
    const leave = async (viewer: HeadlessViewer) => {
      await viewer.command("key Escape");
      viewer.send({ kind: "command", line: `click "LEAVE MISSION"` });
      await viewer.closed;
    };
    {
      await using ann = await connect(server.links.host, { name: "Ann" });
      await server.event("map-start");
      for (const _visit of [1, 2]) {
        await using bob = await connect(server.links.host, { name: "Bob" });
        await bob.command("letterbox on");
        await leave(bob);
      }
      await leave(ann);
    }
    const first = server.events.splice(0);
    await using cat = await connect(server.links.host, { name: "Cat" });
    await server.event("map-start");
    await cat.command("letterbox on");
    const second = [...server.events];
    await server.stop();

    assert.equal(folder.read("play.1.replay"), "map first\n");
    assert.deepEqual((await replay(folder.read("play.2.replay"), { game })).events, first);
    assert.deepEqual((await replay(folder.read("play.replay"), { game })).events, second);
  },
);

import assert from "node:assert/strict";
import { setImmediate } from "node:timers";
import { cutscenes, type Game, replay, serve } from "../../../mod.ts";
import { SessionDriver } from "../../../server/driver/driver.ts";
import { openGame } from "../../../server/games/open.ts";
import { Timeline } from "../../../server/timeline/timeline.ts";
import { EXAMPLE_MAP, exampleMapFiles } from "../../../tools/make_example_map.ts";
import { connect, until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { plainMovie } from "../../support/media.ts";
import { campaignInfoOf, mapOf, mpqOf } from "../../support/mpq.ts";
import { systemTest } from "../../support/needs.ts";
import { spawnServer, testServer } from "../../support/server.ts";
import { ask, contentsOf, placeOf, stringsOf, talkingMap } from "../../support/timeline.ts";

const WORDS = ["Halt", "Who goes there", "A friend"];

async function talking(options = {}) {
  await using parts = new AsyncDisposableStack();
  const folder = parts.use(tempFolder(talkingMap(WORDS)));
  const mission = folder.path("Talk/Talk.map");
  const server = parts.use(await testServer({ mission, cutscene: "talk_0", ...options }));
  const viewer = parts.use(await connect(server.links.host));
  const lines = await until(() =>
    contentsOf(viewer)?.lines.length === 3 && contentsOf(viewer)!.lines
  );
  const open = parts.move();
  return { folder, server, viewer, lines, [Symbol.asyncDispose]: () => open.disposeAsync() };
}

systemTest("an unknown cutscene is refused at launch, with the nearest names", [], async () => {
  using folder = tempFolder(talkingMap(WORDS));
  const mission = folder.path("Talk/Talk.map");
  await assert.rejects(serve({ mission, cutscene: "Tlak 1" }), /nearest are "Talk 1"/);
  await assert.rejects(serve({ cutscene: "Talk 1" }), /--mission/);
});

systemTest("lines are marked before they are played, with their sources", [], async () => {
  await using room = await talking();
  const { viewer, lines } = room;
  assert.deepEqual(lines.map(({ text }) => text), WORDS);
  assert.match(lines[1].textAt!, /map\.str:[56]$/);
  assert.match(lines[1].timedBy!, /after 0/);
  assert.equal(contentsOf(viewer)!.cutscenes[0].name, "Talk 0");
  assert(placeOf(viewer)!.durationMs > lines[2].ms);
});

systemTest("a save keeps the place, and brings its findings", [], async () => {
  await using room = await talking();
  const { viewer, lines, folder } = room;
  const { ms } = await ask(viewer, { ms: lines[1].readMs, held: true });
  folder.write("Talk/map.str", stringsOf(["Halt", "Who comes ".repeat(40), "A friend"]));
  await until(() => contentsOf(viewer)!.lines[1]?.findings.length > 0);
  assert.match(contentsOf(viewer)!.lines[1].text, /^Who comes/);
  assert.deepEqual([placeOf(viewer)!.ms, placeOf(viewer)!.held], [ms, true]);
});

systemTest("a cutscene stops at its end, and a seek stops before it", [], async () => {
  await using room = await talking();
  const { viewer, server } = room;
  const { ms, durationMs } = await ask(viewer, { ms: 1e9, held: true });
  assert.deepEqual([ms, server.seen("cutscene-end")], [durationMs, []]);
  await ask(viewer, { held: false });
  await server.event("cutscene-end");
  await until(() => placeOf(viewer)!.held);
  assert((await ask(viewer, { held: false })).ms < 1000);
});

systemTest("losing the focus holds a map, and opens no menu over its text", [], async () => {
  await using room = await talking();
  room.viewer.send({ kind: "blur" });
  await until(() => placeOf(room.viewer)!.held);
  assert.deepEqual(room.server.seen("paused"), []);
});

systemTest("a recording with seeks replays to the same events", [], async () => {
  using output = tempFolder();
  await using room = await talking({ record: output.path("play.replay") });
  const { viewer, server, lines } = room;
  await ask(viewer, { ms: lines[2].ms - 100, speed: 2 });
  await server.event("caption-show", { text: "A friend" });
  await viewer.command("letterbox on");
  await ask(viewer, { ms: 0, held: true });
  await ask(viewer, { cutscene: null, ms: 500, held: false });
  await viewer.command("letterbox on");
  const events = [...server.events];
  await server.stop();
  assert.deepEqual((await replay(output.read("play.replay"))).events, events);
});

systemTest("a Game is never run ahead, and keeps its keys while it plays", [], async () => {
  let starts = 0;
  const game: Game = { name: "Count", maps: { only: () => (starts++, {}) } };
  await using server = await testServer({ game, mission: "only" });
  await using viewer = await connect(server.links.host);
  assert.equal((await ask(viewer, { ms: 2000 })).keysFree, false);
  assert.equal((await ask(viewer, { held: true })).keysFree, true);
  assert.deepEqual([starts, contentsOf(viewer)!.subject], [1, "game"]);
});

systemTest("only the host of a single-player mission has a timeline", [], async () => {
  for (
    const [options, link] of [
      [{ mission: "first" }, "spectator"],
      [{ mission: "first", multiplayer: true }, "host"],
      [{}, "host"],
    ] as const
  ) {
    await using server = await testServer(options);
    await using _player = await connect(server.links.host, { name: "Ann" });
    await using viewer = await connect(server.links[link], { name: "Bob" });
    viewer.send({ kind: "timeline", id: 1, ms: 0 });
    await until(() => viewer.heard("refusal").length > 0);
    assert.deepEqual([viewer.heard("timeline"), server.seen("seek")], [[], []]);
  }
});

systemTest("playmovie seeks both ways, and has sound again after it", ["ffmpeg"], async () => {
  using folder = tempFolder({ "clip.srt": "1\n00:00:20,000 --> 00:00:22,000\nHalt\n" });
  await plainMovie(folder.path("clip.mp4"), {
    seconds: 30,
    format: "h264",
    size: { width: 64, height: 36 },
  });
  await using server = await spawnServer(["playmovie", folder.path("clip.mp4"), "--wait"]);
  await using viewer = await connect(server.link);
  assert.equal((await ask(viewer, { ms: 20_010, held: true })).ms, 20_000);
  assert.deepEqual(contentsOf(viewer)!.lines.map(({ ms, text }) => [ms, text]), [[20_000, "Halt"]]);
  viewer.send({ kind: "presence", visible: true, listening: true });
  await ask(viewer, { ms: 20_000 });
  assert.equal(viewer.counts.sound, 0);
  let loudest = 0;
  viewer.listeners.add((update) =>
    update.kind === "sound" && (loudest ||= Math.max(...update.pcm))
  );
  await ask(viewer, { ms: 1000, held: false });
  await until(() => loudest > 1000);
  assert(placeOf(viewer)!.ms < 15_000);
});

systemTest(
  "a viewer that is behind still gets the picture of a held seek",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder();
    await plainMovie(folder.path("clip.mp4"), { seconds: 6, format: "h264", sound: false });
    await using server = await spawnServer(["playmovie", folder.path("clip.mp4"), "--wait"]);
    await using viewer = await connect(server.link);
    await ask(viewer, { ms: 0, held: true });
    viewer.stalled = true;
    await ask(viewer, { ms: 1000 });
    await new Promise((resume) => setTimeout(resume, 600));
    const answer = ask(viewer, { ms: 4000 });
    await new Promise((resume) => setTimeout(resume, 400));
    const before = viewer.counts.picture;
    viewer.stalled = false;
    await answer;
    assert(viewer.counts.picture > before);
  },
);

systemTest("a finding marks its line, however the label's number is written", [], async () => {
  const files = exampleMapFiles();
  using folder = tempFolder({ ...files, "war3map.wts": withLongLine(files) });
  await using server = await testServer({ mission: folder.root, cutscene: "Homecoming" });
  await using viewer = await connect(server.links.host);
  await until(() => contentsOf(viewer)?.lines[1]?.findings.length);
  const { lines, findings } = contentsOf(viewer)!;
  const { label, cutscene } = findings.find(({ rule }) => rule === "too-many-lines")!;
  assert.deepEqual([label, cutscene], [lines[1].label, "Homecoming"]);

  const html = folder.path("storyboard.html");
  await cutscenes(folder.root, { name: "Homecoming", html, size: { width: 320, height: 200 } });
  assert.match(Deno.readTextFileSync(html), /runs off the screen/);
});

systemTest(
  "a campaign file starts at a cutscene, and a save keeps the place",
  ["smpq"],
  async () => {
    const files = exampleMapFiles();
    const info = campaignInfoOf("Two", [[1, "", "One", "one.w3x"], [0, "", "Two", "two.w3x"]]);
    const one = await mapOf(files);
    const campaignWith = (two) =>
      mpqOf({ "war3campaign.w3f": info, "one.w3x": one, "two.w3x": two });
    using folder = tempFolder({ "Two.w3n": await campaignWith(one) });
    const mission = folder.path("Two.w3n");
    await assert.rejects(serve({ mission, cutscene: "homecoming" }), /"two\/Homecoming"/);

    await using server = await testServer({ mission, cutscene: "Two/homecoming" });
    await using viewer = await connect(server.links.host);
    await until(() => contentsOf(viewer)?.lines.length === 3);
    const { ms } = await ask(viewer, { ms: 8000, held: true });
    const changed = await mapOf({ ...files, "war3map.wts": withLongLine(files) });
    folder.write("Two.w3n", await campaignWith(changed));
    await until(() => contentsOf(viewer)?.lines[1]?.text.startsWith("Long"));
    assert.deepEqual([placeOf(viewer)!.ms, placeOf(viewer)!.held], [ms, true]);
    await until(() => contentsOf(viewer)!.lines[1].findings.length);
    assert(contentsOf(viewer)!.findings.every(({ at }) => at.includes("two.w3x")));
  },
);

/** The example map's strings, in which the second line of Homecoming is too long. */
function withLongLine(files) {
  const text = Buffer.from(files["war3map.wts"]).toString();
  return text.replace("For breakfast", "Long words ".repeat(50));
}

systemTest("other work goes on while a saved map's cutscenes are read", [], async () => {
  const game = await openGame({ game: { name: "None", maps: {} } });
  const map = await game.loadMapFile(EXAMPLE_MAP);
  await using driver = await SessionDriver.open(game);
  const port = { of: "map", findings: () => [], recorder() {}, lagMs: () => 0, changed() {} };
  await using timeline = new Timeline(driver, port);
  const order = [];
  const cutsceneSteps = map.cutsceneSteps.map((step) => () => {
    step();
    order.push("step");
    setImmediate(() => order.push("other"));
  });
  await timeline.reload("bay", { ...map, cutsceneSteps });
  assert.deepEqual(order, ["step", "other", "step", "other", "step", "other"]);
});

systemTest("a Lua map shows its terrain and has a timeline, also after a save", [], async () => {
  const { "war3map.j": _, ...files } = exampleMapFiles();
  using folder = tempFolder({ ...files, "war3map.lua": "function main() end" });
  await using server = await testServer({ mission: folder.root, warn() {} });
  await using viewer = await connect(server.links.host);
  assert.deepEqual((await until(() => contentsOf(viewer))).cutscenes, []);
  await ask(viewer, { ms: 2000, held: true });
  folder.write("war3map.wts", "");
  await until(() => server.seen("map-start").length === 2);
  assert.equal((await ask(viewer, { held: true })).ms, 2000);
});

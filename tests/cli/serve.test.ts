import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { runCli } from "../support/cli.ts";
import { connect, until } from "../support/client.ts";
import { tempFolder } from "../support/folder.ts";
import { busyMovie } from "../support/media.ts";
import { mpqOf } from "../support/mpq.ts";
import { systemTest } from "../support/needs.ts";
import { decodersOf, isRunning } from "../support/processes.ts";
import { spawnServer } from "../support/server.ts";

systemTest(
  "SIGTERM says goodbye, saves the open screen and the recording, and exits 0",
  [],
  async () => {
    using folder = tempFolder();
    const args = ["--mission", "first", "--record", "play.replay", "--profile", "mine"];
    await using server = await spawnServer(["serve", ...args], { cwd: folder.root });
    await using viewer = await connect(server.link);
    await viewer.next("frame");
    for (const line of ["key Escape", `click "AUDIO"`, `click "MASTER VOLUME"`]) {
      assert.match(await viewer.command(line), /^Done/);
    }
    assert.equal(await server.stop("SIGTERM"), 0);
    assert.equal(viewer.heard("farewell")[0].reason, "stopped");
    assert.match(folder.read("mine/starlancer.ini"), /Mastervolume=6\d/);
    assert.match(folder.read("play.replay"), /# AUDIO\n/);
  },
);

systemTest("LEAVE MISSION ends a server that was given a mission", [], async () => {
  using folder = tempFolder({ first: "A file of the same name does not hide the map." });
  await using server = await spawnServer(["serve", "--mission", "first"], { cwd: folder.root });
  await using viewer = await connect(server.link);
  await viewer.next("frame");
  await viewer.command("key Escape");
  viewer.send({ kind: "command", line: `click "LEAVE MISSION"` });
  assert.equal(await server.exited, 0);
});

systemTest("a mission is restarted and proofread each time that it is saved", [], async () => {
  const script = (body: string) =>
    `function main takes nothing returns nothing\n${body}\nendfunction`;
  using folder = tempFolder({ "my map.j": script(`call PlayCinematic("Nothing")`) });
  await using server = await spawnServer(["serve", "--mission", "my map.j"], { cwd: folder.root });
  await using viewer = await connect(server.link);
  await until(() => server.said.stdout.includes("movie-never-played"));
  folder.write("my map.j", script(`call DisplayTextToPlayer(Player(0), 0, 0, "Mended")`));
  await until(() => server.said.stdout.includes("no findings") && viewer.view!.drawings.length > 2);
});

systemTest("what cannot be served is refused before anything listens", [], async () => {
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using folder = tempFolder({ file: "" });
  const cases = [
    [["--mission", "frist"], 1, /Did you mean "first"/],
    [["--port", String(taken.addr.port)], 1, /another --port/],
    [["--record", "file/play.replay"], 1, /Cannot write/],
    [["--limit", "room=3"], 2, /Did you mean "rooms"/],
  ] as const;
  for (const [args, exit, message] of cases) {
    const { code, stdout, stderr } = await runCli(["serve", "--profile", "mine", ...args], {
      cwd: folder.root,
    });
    assert.deepEqual([code, stdout], [exit, ""], stderr);
    assert.match(stderr, message);
  }
});

systemTest("no decoder or temporary file outlives a movie, however it ends", [
  "ffmpeg",
  "smpq",
  "proc",
], async (test) => {
  using folder = tempFolder();
  const movie = await busyMovie(folder.path("movie"), {
    size: { width: 320, height: 180 },
    seconds: 60,
  });
  folder.write("game/war3.mpq", await mpqOf({ "Movies/Long.mpq": Deno.readFileSync(movie) }));

  for (const way of ["eof", "skip", "closed tab", "SIGINT", "SIGTERM"] as const) {
    await test.step(way, async () => {
      using scratch = tempFolder();
      const args = [
        "Long",
        "--data",
        folder.path("game"),
        "--wait",
        "--at",
        way === "eof" ? "59" : "0",
      ];
      await using server = await spawnServer(["playmovie", ...args], {
        env: { TMPDIR: scratch.root },
      });
      await using viewer = await connect(server.link);
      viewer.send({ kind: "presence", visible: true, listening: true });
      await viewer.next("picture");
      const decoders = decodersOf(server.pid);
      assert.equal(scratch.list().length, 1);
      assert(way === "eof" || decoders.length > 0);

      if (way === "skip") viewer.key("Escape");
      if (way === "closed tab") viewer.socket.close();
      if (way === "SIGINT" || way === "SIGTERM") server.stop(way);
      assert.equal(await server.exited, way.startsWith("SIG") ? 130 : 0);
      assert.deepEqual([decoders.filter(isRunning), scratch.list()], [[], []]);
    });
  }
});

systemTest(
  "with no browser, playmovie plays to its end and says what else it can do",
  ["ffmpeg"],
  async () => {
    await using server = await spawnServer(["playmovie", "HumanEd", "--at", "11.5"]);
    assert.equal(await server.exited, 0);
    assert.match(server.said.stdout, /^Played Movies\\HumanEd\.mpq \(12\.0 s/m);
    assert.match(server.said.stderr, /stand-in[^]*--wait.*--out/);
  },
);

systemTest("a server killed during its saves leaves files that open", [], async () => {
  using folder = tempFolder({
    "starlancer.ini": "; mine\n[Intermission]\nCaptions=1\n",
    "game.ts": `export default { name: "Saver", maps: { save: ({ progress, setProgress }) => ({
      step: () => setProgress("count", String(Number(progress("count") ?? 0) + 1)),
    }) } };`,
  });
  const args = [
    "--game",
    "game.ts",
    "--mission",
    "save",
    "--profile",
    ".",
    "--limit",
    "messagesPerSecond=1e6",
  ];
  let saves = 0;
  for (let kill = 0; kill < Number(Deno.env.get("INTERMISSION_KILLS") ?? 3); kill++) {
    await using server = await spawnServer(["serve", ...args], { cwd: folder.root });
    await using viewer = await connect(server.link);
    await until(() => folder.list().includes("progress.json"));
    for (let round = 0; round < 40 + kill * 7 % 40; round++) {
      viewer.send({ kind: "captions", on: round % 2 === 1 });
      await delay(1);
    }
    await server.stop("SIGKILL");

    assert.doesNotMatch(server.said.stderr, /warning/);
    assert.match(folder.read("starlancer.ini"), /^; mine\n\[Intermission\]\nCaptions=[01]\n$/);
    const count = Number(JSON.parse(folder.read("progress.json")).progress.count);
    assert(count >= saves);
    saves = count;
  }
});

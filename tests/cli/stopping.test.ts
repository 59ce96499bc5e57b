import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { projectRoot, runCli, spawnCli } from "../support/cli.ts";
import { connect, until } from "../support/client.ts";
import { tempFolder } from "../support/folder.ts";
import { systemTest } from "../support/needs.ts";
import { processTree } from "../support/processes.ts";
import { spawnServer } from "../support/server.ts";

const SERVE = ["serve", "--mission", "first", "--record", "play.replay", "--profile", "mine"];

async function changeVolume(viewer) {
  await viewer.next("frame");
  for (const line of ["key Escape", `click "AUDIO"`, `click "MASTER VOLUME"`]) {
    assert.match(await viewer.command(line), /^Done/);
  }
}

function assertSaved(folder) {
  assert.match(folder.read("mine/starlancer.ini"), /Mastervolume=6\d/);
  assert.match(folder.read("play.replay"), /# AUDIO\n/);
}

systemTest("one Ctrl-C in a terminal stops ./run serve cleanly", ["proc", "script"], async () => {
  using folder = tempFolder();
  const terminal = new Deno.Command("script", {
    args: ["--quiet", "--return", "--command", `exec "$RUN" ${SERVE.join(" ")}`, "/dev/null"],
    cwd: folder.root,
    env: {
      RUN: `${projectRoot}run`,
      INTERMISSION_INSTALL: "no",
      // As when another project's task calls ./run. Paths must still mean the current folder.
      INIT_CWD: folder.path("elsewhere"),
      SHELL: "/bin/sh",
      DISPLAY: "",
      WAYLAND_DISPLAY: "",
    },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  let screen = "";
  const reading = terminal.stdout.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => void (screen += text) }));
  const keys = terminal.stdin.getWriter();
  try {
    await using viewer = await connect(await until(() => /http\S+(?=\r)/.exec(screen)?.[0]));
    await changeVolume(viewer);
    await keys.write(Uint8Array.of(3));
    assert.equal((await terminal.status).code, 0);
  } catch (error) {
    for (const pid of processTree(terminal.pid)) Deno.kill(pid, "SIGKILL");
    throw error;
  } finally {
    await Promise.all([terminal.status, reading, keys.close().catch(() => {})]);
  }
  assertSaved(folder);
});

systemTest("a signal that comes twice in a moment counts once", ["proc"], async () => {
  using folder = tempFolder();
  await using server = await spawnServer(SERVE, { cwd: folder.root });
  await using viewer = await connect(server.link);
  await changeVolume(viewer);
  server.stop("SIGINT");
  await delay(1);
  assert.equal(await server.stop("SIGHUP"), 0);
  assertSaved(folder);
});

systemTest("a Game that loops is ended by Ctrl-C and by SIGTERM", ["proc"], async () => {
  using folder = tempFolder({
    "game.ts": `export default { name: "Bad", maps: {
      loop: () => ({ step() { console.log("looping"); for (;;); } }) } }`,
    "a.replay": "mission loop\nwait 1s",
  });
  await Promise.all((["SIGINT", "SIGTERM"] as const).map(async (signal) => {
    const child = spawnCli(["replay", "a.replay", "--game", "game.ts"], { cwd: folder.root });
    const reader = child.stdout.getReader();
    await reader.read();
    reader.releaseLock();
    child.kill(signal);
    const fallback = setTimeout(() => child.kill("SIGKILL"), 30_000);
    const { success, stderr } = await child.output();
    clearTimeout(fallback);
    assert(!success);
    assert.match(new TextDecoder().decode(stderr), /endless loop/);
  }));
});

systemTest("a command keeps its exit code when its reader leaves", [], async () => {
  using folder = tempFolder({
    "good.replay": "mission first\nwait 1s",
    "bad.replay": "mission first\nwait 1s\nexpect no map-start",
    "bad.str": 'A:B\n"Text"\nEND\nA:B\n"Other"\n',
  });
  const codes = ["replay good.replay --trace", "replay bad.replay --trace", "proofread bad.str"]
    .map(async (line) => {
      const child = spawnCli(line.split(" "), { cwd: folder.root });
      await Promise.all([child.stdout.cancel(), child.stderr.cancel()]);
      return (await child.status).code;
    });
  assert.deepEqual(await Promise.all(codes), [0, 1, 1]);
});

systemTest("an option that cannot apply is an error", [], async () => {
  const cases = {
    "serve --no-pause-menu": "--no-pause-menu needs --mission",
    "replay a.replay --fps 12": "--fps needs --video",
    "playmovie Intro --out a.mp4 --record a.replay": "--record applies to playing in a browser",
    "playmovie --list --size 640x480": "--size does not apply to --list",
    "render-menu --screen main --scripts here": "--scripts applies to maps",
    "render-menu --screen main --unlock-all": "--unlock-all needs --screen campaign",
  };
  for (const [line, message] of Object.entries(cases)) {
    const { code, stderr } = await runCli(line.split(" "));
    assert.deepEqual([code, stderr.includes(message)], [2, true], line);
  }
});

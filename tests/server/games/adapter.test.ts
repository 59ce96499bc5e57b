// A made-up game, added through the adapter alone, works with every command.
import assert from "node:assert/strict";
import { projectRoot, runDeno } from "../../support/cli.ts";
import { connect, until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { plainMovie } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { spawnServer } from "../../support/server.ts";

const MAIN = `${projectRoot}tests/support/tiny_game.ts`;

function tinyGame() {
  const folder = tempFolder({
    "game/tiny.cfg": "",
    "game/harbor.tiny": "Welcome ashore\nThis line is much too long to fit",
    "game/Clips/.keep": "",
  });
  const run = (args: string[], stdin?: string) =>
    runDeno("run", [MAIN, ...args, "--data", "game"], { cwd: folder.root, stdin });
  return { ...folder, run };
}

systemTest("a new game's maps can be replayed and proofread", [], async () => {
  using game = tinyGame();
  const replayed = await game.run(["replay", "-", "--trace"], "map harbor\nwait 1f");
  assert.match(replayed.stdout, /"event":"dialogue","speaker":"Guide","text":"Welcome ashore"/);
  const checked = await game.run(["proofread", "game"]);
  assert.match(checked.stdout, /harbor\.tiny: too-wide: This line is much too long/);
  assert.equal(checked.code, 1);
});

systemTest("a new game's movies are found where it keeps them", ["ffmpeg"], async () => {
  using game = tinyGame();
  await plainMovie(game.path("game/Clips/Dawn.mp4"));
  assert.match((await game.run(["playmovie", "--list"])).stdout, /^Dawn /);
  const written = await game.run(["playmovie", "Dawn", "--out", "dawn.png"]);
  assert.equal(written.code, 0, written.stderr);
  assert(game.list().includes("dawn.png"));
});

systemTest("a new game can be served", [], async () => {
  using game = tinyGame();
  const args = ["serve", "--data", "game", "--mission", "harbor", "--profile", "profile"];
  await using server = await spawnServer(args, { script: MAIN, cwd: game.root });
  await using viewer = await connect(server.link);
  assert.equal((await until(() => viewer.heard("welcome")[0])).game, "tiny");
  await until(() => viewer.view?.drawings.length);
});

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { runCli, spawnCli } from "../support/cli.ts";
import { until } from "../support/client.ts";
import { tempFolder } from "../support/folder.ts";
import { ffmpeg, plainMovie } from "../support/media.ts";
import { systemTest } from "../support/needs.ts";

const TABLE = 'A:B\n"Text"\nEND\n';

systemTest("no option writes over an input or into a game's folder", ["ffmpeg"], async () => {
  using folder = tempFolder({
    "a.str": TABLE,
    "b.str": TABLE,
    "a.replay": "screenshot a.png",
    "G/Movies/notes.txt": "",
    "own/notes.txt": "",
    "game.ts": `export default {
      name: "Own", data: new URL("own", import.meta.url), maps: { first: () => ({}) } }`,
  });
  const movie = Deno.readFileSync(await plainMovie(folder.path("h.mp4")));
  folder.write("G/Movies/Intro.mp4", movie);
  const inGame = /inside the game's folder/;
  const cases = {
    "proofread --html a.str b.str": /a\.str: It exists and is not an HTML page/,
    "playmovie h.mp4 --record h.mp4": /h\.mp4: It .* not replaced/,
    "playmovie h.mp4 --out h.mp4": /h\.mp4: It is one of this run's inputs/,
    "replay a.replay --video G/Movies/Intro.mp4 --data G": inGame,
    "replay a.replay --golden G --update --data G": inGame,
    "replay a.replay --out own --game game.ts": inGame,
    "render-menu --screen main --out G/a.png --data G": inGame,
    "serve --profile G/profile --data G": inGame,
  };
  for (const [line, message] of Object.entries(cases)) {
    const { code, stderr } = await runCli(line.split(" "), { cwd: folder.root });
    assert.match(stderr, message, line);
    assert.equal(code, 1, line);
  }
  assert.deepEqual([folder.list("G"), folder.list("own")], [["Movies"], ["notes.txt"]]);
  assert.equal(folder.read("a.str"), TABLE);
  for (const name of ["h.mp4", "G/Movies/Intro.mp4"]) {
    assert.deepEqual(Deno.readFileSync(folder.path(name)), movie);
  }
});

systemTest("a shorter export leaves none of a longer one's frames", ["ffmpeg"], async () => {
  using folder = tempFolder({ "frames/frame-9.png": "mine" });
  await plainMovie(folder.path("h.mp4"));
  const framesFrom = async (at) => {
    await runCli(["playmovie", "h.mp4", "--out", "frames", "--at", at], { cwd: folder.root });
    return folder.list("frames");
  };
  const [all, half] = [await framesFrom("0"), await framesFrom("0.5")];
  assert(half.length > 1 && half.length < all.length);
  assert.deepEqual(half, [...all.slice(0, half.length - 1), "frame-9.png"]);
});

systemTest("an export that is stopped leaves the earlier frames", ["ffmpeg", "proc"], async () => {
  using folder = tempFolder();
  await ffmpeg("-f lavfi -i testsrc=s=160x120:d=60 -c:v mpeg4", folder.path("h.avi"));
  const args = ["playmovie", "h.avi", "--out", "frames"];
  await runCli([...args, "--at", "59.9"], { cwd: folder.root });
  const frames = () => folder.list("frames").map((name) => [name, folder.read(`frames/${name}`)]);
  const earlier = frames();

  const child = spawnCli([...args, "--size", "1280x720"], { cwd: folder.root });
  const isMade = (name) => name.endsWith("frame-000005.png");
  await until(() => readdirSync(folder.path("frames"), { recursive: true }).some(isMade));
  child.kill("SIGINT");
  assert.equal((await child.output()).code, 130);
  assert.deepEqual(frames(), earlier);
});

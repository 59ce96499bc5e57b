import assert from "node:assert/strict";
import { runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { plainMovie } from "../support/media.ts";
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

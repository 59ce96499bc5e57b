import assert from "node:assert/strict";
import { runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { plainMovie } from "../support/media.ts";
import { systemTest } from "../support/needs.ts";

const captions = (text: string) => `1\n00:00:00,000 --> 00:00:05,000\n${text}\n`;

systemTest("nothing is written with a box, and the error names the font", [
  "ffmpeg",
  "proc",
], async () => {
  using folder = tempFolder({
    "no fonts.conf": "<fontconfig/>",
    "a.srt": captions("다리를 지켜라"),
    "a.str": 'MAP:A\n"다리를 지켜라"\nEND\n',
  });
  await plainMovie(folder.path("a.mp4"));
  const env = { FONTCONFIG_FILE: folder.path("no fonts.conf") };
  const run = (line: string) => runCli(line.split(" "), { cwd: folder.root, env });
  for (const out of ["out/a.png", "out/a.mp4"]) {
    const { code, stderr } = await run(`playmovie a.mp4 --captions on --out ${out}`);
    assert.match(stderr, /No installed font has U\+B2E4[^]*apt install fonts-noto-cjk/);
    assert.equal(code, 1);
  }
  assert.deepEqual(folder.list("out"), []);

  await run("proofread a.str --labels * --html a.html");
  assert.match(folder.read("a.html"), /No picture\. No installed font/);
  assert.doesNotMatch(folder.read("a.html"), /<img/);

  folder.write("a.srt", captions("Żołnierze\x01 Солдаты"));
  assert.equal((await run("playmovie a.mp4 --out out/a.png")).code, 0);
});

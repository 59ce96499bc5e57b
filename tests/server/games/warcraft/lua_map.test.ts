import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { runCli } from "../../../support/cli.ts";
import { tempFolder } from "../../../support/folder.ts";
import { mapOf } from "../../../support/mpq.ts";
import { systemTest } from "../../../support/needs.ts";

const words = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);

/** 9 by 9 points of flat grass. */
const TERRAIN = Buffer.concat([
  ...[Buffer.from("W3E!"), words(11), Buffer.from("L"), words(0, 1), Buffer.from("Lgrs")],
  ...[words(0, 9, 9, 0, 0), Buffer.alloc(81 * 7, Buffer.of(0, 0x20, 0, 0x20, 0, 0, 2))],
]);

const MAP = {
  "war3map.lua": "function main() end",
  "war3map.wts": "STRING 1\n{\nHello\n}\n",
  "_Locales/deDE.w3mod/war3map.wts": "STRING 1\n{\nHallo\n}\n",
};

systemTest("a Lua map's script is refused, and its terrain and text work", ["smpq"], async () => {
  using folder = tempFolder({
    "lua.w3x": await mapOf({ ...MAP, "war3map.w3e": TERRAIN }),
    "bare.w3x": await mapOf(MAP),
    "run.replay": "map lua.w3x\nwait 1s",
    "look.replay": ["lua", "bare"]
      .map((name) => `map ${name}.w3x\nexpect thread-died\nscreenshot ${name}.png`).join("\n"),
  });
  const run = (line: string) => runCli(line.split(" "), { cwd: folder.root });
  for (const line of ["replay run.replay", "cutscenes lua.w3x", "proofread lua.w3x"]) {
    const { code, stderr } = await run(line);
    assert.match(stderr, /lua\.w3x.*It is a Lua map/, line);
    assert.doesNotMatch(stderr, /Script Language/);
    assert.equal(code, 1, line);
  }
  assert.equal((await run("replay look.replay")).code, 0);
  assert.notEqual(folder.read("lua.png"), folder.read("bare.png"));

  await run("strings lua.w3x --language German --out de.po");
  assert.match(folder.read("de.po"), /msgid "Hallo"/);
  await run("strings lua.w3x --out a.po");
  folder.write(
    "a.po",
    folder.read("a.po").replace('"Hello"\nmsgstr ""', '"Hello"\nmsgstr "Salut"'),
  );
  await run("translate lua.w3x --with a.po --out fr.w3x");
  await run("strings fr.w3x --out fr.po");
  assert.match(folder.read("fr.po"), /msgid "Salut"/);
});

import assert from "node:assert/strict";
import { parseBaseline } from "../../core/proofread/baseline.ts";
import { runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { buildMap, buildStr } from "../support/generals.ts";
import { mutationTest } from "../support/mutate.ts";
import { systemTest } from "../support/needs.ts";

const WIDE = "x".repeat(85);
const MAP = buildMap([{ name: "S", then: [["SHOW_MILITARY_CAPTION", "Gone", 9000]] }]);
const runIn = (folder) => (line) => runCli(line.split(" "), { cwd: folder.root });

systemTest("--strict fails on what could not be judged", [], async () => {
  using folder = tempFolder({ "a.map": MAP });
  assert.equal((await runIn(folder)("proofread a.map")).code, 0);
  const { code, stdout } = await runIn(folder)("proofread a.map --strict");
  assert.equal(code, 1);
  assert.match(stdout, /^a\.map: unjudged: Gone: Could not judge 1 label/);
});

systemTest(
  "a baseline hides known findings when their lines move, and no new one",
  [],
  async () => {
    using folder = tempFolder({ "a.str": buildStr({ "MAP:Old": WIDE }), "deno.json": "{}" });
    const run = (options) => runIn(folder)(`proofread a.str --baseline ${options}`);
    assert.match((await run("known.json")).stderr, /no such baseline\n.*--update/);
    assert.equal((await run("deno.json --update")).code, 1);
    assert.equal(folder.read("deno.json"), "{}");
    assert.equal((await run("known.json --update")).code, 0);
    assert.deepEqual(JSON.parse(folder.read("known.json")), {
      format: "intermission-baseline",
      version: 1,
      findings: [{ file: "a.str", rule: "too-wide", label: "MAP:Old", size: "800x600", count: 1 }],
    });

    folder.write("a.str", buildStr({ "MAP:New": WIDE, "MAP:Old": `${WIDE}x` }));
    const { code, stdout, stderr } = await run("known.json");
    assert.deepEqual([code, stdout.match(/MAP:\w+/g)], [1, ["MAP:New"]]);
    assert.match(stderr, /1 finding in 1 file \(1 more in the baseline\)/);
    assert.equal((await run("known.json --update")).code, 0);
    assert.equal((await run("known.json")).code, 0);
  },
);

systemTest("--github annotates the line, and a label stays text", [], async () => {
  using folder = tempFolder({ "a,b.str": buildStr({ "MAP:1%,x": WIDE }) });
  const { code, stdout } = await runIn(folder)("proofread a,b.str --github");
  assert.equal(code, 1);
  assert.match(
    stdout,
    /^::error file=(\S*\/)?a%2Cb\.str,line=1,title=too-wide%3A MAP%3A1%25%2Cx::.*MAP:1%25,x .*\n$/,
  );
});

systemTest("an option that applies to none of the files is wrong usage", [], async () => {
  using folder = tempFolder({ "a.map": MAP, "a.j": "", "a.srt": "" });
  const lines = [
    "proofread a.map --scripts .",
    "proofread a.j --assume-finished 1",
    "proofread a.srt --labels x",
    "cutscenes a.map --scripts .",
    "serve --mission a.j --assume-finished 1",
  ];
  for (const line of lines) {
    const { code, stderr } = await runIn(folder)(line);
    assert.equal(code, 2, line);
    assert.match(stderr, /applies to none of the files given/);
  }
});

const BASELINE = '{"format":"intermission-baseline","version":1,"findings":' +
  '[{"file":"a.str","rule":"too-wide","label":"A","count":1}]}';

Deno.test("a baseline of a later version is refused", () => {
  assert.throws(() => parseBaseline(BASELINE.replace(":1,", ":2,"), "a.json"), /has version 2/);
});

mutationTest("baselines", () => BASELINE, (text) => parseBaseline(text, "a.json"));

import assert from "node:assert/strict";
import { projectRoot, runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { buildStr } from "../support/generals.ts";
import { systemTest } from "../support/needs.ts";

const TABLE = buildStr({ "MAP:Fine": "Dawn", "MAP:Wide": "x".repeat(85) });

systemTest("findings go to standard output, by line or as JSON, with exit 1", [], async () => {
  using folder = tempFolder({ "a.str": TABLE });
  const lines = await runCli(["proofread", "a.str"], { cwd: folder.root });
  assert.equal(lines.code, 1);
  assert.match(lines.stdout, /^a\.str:5: too-wide: MAP:Wide \(800x600\): Line 1 is 850 px .*\n$/);

  const sizes = ["--size", "1024x768", "--size", "640x480"];
  const json = await runCli(["proofread", "a.str", "--json", ...sizes], { cwd: folder.root });
  const [{ message, ...fields }, ...others] = JSON.parse(json.stdout);
  assert.match(message, /only 63 of its 85 characters/);
  assert.deepEqual([fields, others], [
    { rule: "too-wide", label: "MAP:Wide", file: "a.str", line: 5, size: "640x480" },
    [],
  ]);
});

systemTest("an ignored rule leaves exit 0, and an unknown one is wrong usage", [], async () => {
  using folder = tempFolder({ "a.str": TABLE });
  const run = (rule: string) =>
    runCli(["proofread", "a.str", "--json", "--ignore", rule], { cwd: folder.root });
  assert.deepEqual(await run("too-wide"), {
    code: 0,
    stdout: "[]\n",
    stderr: "No findings in 1 file\n",
  });
  const { code, stderr } = await run("too-wode");
  assert.equal(code, 2);
  assert.match(stderr, /Did you mean "too-wide"/);
});

systemTest("a file that cannot be read is an error, whatever is ignored", [], async () => {
  using folder = tempFolder({ "bad.map": "CkMp" });
  const { code, stdout, stderr } = await runCli(["proofread", ".", "--ignore", "syntax"], {
    cwd: folder.root,
  });
  assert.deepEqual([code, stdout], [1, ""]);
  assert.match(stderr, /^error: bad\.map: .*cut short.*at byte 4/);
});

systemTest("under a task, annotations name files from the user's folder", [], async () => {
  using folder = tempFolder({ "a.str": TABLE });
  const env = { INIT_CWD: folder.root, GITHUB_WORKSPACE: "" };
  const { stdout } = await runCli(["proofread", "a.str", "--github"], { cwd: projectRoot, env });
  assert.match(stdout, /^::\w+ file=a\.str,/);
});

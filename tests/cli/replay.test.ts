import assert from "node:assert/strict";
import { projectRoot, runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { systemTest } from "../support/needs.ts";

const SCRIPT = "size 320x240\nmap blank\nkey Escape\nscreenshot menu.png\n";

systemTest(
  "a script is read from the user's folder as they saved it, and screenshots go there",
  [],
  async () => {
    using folder = tempFolder({ "my run.replay": `\ufeff${SCRIPT.replaceAll("\n", "\r\n")}` });
    const { code, stdout } = await runCli(["replay", "my run.replay", "--trace"], {
      cwd: folder.root,
    });
    assert.equal(code, 0);
    assert.deepEqual(JSON.parse(stdout.split("\n")[0]), {
      ms: 0,
      frame: 0,
      event: "map-start",
      map: "blank",
    });
    assert.deepEqual(folder.list(), ["menu.png", "my run.replay"]);
  },
);

systemTest("goldens are missed, written, met, and their first difference named", [], async () => {
  using folder = tempFolder({ "a.replay": SCRIPT, "b.replay": "map blank\n" });
  const check = (...flags: string[]) =>
    runCli(["replay", "a.replay", "b.replay", "--golden", "gold", ...flags], { cwd: folder.root });

  const missing = await check();
  assert.equal(missing.code, 1);
  assert.match(missing.stderr, /has no golden[^]*--update/);

  assert.equal((await check("--update")).code, 0);
  assert.deepEqual([folder.list("gold"), folder.list("gold/a")], [["a", "b"], [
    "menu.png",
    "trace.jsonl",
  ]]);
  assert.equal((await check()).stdout, "ok a.replay\nok b.replay\n2 passed, 0 failed\n");

  folder.write("a.replay", SCRIPT.replace("key Escape", "key F1"));
  const changed = await check();
  assert.equal(changed.code, 1);
  assert.match(changed.stdout, /FAILED a.replay\nok b.replay\n1 passed, 1 failed/);
  assert.match(
    changed.stderr,
    /a.replay:3: Event 3 [^]*name=main[^]*name=controls[^]*a.replay:4: menu.png/,
  );
  assert.deepEqual(folder.list("replay-failures/a"), [
    ...["menu.actual.png", "menu.diff.png", "menu.expected.png", "trace.actual.jsonl"],
  ]);

  const before = Deno.readFileSync(folder.path("gold/a/menu.png"));
  folder.write("a.replay", `${folder.read("a.replay")}expect frontend\n`);
  assert.equal((await check("--update")).code, 1);
  assert.deepEqual([folder.list("gold"), Deno.readFileSync(folder.path("gold/a/menu.png"))], [[
    "a",
    "b",
  ], before]);
});

systemTest("bad input gets a clear error and the right exit code", [], async () => {
  using folder = tempFolder({
    "a.replay": SCRIPT,
    "binary": new Uint8Array([0, 1, 2, 200]),
    "no.ts": "",
  });
  const cases: [string[], number, RegExp][] = [
    [["binary"], 1, /binary file/],
    [["absent.replay"], 1, /absent.replay: Cannot read it/],
    [["a.replay", "--out", "a.replay/x"], 1, /Cannot write it/],
    [["a.replay", "--data", "absent"], 1, /no such folder/],
    [["a.replay", "--data", "a.replay"], 1, /It is a file, not a folder/],
    [["a.replay", "--game", "no.ts"], 1, /not a Game/],
    [["a.replay", "--backdrop", "binary"], 1, /not a picture/],
    [["a.replay", "--size", "big"], 2, /WIDTHxHEIGHT/],
    [["a.replay", "--update"], 2, /needs --golden/],
  ];
  for (const [args, code, message] of cases) {
    const result = await runCli(["replay", ...args], { cwd: folder.root });
    assert.match(result.stderr, message);
    assert.doesNotMatch(result.stderr, /\n\s+at /);
    assert.equal(result.code, code, result.stderr);
  }
  assert.deepEqual(folder.list(), ["a.replay", "binary", "no.ts"]);
});

systemTest(
  "a full disk under the trace is an error, and under the log is not",
  ["proc"],
  async () => {
    const run = async (redirect: string) => {
      const line =
        `echo "map blank\nqueuemovie A" | "$0" run -A cli/main.ts replay - --trace ${redirect}`;
      const command = new Deno.Command("sh", {
        args: ["-c", line, Deno.execPath()],
        cwd: projectRoot,
      });
      const { code, stderr } = await command.output();
      return `${code} ${new TextDecoder().decode(stderr)}`;
    };
    assert.match(
      await run(">/dev/full"),
      /^1 error: Cannot write to standard output: No space.*\n$/,
    );
    assert.equal(await run("2>/dev/full"), "0 ");
  },
);

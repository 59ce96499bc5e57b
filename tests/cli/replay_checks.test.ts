import assert from "node:assert/strict";
import { VERSION } from "../../core/version.ts";
import { replay } from "../../mod.ts";
import { comparePngs } from "../../render/compare.ts";
import { loadRenderer } from "../../render/renderer.ts";
import { versionCorner } from "../../server/replay/release_changes.ts";
import { runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { main } from "../support/jass.ts";
import { systemTest } from "../support/needs.ts";

const MENU = "size 320x240\nmap blank\nkey Escape\n";

systemTest("a golden that no line makes fails, and goes on --update", [], async () => {
  using folder = tempFolder({ "a.replay": `${MENU}screenshot kept\nscreenshot old/gone\n` });
  const check = (...flags: string[]) =>
    runCli(["replay", "a.replay", "--golden", "gold", ...flags], { cwd: folder.root });
  await check("--update");
  folder.write("a.replay", `${MENU}screenshot kept\n`);
  folder.write("gold/a/notes.txt", "mine");
  const stale = await check();
  assert.equal(stale.code, 1);
  assert.match(stale.stderr, /gone\.png: No line of a\.replay makes this golden/);
  assert.match((await check("--update")).stderr, /Removed .*gone\.png/);
  assert.equal((await check()).code, 0);
  assert.equal(folder.read("gold/a/notes.txt"), "mine");

  Deno.renameSync(folder.path("gold/a/kept.png"), folder.path("gold/a/holiday.png"));
  Deno.removeSync(folder.path("gold/a/trace.jsonl"));
  assert.match((await check("--update")).stderr, /so it is not a golden/);
  assert(folder.list("gold/a").includes("holiday.png"));
});

systemTest(
  "a golden passes without new fields and with other inert natives, but not with other values",
  [],
  async () => {
    const start = { ms: 0, frame: 0, event: "map-start" };
    const check = async (...events: object[]) => {
      const trace = events.map((event) => JSON.stringify(event)).join("\n");
      using folder = tempFolder({ "a.replay": "map blank", "gold/a/trace.jsonl": trace });
      return (await runCli(["replay", "a.replay", "--golden", "gold"], { cwd: folder.root })).code;
    };
    assert.equal(await check({ ...start, event: "inert-natives", calls: 3 }, start), 0);
    assert.equal(await check({ ...start, map: "other" }), 1);
    assert.equal(await check({ ...start, map: "blank", lost: 1 }), 1);
  },
);

systemTest("a screenshot equals its golden whatever the version in its corner", [], async () => {
  const renderer = await loadRenderer();
  for (const size of ["320x240", "1920x1080", "390x720"]) {
    const [{ frame, png }] = (await replay(`${MENU}size ${size}\nscreenshot a`)).screenshots;
    const withText = (old: string, text: string) =>
      renderer.png({
        ...frame,
        placements: frame.placements.map((each) =>
          each.kind === "sprite" && each.sprite.kind === "text" && each.sprite.text === old
            ? { ...each, x: each.x - 4, sprite: { ...each.sprite, text } }
            : each
        ),
      });
    const older = withText(VERSION, "9.87.6");
    assert(await comparePngs(older, png));
    assert.equal(await comparePngs(older, png, versionCorner(frame)), undefined);
    assert(await comparePngs(withText("AUDIO", "SOUND"), png, versionCorner(frame)));
  }
});

systemTest("a replay fails when its map's main dies, unless it expects that", [], async () => {
  using folder = tempFolder({ "dies.j": main("local integer i = 0\nset i = 1 / i") });
  const run = (rest: string) => replay(`map dies.j\nwait 1s\n${rest}`, { folder: folder.root });
  await assert.rejects(run(""), /script:2: The map's script cannot go on[^]*dies\.j:3/);
  await run("expect thread-died main=true");
});

systemTest("a field is named in any letter case", [], async () => {
  await replay("map blank\nexpect no fade riseFrames=3\nexpect no fade RISEFRAMES=3");
});

systemTest("--compare lists how a port's log differs, and sets the exit code", [], async () => {
  using folder = tempFolder({
    "a.replay": "map blank\nletterbox on\nwait 1s\nletterbox off\n",
    "port.jsonl": '\ufeff{"ms":10,"event":"letterbox","on":true}\r\n\r\n' +
      '{"ms":1233,"event":"letterbox","on":false}\r\n',
  });
  const run = (...flags: string[]) =>
    runCli(["replay", "a.replay", ...flags], { cwd: folder.root });
  const late = await run("--compare", "port.jsonl", "--events", "letterbox,map-start");
  assert.deepEqual([
    late.code,
    ...late.stdout.split("\n").map((line) => line.trim().replace(/ +/g, " ")),
  ], [
    1,
    "0 ms missing map-start map=blank",
    "1033 ms late 200 ms letterbox on=false",
    "1 matched, 2 differences",
    "",
  ]);
  assert.equal((await run("--compare", "port.jsonl", "--tolerance", "200ms")).code, 0);
  assert.match(
    (await run("--compare", "port.jsonl", "--events", "leterbox")).stderr,
    /Did you mean/,
  );
  assert.equal((await run("--tolerance", "1s")).code, 2);
});

systemTest("an error in a Game fails that replay alone, at its line", [], async () => {
  const maps = ["throws", "promise", "timer", "good"];
  using folder = tempFolder({
    "game.ts": `export default { name: "Bad", maps: {
      throws: () => ({ step() { throw new Error("plain boom"); } }),
      promise: () => ({ async step() { await 0; throw new Error("late boom"); } }),
      timer() {
        setTimeout(() => { throw new Error("timed boom"); });
        return { step() { for (const end = Date.now() + 2; Date.now() < end;); } };
      },
      good: () => ({}),
    } };`,
    ...Object.fromEntries(maps.map((map) => [map, `map ${map}\nwait 5f\nwait 5f`])),
  });
  const { code, stdout, stderr } = await runCli(["replay", ...maps, "--game", "game.ts"], {
    cwd: folder.root,
  });
  assert.equal(
    stdout,
    "FAILED throws\nFAILED promise\nFAILED timer\nok good\n1 passed, 3 failed\n",
  );
  assert.match(stderr, /throws:2: The game has met an error[^]*plain boom\n.*game\.ts:2:/);
  assert.match(stderr, /promise:2: [^]*late boom[^]*timer:\d: [^]*timed boom/);
  assert.equal(code, 1);
});

systemTest("cutscenes fails, and writes nothing, when the map's main dies", [], async () => {
  const line = 'call SetCinematicScene(0, null, "Guard", "Hold", 2, 2)';
  using folder = tempFolder({ "a.j": main(`call TriggerSleepAction(1 / 0)\n${line}`) });
  const { code, stderr } = await runCli(["cutscenes", "a.j", "--html", "a.html"], {
    cwd: folder.root,
  });
  assert.match(stderr, /error: The map's script cannot go on\n.*a\.j:\d+: it divided by zero\n$/);
  assert.deepEqual([code, folder.list()], [1, ["a.j"]]);
});

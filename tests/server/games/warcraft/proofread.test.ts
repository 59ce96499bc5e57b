import assert from "node:assert/strict";
import { parseJass } from "../../../../core/games/warcraft/jass/parser.ts";
import { usesOf } from "../../../../core/games/warcraft/script_uses.ts";
import { proofread as proofreadPaths } from "../../../../server/proofread/proofread.ts";
import { tempFolder } from "../../../support/folder.ts";
import { campaignInfoOf, mapOf, type Members, mpqOf } from "../../../support/mpq.ts";
import { mutationTest } from "../../../support/mutate.ts";
import { corpus, systemTest } from "../../../support/needs.ts";
import { functionOf, mainOf } from "./scripts.ts";

const GAME = { "game/Movies/HumanEd.mpq": "", "game/Maps/Next.w3m": "" };
const END = "call EndGame(true)";

/** Proofreads `a.j`, or the first of `files`. With a `game` folder among them, that is `--data`. */
async function proofread(script: string | undefined, files: Members = GAME) {
  using folder = tempFolder(script === undefined ? files : { "a.j": script, ...files });
  const path = folder.path(script === undefined ? Object.keys(files)[0] : "a.j");
  const data = folder.list().includes("game") ? folder.path("game") : undefined;
  const { findings, notes } = await proofreadPaths([path], { data });
  const found = findings.map(({ rule, label, line }) =>
    [rule, label, line].filter(Boolean).join(" ")
  );
  return { found, notes: notes.join("\n") };
}

systemTest("a map that lacks nothing has no findings", [], async () => {
  const script = mainOf(
    'local string name = "TRIGSTR_007"',
    'call PlayCinematic("humaned")',
    'call ChangeLevel("maps\\\\next.w3m", false)',
  );
  const files = { ...GAME, "a.wts": "STRING 7\n{\nSand\n}" };
  assert.deepEqual(await proofread(script, files), { found: [], notes: "" });
});

systemTest("each missing string, movie and level is found once, at its first use", [], async () => {
  const script = mainOf(
    'call SetMapName("TRIGSTR_007")',
    'call SetMapName("TRIGSTR_7")',
    'call PlayCinematic("Lost")',
    'call PlayCinematic("LOST")',
    "call SetCinematicAvailableBJ(true, bj_CINEMATICINDEX_OOP)",
    "call SetCinematicAvailableBJ(true, 2)",
    'call SetNextLevelBJ("Maps\\\\Gone.w3m")',
    'call SetNextLevelBJ("")',
    "call CustomVictoryBJ(Player(0), true, true)",
  );
  assert.deepEqual((await proofread(script)).found, [
    "missing-label TRIGSTR_007 2",
    "missing-movie Lost 4",
    "missing-movie OrcOp 6",
    "missing-level Maps\\Gone.w3m 8",
  ]);
});

const INDIRECT =
  'globals\nstring folder = "Maps\\\\"\nstring next = ""\nstring any = "A"\nendglobals\n' +
  functionOf("Go", ["call ChangeLevel(level, false)"], "integer unused, string level") +
  mainOf(
    'set next = "Gone"',
    'set any = "B"',
    'call Go(1, folder + next + ".w3m")',
    "call Go(1, any)",
  );

systemTest("names are followed through constants and a map's own functions", [], async () => {
  const { found, notes } = await proofread(INDIRECT);
  assert.deepEqual(found, ["missing-level Maps\\Gone.w3m 12"]);
  assert.match(notes, /a.j:13: this level's name is worked out while the map runs/);
});

systemTest("a movie that nothing would play is found", [], async () => {
  const queue = 'call PlayCinematic("HumanEd")';
  const sleep = "call TriggerSleepAction(1)";
  const leave = functionOf("Leave", [END]);
  for (
    const [script, line] of [
      [mainOf(queue), 2],
      [leave + mainOf(queue), 5],
      [mainOf(END, sleep, queue), 4],
      [mainOf(END, queue)],
      [mainOf(queue, sleep, END)],
      [leave + mainOf(queue, "call TimerStart(CreateTimer(), 9, false, function Leave)")],
      [leave + mainOf(queue, 'call ExecuteFunc("Le" + "ave")')],
      [functionOf("Unused", [queue]) + mainOf()],
    ] as const
  ) {
    assert.deepEqual(
      (await proofread(script)).found,
      line ? [`movie-never-played HumanEd ${line}`] : [],
      script,
    );
  }
});

systemTest("what the game might have is a note when its files cannot be seen", [], async () => {
  const stock = mainOf(
    'call PlayCinematic("HumanEd")',
    'call ChangeLevel("Maps\\\\Next.w3m", false)',
  );
  const bare = await proofread(stock, {});
  assert.deepEqual(bare.found, []);
  assert.match(bare.notes, /the movie "HumanEd". Give .* --data\n.* the level/);
  const casc = await proofread(stock, { "game/.build.info": "" });
  assert.deepEqual(casc.found, []);
  assert.match(casc.notes, /cannot tell .* CASC/);
});

systemTest("a script that needs no game is held to its own folder", [], async () => {
  const script = mainOf(
    'call PlayCinematic("Own")',
    'call PlayCinematic("Lost")',
    'call ChangeLevel("b.j", false)',
  );
  assert.deepEqual((await proofread(script, { "Movies/Own.mpq": "" })).found, [
    "missing-movie Lost 3",
    "missing-level b.j 4",
  ]);
});

systemTest("syntax covers the script, its names and the string file", [], async () => {
  assert.deepEqual((await proofread(mainOf("set = 1"))).found, ["syntax 2"]);
  const labelled = mainOf('call SetMapName("TRIGSTR_1")');
  assert.deepEqual((await proofread(labelled, { "a.wts": "\n\nSTRING 1\n{" })).found, ["syntax 3"]);

  const unknown = mainOf("call Unheard()");
  const libraries = { "game/Scripts/common.j": "", "game/Scripts/Blizzard.j": "" };
  assert.deepEqual((await proofread(unknown, libraries)).found, ["syntax 2"]);
  const { found, notes } = await proofread(unknown, {});
  assert.deepEqual(found, []);
  assert.match(notes, /a.j:2: from here .* without common.j and Blizzard.j/);
});

systemTest("a campaign is proofread map by map", ["smpq"], async () => {
  const next = (level: string) =>
    mapOf({ "war3map.j": mainOf(`call ChangeLevel("${level}", false)`) });
  const campaign = await mpqOf({
    "war3campaign.w3f": campaignInfoOf(
      "Road",
      ["A", "B", "C"].map((map) => [1, "", "", `${map}.w3x`]),
    ),
    "A.w3x": await next("B.w3x"),
    "B.w3x": await next("Z.w3x"),
  });
  assert.deepEqual((await proofread(undefined, { "a.w3n": campaign })).found, [
    "missing-level Z.w3x 2",
    "missing-level C.w3x",
  ]);
});

systemTest("real maps raise no false alarm", ["corpus"], async () => {
  for (const map of ["WarChasers", "DragonFire"]) {
    const { findings } = await proofreadPaths([`${corpus}/warcraft/maps/${map}.w3m`]);
    assert.deepEqual(findings, []);
  }
});

mutationTest("script under proofreading", () => INDIRECT, (text) => usesOf(parseJass(text, "a.j")));

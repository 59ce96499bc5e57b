import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { basename, join } from "node:path";
import type { Finding } from "../../../core/proofread/finding.ts";
import { proofread } from "../../../server/proofread/proofread.ts";
import { tempFolder } from "../../support/folder.ts";
import { buildCsf, buildMap, buildStr, type Call } from "../../support/generals.ts";
import { corpus, systemTest } from "../../support/needs.ts";

const WIDE = "x".repeat(80);
const caption = (label: string): Call => ["SHOW_MILITARY_CAPTION", label, 20_000];
const mapOf = (...calls: Call[]) =>
  buildMap(calls.map((call, index) => ({ name: `S${index}`, active: index === 0, then: [call] })));
const brief = ({ file, rule, label, language }: Finding) =>
  [basename(file), rule, label, language].filter(Boolean).join(" ");

const GAME = {
  "game/Data/English/generals.csf": buildCsf({ "MAP:Open": "Dawn" }),
  "game/Data/German/generals.csf": buildCsf({ "MAP:Open": WIDE }),
  "game/Data/INI/Video.ini": "Video Intro\nFilename = a\nEnd\nVideo Outro\nFilename = b\nEnd\n",
  "game/Data/Movies/a.bik": "",
  "game/Data/English/Movies/b.bik": "",
};

systemTest(
  "a map is judged in every language of the game, or in the one asked for",
  [],
  async () => {
    const movies = ["Intro", "Outro", "intro"].map((name): Call => ["MOVIE_PLAY_FULLSCREEN", name]);
    using folder = tempFolder({ ...GAME, "a.map": mapOf(caption("MAP:Open"), ...movies) });
    const run = async (language?: string) =>
      (await proofread([folder.path("a.map")], { data: folder.path("game"), language })).findings
        .map(brief);
    assert.deepEqual(await run("english"), ["a.map missing-movie intro"]);
    assert.deepEqual(await run(), [
      "a.map missing-movie Outro German",
      "a.map missing-movie intro",
      "generals.csf too-wide MAP:Open German",
    ]);
    assert.deepEqual(await run("all"), await run());
    await assert.rejects(run("Germna"), /Did you mean "German"/);
  },
);

systemTest(
  "with no game, labels and movies are notes; --strings can stand in for it",
  [],
  async () => {
    using folder = tempFolder({
      ...GAME,
      "a.map": mapOf(caption("Gone"), ["MOVIE_PLAY_FULLSCREEN", "Intro"]),
    });
    const { findings, notes } = await proofread([folder.path("a.map")]);
    assert.deepEqual(findings, []);
    assert.match(
      notes.join("\n"),
      /could not judge 1 label.*"Gone"\n.*could not judge the movie "Intro"/,
    );
    const strings = folder.path("game/Data/English/generals.csf");
    const judged = await proofread([folder.path("a.map")], { strings });
    assert.deepEqual(judged.findings.map(brief), ["a.map missing-label Gone"]);
  },
);

systemTest("a folder is searched to any depth, and a bad map does not stop it", [], async () => {
  using folder = tempFolder({
    "A/cut.map": mapOf(caption("One")).subarray(0, 100),
    "B/deep/b.MAP": mapOf(caption("One")),
    "B/deep/MAP.STR": buildStr({ "One": WIDE, "MAP:Unused": WIDE }),
    "B/._b.map": "not a map",
    "c.str": buildStr({ "MAP:Two": WIDE }),
    "D/war3map.j": "function main takes nothing returns nothing\ncall (\nendfunction\n",
    "readme.txt": "",
  });
  const { findings, refused, files } = await proofread([folder.root, folder.path("c.str")]);
  assert.deepEqual(findings.map(brief), [
    "cut.map syntax",
    "MAP.STR too-wide One",
    "c.str too-wide MAP:Two",
    "war3map.j syntax",
  ]);
  assert.match(refused[0].message, /at byte \d+/);
  assert.equal(files, 4);
});

systemTest("a path that holds nothing to proofread is refused", [], async () => {
  using folder = tempFolder({ "readme.txt": "" });
  await assert.rejects(proofread([folder.root]), /holds no map or string table/);
  await assert.rejects(proofread([folder.path("readme.txt")]), /not a map or a string table/);
  await assert.rejects(proofread([folder.path("gone.map")]), /gone\.map: Cannot read it/);
});

systemTest("Latin-1 reaches the game whole, but a curly quote or UTF-16 does not", [], async () => {
  const table = buildStr({ "MAP:A": "Zurück zum Café", "MAP:B": "It\x92s late" });
  using folder = tempFolder({
    "western.str": Buffer.from(table, "latin1"),
    "wide.str": Buffer.from(`\ufeff${buildStr({ "MAP:A": "Zurück" })}`, "utf16le"),
  });
  const western = await proofread([folder.path("western.str")], { encoding: "windows-1252" });
  assert.deepEqual(western.findings.map(brief), ["western.str garbled MAP:B"]);
  assert.match((await proofread([folder.path("wide.str")])).findings[0].message, /is UTF-16/);
});

systemTest("a multi-language table against itself shows what each language lacks", [], async () => {
  using folder = tempFolder({ "all.str": 'GUI:A\nUS: "Yes"\nDE: ""\nKO: "예"\nEND\n' });
  const { findings } = await proofread([folder.root], { against: folder.path("all.str") });
  assert.deepEqual(findings.map(brief), ["all.str missing-label GUI:A German"]);
});

systemTest("the real maps have the faults that are known of them", ["corpus"], async () => {
  const data = join(corpus, "generals");
  const run = async (map: string, language?: string) =>
    (await proofread([join(data, "maps", map)], { data, language })).findings;
  for (const clean of ["USA Africa Mission2", "CHI01", "Dead on Arrival"]) {
    assert.deepEqual(await run(clean), []);
  }

  const faulty = await run("SandBox People and Bus", "English");
  const messageOf = (rule: string, label: string) =>
    faulty.find((it) => it.rule === rule && it.label === label)!.message;
  assert.equal(faulty.filter(({ rule }) => rule === "missing-label").length, 15);
  assert.match(messageOf("garbled", "MapIntro:01"), /Ãäå-òî â Åâðîïåéñêèõ ãîðàõ\.\.\./);
  assert.match(messageOf("too-wide", "MapIntro:06"), /its 261 characters/);
  assert.match(messageOf("cut-short", "MapIntro:06"), /needs 543 frames to type but lives 150/);

  const missing = (await run("MD_USA01_CINE")).filter(({ rule }) => rule === "missing-label");
  assert.deepEqual(
    ["English", "Korean", "Russian"].map((name) =>
      missing.filter((it) => it.language === name).length
    ),
    [6, 0, 6],
  );
});

// A translator is sent to their own file, and can name a map as they do for every subcommand.
import assert from "node:assert/strict";
import { proofread, strings, translate } from "../../../mod.ts";
import { cascOf } from "../../support/casc.ts";
import { runCli } from "../../support/cli.ts";
import { connect, until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { buildBig, buildCsf, buildMap } from "../../support/generals.ts";
import { main } from "../../support/jass.ts";
import { campaignInfoOf, mapOf } from "../../support/mpq.ts";
import { systemTest } from "../../support/needs.ts";
import { testServer } from "../../support/server.ts";
import { contentsOf, talkingMap } from "../../support/timeline.ts";
import { fillIn } from "./support.ts";

const TALKING = {
  "war3map.j": main('call SetCinematicScene(0, null, "A", "TRIGSTR_001", 2, 2)'),
  "war3map.wts": "STRING 1\n{\nHold\n}\n",
};
const LONG = "Haltet das Tor. ".repeat(10).trim();

function cascGame(maps = {}) {
  const install = cascOf({ "War3.mpq": { "a": "" }, "enUS-War3Local.mpq": { "b": "", ...maps } });
  return tempFolder({ ...install, "_retail_/notes.txt": "" });
}

const lineOf = (path: string, text: string) =>
  Deno.readTextFileSync(path).split("\n").findIndex((line) => line.includes(text)) + 1;

systemTest("a map inside CASC is proofread by its name", [], async () => {
  using game = cascGame({ "Maps/Stored.w3m": TALKING });
  using folder = tempFolder();
  const [data, po] = [game.root, folder.path("de.po")];
  await strings("Maps/Stored", { data, out: po });
  await fillIn(po, () => LONG);
  const run = (line: string) => runCli([...line.split(" "), "--data", data], { cwd: folder.root });
  assert.match(
    (await run("proofread Maps/Stored --strings de.po")).stdout,
    /^de\.po:\d+: too-fast/,
  );
  assert.match((await run("proofread Maps/Other")).stderr, /There is no map "Maps\/Other"/);
  assert.match((await run("proofread typo.po")).stderr, /No such file/);
  const { findings } = await translate("Maps/Stored", {
    data,
    with: po,
    out: folder.path("a.wts"),
  });
  assert.deepEqual(findings.map(({ rule }) => rule), ["too-fast"]);
});

systemTest("proofread writes nothing into the install that holds _retail_", [], async () => {
  using game = cascGame();
  using folder = tempFolder({ "a.srt": "1\n00:00:01,000 --> 00:00:03,000\nHold\n" });
  const data = game.path("_retail_");
  for (
    const output of [{ html: game.path("a.html") }, { baseline: game.path("a"), update: true }]
  ) {
    await assert.rejects(
      proofread([folder.path("a.srt")], { data, ...output }),
      /inside the game's folder/,
    );
  }
});

systemTest("the menu's translation is proofread, with its rows in the sheet", [], async () => {
  using folder = tempFolder();
  const sheet = folder.path("de.xlsx");
  await strings("menu", { out: sheet });
  await fillIn(sheet, ({ source }, index) => index === 2 ? undefined : `${source} x`);
  const { findings, notes } = await proofread(["menu"], { strings: sheet });
  assert.match(notes.join(), /could not judge whether its texts fit/);
  assert.deepEqual(findings.map(({ rule, line }) => [rule, line]), [["untranslated", 4]]);
});

systemTest("the timeline points at the entry of a translated line, in both games", [], async () => {
  const maps = [[TALKING, "war3map.j", undefined], [
    talkingMap(["Hold"]),
    "Talk/Talk.map",
    "Talk 0",
  ]] as const;
  for (const [files, name, cutscene] of maps) {
    using folder = tempFolder(files);
    const [mission, po] = [folder.path(name), folder.path("de.po")];
    await strings(mission, { out: po });
    await fillIn(po, () => "Halt");
    await using server = await testServer({ mission, cutscene, strings: po });
    await using viewer = await connect(server.links.host);
    const { textAt } = await until(() => contentsOf(viewer)?.lines[0]);
    assert.equal(textAt, `${po}:${lineOf(po, "msgctxt")}`);
  }
});

systemTest("a Generals map in an archive is translated by its name", [], async () => {
  const map = buildMap([{ name: "Intro", then: [["SHOW_MILITARY_CAPTION", "MAP:A", 2000]] }]);
  using game = tempFolder({
    "MapsZH.big": buildBig({ "Maps\\Gate\\Gate.map": map }),
    "Data/English/Generals.csf": buildCsf({ "MAP:A": "Hold", "GUI:Other": "Back" }),
  });
  using folder = tempFolder();
  const [data, po, out] = [game.root, folder.path("de.po"), folder.path("generals.csf")];
  await strings("Gate", { data, out: po });
  await fillIn(po, () => "Haltet das Tor bis zum Morgen");
  assert.deepEqual((await proofread(["Gate"], { data })).findings, []);
  const { translated, findings } = await translate("Gate", { data, with: po, out });
  assert.equal(translated, 1);
  assert.deepEqual(
    findings.map(({ rule, file, line }) => [rule, file, line]),
    [["cut-short", po, lineOf(po, "msgctxt")]],
  );
});

systemTest("a lost quote in a .po is reported on its own line", [], async () => {
  using folder = tempFolder({ "a.po": 'msgctxt "A"\nmsgid "Hold"\nmsgstr "Halt\n\n' });
  const { refused } = await proofread([folder.path("a.po")]);
  assert.deepEqual(refused.map(({ line }) => line), [3]);
});

systemTest("strings warns of a map that a campaign lists and lacks", [], async () => {
  const members = {
    "war3campaign.w3f": campaignInfoOf("War", [[1, "", "", "One.w3x"], [1, "", "", "Two.w3x"]]),
  };
  using folder = tempFolder({
    "a.w3n": await mapOf({ ...members, "One.w3x": await mapOf(TALKING) }),
  });
  const warnings: string[] = [];
  await strings(folder.path("a.w3n"), {
    out: folder.path("a.po"),
    warn: (it) => warnings.push(it),
  });
  assert.match(warnings.join(), /lists "Two.w3x" but does not hold it/);
});

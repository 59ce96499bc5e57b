import assert from "node:assert/strict";
import { replay, strings, translate } from "../../../mod.ts";
import { languageCode } from "../../../server/ffmpeg/languages.ts";
import { cascOf } from "../../support/casc.ts";
import { runCli } from "../../support/cli.ts";
import { tempFolder } from "../../support/folder.ts";
import { buildBig, buildStr } from "../../support/generals.ts";
import { main } from "../../support/jass.ts";
import { mapOf } from "../../support/mpq.ts";
import { systemTest } from "../../support/needs.ts";
import { fillIn, rowsIn } from "./support.ts";

const wts = (text: string) => `STRING 1\n{\n${text}\n}\n`;

systemTest("a merge keeps the earlier workbook beside the new one", [], async () => {
  using folder = tempFolder({ "a.wts": wts("Hold") });
  const out = folder.path("de.xlsx");
  await strings(folder.path("a.wts"), { out });
  await fillIn(out, () => "Halt");
  const earlier = Deno.readFileSync(out);
  const warnings: string[] = [];
  await strings(folder.path("a.wts"), { out, warn: (message) => warnings.push(message) });
  assert.deepEqual(Deno.readFileSync(folder.path("de.1.xlsx")), earlier);
  assert.match(warnings.join(), /kept as .*de\.1\.xlsx/);
  assert.equal((await rowsIn(out))[0].translation, "Halt");
});

systemTest("another source's translations do not replace a translated copy", [], async () => {
  using folder = tempFolder({
    "a.wts": wts("Hold"),
    "same-labels.wts": wts("Run"),
    "other-labels.str": buildStr({ "MAP:A": "Hold" }),
    "de.wts": wts("Halt"),
  });
  for (const other of ["same-labels.wts", "other-labels.str"]) {
    const po = folder.path(`${other}.po`);
    await strings(folder.path(other), { out: po });
    await fillIn(po, () => "Lauf");
    await assert.rejects(
      translate(folder.path("a.wts"), { with: po, out: folder.path("de.wts") }),
      /None of its translations can be used/,
    );
  }
  assert.equal(folder.read("de.wts"), wts("Halt"));
});

systemTest("a mistyped language does not pass for English", [], async () => {
  using folder = tempFolder({ "a.wts": wts("Hold"), "game/Movies/notes.txt": "" });
  const runs = [
    (language) => strings(folder.path("a.wts"), { language, out: folder.path("a.po") }),
    (language) => replay("map blank", { language, data: folder.path("game") }),
    (language) => replay("map blank", { language }),
  ];
  for (const run of runs) {
    await assert.rejects(run("Germna"), /No language is named "Germna".*Did you mean "German"/s);
    for (const language of ["german", "deDE", "Arabic", "Dutch", "fin"]) await run(language);
  }
  assert.deepEqual(["deDE", "Thai"].map(languageCode), ["ger", "tha"]);
});

systemTest("nothing is written into any folder of the game", ["proc"], async () => {
  const install = Object.entries(
    cascOf({ "War3.mpq": { "a": "" }, "enUS-War3Local.mpq": { "b": "" } }),
  );
  using folder = tempFolder({
    ...Object.fromEntries(install.map(([name, bytes]) => [`G/${name}`, bytes])),
    "G/_retail_/notes.txt": "",
    "ZH/INIZH.big": buildBig({}),
    "Generals/INI.big": buildBig({}),
    "a.wts": wts("Hold"),
  });
  Deno.symlinkSync(folder.path("G/_retail_"), folder.path("link"));
  const [source, po] = [folder.path("a.wts"), folder.path("a.po")];
  await strings(source, { out: po });
  for (const [given, inside] of [["G/_retail_", "G"], ["link", "G"], ["ZH", "Generals"]]) {
    const data = folder.path(given);
    const inGame = /inside the game's folder/;
    await assert.rejects(strings(source, { data, out: folder.path(inside, "a.po") }), inGame);
    const out = folder.path(inside, "a.wts");
    await assert.rejects(translate(source, { data, with: po, out }), inGame);
  }
  await assert.rejects(strings(source, { data: folder.path("typo"), out: po }), /no such folder/);
});

systemTest("a map inside a game is translated by its name", [], async () => {
  const local = async (line: string) => ({
    "UI/CampaignStrings.txt": '[Coast]\nName="Coast"\nMission0="One","Tide","Maps\\Stored.w3m"',
    "Maps/Stored.w3m": { "war3map.j": main(""), "war3map.wts": wts(line) },
    "Maps/Packed.w3x": await mapOf({ "war3map.j": main(""), "war3map.wts": wts(line) }),
  });
  using game = tempFolder(cascOf({
    "War3.mpq": { "a": "" },
    "enUS-War3Local.mpq": await local("Hold"),
    "deDE-War3Local.mpq": await local("Halt"),
  }));
  using folder = tempFolder();
  const run = (line: string) =>
    runCli([...line.split(" "), "--data", game.root, "--language=deDE"], { cwd: folder.root });
  for (const [name, copy] of [["stored", "a.wts"], ["Maps/Packed", "b.w3x"]]) {
    await run(`strings ${name} --out ${copy}.po`);
    await fillIn(folder.path(`${copy}.po`), ({ source }) => `${source}!`);
    const { stderr } = await run(`translate ${name} --with ${copy}.po --out ${copy}`);
    assert.match(stderr, /Wrote/);
    await strings(folder.path(copy), { out: folder.path(`${copy}.again.po`) });
    assert.equal((await rowsIn(folder.path(`${copy}.again.po`)))[0].source, "Halt!");
  }
  assert.match((await run("strings Stroed --out c.po")).stderr, /Did you mean "Stored"/);
});

import assert from "node:assert/strict";
import { basename } from "node:path";
import { proofread, translate } from "../../../library.ts";
import { tempFolder } from "../../support/folder.ts";
import { buildMap, buildStr } from "../../support/generals.ts";
import { campaignInfoOf, mapOf, mpqOf } from "../../support/mpq.ts";
import { corpus, systemTest } from "../../support/needs.ts";
import { functionOf, mainOf } from "../games/warcraft/scripts.ts";

const wts = (...texts) =>
  texts.map((text, at) => text === null ? "" : `STRING ${at + 1}\n{\n${text}\n}\n\n`).join("");
const say = (id, seconds = 3) =>
  `call SetCinematicScene(0, null, "Arthas", "TRIGSTR_00${id}", ${seconds}, ${seconds})`;
const tell = (text) => `call DisplayTextToPlayer(Player(0), 0, 0, "${text}")`;
const po = (...rows) =>
  rows.map(([label, source, text, flag]) =>
    `${flag ? `#, ${flag}\n` : ""}msgctxt "${label}"\nmsgid "${source}"\nmsgstr "${text}"\n\n`
  ).join("");
const brief = ({ file, line, rule, label, language }) =>
  [`${basename(file)}:${line ?? ""}`, rule, label, language].filter(Boolean).join(" ");
const LONG = "Dieser Satz ist viel zu lang. ".repeat(20).trim();

/** Proofreads the first file. The values of `paths` are options that name files. */
async function check(files, paths = {}, options = {}) {
  using folder = tempFolder(files);
  const named = Object.entries(paths).map(([option, name]) => [option, folder.path(name)]);
  const result = await proofread([folder.path(Object.keys(files)[0])], {
    ...options,
    ...Object.fromEntries(named),
  });
  const messages = result.findings.map(({ message }) => message).join("\n");
  return { ...result, found: result.findings.map(brief), messages };
}

systemTest(
  "dialogue that overflows, is too quick, is empty, broken or defined twice",
  [],
  async () => {
    const { found, messages } = await check({
      "a.j": mainOf(say(1, 1), say(2), say(3), say(4)),
      "a.wts": wts(LONG, "", "|cffff0000Rot|r und |cffzz00kaputt", "Gut, ||c.") +
        "STRING 3\n{\nB\n}",
    });
    assert.deepEqual(found, [
      "a.wts:1 too-many-lines TRIGSTR_1",
      "a.wts:1 too-fast TRIGSTR_1",
      "a.wts:6 empty-text TRIGSTR_2",
      "a.wts:11 broken-code TRIGSTR_3",
      "a.wts:21 duplicate-label TRIGSTR_3",
    ]);
    assert.equal(messages.match(/\(script "main"\)$/gm).length, 5);
  },
);

systemTest("a text is too long by its bytes, and cannot hold a brace", [], async () => {
  const { found } = await check({
    "a.j": mainOf(tell("TRIGSTR_001"), tell("x".repeat(1024)), tell("x".repeat(1023))),
    "a.wts": wts("д".repeat(512), "д".repeat(511), "Use {fire} on the gate."),
  });
  assert.deepEqual(found, [
    "a.j:3 too-long",
    "a.wts:1 too-long TRIGSTR_1",
    "a.wts:11 syntax TRIGSTR_3",
  ]);
});

systemTest("a brace may share the text's line, but may not be lost", [], async () => {
  const script = mainOf(tell("TRIGSTR_001"), tell("TRIGSTR_002"));
  const inline = "\ufeffSTRING 1\n{守住大门}\nSTRING 2\n{第一行\n第二行}";
  assert.deepEqual((await check({ "a.j": script, "a.wts": inline })).found, []);
  const lost = await check({ "a.j": script, "a.wts": "STRING 1\n{\nOne\n\nSTRING 2\n{\nTwo\n}" });
  assert.deepEqual(lost.found, ["a.wts:1 syntax"]);
});

systemTest("a finding names its trigger, and says if that can never run", [], async () => {
  const script = "globals\ntrigger gg_trg_Cut\nendglobals\n" + functionOf("Cut", [say(1)]) +
    functionOf("Unused", [say(2)]) +
    mainOf("set gg_trg_Cut = CreateTrigger()", "call TriggerAddAction(gg_trg_Cut, function Cut)");
  const { messages } = await check({ "a.j": script, "a.wts": wts("") });
  assert.match(messages, /has no text.*"Cut", which can never run: nothing enables or runs it/);
  assert.match(messages, /Add STRING 2.*"Unused", which can never run: nothing calls it/);
});

const ENGLISH = buildStr({
  "GUI:Left": "%ls has %d tanks left",
  "GUI:Built": "Built: %.0f%%",
  "CONTROLBAR:Stop": "&Stop",
  "CONTROLBAR:Guard": "&Guard",
  "GUI:Sale": "A 25% discount on C&C",
  "GUI:Same": "Hold the bridge until dawn",
  "GUI:Name": "Black Lotus",
  "GUI:Empty": "Yes",
  "MAP:Absent": "No",
});

systemTest("a table is compared with its source", [], async () => {
  const german = buildStr({
    "GUI:Left": "%d Panzer hat %ls noch",
    "GUI:Built": "Gebaut",
    "CONTROLBAR:Stop": "Anhalten",
    "CONTROLBAR:Guard": "Be&wachen",
    "gui:sale": "Ein 25%iger Rabatt",
    "GUI:Same": "Hold the bridge until dawn",
    "GUI:Name": "Black Lotus",
    "GUI:Empty": "",
    "GUI:Old": "Alt",
  });
  const files = { "de.str": german, "en.str": ENGLISH };
  const { found, messages } = await check(files, { against: "en.str" });
  assert.deepEqual(found.map((each) => each.replace(/^\S+ /, "")), [
    "missing-label MAP:Absent",
    "placeholder GUI:Left",
    "placeholder GUI:Built",
    "hotkey CONTROLBAR:Stop",
    "untranslated GUI:Same",
    "missing-label GUI:Empty",
    "stale-label GUI:Old",
  ]);
  assert.match(messages, /%d, %ls where the source has %ls, %d.*\nIt has lost %\.0f/);
  const chosen = await check(files, { against: "en.str" }, { labels: ["MAP:*"] });
  assert.deepEqual(chosen.found, ["de.str: missing-label MAP:Absent"]);
  assert.deepEqual((await check({ "en.str": ENGLISH }, { against: "en.str" })).found, []);
});

const SOURCE = wts("|cffffcc00Fire|r deals <A000,DataA1> damage.|nBeware.", "Hold it.", "Run!");
const CHINESE = wts("|cffffcc0火焰造成<A000，DataA1>点伤害。小心。", null, "快跑！");

systemTest("a .wts is compared with its source, bare or in a map", [], async () => {
  const bare = await check({ "zh.wts": CHINESE, "en.wts": SOURCE }, { against: "en.wts" });
  assert.deepEqual(bare.found, [
    "zh.wts: missing-label TRIGSTR_2",
    ...Array(3).fill("zh.wts:1 broken-code TRIGSTR_1"),
  ]);
  assert.match(bare.messages, /7 hex digits.*\n.*Write <A000,DataA1>\n.*lost \|r and \|n/);

  const map = { "a.j": mainOf(tell("TRIGSTR_001")), "a.wts": CHINESE, "en.wts": SOURCE };
  const inMap = await check(map, { against: "en.wts" });
  assert.match(inMap.messages, /lost \|r and \|n.*\(script "main"\)/);
  await assert.rejects(check(map, { against: "gone.wts" }), /gone\.wts: Cannot read it/);
  await assert.rejects(check({ ...map, "x.str": ENGLISH }, { against: "x.str" }), /has a label of/);
});

systemTest(
  "every locale's file of a map is checked, and compared with the map's own",
  ["smpq"],
  async () => {
    const map = await mapOf({
      "war3map.j": mainOf(say(2), say(3, 60)),
      "war3map.wts": SOURCE,
      "_Locales/deDE.w3mod/war3map.wts": wts("|cffffcc00Feuer|r.|nAchtung.", null, LONG),
    });
    const { findings } = await check({ "a.w3x": map });
    assert.deepEqual(findings.map(({ rule, label, language }) => `${rule} ${label} ${language}`), [
      "missing-label TRIGSTR_002 deDE",
      "placeholder TRIGSTR_1 deDE",
      "too-many-lines TRIGSTR_3 deDE",
    ]);
  },
);

const ROWS = po(
  ["TRIGSTR_1", "Take <A000,Dur1> steps.", LONG],
  ["TRIGSTR_2", "An older text", "Halt"],
  ["TRIGSTR_3", "Run!", "Lauf!", "fuzzy"],
  ["TRIGSTR_4", "Stay.", ""],
  ["TRIGSTR_9", "Gone", "Weg"],
);
const TRANSLATED = {
  "a.j": mainOf(say(1, 60)),
  "a.wts": wts("Take <A000,Dur1> steps.", "Hold it.", "Run!", "Stay."),
  "de.po": ROWS,
};

systemTest(
  "--strings checks a map with a translation, and points at the PO's lines",
  [],
  async () => {
    const expected = [
      "de.po:1 placeholder TRIGSTR_1",
      "de.po:1 too-many-lines TRIGSTR_1",
      "de.po:5 stale-label TRIGSTR_2",
      "de.po:10 stale-label TRIGSTR_3",
      "de.po:14 untranslated TRIGSTR_4",
      "de.po:18 stale-label TRIGSTR_9",
    ];
    assert.deepEqual((await check(TRANSLATED, { strings: "de.po" })).found, expected);
    using folder = tempFolder(TRANSLATED);
    const options = { with: folder.path("de.po"), out: folder.path("out.wts") };
    assert.deepEqual((await translate(folder.path("a.j"), options)).findings.map(brief), expected);
  },
);

systemTest("a PO file is checked by itself, each row by the marks of its kind", [], async () => {
  const rows = po(
    ["GUI:Left", "%d left", "Noch"],
    ["TRIGSTR_1", "Deals 5 %d", "|cff00Rot"],
    ["00:00:01.000", "R&D", "Forschung"],
    ["GUI:Stop", "&Stop", "&Стоп"],
  );
  assert.deepEqual((await check({ "de.po": rows })).found, [
    "de.po:1 placeholder GUI:Left",
    "de.po:5 broken-code TRIGSTR_1",
    "de.po:13 hotkey GUI:Stop",
  ]);
});

systemTest("--strings measures a Generals map, a bare table and captions", [], async () => {
  const strings = { "de.po": po(["MAP:A", "Dawn", "x".repeat(90)]) };
  const table = { "map.str": buildStr({ "MAP:A": "Dawn" }) };
  const map = buildMap([{ name: "S", then: [["SHOW_MILITARY_CAPTION", "MAP:A", 20_000]] }]);
  for (const files of [{ "a.map": map, ...table }, table]) {
    const { found } = await check({ ...files, ...strings }, { strings: "de.po" });
    assert.deepEqual(found, ["de.po:1 too-wide MAP:A"]);
  }
  const captions = {
    "a.srt": "1\n00:00:01,000 --> 00:00:07,000\nDawn\n",
    "de.po": po(["00:00:01.000", "Dawn", "x".repeat(50)]),
  };
  const { found } = await check(captions, { strings: "de.po" });
  assert.deepEqual(found, ["de.po:1 too-wide 00:00:01.000"]);
});

const srt = (...cues) =>
  cues.map(([from, to, text]) => `1\n00:00:${from} --> 00:00:${to}\n${text}\n\n`).join("");

systemTest("captions are held to their length, lines, speed and times", [], async () => {
  const { findings } = await check({
    "a.srt": srt(
      [
        "00,000",
        "00,400",
        "This single line is far too long to be read in less than half a second.",
      ],
      ["00,300", "09,000", "One\nTwo\nThree"],
      ["08,100", "10,500", "{\\an8}At the top"],
      ["12,000", "11,000", "Backwards"],
    ),
  });
  assert.deepEqual(findings.map(({ line, rule }) => `${line} ${rule}`), [
    "2 too-wide",
    "2 cue-duration",
    "2 too-fast",
    "6 too-many-lines",
    "6 overlap",
    "6 cue-duration",
    "16 syntax",
  ]);
});

systemTest("the limits of captions follow their letters, or else --language", [], async () => {
  const rules = async (text, language) =>
    (await check({ "a.srt": srt(["00,000", "02,000", text]) }, {}, { language })).findings
      .map(({ rule }) => rule);
  assert.deepEqual(await rules("x".repeat(38)), []);
  assert.deepEqual(await rules("x".repeat(38), "German"), ["too-fast"]);
  assert.deepEqual(await rules("守".repeat(17)), ["too-wide"]);
  assert.deepEqual(await rules("夜明けまでに丘を占領せよ"), ["too-fast"]);
});

systemTest(
  "a folder's .txt files are checked only if they are captions or a list",
  [],
  async () => {
    using folder = tempFolder({
      "readme.txt": "Read me",
      "plan.xlsx": "",
      "Intro.txt": "00:00:01:00\t00:00:01:05\tHi\n",
      "CampaignStrings.txt": '[Index]\nCampaignList="A"\n[A]\nName="|cffRed"\n',
    });
    const { findings, files } = await proofread([folder.root]);
    assert.deepEqual([files, findings.map(brief)], [2, [
      "CampaignStrings.txt:4 broken-code A.Name",
      "Intro.txt:1 cue-duration 00:00:01.000",
    ]]);
  },
);

systemTest("Warcraft III's own strings and captions are almost clean", ["corpus"], async () => {
  const paths = ["captions", "wts", "campaign"].map((name) => `${corpus}/warcraft/${name}`);
  const { findings, files } = await proofread(paths);
  assert.deepEqual([files, findings.map(({ rule }) => rule)], [
    12,
    Array(2).fill("too-many-lines"),
  ]);
});

systemTest("a Warcraft map's page has an article for each cause, in play order", [], async () => {
  using folder = tempFolder({
    "maps/a.j": mainOf(say(2, 1), "call TriggerSleepAction(2)", say(1, 1), say(3), say(8), say(9)),
    "maps/a.wts": wts(LONG, `|cff${LONG}`, "Fine"),
  });
  await proofread([folder.path("maps")], { html: folder.path("page.html") });
  const page = folder.read("page.html");
  const headings = [...page.matchAll(/class="faulty">\s*<h4>(?:<span.*?>)?([\w-]+)/g)];
  assert.deepEqual(headings.map(([, text]) => text), [
    "TRIGSTR_002",
    "TRIGSTR_001",
    "missing-label",
  ]);
  assert.equal(page.match(/<img /g).length, 3);
  assert.match(page, /<td>0:02\.\d<\/td><td>\d+<\/td><td>dialogue<\/td><td><a href="#text-2">/);
  assert(!page.includes(folder.root));
});

systemTest(
  "a long PO file keeps its rows, and its lines in findings and in errors",
  [],
  async () => {
    const rows = Array.from(
      { length: 900 },
      (_, n) => [`GUI:${n}`, "%d left", n < 899 ? "%d" : "-"],
    );
    assert.deepEqual((await check({ "a.po": po(...rows) })).found, [
      "a.po:3597 placeholder GUI:899",
    ]);
    assert.deepEqual((await check({ "a.po": `${po(...rows)}msgfoo "x"\n` })).found, [
      "a.po:3601 syntax",
    ]);
  },
);

systemTest("a caption is measured in the font and at the place of its map.ini", [], async () => {
  const files = {
    "a.map": buildMap([{ name: "S", then: [["SHOW_MILITARY_CAPTION", "MAP:A", 20_000]] }]),
    "map.str": buildStr({ "MAP:A": "x".repeat(60) }),
  };
  assert.deepEqual((await check(files)).found, []);
  const ini = "InGameUI\nMilitaryCaptionPosition = X:300 Y:380\nEnd\n";
  assert.deepEqual((await check({ ...files, "map.ini": ini })).found, ["map.str:1 too-wide MAP:A"]);
});

systemTest("one Russian line among English ones is garbled", [], async () => {
  const english = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`MAP:${n}`, "Hold it"]));
  const bytes = Uint8Array.from(
    buildStr({ ...english, "MAP:Ru": "Удерживайте мост" }),
    (letter) => letter.charCodeAt(0) - (letter >= "А" ? 0x350 : 0),
  );
  const { found } = await check({ "a.str": bytes }, {}, { language: "Russian" });
  assert.deepEqual(found, ["a.str:121 garbled MAP:Ru"]);
});

systemTest(
  "each map of a campaign is compared with its own source and rows",
  ["smpq"],
  async () => {
    const campaign = async (...texts) =>
      await mpqOf({
        "war3campaign.w3f": campaignInfoOf("Road", [[1, "", "", "A.w3x"], [1, "", "", "B.w3x"]]),
        "A.w3x": await mapOf({ "war3map.j": mainOf(say(1, 60)), "war3map.wts": wts(texts[0]) }),
        "B.w3x": await mapOf({ "war3map.j": mainOf(say(1, 60)), "war3map.wts": wts(texts[1]) }),
      });
    const source = await campaign("Go", "Stay|nhere");
    const files = { "de.w3n": await campaign("Los", "Bleib"), "en.w3n": source };
    const [lost, ...others] = (await check(files, { against: "en.w3n" })).findings;
    assert.deepEqual([lost.rule, others], ["broken-code", []]);
    assert.match(lost.file, /B\.w3x/);

    const rows = po(["A.w3x|TRIGSTR_1", "Go", "Los"], [
      "B.w3x|TRIGSTR_1",
      "Stay|nhere",
      `${LONG}|nDa`,
    ]);
    const paths = { strings: "de.po", html: "page.html" };
    const { found, notes } = await check({ "en.w3n": source, "de.po": rows }, paths);
    assert.deepEqual(found.filter((each) => !/NAME$/.test(each)), [
      "de.po:5 too-many-lines TRIGSTR_1",
    ]);
    assert.deepEqual(notes, []);
  },
);

systemTest("a bare table is still checked when --strings is the game's table", [], async () => {
  const files = { "a.str": buildStr({ "MAP:A": "x".repeat(90) }), "generals.str": ENGLISH };
  const { found } = await check(files, { strings: "generals.str" });
  assert.deepEqual(found, ["a.str:1 too-wide MAP:A"]);
});

systemTest("an empty file is not taken for one with no fault", [], async () => {
  for (const name of ["a.srt", "a.wts", "a.po", "a.str"]) {
    const { found, messages } = await check({ [name]: "" }, {}, { strict: true });
    assert.deepEqual(found, [`${name}: unjudged`]);
    assert.match(messages, /it has no texts/);
  }
});

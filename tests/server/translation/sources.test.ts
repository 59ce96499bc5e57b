import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { parseCaptions } from "../../../core/text/captions.ts";
import { csfFile } from "../../../core/text/csf_file.ts";
import { proofread, replay, strings, translate } from "../../../mod.ts";
import { runCli } from "../../support/cli.ts";
import { connect, until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { buildCsf, buildMap, buildStr } from "../../support/generals.ts";
import { ffmpeg } from "../../support/media.ts";
import { campaignInfoOf, concat, mpqOf, smpq } from "../../support/mpq.ts";
import { systemTest } from "../../support/needs.ts";
import { testServer } from "../../support/server.ts";
import { readCaptionsFile } from "../../../server/movies/companions.ts";
import { openGame } from "../../../server/games/open.ts";
import { folderSource } from "../../../server/files/disk.ts";
import { assertMsgfmtAccepts, fillIn, rowsIn, translateWith } from "./support.ts";

const csfTexts = (path) =>
  csfFile(Deno.readFileSync(path), path).entries.map(({ label, text }) => `${label}=${text}`);

const GENERALS = {
  "m/m.map": buildMap([
    { name: "Later", active: false, then: [["SHOW_MILITARY_CAPTION", "Second", 4000]] },
    { name: "Intro", then: [["SHOW_MILITARY_CAPTION", "First", 2500], ["DISPLAY_TEXT", "GUI:Go"]] },
  ]),
  "m/map.str": buildStr({ Unused: "Spare", Second: "Run", First: "Hold" })
    .replace("First", "// Calmly\r\nFirst"),
  "game/Data/English/generals.csf": buildCsf({ "GUI:Go": "Go", "GUI:Other": "Other" }),
};

systemTest("a Generals map's text comes out in play order, with notes", ["msgfmt"], async () => {
  using folder = tempFolder(GENERALS);
  await strings(folder.path("m"), { out: folder.path("a.po"), data: folder.path("game") });
  const labels = (await rowsIn(folder.path("a.po"))).map(({ label }) => label);
  assert.deepEqual(labels, ["First", "GUI:Go", "Second", "Unused"]);
  const notes = "#. Cutscene: Intro\n#. Shown as: military caption\n#. Duration: 2.5 s\n" +
    '#. Room: 4 lines of about 79 characters, with no wrapping\n#. Comment: Calmly\nmsgctxt "First"';
  assert(folder.read("a.po").includes(notes), folder.read("a.po"));
  await assertMsgfmtAccepts(folder.path("a.po"));
});

systemTest(
  "a map's copy holds Latin-1, and other letters go into the game's table",
  [],
  async () => {
    using folder = tempFolder(GENERALS);
    const [map, data] = [folder.path("m/m.map"), folder.path("game")];
    await translateWith(map, { First: "Süß" }, { out: folder.path("de/m.map") });
    assert.deepEqual(Deno.readFileSync(folder.path("de/m.map")), Deno.readFileSync(map));
    assert.deepEqual(
      Buffer.from(Deno.readFileSync(folder.path("de/map.str"))),
      Buffer.from(GENERALS["m/map.str"].replace("Hold", "Süß"), "latin1"),
    );

    const russian = { First: "Стой", "GUI:Go": "Вперёд" };
    await assert.rejects(
      translateWith(map, russian, { out: folder.path("ru/map.str") }),
      /First: the text has "С"[^]*--out generals.csf/,
    );
    await assert.rejects(translateWith(map, russian, { out: folder.path("no.csf") }), /--data/);
    await translateWith(map, russian, { out: folder.path("generals.csf"), data });
    assert.deepEqual(csfTexts(folder.path("generals.csf")), [
      "GUI:Go=Вперёд",
      "GUI:Other=Other",
      "Unused=Spare",
      "Second=Run",
      "First=Стой",
    ]);
  },
);

systemTest("the source is never written over", [], async () => {
  using folder = tempFolder(GENERALS);
  const options = { with: folder.path("a.po") };
  await strings(folder.path("m"), { out: options.with });
  await fillIn(options.with, () => "Neu");
  for (const out of ["m", "m/map.str", "m/copy.map"]) {
    await assert.rejects(
      translate(folder.path("m"), { ...options, out: folder.path(out) }),
      /inputs/,
    );
  }
  assert.deepEqual([folder.list("m"), folder.read("m/map.str")], [
    ["m.map", "map.str"],
    GENERALS["m/map.str"],
  ]);
});

systemTest("tables convert both ways, and --labels-only keeps no text", [], async () => {
  using folder = tempFolder({ "a.csf": buildCsf({ A: ' 용 "x"\n', B: "" }) });
  const run = async (...args) => {
    const { code, stderr } = await runCli(["strings", ...args], { cwd: folder.root });
    assert.equal(code, 0, stderr);
    return stderr;
  };
  assert.match(await run("a.csf", "--out", "a.str"), /is in UTF-8[^]*Wrote 2 entries/);
  await strings(folder.path("a.str"), { out: folder.path("b.csf") });
  assert.deepEqual(csfTexts(folder.path("b.csf")), csfTexts(folder.path("a.csf")));
  await run("a.csf", "--out", "labels.csf", "--labels-only");
  assert.deepEqual(csfTexts(folder.path("labels.csf")), ["A=", "B="]);
  await assert.rejects(
    strings(folder.path("a.csf"), { out: folder.path("a.srt") }),
    /\.po, \.xlsx, \.str, or \.csf/,
  );
});

systemTest("a table of many languages gains one", [], async () => {
  using folder = tempFolder({ "a.str": 'A\nUS: "Hold"\nDE: "Halt"\nEND\n' });
  const [source, po] = [folder.path("a.str"), folder.path("a.po")];
  await strings(source, { out: po });
  await fillIn(po, () => "Stój");
  await translate(source, { with: po, out: folder.path("b.str"), language: "Polish" });
  assert.equal(folder.read("b.str"), 'A\nUS: "Hold"\nPL: "Stój"\nDE: "Halt"\nEND\n');
});

const SRT = "1\n00:00:01,000 --> 00:00:02,500\n{\\an8}<i>Hold</i> & wait\n\n" +
  "2\n00:00:03,000 --> 00:00:04,000\nRun\n";

systemTest("FFmpeg reads the captions that we convert and translate", ["ffmpeg"], async () => {
  using folder = tempFolder({ "a.srt": SRT });
  const asFfmpegReads = async (name) => {
    const text = new TextDecoder().decode(await ffmpeg("-i", folder.path(name), "-f", "srt", "-"));
    return parseCaptions(text, { file: "a.srt" }).map((cue) =>
      `${cue.fromMs}-${cue.toMs} ${cue.text}`
    );
  };
  await strings(folder.path("a.srt"), { out: folder.path("a.vtt") });
  await strings(folder.path("a.vtt"), { out: folder.path("a.txt") });
  await strings(folder.path("a.txt"), { out: folder.path("b.srt") });
  for (const name of ["a.vtt", "b.srt"]) {
    assert.deepEqual(await asFfmpegReads(name), ["1000-2500 Hold & wait", "3000-4000 Run"]);
    const out = folder.path(`de-${name}`);
    await translateWith(folder.path(name), { "00:00:03.000": "Lauf &\n走れ" }, { out });
    assert.equal((await asFfmpegReads(`de-${name}`))[1], "3000-4000 Lauf &\n走れ");
  }
});

const wts = (...texts) =>
  `\ufeff${texts.map((text, id) => `STRING ${id}\r\n{\r\n${text}\r\n}\r\n\r\n`).join("")}`;
const SCRIPT = `function Trig_The_Gate_Actions takes nothing returns nothing
  call SetCinematicScene(0, null, "TRIGSTR_002", "TRIGSTR_001", 3.5, 3.5)
  call DisplayTextToPlayer(Player(0), 0, 0, "Typed in")
endfunction
function main takes nothing returns nothing
  call Trig_The_Gate_Actions()
endfunction`;

/** A header with a name, flags and a count of players, and then the archive. */
async function named(name, members, ...options) {
  const header = Buffer.alloc(512);
  header.write(`HM3W\0\0\0\0${name}\0FLAG\x04`);
  return concat(header, await mpqOf(members, ...options));
}
const mapWith = (line) => ({
  "war3map.j": SCRIPT,
  "war3map.w3i": "\x19\0\0\0\0\0\0\0\0\0\0\0TRIGSTR_000\0",
  "war3map.wts": wts("Gate", line, "Guard"),
});

/** Every member that StormLib finds, but for the checksums. */
async function unpacked(archive: Uint8Array) {
  using folder = tempFolder({ "in/a.w3x": archive });
  await smpq(folder.root, ["--extract", "in/a.w3x"]);
  const names = folder.list().filter((name) => name !== "in" && !name.startsWith("("));
  return Object.fromEntries(
    names.map((name) => [name, Buffer.from(Deno.readFileSync(folder.path(name)))]),
  );
}
const asBytes = (members) =>
  Object.fromEntries(
    Object.entries(members).map(([name, content]) => [name, Buffer.from(content)]),
  );

const PROTECTIONS = {
  "as saved": (map) => map,
  "signed": (map) => concat(map, Buffer.from("NGIS"), new Uint8Array(256)),
  "with a false header size": (map) => Buffer.from(map).fill("VxOP", 516, 520),
  "with a false count of blocks": (map) => Buffer.from(map).fill(0x7f, 541, 542),
};

for (const [how, protect] of Object.entries(PROTECTIONS)) {
  systemTest(`smpq finds only the strings changed in a map ${how}`, ["smpq"], async () => {
    // The keys of these members depend on their offsets.
    const map = protect(await named("Gate", mapWith("Hold"), "--encrypt", "--fix-key"));
    using folder = tempFolder({ "a.w3x": map });
    const texts = { TRIGSTR_0: "Das große Tor", TRIGSTR_1: "Halt!\n".repeat(2000) + "守れ" };
    const result = await translateWith(folder.path("a.w3x"), texts, { out: folder.path("b.w3x") });
    assert.deepEqual([result.translated, result.untranslated, result.inScript], [2, 1, [
      "Typed in",
    ]]);

    const copy = Buffer.from(Deno.readFileSync(folder.path("b.w3x")));
    const strings = wts(texts.TRIGSTR_0, texts.TRIGSTR_1.replaceAll("\n", "\r\n"), "Guard");
    assert.deepEqual(await unpacked(copy), asBytes({ ...mapWith(""), "war3map.wts": strings }));
    assert(copy.toString().startsWith("HM3W\0\0\0\0Das große Tor\0FLAG\x04\0"));
    assert(!copy.includes("NGIS"));
  });
}

systemTest(
  "a campaign's maps are translated each by itself, in play and in the copy",
  ["smpq"],
  async () => {
    const members = {
      "war3campaign.w3f": campaignInfoOf("TRIGSTR_000", [[1, "", "", "One.w3x"], [
        1,
        "",
        "",
        "Two.w3x",
      ]]),
      "war3campaign.wts": wts("War"),
      "One.w3x": await named("Gate", mapWith("Hold")),
      "Two.w3x": await named("Gate", mapWith("Hold")),
    };
    using folder = tempFolder({ "a.w3n": await named("War", members) });
    const texts = { TRIGSTR_0: "Krieg", "Two.w3x|TRIGSTR_1": "Halt" };
    await translateWith(folder.path("a.w3n"), texts, { out: folder.path("b.w3n") });

    const copy = await unpacked(Deno.readFileSync(folder.path("b.w3n")));
    assert(folder.read("b.w3n").startsWith("HM3W\0\0\0\0Krieg\0FLAG"));
    assert.equal(String(copy["war3campaign.wts"]), wts("Krieg"));
    assert.deepEqual(copy["One.w3x"], Buffer.from(members["One.w3x"]));
    assert.deepEqual(await unpacked(copy["Two.w3x"]), asBytes(mapWith("Halt")));

    const script = `map "${folder.path("a.w3n")}"\nmap One\nwait dialogue\nmap Two\nwait dialogue`;
    const { events } = await replay(script, { strings: folder.path("b.w3n.po") });
    const lines = events.filter(({ event }) => event === "dialogue").map(({ text }) => text);
    assert.deepEqual(lines, ["Hold", "Halt"]);
  },
);

systemTest("a line of dialogue has its trigger, speaker, duration and room", [], async () => {
  using folder = tempFolder(mapWith("Hold"));
  await strings(folder.path("war3map.wts"), { out: folder.path("a.po") });
  assert.match(
    folder.read("a.po"),
    /Cutscene: main\n.*dialogue\n.*Guard\n.*3.5 s\n.*Room: 5 lines.*\nmsgctxt "TRIGSTR_1"/,
  );
});

systemTest("a Warcraft map's entries come as they are played, and for as long", [], async () => {
  const script = `function Trig_Late_Actions takes nothing returns nothing
  call SetCinematicScene(0, null, "", "TRIGSTR_000", 3, 3)
endfunction
function Trig_Intro_Actions takes nothing returns nothing
  call SetCinematicScene(0, null, "", "TRIGSTR_001", 9, 9)
  call TriggerSleepAction(2)
  call Trig_Late_Actions()
endfunction
function main takes nothing returns nothing
  call ExecuteFunc("Trig_Intro_Actions")
endfunction`;
  const files = { "war3map.j": script, "war3map.wts": wts("Second", "First") };
  using folder = tempFolder(files);
  const read = async (out) => {
    const warnings = [];
    await strings(folder.path("war3map.wts"), { out, warn: (it) => warnings.push(it) });
    const entries = Deno.readTextFileSync(out).matchAll(/(Duration: .*)\n.*\n.*\nmsgid "(.*)"/g);
    const rows = [...entries].map(([, duration, source]) => `${source}, ${duration}`);
    return { rows, warnings };
  };
  assert.deepEqual(await read(folder.path("a.po")), {
    rows: ["First, Duration: 2 s", "Second, Duration: 3 s"],
    warnings: [],
  });

  folder.write("war3map.j", script.replace("TriggerSleepAction(2)", "PolledWait(bj_UNKNOWN)"));
  const { rows, warnings } = await read(folder.path("b.po"));
  assert.deepEqual(rows, ["Second, Duration: 3 s", "First, Duration: 9 s"]);
  assert.match(warnings.join(), /cannot be played/);
});

systemTest("an unpacked map is copied whole, and again onto its copy", [], async () => {
  using map = tempFolder({ ...mapWith("Hold"), "Sound/a.wav": "RIFF" });
  using folder = tempFolder();
  for (const line of ["Halt", "Halt!"]) {
    await translateWith(map.root, { TRIGSTR_1: line }, { out: folder.path("de") });
    assert.deepEqual([folder.list("de"), folder.read("de/Sound/a.wav")], [map.list(), "RIFF"]);
    assert(folder.read("de/war3map.wts").includes(`{\r\n${line}\r\n}`));
  }
});

systemTest("serve shows a translation, and again each time that it is saved", [], async () => {
  using folder = tempFolder(mapWith("Hold"));
  const [mission, sheet] = [folder.path("war3map.j"), folder.path("a.xlsx")];
  await strings(mission, { out: sheet });
  await fillIn(sheet, ({ source }) => `${source} 1`);
  await using server = await testServer({ mission, strings: sheet });
  await using viewer = await connect(server.links.host);
  await server.event("dialogue", { speaker: "Guard 1", text: "Hold 1" });
  await fillIn(sheet, ({ source }) => `${source} 2`);
  // The map goes on from the same moment, so the line changes and has no second event.
  await until(() => JSON.stringify(viewer.heard("timeline")).includes("Hold 2"));
});

systemTest("--strings translates a Generals map and a movie's captions", [], async () => {
  using folder = tempFolder({ ...GENERALS, "a.srt": SRT });
  const po = folder.path("a.po");
  await strings(folder.path("m"), { out: po });
  await fillIn(po, ({ source }) => `${source}!`);
  const { events } = await replay(`map "${folder.path("m/m.map")}"\nwait caption-show`, {
    strings: po,
  });
  assert.equal(events.find(({ event }) => event === "caption-show").text, "Hold!");

  await fillIn(po, ({ label }) => label === "First" ? "Wide ".repeat(40) : undefined);
  const { findings } = await proofread([folder.path("m/m.map")], { strings: po });
  assert(findings.some(({ rule, label }) => rule === "too-wide" && label === "First"));

  Deno.removeSync(po);
  await strings(folder.path("a.srt"), { out: po });
  await fillIn(po, (_, index) => index === 1 ? "<i>Lauf</i>" : undefined);
  const place = { path: "a.mp4", title: "a", files: folderSource(folder.root) };
  const { cues } = await readCaptionsFile(place, { strings: po });
  assert.deepEqual(cues.map(({ text }) => text), ["Hold & wait", "Lauf"]);
});

systemTest("the menu's words are a source, and translate says what it did", [], async () => {
  using folder = tempFolder();
  await strings("menu", { out: folder.path("a.po") });
  await fillIn(folder.path("a.po"), ({ label }) => label === "MENU:Continue" ? "ДАЛЕЕ" : undefined);
  const args = ["translate", "menu", "--with", "a.po", "--out", "a.str"];
  const { stderr } = await runCli(args, { cwd: folder.root });
  assert.match(
    stderr,
    /^Wrote a.str: 1 translated, \d+ untranslated, 0 marked for review, 0 unknown/,
  );
  assert(folder.read("a.str").includes('MENU:Continue\r\n"ДАЛЕЕ"'));
});

systemTest("--strings translates the campaign list", [], async () => {
  const list = '[Human]\nName="The Gate"\nMission0="Chapter 1","Hold","a.w3m"\n';
  using folder = tempFolder({ "game/UI/CampaignStrings.txt": list });
  const po = folder.path("a.po");
  await strings(folder.path("game/UI/CampaignStrings.txt"), { out: po });
  await fillIn(po, ({ source }) => `${source}!`);
  const [{ title, missions }] =
    (await openGame({ data: folder.path("game"), strings: po })).campaigns;
  assert.deepEqual([title, missions[0].title, missions[0].file], ["The Gate!", "Hold!", "a.w3m"]);
});

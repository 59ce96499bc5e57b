import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { stringTable } from "../../../../core/text/string_table.ts";
import { reportFaults, stringsOf } from "../../../../core/text/table.ts";
import { diskFile } from "../../../../server/files/disk.ts";
import { readText } from "../../../../server/files/text.ts";
import { openGenerals } from "../../../../server/games/generals/game.ts";
import { readTable } from "../../../../server/games/generals/tables.ts";
import { mode } from "../../../core/games/generals/rig.ts";
import { runCli } from "../../../support/cli.ts";
import { tempFolder } from "../../../support/folder.ts";
import { buildBig, buildCsf, buildMap, buildStr, type Call } from "../../../support/generals.ts";
import { systemTest } from "../../../support/needs.ts";

const mapDoing = (...then: Call[]) => buildMap([{ name: "Start", then }]);
const mapShowing = (...labels: string[]) =>
  mapDoing(...labels.map((label): Call => ["SHOW_MILITARY_CAPTION", label, 1000]));
const tableIn = (text: string) =>
  buildBig({ "Data\\English\\Generals.csf": buildCsf({ A: text }) });

async function captions(game: Awaited<ReturnType<typeof openGenerals>>, map: string) {
  return mode(await game.loadMap(map)).run(1).events.map(({ text }) => text);
}

systemTest("loose files win, then archives by name, then the base game's", [], async () => {
  const order = [
    ["Generals Zero Hour/data/english/GENERALS.CSF", buildCsf({ A: "0" })],
    ["Generals Zero Hour/!mod.BIG", tableIn("1")],
    ["Generals Zero Hour/english.big", tableIn("2")],
    ["Generals Zero Hour/Extra/a.big", tableIn("3")],
    ["Generals Zero Hour/zzz.big", tableIn("4")],
    ["Generals/English.big", tableIn("5")],
  ] as const;
  using folder = tempFolder({
    ...Object.fromEntries(order),
    "Generals Zero Hour/INIZH.big": buildBig({}),
    "Generals Zero Hour/._INIZH.big": "left by macOS",
    "Generals/INI.big": buildBig({}),
  });
  for (const [index, [path]] of order.entries()) {
    const game = await openGenerals({ data: folder.path("Generals Zero Hour") });
    assert.equal(game.strings!("A"), `${index}`);
    Deno.removeSync(folder.path(path));
  }
});

systemTest("a base game inside Zero Hour's folder comes last", [], async () => {
  using folder = tempFolder({ "ZH_Generals/a.big": tableIn("base"), "zzz.big": tableIn("own") });
  assert.equal((await openGenerals({ data: folder.root })).strings!("A"), "own");
});

systemTest("a language has its own table and style, and English is the default", [], async () => {
  using folder = tempFolder({
    "Data/Chinese/Generals.csf": buildCsf({ A: "中" }),
    "Data/Chinese/Language.ini": "Language\nMilitaryCaptionDelayMS = 0\nEnd",
    "English.big": tableIn("English"),
  });
  const open = (language?: string) => openGenerals({ data: folder.root, language });
  assert.equal((await open()).strings!("A"), "English");
  const { strings, style } = await open("chinese");
  assert.deepEqual([strings!("A"), style!.captionDelayMs], ["中", 0]);
  await assert.rejects(open("Klingon"), /no language named "Klingon"[^]*Chinese, English/);
  folder.write("Data/generals.str", buildStr({ A: "text form" }));
  assert.equal((await open()).strings!("A"), "text form");
});

systemTest("labels come from the user's table, then the game's, then the map's", [], async () => {
  using folder = tempFolder({
    "Data/English/Generals.csf": buildCsf({ A: "game", B: "game" }),
    "My map/My map.map": mapShowing("A", "B", "C", "D"),
    "My map/MAP.STR": buildStr({ A: "map", B: "map", C: "map" }),
  });
  const game = await openGenerals({ data: folder.root, userStrings: stringTable([["A", "user"]]) });
  assert.deepEqual(await captions(game, folder.path("My map")), [
    "user",
    "game",
    "map",
    "MISSING: 'D'",
  ]);
});

systemTest("the game's maps are listed and load by name, from archives too", [], async () => {
  using folder = tempFolder({
    "Maps.big": buildBig({
      "Maps\\Alps v1.2\\Alps v1.2.map": mapShowing("A"),
      "Maps\\Alps v1.2\\map.str": buildStr({ A: "Snow" }),
      "Maps\\MapCache.ini": "",
    }),
  });
  const game = await openGenerals({ data: folder.root });
  assert.deepEqual(game.campaigns![0].missions.map(({ file }) => file), ["Alps v1.2"]);
  assert.deepEqual(await captions(game, "alps V1.2"), ["Snow"]);
  await assert.rejects(game.loadMap("Alps v1.3"), /Did you mean "Alps v1.2"/);
});

systemTest("a label in the author's code page matches, however map.str was saved", [], async () => {
  const label = "Начало первой миссии";
  const table = buildStr({ [label]: "Где-то в горах началась война" });
  const inCodePage = (text: string) =>
    text.replace(/[А-я]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x350));
  using folder = tempFolder({ "a.map": mapShowing(inCodePage(label)) });
  for (const saved of [Buffer.from(inCodePage(table), "latin1"), table, `\ufeff${table}`]) {
    folder.write("map.str", saved);
    assert.deepEqual(await captions(await openGenerals({}), folder.path("a.map")), [
      "Где-то в горах началась война",
    ]);
  }
});

systemTest("a map names the files to watch, and a saved main table is read again", [], async () => {
  using folder = tempFolder({
    "a.map": mapShowing("A"),
    "Data/Generals.str": buildStr({ A: "1" }),
  });
  const game = await openGenerals({ data: folder.root });
  assert.deepEqual(
    (await game.loadMap(folder.path("a.map"))).watch,
    [
      ...["a.map", "map.str", "map.ini", "solo.ini"].map((name) => folder.path(name)),
      folder.path("Data", "Generals.str"),
    ],
  );
  Deno.utimeSync(folder.write("Data/Generals.str", buildStr({ A: "2" })), 1, 1);
  assert.deepEqual(await captions(game, folder.path("a.map")), ["2"]);
});

systemTest(
  "movies are found through Video.ini, the language's first, and only loose",
  [],
  async () => {
    const video = (name: string, file: string) => `Video ${name}\nFilename = ${file}\nEnd\n`;
    using folder = tempFolder({
      "Data/INI/Default/Video.ini": video("Both", "old") + video("Shared", "shared"),
      "Data/INI/Video.ini": video("Both", "both") + video("Packed", "packed"),
      "Data/English/Movies/Both.BIK": "English",
      "Data/Movies/both.bik": "any language",
      "Data/Movies/shared.bik": "",
      "a.big": buildBig({ "Data\\English\\Movies\\packed.bik": "" }),
      "a.map": mapDoing(
        ...["Both", "Shared", "Packed"].map((name): Call => ["MOVIE_PLAY_FULLSCREEN", name]),
      ),
    });
    const { files, loadMap, movieNaming } = await openGenerals({ data: folder.root });
    assert.deepEqual(mode(await loadMap(folder.path("a.map"))).run(1).seen("movie", "path"), [
      "0 Data\\English\\Movies\\both.bik",
      "0 Data\\Movies\\shared.bik",
      "0 Data\\Movies\\packed.bik",
    ]);
    assert.equal(await readText((await files.find(movieNaming!.pathOf("Both")))!), "English");
    assert.equal(await files.find(movieNaming!.pathOf("Packed")), undefined);
    assert.deepEqual(await files.list("Movies"), []);
    assert.deepEqual(["shared", "Movies\\Shared.mpq", "Absent"].map(movieNaming!.pathOf), [
      "Data\\Movies\\shared.bik",
      "Data\\Movies\\shared.bik",
      "Data\\Movies\\Absent.bik",
    ]);
  },
);

systemTest("music, speech and effects are found through their INI files", [], async () => {
  using folder = tempFolder({
    "Data/INI/Music.ini": "MusicTrack Tune\nFilename = usa_01.mp3\nEnd",
    "Data/INI/SoundEffects.ini": "AudioEvent Key\nSounds = click1 click2\nEnd",
  });
  const { soundPaths } = await openGenerals({ data: folder.root });
  assert.equal((await soundPaths!("Tune")).at(-1), "Data\\Audio\\Tracks\\usa_01.mp3");
  assert.equal((await soundPaths!("Key"))[0], "Data\\Audio\\Sounds\\English\\click1.wav");
  assert.deepEqual(await soundPaths!("Other"), []);
});

systemTest(
  "a table of any form is read; slips warn, and an unclosed quote is refused",
  [],
  async () => {
    using folder = tempFolder();
    const warnings: string[] = [];
    const read = async (name: string, content: string | Uint8Array) => {
      const options = { language: "German", warn: (message: string) => warnings.push(message) };
      const table = await readTable(await diskFile(folder.write(name, content)), options);
      reportFaults(table, options.warn);
      return stringsOf(table, options.language)("A");
    };
    assert.equal(await read("misnamed.str", buildCsf({ A: "é" })), "é");
    assert.equal(await read("a.str", 'A\nUS: "Back"\nDE: "Zurück"\nEND'), "Zurück");
    assert.equal(await read("a.str", Buffer.from('\ufeffA\r\n"용"\r\nEND', "utf16le")), "용");
    assert.equal(warnings.length, 0);
    assert.equal(await read("a.str", 'A\n"1"\nB\n"2"\nEND'), "1");
    assert.match(warnings.join(), /a\.str:1: A: The entry has no END, so it swallows "B"/);
    await assert.rejects(read("a.str", 'A\n"1\nEND'), /a\.str:2: A: The quote is never closed/);
    await assert.rejects(read("a.str", mapShowing("A")), /not a string table/);
  },
);

systemTest("a replay runs a map with no game, fires a script, and wins", [], async () => {
  using folder = tempFolder({
    "a.map": buildMap([
      { name: "Pan", if: [["HAS_FINISHED_SPEECH", "Before"]], then: [["SPEECH_PLAY", "Hi", 1]] },
      { name: "Ambush", if: [["TEAM_DESTROYED", "Scouts"]], then: [["DISPLAY_TEXT", "A"]] },
    ]),
    "map.str": buildStr({ A: "Ambushed" }),
    "own.str": buildStr({ "DIALOGEVENT:HiSubtitle": "Hello" }),
    "a.replay": [
      "map a.map",
      "wait caption-show",
      "expect caption-show text=Hello frame=30",
      "trigger Ambush",
      "wait message",
      "expect message text=Ambushed",
      "win",
      "wait frontend",
    ].join("\n"),
  });
  const args = ["replay", "a.replay", "--assume-finished", "1", "--strings", "own.str"];
  const { code, stderr } = await runCli(args, { cwd: folder.root });
  assert.equal(code, 0, stderr);
});

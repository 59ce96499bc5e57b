// Real files, against the values of an independent parser and simulator.
import assert from "node:assert/strict";
import { join } from "node:path";
import { ChunkReader } from "../../../../core/games/generals/map/chunks.ts";
import { expandRefPack } from "../../../../server/archives/refpack.ts";
import {
  allActions,
  allScripts,
  subtitleLabel,
} from "../../../../core/games/generals/map/scripts.ts";
import { entriesIn, stringsOf } from "../../../../core/text/table.ts";
import { openBig } from "../../../../server/archives/big.ts";
import { diskFile } from "../../../../server/files/disk.ts";
import { readText } from "../../../../server/files/text.ts";
import { openFolder } from "../../../../server/games/generals/folder.ts";
import { openGenerals } from "../../../../server/games/generals/game.ts";
import { readMap } from "../../../../server/games/generals/maps.ts";
import { readTable } from "../../../../server/games/generals/tables.ts";
import { unpack } from "../../../../server/games/generals/unpack.ts";
import { mode } from "../../../core/games/generals/rig.ts";
import { corpus, systemTest } from "../../../support/needs.ts";

const data = join(corpus, "generals");
const realTest = (name: string, fn: () => void | Promise<void>) => systemTest(name, ["corpus"], fn);
const mapPath = (name: string) => join(data, "maps", name, name.includes(".") ? "" : `${name}.map`);
const mapOf = async (name: string) => await readMap(await diskFile(mapPath(name)));
const tableOf = async (path: string) => await readTable(await diskFile(join(data, path)));
const localisationOf = async (language: string) =>
  await (await openFolder({ data })).localisation(language);

async function actionsOf(name: string) {
  const actions = allActions((await mapOf(name)).scripts).map(({ action }) => action);
  const captions = actions.filter((action) => action.kind === "SHOW_MILITARY_CAPTION");
  const speech = actions.filter((action) => action.kind === "SPEECH_PLAY");
  return { actions, labels: captions.map(({ label }) => label), speech };
}

/** Unpacked bytes, names, sides, groups, scripts, captions, speech, entries of map.str. */
const COUNTS: Record<string, (number | undefined)[]> = {
  "USA Africa Mission2": [832_595, 155, 7, 12, 108, 23, 5, 25],
  "SandBox People and Bus": [1_099_844, 144, 10, 13, 121, 31, 8, 17],
  "Battle vs Ironside ZH": [961_622, 165, 6, 20, 116, 2, 33, 2],
  "Dead on Arrival": [712_418, 44, 5, 0, 2, 2, 0, 2],
  "CHI01": [2_202_408, 195, 8, 16, 153, 3, 38],
  "MD_USA01_CINE": [3_325_997, 194, 14, 30, 187, 6, 27],
  "SidesList_Scripts.map": [38_619, 471, 1, undefined, 1, 1],
  "Intro.scb": [3_062, 22, undefined, undefined, 3, 2, 0],
};

for (const [name, expected] of Object.entries(COUNTS)) {
  realTest(`${name} has the expected size and number of each thing`, async () => {
    const bytes = await unpack(await Deno.readFile(mapPath(name)), name);
    const { scripts, table } = await mapOf(name);
    const { labels, speech } = await actionsOf(name);
    const counted = [
      bytes.length,
      new ChunkReader(bytes, name).names.size,
      scripts.sides.length,
      scripts.sides.flatMap(({ groups }) => groups).length,
      allScripts(scripts).length,
      labels.length,
      speech.length,
      table && entriesIn(table).length,
    ];
    assert.deepEqual(
      expected.map((value, at) => value === undefined ? value : counted[at]),
      expected,
    );
  });
}

/** Every caption, fade, letterbox and freeze up to the last listed, and some music and speech. */
const TIMELINES: Record<string, string[]> = {
  "USA Africa Mission2": [
    "0 music Game_USA_06",
    "0 caption Caption Intro 1 8000",
    "0 letterbox true",
    "300 caption Caption Intro 2 10000",
    "303 freeze true",
    "600 caption Caption Intro 3 10000",
    "900 caption Caption Intro 4 10000",
    "1200 letterbox false",
    "1200 freeze false",
    "1501 caption Caption Objective 1 and 2 10000",
  ],
  "SandBox People and Bus": [
    "0 letterbox true",
    "0 fade multiply 1 0 1 300 90",
    "0 caption MapIntro:01 5000",
    "270 caption MapIntro:02 10000",
    "570 caption MapIntro:03 10000",
    "870 fade multiply 1 0 90 150 90",
    "990 caption MapIntro:04 10000",
    "1290 caption MapIntro:05 70000",
    "1530 caption MapIntro:06 5000",
    "1530 letterbox false",
  ],
  "Battle vs Ironside ZH": [
    "0 letterbox true",
    "30 speech Taunts_USABoss001",
    "750 caption Caption 1 2000",
    "900 caption Caption 2 2000",
    "900 letterbox false",
  ],
  "Dead on Arrival": ["0 caption Map01:Intro_01 9000", "300 caption Map01:Einsatzziel_01 10000"],
  "CHI01": [
    "0 music Cin_China01",
    "0 fade multiply 1 0 0 120 60",
    "0 letterbox true",
    "0 caption MAP:CHI01Open 7500",
    "480 speech MisChi01Terrorist101",
    "630 music Cin_China01c",
  ],
  "MD_USA01_CINE": [
    "0 caption MAP:MD_USA01CINELocation01 5000",
    "0 fade multiply 1 0 0 60 60",
    "0 letterbox true",
    "1171 caption MAP:MD_USA01CINELocation02 3400",
    "2154 fade add 0 1 7 120 60",
    "2274 caption MAP:Intro_Breifing_01 8000",
    "2486 letterbox false",
    "2514 caption MAP:MD_USA01Objective1 6000",
  ],
  "Intro.scb": ["150 caption MapIntro:01 5000", "300 caption MapIntro:02 5000"],
};

for (const [name, expected] of Object.entries(TIMELINES)) {
  realTest(`${name} follows its timeline to the frame, with any seed`, async () => {
    const map = await (await openGenerals({ data })).loadMap(mapPath(name));
    // The trace has no durations, so captions are noted before they reach the display.
    const start: typeof map.start = (imports) =>
      map.start({ ...imports, caption: (label, ms) => imports.trace("caption", { label, ms }) });
    for (const seed of [1, 2, 3]) {
      const lines = mode({ start }, seed).run(parseInt(expected.at(-1)!) + 1).events
        .map(({ color: _color, duration: _duration, texture: _texture, ...event }) =>
          Object.values(event).join(" ")
        )
        .filter((line) => !/^\d+ (music|speech) /.test(line) || expected.includes(line));
      assert.deepEqual(lines, expected);
    }
  });
}

const TEXTS = [
  [
    "USA Africa Mission2",
    "English",
    "Caption Intro 1",
    "Operation: Jungle Jury\nLocation: Somewhere in central Africa",
  ],
  ["SandBox People and Bus", "Russian", "MapIntro:01", "Где-то в Европейских горах..."],
  ["Battle vs Ironside ZH", "English", "Caption 1", "Destroy This Lab"],
  ["Battle vs Ironside ZH", "English", "Caption 2", "Map by ViTeXFTW"],
  ["Dead on Arrival", "English", "Map01:Intro_01", "Dead on Arrival"],
  ["CHI01", "English", "MAP:CHI01Open", "Chinese Military Parade, Beijing\nThe Dragon Awakes"],
  ["CHI01", "Russian", "MAP:CHI01Open", "Китайский военный парад, Пекин\nПробуждение дракона"],
  ["CHI01", "Korean", "MAP:CHI01Open", "중국 열병식, 베이징\n용의 자각"],
];

realTest("real maps, loaded by name, show their texts in each language", async () => {
  for (const [name, language, label, text] of TEXTS) {
    const { events } = mode(await (await openGenerals({ data, language })).loadMap(name)).run(901);
    assert.equal(events.find((event) => event.label === label)?.text, text);
  }
});

realTest("the campaign's labels and subtitles are in the expected tables", async () => {
  const [base, expansion] = [await actionsOf("CHI01"), await actionsOf("MD_USA01_CINE")];
  for (const [language, known] of [["English", 0], ["Russian", 0], ["Korean", 6]] as const) {
    const strings = (await localisationOf(language)).strings!;
    assert(base.labels.every((label) => strings(label)));
    assert.equal(expansion.labels.filter((label) => strings(label)).length, known);
  }
  const korean = (await localisationOf("Korean")).strings!;
  assert.equal(expansion.speech.filter(({ speech }) => subtitleLabel(speech, korean)).length, 17);
});

realTest(
  "a Russian author's map has Russian script names, and 15 labels that it lacks",
  async () => {
    const { scripts, table } = await mapOf("SandBox People and Bus");
    const { labels } = await actionsOf("SandBox People and Bus");
    const strings = stringsOf(table!);
    assert.equal(table!.encoding, "windows-1251");
    assert(allScripts(scripts).some(({ name }) => name === "Болтология03"));
    assert.equal(new Set(labels.filter((label) => strings(label) === undefined)).size, 15);
    assert.equal(strings("MapIntro:06")!.length, 261);
  },
);

realTest("a map with every condition and action is read, those with empty names too", async () => {
  const [script] = allScripts((await mapOf("SidesList_Scripts.map")).scripts);
  const { actions } = await actionsOf("SidesList_Scripts.map");
  const conditions = script.alternatives.flat();
  const unnamed = (calls: readonly { kind: string; name?: string }[]) =>
    calls.flatMap(({ name }) => name?.startsWith("#") ? [name] : []);
  assert.deepEqual([actions.length, conditions.length], [361, 117]);
  const blank = {
    kind: "DISPLAY_CINEMATIC_TEXT",
    part: "mission",
    label: "",
    fontSpec: "",
    seconds: 0,
  };
  assert.deepEqual(actions.filter(({ kind }) => kind === blank.kind), [blank, blank]);
  assert.equal(actions.filter(({ kind }) => kind === "MOVIE_PLAY_FULLSCREEN").length, 1);
  assert.deepEqual(unnamed([...conditions, ...actions]), [
    "#58",
    "#59",
    "#66",
    "#67",
    "#71",
    "#72",
  ]);
  const ironside = allScripts((await mapOf("Battle vs Ironside ZH")).scripts);
  const calls = ironside.flatMap((each) => [...each.alternatives.flat(), ...each.actions]);
  assert.deepEqual(unnamed(calls), ["#66"]);
});

realTest("a real script file has the expected chunks", async () => {
  const reader = new ChunkReader(await Deno.readFile(mapPath("Intro.scb")), "Intro.scb");
  const chunks: string[] = [];
  reader.eachChunk(({ name, version }) => chunks.push(`${name} ${version}`));
  assert.equal(
    chunks.join(", "),
    "PlayerScriptsList 5, ScriptsPlayers 2, ObjectsList 3, PolygonTriggers 3, ScriptTeams 1, WaypointsList 1",
  );
});

realTest("real tables have the expected entries, and no faults", async () => {
  for (
    const [path, language, count, label, text] of [
      ["Data/English/generals.csf", "", 2806, "GUI:GameOptions", "GAME OPTIONS"],
      ["Data/English/generals.csf", "", 2806, "TOOLTIP:InvalidGameVersion", ""],
      [
        "Data/English/generals.csf",
        "",
        2806,
        "MAP:USA06Objective2Text",
        "MISSION OBJECTIVE:\nDestroy the GLA's Main Base",
      ],
      ["Data/Russian/generals.csf", "", 2806, "GUI:GameOptions", "ОПЦИИ ИГРЫ"],
      ["Data/Korean/generals.csf", "", 6707, "GUI:GameOptions", "게임 설정"],
      ["str/generals_de.str", "", 6422, "GUI:Back", "Zurück"],
      ["str/Autorun.str", "DE", 23, "Autorun:Error", "Fehler"],
      ["str/Autorun.str", "Korean", 23, "Autorun:Error", "오류"],
      ["str/Autorun.str", "US", 23, "Autorun:Error", ""],
    ] as const
  ) {
    const table = await tableOf(path);
    const found = [entriesIn(table, language).length, stringsOf(table, language)(label)];
    assert.deepEqual([...found, table.faults], [count, text, []]);
  }
  const korean = entriesIn(await tableOf("Data/Korean/generals.csf"));
  const subtitles = korean.filter(({ label }) => /^DIALOGEVENT:.*Subtitle$/i.test(label));
  assert.equal(korean.filter(({ speech }) => speech !== undefined).length, 2);
  assert.equal(subtitles.length, 2455);
  assert.equal(subtitles.filter(({ text }) => text.startsWith("*")).length, 122);
});

realTest("a real folder has the expected languages, styles and movies", async () => {
  const fonts = (face: string) => ({
    captionTitleFont: { face, points: 12, bold: true },
    captionFont: { face, points: 12, bold: false },
    messages: {
      font: { face: face === "Gulim" ? face : "Arial", points: 10, bold: true },
      rgbs: [0xffffff, 0xb4b4ff],
      position: { x: 10, y: 10 },
    },
  });
  const ui = { captionRgb: 0xffffff, captionPosition: { x: 10, y: 340 } };
  const western = { ...ui, ...fonts("Courier New"), captionSpeed: 1, fontAdjustment: 0.7 };
  const korean = { ...ui, ...fonts("Gulim"), captionSpeed: 0, captionDelayMs: 0 };
  const { style, movies } = await localisationOf("English");
  assert.deepEqual((await openFolder({ data })).languages, ["English", "Korean", "Russian"]);
  assert.deepEqual(style, { ...western, unicodeFace: "Arial Unicode MS" });
  assert.deepEqual((await localisationOf("Russian")).style, { ...western, unicodeFace: "Arial" });
  assert.deepEqual((await localisationOf("Korean")).style, { ...korean, unicodeFace: "Gulim" });
  assert.deepEqual(
    [movies.size, movies.get("EALogoMovie"), movies.get("USACampaign1")],
    [33, "EA_LOGO", "USA01_Final_00s"],
  );
});

realTest("a real archive's members are read", async () => {
  const archive = await openBig(join(data, "test.big"));
  assert.deepEqual(await archive.list(""), ["a.txt", "c.txt"]);
  assert.equal(await readText((await archive.find("a.txt"))!), "This is sample A");
  assert.equal(await readText((await archive.find("c.txt"))!), "This is sample C");
});

realTest("a real RefPack stream with all five commands expands", async () => {
  const packed = await Deno.readFile(join(data, "refpack.data"));
  assert.deepEqual(
    expandRefPack(packed, { file: "refpack.data", start: 8, size: 6048 }),
    await Deno.readFile(join(data, "refpack.expected.txt")),
  );
});

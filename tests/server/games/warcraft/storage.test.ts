import assert from "node:assert/strict";
import { openWarcraft } from "../../../../server/games/warcraft/game.ts";
import { findFirst } from "../../../../server/files/source.ts";
import {
  parseGlobalStrings,
  parseUnifiedCampaigns,
} from "../../../../core/games/warcraft/unified_campaigns.ts";
import { mutationTest } from "../../../support/mutate.ts";
import { readText } from "../../../../server/files/text.ts";
import { ABSENT, cascOf } from "../../../support/casc.ts";
import { runCli } from "../../../support/cli.ts";
import { tempFolder } from "../../../support/folder.ts";
import { ffmpeg, plainMovie } from "../../../support/media.ts";
import { mapOf } from "../../../support/mpq.ts";
import { corpus, systemTest } from "../../../support/needs.ts";

const SCRIPT = "function main takes nothing returns nothing\nendfunction";
const wts = (text: string) => `STRING 1\n{\n${text}\n}\n`;
const srt = (text: string) => `1\n00:00:00,000 --> 00:00:01,000\n${text}\n`;
const listOf = (title: string, map: string) =>
  `[Coast]\nName="${title}"\nMission0="One","Tide","${map}"`;
const textOf = async ({ files }, path: string) => await readText(await files.find(path));

const UNIFIED = `[Index]
CampaignList="Tutorial","NightElfEx"
[Tutorial]
Name="CAMP_TUTORIAL_NAME"
IntroCinematic="CAMP_INTRO","CAMP_PROPHECY","BlizzardLogo","TutorialIn","War3Logo"
Mission0="CAMP_CHAPTER_1","CAMP_MAP_1","Campaign/Classic/ROC/Prologue01.w3m"
[NightElfEx]
Name="Plain"
Mission0="CAMP_CHAPTER_1","CAMP_MAP_2","Campaign/Classic/TFT/NightElfX01.w3x"`;
const fdfOf = (name: string) =>
  `\ufeffStringList {\r\n  // A comment\r\n  CAMP_TUTORIAL_NAME  "${name}",\r\n\tCAMP_PROPHECY "The \\"Sign\\"", // why\r\n}`;

systemTest("patch 1.30 keeps maps and campaigns in each language's own layer", [], async () => {
  const local = (title: string) => ({
    "UI/CampaignStrings.txt": listOf(title, "Maps\\Campaign\\Coast01.w3m"),
    "Maps/Campaign/Coast01.w3m": { "war3map.j": SCRIPT, "war3map.wts": wts(title) },
  });
  using folder = tempFolder(cascOf({
    "War3.mpq": { "base.txt": "base" },
    "Deprecated.mpq": { "base.txt": "old", "old.txt": "old" },
    "enUS-War3Local.mpq": { ...local("Coast"), "Movies/Captions/A.srt": "English only" },
    "koKR-War3Local.mpq": { ...local("해안"), "voice.txt": ABSENT, "a": "", "b": "" },
    "frFR-War3Local.mpq": { "a": ABSENT, "b": ABSENT, "shared": "base" },
  }, "Windows KR? koKR speech?:Windows KR? koKR text?"));
  for (const [language, title] of [[undefined, "해안"], ["english", "Coast"], ["ko-KR", "해안"]]) {
    const game = await openWarcraft({ data: folder.root, language });
    assert.equal(game.campaigns![0].title, title);
    assert.equal((await game.loadMap("Coast01")).strings!("TRIGSTR_1"), title);
    assert.equal(await textOf(game, "base.txt"), "base");
    assert.equal(await textOf(game, "old.txt"), "old");
    assert.equal(await textOf(game, "Movies/Captions/A.srt"), "English only");
  }
  await assert.rejects(
    openWarcraft({ data: folder.root, language: "French" }),
    /lists French, but that language is not downloaded.*English \(enUS\), Korean \(koKR\)/s,
  );
  await assert.rejects(
    openWarcraft({ data: folder.root, language: "Polish" }),
    /no language "Polish"/,
  );
});

systemTest("patch 1.31 may split a map between a language and the base", [], async () => {
  using folder = tempFolder(cascOf({
    "war3.w3mod": {
      "campaign/Coast01.w3m": { "war3map.j": SCRIPT, "war3map.wts": wts("base") },
      "_locales/enus.w3mod": { "voice.txt": "English" },
      "_locales/dede.w3mod": {
        "ui/campaignstrings.txt": listOf("Küste", "Campaign\\Coast01.w3m"),
        "ui/more.txt": "",
        "campaign/Coast01.w3m": { "war3map.wts": wts("deutsch") },
        "voice.txt": ABSENT,
      },
    },
  }));
  const warnings: string[] = [];
  const game = await openWarcraft({
    data: folder.root,
    language: "German",
    warn: (text) => warnings.push(text),
  });
  assert.equal((await game.loadMap("Coast01")).strings!("TRIGSTR_1"), "deutsch");
  assert.equal(await textOf(game, "voice.txt"), "English");
  assert.match(warnings.join(), /dede\.w3mod:voice\.txt is not downloaded, so .*enus.* is used/);
});

systemTest("patch 1.32 has one campaign list, packed maps and _retail_", ["smpq"], async () => {
  const map = await mapOf({
    "war3map.j": SCRIPT,
    "_Locales/enUS.w3mod/war3map.wts": wts("Hello"),
    "_Locales/deDE.w3mod/war3map.wts": wts("Hallo"),
  });
  using folder = tempFolder({
    ...cascOf({
      "war3.w3mod": {
        "ui/campaigninfoclassic.txt": UNIFIED,
        "campaign/classic/roc/prologue01.w3m": map,
        "notes.txt": "stored",
        "sound/dialogue/line.flac": "voice",
        "_locales/enus.w3mod": { "ui/framedef/globalstrings.fdf": fdfOf("Exodus") },
        "_locales/dede.w3mod": { "ui/framedef/globalstrings.fdf": fdfOf("Auszug") },
        "_locales/plpl.w3mod": { "ui/framedef/globalstrings.fdf": fdfOf("Wyjście") },
      },
    }),
    "_retail_/Notes.txt": "loose",
  });
  const cases = [["English", "Exodus", "Hello"], ["German", "Auszug", "Hallo"], [
    "Polish",
    "Wyjście",
    "Hello",
  ]];
  for (const data of [folder.root, folder.path("_retail_")]) {
    for (const [language, title, line] of cases) {
      const game = await openWarcraft({ data, language });
      assert.deepEqual(
        game.campaigns!.map(({ title, edition, index }) => [title, edition, index]),
        [[title, "roc", 0], ["Plain", "tft", 1]],
      );
      const { title: movieTitle, file } = game.campaigns![0].intro!;
      assert.deepEqual([movieTitle, file], ['The "Sign"', "TutorialIn"]);
      assert.equal((await game.loadMap("Prologue01")).strings!("TRIGSTR_1"), line);
      assert.equal(await textOf(game, "notes.txt"), "loose");
      const voice = await findFirst(
        game.files,
        await game.soundPaths!("Sound\\Dialogue\\Line.mp3"),
      );
      assert.match(voice!.name, /line\.flac$/);
    }
  }
  const args = ["render-menu", "--screen", "main", "--data", "_retail_", "--out", "a.png"];
  assert.match((await runCli(args, { cwd: folder.root })).stderr, /inside the game's folder/);
});

systemTest(
  "a stored movie is found by its listed name, whatever its format",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder();
    const silent = await plainMovie(folder.path("silent.avi"), { sound: false });
    await ffmpeg("-i", silent, "-c:v", "libvpx", folder.path("a.webm"));
    await ffmpeg("-f lavfi -i sine=d=1", folder.path("a.flac"));
    const read = (name: string) => Deno.readFileSync(folder.path(name));
    using game = tempFolder(cascOf({
      "war3.w3mod": {
        "movies/humaned_640.webm": read("a.webm"),
        "movies/humaned_1280.webm": read("a.webm"),
        "_locales/enus.w3mod": {
          "movies/audio/humaned.flac": read("a.flac"),
          "movies/captions/humaned.srt": srt("Hello"),
        },
      },
    }));
    const run = (...args) =>
      runCli(["playmovie", ...args, "--data", game.root], { cwd: folder.root });
    assert.match((await run("--list")).stdout, /^HumanEd .*humaned_1280\.webm\n$/);
    assert.equal((await run("HumanEd", "--out", "out.mp4")).stderr, "");
    const sound = await ffmpeg("-i", folder.path("out.mp4"), ..."-vn -f s8 -".split(" "));
    assert(new Int8Array(sound).some((sample) => sample > 4));
  },
);

systemTest(
  "the sample install exports each language, and runs its map",
  ["corpus", "ffmpeg"],
  async () => {
    using folder = tempFolder({
      "a.replay": `map Coast01\nwait movie-start\nexpect movie-start\nwait movie-end`,
    });
    const run = async (line: string) => {
      const args = [...line.split(" "), "--data", `${corpus}/casc/Warcraft III`];
      const { code, stdout, stderr } = await runCli(args, { cwd: folder.root });
      assert.equal(code, 0, stderr);
      return stdout;
    };
    assert.match(await run("replay a.replay --trace"), /The tide turns\./);
    const tracks = [];
    for (const language of ["English", "German"]) {
      await run(`playmovie CoastOp --language ${language} --out ${language}.mp4`);
      const track = (map: string, format: string) =>
        ffmpeg("-i", folder.path(`${language}.mp4`), "-map", map, "-f", format, "-");
      tracks.push([await track("0:s", "srt"), await track("0:a", "md5")]);
    }
    assert.notDeepEqual(tracks[0][0], tracks[1][0]);
    assert.notDeepEqual(tracks[0][1], tracks[1][1]);
  },
);

mutationTest(
  "unified campaign list with its titles",
  () => `${fdfOf("Exodus")}\n${UNIFIED}`,
  (text) => parseUnifiedCampaigns(text, parseGlobalStrings(text), { file: "f" }),
);

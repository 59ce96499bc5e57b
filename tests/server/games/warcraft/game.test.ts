import assert from "node:assert/strict";
import type { FileSource } from "../../../../server/files/source.ts";
import { readText } from "../../../../server/files/text.ts";
import { openWarcraft } from "../../../../server/games/warcraft/game.ts";
import { editionOf, openInstall } from "../../../../server/games/warcraft/install.ts";
import { readLibrary } from "../../../../server/games/warcraft/library.ts";
import { folderSource } from "../../../../server/files/disk.ts";
import { tempFolder } from "../../../support/folder.ts";
import { campaignInfoOf, mapOf, mpqOf } from "../../../support/mpq.ts";
import { systemTest } from "../../../support/needs.ts";
import { testSession } from "../../../support/session.ts";
import { CAMPAIGN_STRINGS, functionOf, mainOf } from "./scripts.ts";

const wts = (text: string) => `\ufeffSTRING 1\r\n{\r\n${text}\r\n}\r\n`;
const mapNamed = (name: string) => ({ "war3map.j": mainOf(), "war3map.wts": wts(name) });

async function textAt(files: FileSource | undefined, path: string): Promise<string | undefined> {
  const file = await files?.find(path);
  return file && await readText(file);
}

systemTest(
  "loose files come first, then the map's, then each archive's in turn",
  ["smpq"],
  async () => {
    const layers = [
      "loose",
      "map",
      "war3patch.MPQ",
      "War3xlocal.mpq",
      "WAR3X.MPQ",
      "War3Local.mpq",
      "war3.mpq",
    ];
    // Each layer has the files of those above it as well as its own.
    const filesOf = (layer: number) =>
      Object.fromEntries(layers.slice(0, layer + 1).map((_, n) => [`UI/${n}.txt`, layers[layer]]));
    using folder = tempFolder(filesOf(0));
    folder.write("Maps/a.w3x", await mapOf({ ...filesOf(1), "war3map.j": mainOf() }));
    for (let n = 2; n < layers.length; n++) folder.write(layers[n], await mpqOf(filesOf(n)));

    const { files } = await (await openWarcraft({ data: folder.root })).loadMap("maps\\A.W3X");
    assert.deepEqual(
      await Promise.all(layers.map((_, n) => textAt(files, `ui\\${n}.TXT`))),
      layers,
    );
  },
);

systemTest("a loose movie is never mounted, even if it is an archive", ["smpq"], async () => {
  const archive = await mpqOf({ "UI/CampaignStrings.txt": CAMPAIGN_STRINGS });
  using folder = tempFolder({ "MOVIES/HUMANED.MPQ": archive, "HumanOp.mpq": archive });
  const { files, campaigns } = await openWarcraft({ data: folder.root, warn: assert.fail });
  assert.deepEqual(campaigns, []);
  assert.equal(
    (await files.find("Movies\\HumanEd.mpq"))?.diskPath,
    folder.path("MOVIES", "HUMANED.MPQ"),
  );
});

systemTest("a damaged archive is named, and the rest of the folder still serves", [], async () => {
  using folder = tempFolder({ "War3x.mpq": "junk", "UI/CampaignStrings.txt": CAMPAIGN_STRINGS });
  const warnings: string[] = [];
  const game = await openWarcraft({ data: folder.root, warn: (text) => warnings.push(text) });
  assert.match(warnings.join(), /War3x.mpq: It is not an MPQ archive/);
  assert.equal(game.campaigns?.length, 1);
  await assert.rejects(game.loadMap("Coast01"), /no map "Coast01".*Replace War3x.mpq/s);
});

systemTest("a storage that cannot be read is named, and its loose files are used", [], async () => {
  using folder = tempFolder({ ".build.info": "Branch!STRING:0", "_retail_/Movies/A.avi": "" });
  for (const data of [folder.root, folder.path("_retail_")]) {
    const warnings: string[] = [];
    const game = await openWarcraft({ data, warn: (text) => warnings.push(text) });
    assert.match(warnings.join(), /\.build\.info: .* is damaged.*Scan and Repair/s);
    assert(await game.files.find("Movies/A.avi"));
    await assert.rejects(
      game.loadMap("Maps\\Campaign\\Human01.w3m"),
      /Repair the game's CASC storage/,
    );
  }
});

systemTest(
  "a map is an archive, a folder or a lone script, and needs no game",
  ["smpq"],
  async () => {
    using folder = tempFolder({
      "a.w3m": await mapOf(mapNamed("|cffff0000Archive|r")),
      "b/Scripts/WAR3MAP.J": mainOf(),
      "b/war3map.wts": wts("Folder"),
      "c.j": mainOf(),
      "c.wts": wts("Script"),
    });
    const game = await openWarcraft({});
    for (
      const [name, text, watched] of [
        ["a.w3m", "Archive", "a.w3m"],
        ["b", "Folder", "b/Scripts/WAR3MAP.J"],
        ["c.j", "Script", "c.wts"],
      ]
    ) {
      const map = await game.loadMap(folder.path(name));
      assert.equal(map.strings?.("TRIGSTR_001"), text);
      assert(map.watch?.includes(folder.path(watched)));
    }
  },
);

systemTest("the script at a map's root wins over a decoy", ["smpq"], async () => {
  using folder = tempFolder({
    "a.w3x": await mapOf({
      "war3map.j": mainOf('call PlayCinematic("Root")'),
      "scripts/war3map.j": mainOf('call PlayCinematic("Decoy")'),
    }),
  });
  const { start } = await (await openWarcraft({})).loadMap(folder.path("a.w3x"));
  const game = testSession({ first: start });
  game.tick();
  assert.deepEqual(game.story("movie-queued"), ["movie-queued Movies\\Root.mpq"]);
});

systemTest("what cannot be played says why", ["smpq"], async () => {
  using folder = tempFolder({
    "bad.w3x": await mapOf({ "war3map.j": mainOf("call EndGame(") }),
    "UI/CampaignStrings.txt": CAMPAIGN_STRINGS,
  });
  const { loadMap } = await openWarcraft({ data: folder.root });
  await assert.rejects(loadMap("bad.w3x"), /bad.w3x:war3map.j:2:18: /);
  await assert.rejects(loadMap("Coats01"), /Did you mean "Coast01"/);
  await assert.rejects(loadMap("Doodads\\Fight.mdl"), /an animated model/);
  await assert.rejects(loadMap(""), /There is no map/);
});

systemTest(
  "a map in the game's archives goes by its path or its short name",
  ["smpq"],
  async () => {
    const archive = await mpqOf({
      "UI/CampaignStrings.txt": CAMPAIGN_STRINGS,
      "Maps/Campaign/Coast01.w3m": await mapOf(mapNamed("Sand")),
    });
    using folder = tempFolder({ "War3.mpq": archive });
    const game = await openWarcraft({ data: folder.root });
    for (const name of ["maps/campaign/coast01.w3m", "Coast01", "coast01.w3m"]) {
      assert.equal((await game.loadMap(name)).strings?.("TRIGSTR_1"), "Sand");
    }
  },
);

systemTest("the next map may lie beside one from disk, but never above it", [], async () => {
  using folder = tempFolder({ "work/a.j": mainOf(), "work/b.j": mainOf(), "secret.j": mainOf() });
  const game = await openWarcraft({ data: folder.path("work") });
  await game.loadMap(folder.path("work", "a.j"));
  await game.loadMap("Maps\\Mine\\b.j");
  await assert.rejects(game.loadMap("..\\secret.j"), /There is no map/);
});

systemTest("a custom campaign's rows and levels come from inside it", ["smpq"], async () => {
  const campaign = await mpqOf({
    "war3campaign.w3f": campaignInfoOf("TRIGSTR_001", [[1, "One", "Sand", "One.w3x"]]),
    "war3campaign.wts": wts("The Long Road"),
    "One.w3x": await mapOf(mapNamed("One")),
    "Two.w3x": await mapOf(mapNamed("Two")),
    "Movies/Own.mpq": "shared",
  });
  using folder = tempFolder({ "Road.w3n": campaign, "UI/CampaignStrings.txt": CAMPAIGN_STRINGS });
  const game = await openWarcraft({ campaignFile: folder.path("Road.w3n"), data: folder.root });
  assert.deepEqual(
    game.campaigns?.map(({ edition, title, missions }) => [edition, title, missions[0].file]),
    [["custom-road", "The Long Road", "One.w3x"]],
  );
  const second = await game.loadMap("two.w3x");
  assert.equal(second.strings?.("TRIGSTR_001"), "Two");
  assert.equal(await textAt(second.files, "Movies\\Own.mpq"), "shared");
  await assert.rejects(game.loadMap(folder.path("Road.w3n")), /a campaign, not a map/);
});

systemTest(
  "libraries come from the map, then --scripts, then the game, and are parsed once",
  [],
  async () => {
    using folder = tempFolder({
      "map/Scripts/Blizzard.j": functionOf("FromMap", []),
      "given/blizzard.j": functionOf("FromOption", []),
      "game/Scripts/Blizzard.j": functionOf("FromGame", []),
      "game/Scripts/Common.j": functionOf("Common", []),
    });
    const read = async (map: string, scripts?: string) =>
      (await readLibrary(folderSource(folder.path(map)), folderSource(folder.path("game")), {
        scripts,
      })).scripts;
    const names = async (map: string, scripts?: string) =>
      (await read(map, scripts)).map(({ functions }) => functions[0].name);

    assert.deepEqual(await names("map", folder.path("given")), ["Common", "FromMap"]);
    assert.deepEqual(await names("none", folder.path("given")), ["Common", "FromOption"]);
    assert.deepEqual(await names("none"), ["Common", "FromGame"]);
    assert.equal((await read("none"))[1], (await read("none"))[1]);
    folder.write("game/Scripts/Blizzard.j", functionOf("FromEdit", []));
    assert.deepEqual(await names("none"), ["Common", "FromEdit"]);
    await assert.rejects(read("none", folder.path("typo")), /Neither common.j nor Blizzard.j/);
  },
);

systemTest(
  "a map's edition is its campaign's, or else what its name or script shows",
  [],
  async () => {
    using folder = tempFolder({ "UI/CampaignStrings.txt": CAMPAIGN_STRINGS });
    const install = await openInstall({ data: folder.root });
    assert.equal(editionOf(install, "/maps/coast01.w3x", ""), "roc");
    assert.equal(editionOf(install, "/maps/Other.w3x", ""), "tft");
    assert.equal(editionOf(install, "/maps/Other/war3map.j", ""), "roc");
    assert.equal(editionOf(install, "/maps/Other/war3map.j", "bj_CINEMATICINDEX_XED"), "tft");
  },
);

systemTest("a music name stands for the tracks that war3skins.txt lists", [], async () => {
  using folder = tempFolder({ "UI/war3skins.txt": "[Default]\nMusic_V0=M\\a.mp3;M\\b.mp3" });
  const game = await openWarcraft({ data: folder.root });
  assert.deepEqual((await game.soundPaths!("Music")).slice(0, 2), ["M\\a.mp3", "M\\b.mp3"]);
  assert.deepEqual(await game.soundPaths!("A.wav"), ["A.wav", "A.flac", "A.ogg", "A.mp3"]);
});

// The game's own files, and those of real maps.
import assert from "node:assert/strict";
import type { Campaign } from "../../../../core/campaign/campaign.ts";
import { parseCampaignInfo } from "../../../../core/games/warcraft/campaign_info.ts";
import { diskFile, folderSource } from "../../../../server/files/disk.ts";
import { readCampaigns } from "../../../../server/games/warcraft/campaigns.ts";
import { openMapFiles } from "../../../../server/games/warcraft/map_files.ts";
import { readStrings } from "../../../../server/games/warcraft/string_files.ts";
import { corpus, systemTest } from "../../../support/needs.ts";

const sample = (path: string) => `${corpus}/warcraft/${path}`;

function campaignsIn(language: string): Promise<Campaign[]> {
  const folder = folderSource(sample(`campaign/${language}`));
  const files = { ...folder, find: (path: string) => folder.find(path.replace("UI\\", "")) };
  return readCampaigns(files, { warn: assert.fail });
}

const summary = ({ edition, index, id, missions, defaultOpen }: Campaign) =>
  `${edition} ${index} ${id} ${missions.length}${defaultOpen ? " open" : ""}`;

const REIGN_OF_CHAOS = [
  "roc 0 Tutorial 2 open",
  "roc 1 Human 12 open",
  "roc 2 Undead 10",
  "roc 3 Orc 10",
  "roc 4 NightElf 8",
];

systemTest("the English game lists nine campaigns and nine movies", ["corpus"], async () => {
  const campaigns = await campaignsIn("enUS");
  assert.deepEqual(campaigns.map(summary), [
    ...REIGN_OF_CHAOS,
    "tft 0 NightElf 11 open",
    "tft 1 Human 10",
    "tft 2 Undead 14",
    "tft 3 Orc 3 open",
  ]);
  const movies = campaigns.flatMap(({ intro, opening, ending }) => [intro, opening, ending]);
  assert.equal(
    movies.flatMap((row) => row?.file ?? []).join(" "),
    "TutorialIn TutorialOp HumanOp HumanEd UndeadEd OrcEd NightElfEd IntroX OutroX",
  );
  assert.deepEqual(campaigns[1].ending, {
    header: "Cinematic",
    title: "Arthas' Betrayal",
    file: "HumanEd",
  });
  assert.equal(campaigns[7].missions[8].header, "Chapter Seven, Part One");
  assert.match(campaigns[7].missions[13].file, /\.mdl$/);
});

systemTest("the Korean game's lost quote costs nothing", ["corpus"], async () => {
  const campaigns = await campaignsIn("koKR");
  assert.deepEqual(campaigns.map(summary), REIGN_OF_CHAOS);
  assert.deepEqual(campaigns[0].missions[0], {
    header: "제 1장",
    title: "꿈속의 예언자",
    file: "Maps\\Campaign\\Prologue01.w3m",
    open: true,
  });
});

systemTest("a real campaign's index is read to its last byte", ["corpus"], () => {
  const bytes = Deno.readFileSync(sample("campaign/War2BtDP_Human.w3f"));
  const { name, buttons, maps } = parseCampaignInfo(bytes, "a.w3f");
  assert.deepEqual([bytes.length, name, buttons.length, maps.length], [
    1257,
    "TRIGSTR_001",
    14,
    14,
  ]);
  assert.deepEqual([buttons[0].map, maps[0]], ["War2XHumanIntro.w3x", "War2XHumanIntro.w3x"]);
  assert.throws(() => parseCampaignInfo(bytes.subarray(0, -1), "a.w3f"), /cut short/);
});

systemTest("real string files give all their strings", ["corpus"], async () => {
  const read = async (name: string) => readStrings(await diskFile(sample(`wts/${name}.wts`)), {});
  for (
    const [name, count, highest, multiLine, texts] of [
      ["Human09", 94, 257, 16, { 0: "Defeat!", 3: "Mal'Ganis" }],
      ["Human02Interlude", 32, 46, undefined, { 0: "Jaina Proudmoore" }],
      ["wc3lib-test", 106, 178, 20, { 4: "Kriegsjäger" }],
    ] as const
  ) {
    const { strings } = await read(name);
    assert.deepEqual([strings.size, Math.max(...strings.keys())], [count, highest]);
    const long = [...strings.values()].filter((text) => text.includes("\n"));
    if (multiLine !== undefined) assert.equal(long.length, multiLine);
    for (const [id, text] of Object.entries(texts)) assert.equal(strings.get(Number(id)), text);
  }
  const map = await openMapFiles(sample("maps/WarChasers.w3m"), {});
  const packed = await readStrings(map.strings, {});
  assert.deepEqual(packed.strings, (await read("wc3lib-test")).strings);
});

systemTest("a real archive with no script is named as such", ["corpus"], async () => {
  await assert.rejects(openMapFiles(sample("maps/wavTest.w3x"), {}), /It has no script/);
});

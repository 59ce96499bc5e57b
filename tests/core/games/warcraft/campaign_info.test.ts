import assert from "node:assert/strict";
import {
  customCampaign,
  parseCampaignInfo,
} from "../../../../core/games/warcraft/campaign_info.ts";
import { campaignInfoOf } from "../../../support/mpq.ts";
import { mutationTest } from "../../../support/mutate.ts";

const sample = (format = 1) =>
  campaignInfoOf("TRIGSTR_001", [
    [0x0d5307d1, "Chapter One", "TRIGSTR_002", "One.w3x"],
    [0, "Épilogue", "TRIGSTR_009", "Two.w3x"],
  ], format);

Deno.test("a custom campaign has a row for each button, and an edition of its own", () => {
  const strings = new Map([[1, "|cffffcc00The Long|r\nRoad"], [2, "Setting Out"]]);
  for (const format of [1, 2]) {
    const info = parseCampaignInfo(sample(format), "a.w3f");
    const { edition, title, missions } = customCampaign("Long Road v1.2", info, strings);
    assert.deepEqual([edition, title], ["custom-long-road-v1-2", "The Long Road"]);
    assert.deepEqual(missions, [
      { header: "Chapter One", title: "Setting Out", file: "One.w3x", open: true },
      { header: "Épilogue", title: "TRIGSTR_009", file: "Two.w3x", open: false },
    ]);
  }
});

Deno.test("an index that is cut short or of an unknown format names its offset", () => {
  assert.throws(
    () => parseCampaignInfo(sample().slice(0, 20), "a.w3f"),
    /at byte 12: .* cut short/,
  );
  assert.throws(() => parseCampaignInfo(sample(9), "a.w3f"), /at byte 0: Its format is 9/);
});

mutationTest("war3campaign.w3f", sample, (bytes) => parseCampaignInfo(bytes, "a.w3f"));

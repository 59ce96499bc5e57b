import type { Campaign } from "../../../core/campaign/campaign.ts";
import { parseCampaignStrings } from "../../../core/games/warcraft/campaign_strings.ts";
import type { FileSource } from "../../files/source.ts";
import { readText, type TextOptions } from "../../files/text.ts";

const CAMPAIGN_FILES = {
  roc: "UI\\CampaignStrings.txt",
  tft: "UI\\CampaignStrings_exp.txt",
};

/** The campaigns of Reign of Chaos and then those of The Frozen Throne; either may be absent. */
export async function readCampaigns(
  files: FileSource,
  options: TextOptions = {},
): Promise<Campaign[]> {
  const campaigns: Campaign[] = [];
  for (const [edition, path] of Object.entries(CAMPAIGN_FILES)) {
    const file = await files.find(path);
    if (!file) continue;
    const text = await readText(file, options);
    campaigns.push(...parseCampaignStrings(text, { file: file.name, edition, warn: options.warn }));
  }
  return campaigns;
}

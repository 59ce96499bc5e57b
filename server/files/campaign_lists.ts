import type { Campaign } from "../../core/campaign/campaign.ts";
import { parseCampaignStrings } from "../../core/text/campaign_list.ts";
import type { FileSource } from "./source.ts";
import { readText, type TextOptions } from "./text.ts";

/** Each edition's list. Progress is stored under the edition's name. */
const LISTS = { roc: "UI\\CampaignStrings.txt", tft: "UI\\CampaignStrings_exp.txt" };

/** The campaigns of a game and then those of its expansion. Either list may be absent. */
export async function readCampaignLists(
  files: FileSource,
  options: TextOptions = {},
): Promise<Campaign[]> {
  const campaigns: Campaign[] = [];
  for (const [edition, path] of Object.entries(LISTS)) {
    const file = await files.find(path);
    if (!file) continue;
    const text = await readText(file, options);
    campaigns.push(...parseCampaignStrings(text, { file: file.name, edition, warn: options.warn }));
  }
  return campaigns;
}

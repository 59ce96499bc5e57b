import type { Campaign } from "../../core/campaign/campaign.ts";
import type { UserStrings } from "../../core/translation/user_strings.ts";
import type { FileSource } from "./source.ts";
import { readText, type TextOptions } from "./text.ts";

/** Each edition's list. Progress is stored under the edition's name. */
const LISTS = { roc: "UI\\CampaignStrings.txt", tft: "UI\\CampaignStrings_exp.txt" };

/** The campaigns of a game and then those of its expansion. Either list may be absent. */
export async function readCampaignLists(
  files: FileSource,
  options: TextOptions & { readonly userStrings?: UserStrings } = {},
): Promise<Campaign[]> {
  const campaigns: Campaign[] = [];
  for (const [edition, path] of Object.entries(LISTS)) {
    const file = await files.find(path);
    if (!file) continue;
    let text = await readText(file, options);
    if (options.userStrings) {
      const { campaignListFile } = await import("../../core/text/campaign_list_file.ts");
      const { withUserStrings } = await import("../../core/translation/user_strings.ts");
      text = withUserStrings({ file: file.name, text }, campaignListFile, options.userStrings);
    }
    const { parseCampaignStrings } = await import("../../core/text/campaign_list.ts");
    campaigns.push(...parseCampaignStrings(text, { file: file.name, edition, warn: options.warn }));
  }
  return campaigns;
}

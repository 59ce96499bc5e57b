import type { Campaign } from "../../../core/campaign/campaign.ts";
import { parseCampaignStrings } from "../../../core/games/warcraft/campaign_strings.ts";
import {
  parseGlobalStrings,
  parseUnifiedCampaigns,
} from "../../../core/games/warcraft/unified_campaigns.ts";
import type { FileSource } from "../../files/source.ts";
import { readText, type TextOptions } from "../../files/text.ts";

const CAMPAIGN_FILES = {
  roc: "UI\\CampaignStrings.txt",
  tft: "UI\\CampaignStrings_exp.txt",
};

/** From patch 1.32, one of these takes the place of both. */
const UNIFIED_FILES = ["UI\\CampaignInfoClassic.txt", "UI\\CampaignInfoReforged.txt"];
const TITLES_FILE = "UI\\FrameDef\\GlobalStrings.fdf";

/** The campaigns of Reign of Chaos and then those of The Frozen Throne; either may be absent. */
export async function readCampaigns(
  files: FileSource,
  options: TextOptions = {},
): Promise<Campaign[]> {
  const { warn } = options;
  for (const path of UNIFIED_FILES) {
    const file = await files.find(path);
    if (!file) continue;
    const titles = await files.find(TITLES_FILE);
    if (!titles) warn?.(`${file.name}: its titles are in ${TITLES_FILE}, which is missing`);
    const strings = parseGlobalStrings(titles ? await readText(titles, options) : "");
    return parseUnifiedCampaigns(await readText(file, options), strings, { file: file.name, warn });
  }

  const campaigns: Campaign[] = [];
  for (const [edition, path] of Object.entries(CAMPAIGN_FILES)) {
    const file = await files.find(path);
    if (!file) continue;
    const text = await readText(file, options);
    campaigns.push(...parseCampaignStrings(text, { file: file.name, edition, warn }));
  }
  return campaigns;
}

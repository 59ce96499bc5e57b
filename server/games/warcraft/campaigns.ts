import type { Campaign } from "../../../core/campaign/campaign.ts";
import {
  parseGlobalStrings,
  parseUnifiedCampaigns,
} from "../../../core/games/warcraft/unified_campaigns.ts";
import { readCampaignLists } from "../../files/campaign_lists.ts";
import type { FileSource } from "../../files/source.ts";
import { readText, type TextOptions } from "../../files/text.ts";

/** From patch 1.32, one of these takes the place of both editions' lists. */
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
  return await readCampaignLists(files, options);
}

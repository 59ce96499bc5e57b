// UI\CampaignInfoClassic.txt, which from patch 1.32 lists the campaigns of both editions.
import type { Campaign, CampaignRow } from "../../campaign/campaign.ts";
import { type CampaignStringsOptions, parseCampaignStrings } from "../../text/campaign_list.ts";

/** A line of a string list, such as `CAMP_HUMAN_NAME "The Scourge of Lordaeron",`. */
const STRING_LINE = /^[ \t]*(\w+)[ \t]+"((?:[^"\\\r\n]|\\.)*)"/gm;

/** The texts of `UI\FrameDef\GlobalStrings.fdf`, by upper-case key. */
export function parseGlobalStrings(text: string): Map<string, string> {
  const lines = text.matchAll(STRING_LINE);
  return new Map(lines.map(([, key, value]) => [key.toUpperCase(), value.replaceAll('\\"', '"')]));
}

/**
 * Its titles are keys of `strings`. The scripts of these patches number the campaigns straight
 * through both editions, so each keeps its place in the whole list.
 */
export function parseUnifiedCampaigns(
  text: string,
  strings: ReadonlyMap<string, string>,
  options: Omit<CampaignStringsOptions, "edition">,
): Campaign[] {
  const lookUp = (key: string) => strings.get(key.toUpperCase()) ?? key;
  const titled = <Row extends Omit<CampaignRow, "file">>(row: Row): Row => ({
    ...row,
    header: lookUp(row.header),
    title: lookUp(row.title),
  });
  return parseCampaignStrings(text, { ...options, edition: "" }).map((campaign) => ({
    ...titled(campaign),
    edition: campaign.missions.some(({ file }) => /\broc[\\/]|\.w3m$/i.test(file)) ? "roc" : "tft",
    missions: campaign.missions.map(titled),
    intro: campaign.intro && titled(campaign.intro),
    opening: campaign.opening && titled(campaign.opening),
    ending: campaign.ending && titled(campaign.ending),
  }));
}

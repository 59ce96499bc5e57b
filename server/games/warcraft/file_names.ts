// The extensions of Warcraft III's files, and the names of members of its maps and campaigns.
export const CAMPAIGN_EXTENSIONS = [".w3n"];
export const TABLE_EXTENSIONS = [".wts", ".txt"];

export const MAP_STRINGS = "war3map.wts";
export const CAMPAIGN_STRINGS = "war3campaign.wts";
export const CAMPAIGN_INFO = "war3campaign.w3f";

/** One line of a campaign's list: a map to play or a movie to watch. */
export interface CampaignRow {
  /** The small first line, such as "Chapter One". */
  readonly header: string;
  /** The large second line. */
  readonly title: string;
  /** The map's or the movie's name. */
  readonly file: string;
}

/** One campaign of the front end. */
export interface Campaign {
  /** Its section's name, such as `Human`. */
  readonly id: string;
  /** Editions number their campaigns alike, so progress is kept for each: `roc`, `tft`, ... */
  readonly edition: string;
  /** Its place in its edition, by which scripts name it. */
  readonly index: number;
  readonly header: string;
  readonly title: string;
  /** Whether it shows before any script has made it available. */
  readonly defaultOpen: boolean;
  /** In order. Those with `open` show before any script has made them available. */
  readonly missions: readonly (CampaignRow & { readonly open: boolean })[];
  readonly intro?: CampaignRow;
  readonly opening?: CampaignRow;
  readonly ending?: CampaignRow;
}

/** The only campaign of a game that has no list of its own: these maps, all available. */
export function campaignOfMaps(title: string, edition: string, maps: readonly string[]): Campaign {
  const missions = maps.map((file) => ({ header: "", title: file, file, open: true }));
  return { id: title, edition, index: 0, header: "", title, defaultOpen: true, missions };
}

/** The keys under which availability is stored, as `true` or `false`. */
export const progressKey = {
  campaign: (edition: string, campaign: number): string => `${edition}.campaign.${campaign}`,
  mission: (edition: string, campaign: number, mission: number): string =>
    `${edition}.mission.${campaign}.${mission}`,
  opening: (edition: string, campaign: number): string => `${edition}.opening.${campaign}`,
  ending: (edition: string, campaign: number): string => `${edition}.ending.${campaign}`,
};

// Which campaigns, missions and movies the campaign screen offers.
import { type Campaign, type CampaignRow, progressKey } from "./campaign.ts";

/** A game's campaigns, and what decides how much of them shows. */
export interface Catalogue {
  readonly campaigns: readonly Campaign[];
  /** Reads what scripts have stored. */
  readonly progress: (key: string) => string | undefined;
  /** Shows everything, whatever is stored. */
  readonly unlockAll: boolean;
  /** Whether movies can be played. If not, they have no rows. */
  readonly movies: boolean;
}

export interface AvailableRow extends CampaignRow {
  readonly kind: "mission" | "movie";
}

export function availableCampaigns(catalogue: Catalogue): Campaign[] {
  return catalogue.campaigns.filter((campaign) => isOpen(catalogue, campaign));
}

/**
 * Intro and Open, the missions, then End. The first two show with their campaign unless a script
 * locked them, because no stock script unlocks them. End shows only once a script has unlocked it.
 */
export function availableRows(catalogue: Catalogue, campaign: Campaign): AvailableRow[] {
  const { edition, index, intro, opening, missions, ending } = campaign;
  const open = isOpen(catalogue, campaign);
  const movies = (key: string, byDefault: boolean, ...rows: (CampaignRow | undefined)[]) =>
    catalogue.movies && flag(catalogue, key, byDefault)
      ? rows.flatMap((row): AvailableRow[] => row ? [{ ...row, kind: "movie" }] : [])
      : [];
  return [
    ...movies(progressKey.opening(edition, index), open, intro, opening),
    ...missions.flatMap((row, mission): AvailableRow[] => {
      const key = progressKey.mission(edition, index, mission);
      const shows = row.file !== "" && flag(catalogue, key, open && row.open);
      return shows ? [{ ...row, kind: "mission" }] : [];
    }),
    ...movies(progressKey.ending(edition, index), false, ending),
  ];
}

/** A game's only campaign starts open, or there would be no way in. */
function isOpen(catalogue: Catalogue, { edition, index, defaultOpen }: Campaign): boolean {
  const byDefault = defaultOpen || catalogue.campaigns.length === 1;
  return flag(catalogue, progressKey.campaign(edition, index), byDefault);
}

function flag({ progress, unlockAll }: Catalogue, key: string, byDefault: boolean): boolean {
  const stored = progress(key);
  return unlockAll || (stored === undefined ? byDefault : stored === "true");
}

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
 * Intro and Open, the missions, then End. No script can lock or unlock Intro, so it shows with its
 * campaign. So does Open unless a script locked it, because no stock script unlocks it. End shows
 * only once a script has unlocked it.
 */
export function availableRows(catalogue: Catalogue, campaign: Campaign): AvailableRow[] {
  const { edition, index, intro, opening, missions, ending } = campaign;
  const open = isOpen(catalogue, campaign);
  const movie = (row: CampaignRow | undefined, shows: boolean): AvailableRow[] =>
    row && shows && catalogue.movies ? [{ ...row, kind: "movie" }] : [];
  return [
    ...movie(intro, open),
    ...movie(opening, flag(catalogue, progressKey.opening(edition, index), open)),
    ...missions.flatMap((row, mission): AvailableRow[] => {
      const key = progressKey.mission(edition, index, mission);
      const shows = row.file !== "" && flag(catalogue, key, open && row.open);
      return shows ? [{ ...row, kind: "mission" }] : [];
    }),
    ...movie(ending, flag(catalogue, progressKey.ending(edition, index), false)),
  ];
}

/** A game's only campaign starts open, since no other could unlock it. */
function isOpen(catalogue: Catalogue, { edition, index, defaultOpen }: Campaign): boolean {
  const byDefault = defaultOpen || catalogue.campaigns.length === 1;
  return flag(catalogue, progressKey.campaign(edition, index), byDefault);
}

function flag({ progress, unlockAll }: Catalogue, key: string, byDefault: boolean): boolean {
  const stored = progress(key);
  return unlockAll || (stored === undefined ? byDefault : stored === "true");
}

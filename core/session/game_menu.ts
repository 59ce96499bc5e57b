import type { Campaign } from "../campaign/campaign.ts";
import { openCampaignScreen } from "../menus/campaign_screen.ts";
import { openChoiceMenu } from "../menus/choice_menu.ts";
import { openPopupMenu } from "../menus/popup_menu.ts";
import type { Player } from "./player.ts";
import type { SessionOptions } from "./ports.ts";
import type { Run } from "./run.ts";

/** The campaign screen. With `campaign`, it opens at that campaign's missions. */
export function frontEndMenu(
  player: Player,
  session: {
    readonly options: SessionOptions;
    readonly campaigns: readonly Campaign[];
    readonly progress: ReadonlyMap<string, string>;
  },
  campaign?: string,
): Player["gameMenu"] {
  const { campaigns, progress, options: { unlockAll = false, movies } } = session;
  return openCampaignScreen(player, {
    campaigns,
    progress: (key) => progress.get(key),
    unlockAll,
    movies,
    campaign,
  });
}

/** The question that a mission asks, if there is one. */
export function questionMenu(player: Player, run: Run): Player["gameMenu"] {
  const { choice } = run;
  if (!choice) return undefined;
  return choice.box
    ? openPopupMenu(player, choice, choice.box)
    : openChoiceMenu(player, choice, () => run.display.messages);
}

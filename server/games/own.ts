import { pathToFileURL } from "node:url";
import { type Campaign, campaignOfMaps } from "../../core/campaign/campaign.ts";
import { InputError, messageOf } from "../../core/errors.ts";
import type { StartMission } from "../../core/session/game.ts";
import { type Action, CHAT, KEY_CONFIG, STARLANCER_ACTIONS } from "../../core/settings/actions.ts";
import type { Painters } from "../../render/painter.ts";
import { readCampaignLists } from "../files/campaign_lists.ts";
import { diskFile } from "../files/disk.ts";
import type { FileSource } from "../files/source.ts";
import type { TextOptions } from "../files/text.ts";

/** A game of your own. Its module's default export is what `--game` takes. */
export interface Game {
  /** Titles the front end, and names the folder where settings and progress are kept. */
  readonly name: string;
  /** Its maps by name. Unless its files hold a campaign, the front end lists them in this order. */
  readonly maps: Readonly<Record<string, StartMission>>;
  /** Its folder of files: `Movies`, captions, music. Often `new URL("data", import.meta.url)`. */
  readonly data?: URL | string;
  /** The rows of the controls screen. StarLancer's, unless given. */
  readonly actions?: readonly Action[];
  /** What draws its shapes. */
  readonly painters?: Painters;
  /** The text of each label that it shows. */
  readonly strings?: Readonly<Record<string, string>>;
  /** Sounds that it makes itself, as interleaved stereo at 44.1 kHz. Other names are files. */
  readonly sounds?: Readonly<Record<string, () => Int16Array>>;
}

/** Runs a user's module and takes its default export. */
export async function importGame(path: string): Promise<Game> {
  await diskFile(path);
  const at = { file: path };
  const { default: game } = await import(pathToFileURL(path).href).catch((cause) => {
    throw new InputError(`Cannot load the module: ${messageOf(cause)}`, { at, cause });
  });
  const starts = Object.values(game?.maps ?? {});
  if (
    typeof game?.name !== "string" || !starts.length || starts.some((f) => typeof f !== "function")
  ) {
    throw new InputError("Its default export is not a Game", {
      at,
      cure:
        'Write: export default { name: "My game", maps: { first: (imports) => ({ step() {} }) } }',
    });
  }
  return game;
}

/** A Game's actions. Those of F1 and the chat key are added, unless it uses their names or keys. */
export function actionsOf(game: Game | undefined): Action[] {
  const actions = game?.actions ?? STARLANCER_ACTIONS;
  const added = STARLANCER_ACTIONS.filter(({ name, binding }) =>
    (name === KEY_CONFIG || name === CHAT) &&
    !actions.some((own) => own.name === name || own.binding.key === binding.key)
  );
  return [...actions, ...added.map((action) => ({ ...action, listed: false }))];
}

/** The campaigns in a Game's files or, if there are none, one that lists its maps. */
export async function campaignsOfOwn(
  game: Game,
  files: FileSource,
  options: TextOptions,
): Promise<Campaign[]> {
  const campaigns = await readCampaignLists(files, options);
  if (campaigns.length > 0) return campaigns;
  return [campaignOfMaps(game.name, "game", Object.keys(game.maps))];
}

import { pathToFileURL } from "node:url";
import { InputError, messageOf } from "../../core/errors.ts";
import type { StartMission } from "../../core/session/game.ts";
import type { Action } from "../../core/settings/actions.ts";
import type { Painters } from "../../render/painter.ts";
import { diskFile } from "../files/disk.ts";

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

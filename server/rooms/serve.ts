import { resolve } from "node:path";
import { messageOf } from "../../core/errors.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import { quote } from "../../core/script/words.ts";
import { defaultProfileFolder } from "../profile/profile.ts";
import { isCampaignFile, userFile } from "../games/classics.ts";
import { type GameOptions, type LoadedGame, openGame } from "../games/open.ts";
import type { Links } from "./listener.ts";
import type { Room } from "./room.ts";
import { openRoomServer, type VenueOptions } from "./room_server.ts";
import { FileWatch } from "./watch.ts";

/** What to serve, and how. With none of these, it is the demo, on a free port of loopback. */
export interface ServeOptions extends GameOptions, VenueOptions {
  /** The folder where settings and progress are kept. The game's own unless given. */
  readonly profile?: string;
  /** A map's name or file, for each room to start in. Without it, the campaign screen. */
  readonly mission?: string;
  /** With `false`, that mission starts again when it ends, where it would open the menu. */
  readonly pauseMenu?: boolean;
  /** Lets up to eight named players share each room. */
  readonly multiplayer?: boolean;
  /** Shows every campaign, mission and movie, and stores no progress. */
  readonly unlockAll?: boolean;
  /** Told of each event of every room. */
  onEvent?(event: TraceEvent): void;
  /** Told when the mission's file has been read: at the start, and again each time it is saved. */
  onMissionRead?(file: string): void;
}

/** A running server. */
export interface Server extends AsyncDisposable {
  /** The URLs that open the viewer. */
  readonly links: Links;
  /** Settles when the lone player of a `mission` leaves it. The server runs until disposed of. */
  readonly quit: Promise<void>;
}

export async function serve(options: ServeOptions = {}): Promise<Server> {
  const game = await openGame(options);
  const mission = options.mission === undefined ? undefined : await find(options.mission, options);
  const watched = await mission?.read(game) ?? [];
  const quit = Promise.withResolvers<void>();

  await using parts = new AsyncDisposableStack();
  const { lobby, links } = parts.use(
    await openRoomServer(game, {
      ...options,
      profile: options.profile ?? await defaultProfileFolder(game.name),
      begin: mission?.start,
      onRoomClosed(reason) {
        if (reason === "finished" && !options.multiplayer && lobby.rooms.size === 0) quit.resolve();
      },
    }),
  );

  if (mission?.file !== undefined) {
    const { file } = mission;
    const restart = async () => {
      // The strings are read with the game. A file that is half saved leaves the rooms as they are.
      const game = await openGame(options);
      await mission.read(game);
      lobby.game = game;
      await Promise.all([...lobby.rooms.values()].map((room) => room.restart(game)));
    };
    const saved = () =>
      restart().catch((error) => options.warn?.(messageOf(error)))
        .then(() => options.onMissionRead?.(file));
    parts.use(await FileWatch.start([file, ...watched, options.strings ?? file], saved));
    options.onMissionRead?.(file);
  }
  const running = parts.move();
  return { links, quit: quit.promise, [Symbol.asyncDispose]: () => running.disposeAsync() };
}

/** The mission that rooms start in: a file if there is one by that name, else a map of the game. */
async function find(mission: string, { pauseMenu = true }: ServeOptions) {
  const file = await userFile(mission, resolve(mission));
  const name = file ?? mission;
  return {
    file,
    /** Reads it to see that it can be, and returns the other files that it is made from. */
    async read(game: LoadedGame): Promise<readonly string[]> {
      if (file !== undefined && isCampaignFile(file)) {
        return await game.withCampaign(file).then(() => []);
      }
      return (await (file === undefined ? game.loadMap(name) : game.loadMapFile(file))).watch ?? [];
    },
    async start({ driver, recorder }: Room): Promise<void> {
      await driver.startMap(name, { file, ending: pauseMenu ? "menu" : "again" });
      recorder?.command(undefined, `mission ${quote(name)}${pauseMenu ? "" : " no-pause-menu"}`)
        .keep();
    },
  };
}

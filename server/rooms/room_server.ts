import type { Size } from "../../core/frame/geometry.ts";
import type { LoadedGame } from "../games/loaded_game.ts";
import { openProfile } from "../profile/profile.ts";
import { encoderNames } from "../ffmpeg/encoders.ts";
import { DEFAULT_ROOM } from "../stream/protocol.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { type Links, listen, type ListenOptions } from "./listener.ts";
import { Lobby, type LobbyOptions } from "./lobby.ts";
import { logTo } from "./log.ts";

/** What serving a game and serving one movie have in common. */
export interface VenueOptions extends ListenOptions {
  /** The folder where settings and progress are kept. Without it, nothing is kept. */
  readonly profile?: string;
  /** Every player's display. Without it, each has their window's. */
  readonly size?: Size;
  /** The menu's scale. It fits the display unless given. */
  readonly scale?: number;
  /** The path of a script to write, which replays all that happens in the room `main`. */
  readonly record?: string;
  /** Limits other than the default ones. */
  readonly limits?: Partial<Limits>;
  /** Given one line for each connection event. No line holds a token. */
  readonly log?: (line: string) => void;
}

/** A lobby with its listener. Disposing of it says goodbye to every viewer and waits for every save. */
export interface RoomServer extends AsyncDisposable {
  readonly lobby: Lobby;
  readonly links: Links;
}

export async function openRoomServer(
  game: LoadedGame,
  options: VenueOptions & Omit<LobbyOptions, "limits" | "log" | "profile">,
): Promise<RoomServer> {
  const { files, actions, options: { warn } } = game;
  await using parts = new AsyncDisposableStack();
  // Asked now, so that the first movie need not wait. If it fails, that movie will say so.
  const asking = game.movies && encoderNames().catch(() => {});
  parts.defer(async () => void await asking);
  const shared = {
    ...options,
    limits: { ...DEFAULT_LIMITS, ...options.limits },
    log: logTo(options.log),
    profile: await openProfile({ folder: options.profile, files, actions, warn }),
  };
  const lobby = parts.use(new Lobby(game, shared));
  const listener = await listen(lobby, shared);
  // The listener waits for its sockets, which close when their rooms do.
  parts.defer(async () => {
    await Promise.all([listener[Symbol.asyncDispose](), lobby[Symbol.asyncDispose]()]);
  });
  // Opening the room now reports a recording that cannot be written, before anyone plays.
  if (options.record !== undefined) await lobby.open(DEFAULT_ROOM);
  const open = parts.move();
  return { lobby, links: listener.links, [Symbol.asyncDispose]: () => open.disposeAsync() };
}

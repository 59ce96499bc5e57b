import { InputError, messageOf } from "../../core/errors.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import type { GameOptions } from "../games/loaded_game.ts";
import { defaultProfileFolder } from "../profile/profile.ts";
import { openGame } from "../games/open.ts";
import type { ProofreadResult } from "../proofread/proofread.ts";
import { HostWarnings } from "./host_warnings.ts";
import type { Links } from "./listener.ts";
import { findMission } from "./mission.ts";
import { MissionProofreader } from "./proofreader.ts";
import { containStrayErrors } from "../driver/error_scope.ts";
import { openRoomServer, type VenueOptions } from "./room_server.ts";
import { FileWatch } from "./watch.ts";

/** What to serve, and how. With none of these, it is the demo, on a free port of loopback. */
export interface ServeOptions extends GameOptions, VenueOptions {
  /**
   * The folder where settings and progress are kept. The game's own unless given, and then a
   * `mission` that is a map's file plays on a copy of the progress.
   */
  readonly profile?: string;
  /** A map's name or file, for each room to start in. Without it, the campaign screen. */
  readonly mission?: string;
  /** One of that map's cutscenes, to start at. An unknown name is refused with the nearest ones. */
  readonly cutscene?: string;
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
  /** Told what proofreading found in that file, soon after each reading. */
  onProofread?(result: ProofreadResult, file: string): void;
}

/** A running server. */
export interface Server extends AsyncDisposable {
  /** The URLs that open the viewer. */
  readonly links: Links;
  /** Settles when the lone player of a `mission` leaves it. The server runs until disposed of. */
  readonly quit: Promise<void>;
}

export async function serve(given: ServeOptions = {}): Promise<Server> {
  if (given.cutscene !== undefined && given.mission === undefined) {
    throw new InputError("A cutscene needs its map", { cure: "Name the map with --mission" });
  }
  const warnings = new HostWarnings(given.warn);
  const options = { ...given, warn: warnings.warn };
  const game = await openGame(options);
  const mission = options.mission === undefined
    ? undefined
    : await findMission(options.mission, options);
  const reading = await mission?.read(game);
  await reading?.check();
  const { file, watch = [], isPreview = false } = reading ?? {};
  const proofreader = new MissionProofreader(
    options,
    () => lobby.rooms.forEach((room) => room.act()),
  );
  const hasTimeline = mission && !options.multiplayer;
  const quit = Promise.withResolvers<void>();
  if (options.game) containStrayErrors();

  await using parts = new AsyncDisposableStack();
  const { lobby, links } = parts.use(
    await openRoomServer(game, {
      ...options,
      warnings,
      profile: options.profile ?? await defaultProfileFolder(game.profileName),
      storesProgress: options.profile !== undefined || !isPreview,
      begin: mission?.start,
      timeline: hasTimeline
        ? { of: "map", findings: (map) => proofreader.findingsOf(map) }
        : undefined,
      onRoomClosed(reason) {
        if (reason === "finished" && !options.multiplayer && lobby.rooms.size === 0) quit.resolve();
      },
    }),
  );

  const watched = watch.concat(options.strings ?? []);
  if (watched.length > 0) {
    const announce = () => {
      if (file === undefined) return;
      options.onMissionRead?.(file);
      proofreader.check(file);
    };
    const reload = async () => {
      warnings.forget();
      // The strings are read with the game. A file that is half saved leaves the rooms as they are.
      const game = await openGame(options);
      const { resume } = await mission?.read(game) ?? {};
      lobby.game = game;
      await Promise.all([...lobby.rooms.values()].map((room) => room.reload(game, resume)));
    };
    const saved = () => reload().catch((error) => warnings.warn(messageOf(error))).then(announce);
    parts.use(proofreader);
    parts.use(await FileWatch.start(watched, saved));
    announce();
  }
  const running = parts.move();
  return { links, quit: quit.promise, [Symbol.asyncDispose]: () => running.disposeAsync() };
}

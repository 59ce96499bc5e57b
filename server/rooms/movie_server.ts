import { InputError, messageOf } from "../../core/errors.ts";
import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import { quote } from "../../core/script/tokens.ts";
import type { MovieRequest } from "../../core/session/ports.ts";
import { entriesChanged } from "../../core/settings/stored.ts";
import type { MovieInfo } from "../ffmpeg/probe.ts";
import type { LoadedGame } from "../games/loaded_game.ts";
import { checkStart, type OpenMovie } from "../movies/open.ts";
import { DEFAULT_ROOM } from "../stream/protocol.ts";
import { HostWarnings } from "./host_warnings.ts";
import { openRoomServer, type VenueOptions } from "./room_server.ts";
import { FileWatch } from "./watch.ts";

/** A server that plays one movie once. The movie waits at its start for a viewer. */
export interface MovieServer extends AsyncDisposable {
  readonly url: string;
  readonly info: MovieInfo;
  /** How far the movie has got. */
  readonly elapsedMs: number;
  /** Whether a viewer has come. */
  readonly seen: boolean;
  /** How it ended. It is rejected if the movie could not be decoded. */
  readonly ended: Promise<"eof" | "skipped">;
  /** Starts without a viewer. One can still join. */
  start(): void;
  skip(): void;
}

/** Throws an InputError if the movie cannot be opened. */
export async function openMovieServer(
  game: LoadedGame,
  movie: MovieRequest,
  options: VenueOptions & { readonly captions?: boolean },
): Promise<MovieServer> {
  const opened = Promise.withResolvers<OpenMovie>();
  const ended = Promise.withResolvers<"eof" | "skipped">();
  const fail = (error: InputError) => [opened, ended].forEach(({ reject }) => reject(error));
  // If opening fails, this function throws, and nobody awaits the end.
  ended.promise.catch(() => {});

  await using parts = new AsyncDisposableStack();
  const warnings = new HostWarnings(game.options.warn);
  const { lobby, links } = parts.use(
    await openRoomServer({ ...game, options: { ...game.options, warn: warnings.warn } }, {
      ...options,
      warnings,
      limits: { ...options.limits, rooms: 1 },
      timeline: { of: "movie", findings: () => [] },
      onMovieError: fail,
      onRoomClosed: (reason) =>
        fail(
          new InputError(
            reason === "empty"
              ? "The viewer lost its connection, and did not come back"
              : "The movie was stopped by an error",
          ),
        ),
    }),
  );
  const room = await lobby.open(DEFAULT_ROOM);
  const { driver, seats, loop, recorder } = room;
  const seat = seats.add(options.size ?? DEFAULT_SIZE);
  let elapsedMs = movie.fromMs ?? 0;

  driver.listeners.add(({ event, reason }) => {
    if (event === "movie-start") opened.resolve(driver.movie!);
    if (event !== "movie-end") return;
    ended.resolve(reason === "eof" ? "eof" : "skipped");
    const played = reason === "eof" || reason === "skipped";
    room.close("finished", played ? "You can close this tab." : "The movie cannot be decoded.");
  });
  room.act(() => {
    const { settings } = driver.session.player(seat.name)!;
    // The choice holds for this run, and is not stored.
    const { captions = settings.captions } = options;
    for (const entry of entriesChanged(settings, { ...settings, captions })) {
      driver.send(seat.name, { kind: "set", entry });
    }
    recorder?.command(seat.name, `playmovie ${quote(movie.file ?? movie.path)}`).keep();
    driver.session.playMovie(movie);
  });

  const openMovie = await opened.promise;
  checkStart(openMovie, elapsedMs);
  const watched = [openMovie.cuesPath, game.options.strings].filter((path) => path !== undefined);
  const saved = async () => {
    warnings.forget();
    await openMovie.rereadCues().catch((error) => warnings.warn(messageOf(error)));
    room.act(() => driver.session.replaceCues(openMovie.cues));
  };
  if (watched.length > 0) parts.use(await FileWatch.start(watched, saved));
  const open = parts.move();
  return {
    url: links.host,
    info: openMovie.info,
    get elapsedMs() {
      return elapsedMs = driver.session.movie?.elapsedMs ?? elapsedMs;
    },
    get seen() {
      return seat.key !== undefined;
    },
    ended: ended.promise,
    start: () => room.act(() => loop.unattended = true),
    skip: () => room.act(() => driver.session.endMovie("skipped")),
    [Symbol.asyncDispose]: () => open.disposeAsync(),
  };
}

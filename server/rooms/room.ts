import { InputError, messageOf } from "../../core/errors.ts";
import type { Size } from "../../core/frame/geometry.ts";
import { haveSameWords } from "../../core/menus/words.ts";
import type { PlayerMessage } from "../../core/session/ports.ts";
import { loadRenderer, type Renderer } from "../../render/renderer.ts";
import type { LoadedGame } from "../games/loaded_game.ts";
import type { Profile } from "../profile/profile.ts";
import { type DriverOptions, SessionDriver } from "../driver/driver.ts";
import { runConsoleLine } from "../replay/console.ts";
import { Recorder } from "../replay/recorder.ts";
import type { Client } from "../stream/client.ts";
import { LEFT_PAGE } from "../stream/link.ts";
import type { Farewell } from "../stream/protocol.ts";
import { Timeline, type TimelinePort } from "../timeline/timeline.ts";
import { Audience } from "./audience.ts";
import { RoomLoop } from "./room_loop.ts";
import type { HostWarnings } from "./host_warnings.ts";
import { type ErrorScope, inScope } from "../driver/error_scope.ts";
import type { Limits } from "./limits.ts";
import { rememberPauseMenu } from "./remember_menu.ts";
import { handleRequest, type RequestPort } from "./requests.ts";
import { Refusal, type Seat, Seats } from "./seats.ts";

export interface RoomOptions extends Omit<DriverOptions, "stores" | "seed" | "onSettled"> {
  readonly profile: Profile;
  readonly limits: Limits;
  readonly warnings?: HostWarnings;
  /** Whether guests must leave a seat for the host. */
  readonly keepsHostSeat: boolean;
  /** Every player's display. Without it, each has their window's. */
  readonly size?: Size;
  /** Where to keep a script of all that happens. */
  readonly record?: string;
  /** Gives the host a timeline. */
  readonly timeline?: Pick<TimelinePort, "of" | "findings">;
  /** Starts what the room shows, once its first player has joined. Without it, the front end. */
  begin?(room: Room): Promise<void> | void;
  /** Whether the server has room for one more movie. */
  mayPlayMovie(): boolean;
  onClosed(reason: Farewell, text: string): void;
}

/** One live session and its viewers. Whatever goes wrong in it ends this room, and no other. */
export class Room {
  readonly driver: SessionDriver;
  readonly seats: Seats;
  readonly loop: RoomLoop;
  readonly timeline?: Timeline;
  recorder?: Recorder;
  /** Settles once the room has closed and released its files and decoders. */
  readonly closed: Promise<void>;

  readonly #options: RoomOptions;
  readonly #scope: ErrorScope = { fail: (error) => this.#fail(error) };
  readonly #audience: Audience;
  readonly #closing = Promise.withResolvers<void>();
  #state: "new" | "beginning" | "open" | "closed" = "new";
  #hosted = false;

  static async open(game: LoadedGame, options: RoomOptions): Promise<Room> {
    const room = new Room(game, await loadRenderer(game.painters, game.options.warn), options);
    if (options.record !== undefined) {
      room.recorder = await Recorder.start(room.driver, options.record);
    }
    return room;
  }

  constructor(game: LoadedGame, renderer: Renderer, options: RoomOptions) {
    const hosted = () => this.#hosted;
    const driver = this.driver = new SessionDriver(game, renderer, options.profile, {
      ...options,
      seed: crypto.getRandomValues(new Uint16Array(1))[0],
      get stores() {
        return hosted();
      },
      onSettled: () => this.act(),
      onMovieError: (error) => this.#movieFailed(error),
    });
    this.#options = options;
    this.seats = new Seats(driver, {
      ...options,
      send: (name, message) => this.#send(name, message),
    });
    this.#audience = new Audience(driver.session, this.seats, options.limits);
    this.timeline = options.timeline && new Timeline(driver, {
      ...options.timeline,
      recorder: () => this.recorder,
      lagMs: () => this.loop.movieLagMs,
      changed: () => this.act(),
    });
    this.loop = new RoomLoop(driver, {
      timeline: this.timeline,
      audience: () => this.#audience.displays(),
      attended: () => this.#state === "open" && this.seats.all.some(({ client }) => client),
      mayPlayMovie: options.mayPlayMovie,
      act: (work) => this.act(work),
      failed: (error) => this.#fail(error),
    });
    this.closed = this.#closing.promise.then(() => this.#release());
  }

  /** Whether the host's link has been used here. Guests on their own store no progress. */
  get hosted(): boolean {
    return this.#hosted;
  }

  /** Whether all its players have gone, and nothing would be lost with it but their places. */
  get abandoned(): boolean {
    return !this.recorder && this.#state === "open" &&
      this.seats.all.every(({ vacantSince }) => vacantSince !== undefined);
  }

  /** Changes the session, and then updates the viewers. An error closes the room. */
  act(work?: () => void): void {
    if (this.#state === "closed") return;
    inScope(this.#scope, () => {
      try {
        work?.();
        if (this.#state === "new" && this.seats.all.length > 0) this.#begin();
        if (this.#state === "open") this.#removeLeavers();
        if (this.#state === "open") this.loop.update();
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  /** Takes the game's files as they are now. If the room is open, `resume` goes on with them. */
  async reload(game: LoadedGame, resume?: (room: Room) => Promise<void>): Promise<void> {
    const { driver } = this;
    // A translator of the menu stays on the screen whose words they have changed.
    const showMenuAgain = haveSameWords(driver.game.strings, game.strings, game.actions)
      ? undefined
      : rememberPauseMenu(driver);
    driver.game = game;
    if (this.#state !== "open") return;
    await this.#actLater(() => resume?.(this));
    this.act(showMenuAgain);
  }

  /** Lets a viewer in, or throws a Refusal. `gone` is told when its socket closes, and why. */
  admit(client: Client, gone: (why: string) => void): void {
    const seat = this.#place(client);
    const host = client.role === "host";
    this.#hosted ||= host;
    client.link.notify({ kind: "welcome", role: client.role, game: this.driver.game.name });
    const unsubscribe = host
      ? this.#options.warnings?.subscribe(this.#scope, client.link)
      : undefined;
    const port = this.#requestPort();
    client.link.listen({
      request: (request) => this.act(() => handleRequest(port, client, seat, request)),
      ready: () => (client.missed || this.loop.waitsForNetwork) && this.act(),
      lag: (ms) => seat && this.act(() => this.seats.reportLag(seat, ms)),
      closed: (why) => {
        gone(why);
        unsubscribe?.();
        this.act(() =>
          seat ? this.seats.vacate(seat, why === LEFT_PAGE) : this.#audience.removeSpectator(client)
        );
      },
    });
    this.act();
  }

  /** Times out disconnected players. A room that is being recorded keeps the last of them. */
  sweep(): void {
    if (this.seats.all.every(({ vacantSince }) => vacantSince === undefined)) return;
    this.act(() => this.seats.sweep(this.recorder !== undefined));
  }

  close(reason: Farewell, text: string, textForHost = text): void {
    if (this.#state === "closed") return;
    this.#state = "closed";
    this.loop.stop();
    for (const { link, role } of this.#audience.clients()) {
      link.close(reason, role === "host" ? textForHost : text);
    }
    this.#closing.resolve();
    this.#options.onClosed(reason, text);
  }

  #place(client: Client): Seat | undefined {
    const { size } = this.#options;
    if (this.#state === "closed") throw new Refusal("refused", "The room has just closed.");
    if (client.role !== "spectator") {
      const { width, height } = size ?? client.greeting;
      return this.seats.take(client, { width, height });
    }
    this.#audience.addSpectator(client);
  }

  #requestPort(): RequestPort {
    const { driver, timeline } = this;
    return {
      hasFixedSize: this.#options.size !== undefined,
      send: (player, message) => this.#send(player, message),
      runCommand: (client, player, line) =>
        this.#actLater(async () => {
          const text = await runConsoleLine(driver, player, line, this.recorder);
          client.link.notify({ kind: "output", text });
        }),
      changeTimeline: timeline &&
        ((client, request) => this.#actLater(() => timeline.request(client, request))),
    };
  }

  #send(name: string, message: PlayerMessage): void {
    this.driver.send(name, this.timeline?.filter(message) ?? message);
  }

  /** As `act`, for work that takes time. */
  #actLater(work: () => unknown): Promise<void> {
    return inScope(this.#scope, async () => {
      try {
        await work();
        this.act();
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  #begin(): void {
    this.#state = "beginning";
    this.#actLater(async () => {
      await this.#options.begin?.(this);
      if (this.#state === "beginning") this.#state = "open";
    });
  }

  /** Says goodbye to those who have chosen to leave, and closes the room after the last. */
  #removeLeavers(): void {
    const { session } = this.driver;
    if (session.mode === "quit") return this.close("finished", "The mission has been left.");
    const leaving = this.seats.all.find(({ name }) => session.player(name)?.seat === "left");
    if (leaving) {
      this.seats.remove(leaving);
      leaving.client?.link.close("left", "The mission goes on without you.");
    }
    if (this.seats.all.length === 0) this.close("empty", "Every player has gone.");
  }

  /** Only the host is shown the whole message, which may name the server's files. */
  #movieFailed(error: InputError): void {
    if (this.#options.onMovieError) return this.#options.onMovieError(error);
    this.driver.game.options.warn?.(error.message);
    for (const { link, role } of this.#audience.clients()) {
      if (role !== "host") link.notify({ kind: "warning", text: "The movie cannot be played." });
    }
  }

  #fail(error: unknown): void {
    if (this.#state === "closed") return;
    const bug = error instanceof Error && !(error instanceof InputError);
    this.close("failed", "The game has met an error.", messageOf(error));
    this.driver.game.options.warn?.(bug && error.stack || messageOf(error));
  }

  async #release(): Promise<void> {
    // The recording ends first, so that it does not hold the closing of the menus.
    for (const part of [this.recorder, this.loop, this.driver, this.timeline]) {
      try {
        await part?.[Symbol.asyncDispose]();
      } catch (error) {
        this.driver.game.options.warn?.(messageOf(error));
      }
    }
  }
}

import { InputError } from "../../core/errors.ts";
import type { PlayerView } from "../../core/session/player.ts";
import type { SessionDriver } from "../driver/driver.ts";
import type { Client } from "../stream/client.ts";
import { encodeUpdate } from "../stream/updates.ts";
import { RoomClock } from "./clock.ts";
import { MOVIE_LEAD_MS, MovieStream } from "./movie_stream.ts";

/** Outside a movie a sound follows a key press, so it waits only long enough to hide a late tick. */
const GAME_LEAD_MS = 80;

/** What the loop needs of its room. */
export interface RoomPort {
  /** Each viewer, and the player whose display it shows. */
  audience(): [Client, PlayerView][];
  /** Whether a player is there, without whom no time passes. */
  attended(): boolean;
  mayPlayMovie(): boolean;
  /** Does some work, and then calls `update`. */
  act(work?: () => void): void;
  failed(error: unknown): void;
}

/** Runs a driver on the real clock, and sends each viewer its frames, sound and movie. */
export class RoomLoop implements AsyncDisposable {
  /** Lets time pass with no player there, until one has come. */
  unattended = false;

  readonly #driver: SessionDriver;
  readonly #room: RoomPort;
  readonly #clock: RoomClock;
  #movieStream?: MovieStream;
  #closing: Promise<unknown> = Promise.resolve();
  #mixedTick = -1;
  #watching: readonly Client[] = [];
  #waitsForNetwork = false;
  #stopped = false;

  constructor(driver: SessionDriver, room: RoomPort) {
    this.#driver = driver;
    this.#room = room;
    this.#clock = new RoomClock(this.#tick, () => room.act());
  }

  get playsMovie(): boolean {
    return this.#movieStream !== undefined;
  }

  /** Whether a movie is held because none of those who watch it can be reached. */
  get waitsForNetwork(): boolean {
    return this.#waitsForNetwork;
  }

  /** Brings the viewers, the movie's decoders and the clock into line with the session. */
  update(): void {
    const driver = this.#driver;
    if (driver.seeking) return;
    if (this.#room.attended()) this.unattended = false;
    if (this.#movieStream?.movie !== driver.movie) this.#changeMovie();
    if (this.#stopped) return;

    const watching: Client[] = [];
    for (const [client, player] of this.#room.audience()) {
      const frame = client.role === "spectator"
        ? driver.session.spectatorFrameFor(player.name)
        : driver.frameFor(player.name);
      client.show(frame, driver.renderer);
      client.tellStatus(driver.session.statusFor(player.name));
      client.tellCaptions(player.settings.captions);
      if (frame.backdrop.kind === "movie") watching.push(client);
    }
    this.#movieStream?.update(watching, this.unattended);
    this.#watching = watching;
    if (!this.#mustWait()) this.#clock.start();
  }

  stop(): void {
    this.#stopped = true;
    this.#clock.stop();
    this.#endMovieStream();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.stop();
    await this.#closing;
  }

  #mustWait(): boolean {
    this.#waitsForNetwork = this.#watching.length > 0 &&
      !this.#watching.some(({ link }) => link.reachable);
    return this.#stopped || this.#waitsForNetwork || this.#driver.busy ||
      this.#movieStream?.holds === true ||
      !(this.unattended || this.#room.attended());
  }

  readonly #tick = (): boolean => {
    const driver = this.#driver;
    try {
      if (this.#mustWait() || this.#movieStream?.movie !== driver.movie) return false;
      if (this.#mixedTick !== driver.session.ticks) this.#sendSound();
      if (this.#movieStream?.pauseAtEnd()) return false;
      driver.tick();
    } catch (error) {
      this.#room.failed(error);
    }
    return !this.#stopped;
  };

  /** Tells the time, and sends the sound of the tick about to run, mixed once for each player. */
  #sendSound(): void {
    const { session, sound } = this.#driver;
    const atMs = session.nowMs;
    const leadMs = this.#movieStream ? MOVIE_LEAD_MS : GAME_LEAD_MS;
    const mixed = new Map<PlayerView, Uint8Array | undefined>();
    this.#mixedTick = session.ticks;
    for (const [client, player] of this.#room.audience()) {
      client.tellTime({ atMs, leadMs, epoch: this.#clock.epoch });
      if (!client.listening || !client.link.ready) continue;
      if (!mixed.has(player)) {
        const pcm = sound.mix(player.mixer);
        mixed.set(player, pcm && encodeUpdate({ kind: "sound", atMs, pcm }));
      }
      const update = mixed.get(player);
      if (update) client.link.send(update);
    }
  }

  #changeMovie(): void {
    const driver = this.#driver;
    const { movie } = driver;
    this.#endMovieStream();
    // Viewers must hear of the new lead, even if the clock never had to wait.
    this.#clock.stop();
    if (!movie) return;
    if (!this.#room.mayPlayMovie()) {
      return driver.failMovie(
        new InputError("The server is already playing as many movies as its limit allows", {
          cure: "Try again soon, or raise the limit with --limit movies=N",
        }),
      );
    }
    this.#movieStream = new MovieStream(driver, movie, {
      changed: () => this.#room.act(),
      failed: (error) => this.#room.act(() => driver.movie === movie && driver.failMovie(error)),
    });
  }

  #endMovieStream(): void {
    const closing = this.#movieStream?.[Symbol.asyncDispose]();
    this.#movieStream = undefined;
    if (closing) this.#closing = this.#closing.then(() => closing);
  }
}

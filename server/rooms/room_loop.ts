import { InputError } from "../../core/errors.ts";
import type { PlayerView } from "../../core/session/player.ts";
import type { SessionDriver } from "../driver/driver.ts";
import type { Client } from "../stream/client.ts";
import { encodeUpdate } from "../stream/updates.ts";
import type { Timeline } from "../timeline/timeline.ts";
import { RoomClock } from "./clock.ts";
import { MOVIE_LEAD_MS, MovieStream } from "./movie_stream.ts";

/** Outside a movie a sound follows a key press, so it waits only long enough to hide a late tick. */
const GAME_LEAD_MS = 80;

/** Most of our CPU time in a movie goes to waking up. The movie's lead hides a late tick. */
const MOVIE_TICKS_AT_ONCE = 2;

/** What the loop needs of its room. */
export interface RoomPort {
  readonly timeline?: Timeline;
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
  #jumps = 0;
  /** The session time at which the movie's stream started. */
  #startedAtMs = 0;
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

  /** How far behind the session a movie's viewers are, in the movie's time. */
  get movieLagMs(): number {
    return Math.min(
      MOVIE_LEAD_MS * this.#clock.speed,
      this.#driver.session.nowMs - this.#startedAtMs,
    );
  }

  /** Whether a movie is held because none of those who watch it can be reached. */
  get waitsForNetwork(): boolean {
    return this.#waitsForNetwork;
  }

  /** Brings the viewers, the movie's decoders and the clock into line with the session. */
  update(): void {
    const driver = this.#driver;
    const { timeline } = this.#room;
    if (driver.session.seeking || timeline?.working) return;
    if (this.#room.attended()) this.unattended = false;
    if (this.#jumps !== driver.jumps || this.#clock.speed !== (timeline?.speed ?? 1)) this.#jump();
    if (this.#movieStream?.movie !== driver.movie) this.#changeMovie();
    if (this.#stopped) return;

    const watching: Client[] = [];
    const audience = this.#room.audience();
    for (const [client, player] of audience) {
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
    this.#clock.ticksAtOnce = this.#movieStream ? MOVIE_TICKS_AT_ONCE : 1;
    const running = !this.#mustWait();
    if (running) this.#clock.start();
    const shown = !driver.busy && !this.#movieStream?.awaitsPicture;
    for (const [client] of audience) {
      if (client.role === "host") timeline?.tell(client, { running, shown });
    }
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
      this.#room.timeline?.holds === true || this.#movieStream?.holds === true ||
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

  /**
   * Tells the time, and sends the sound of the tick about to run, mixed once for each player. At
   * another speed than 1 there is no sound.
   */
  #sendSound(): void {
    const { session, sound } = this.#driver;
    const { speed, epoch } = this.#clock;
    const atMs = session.nowMs / speed;
    const leadMs = this.#movieStream ? MOVIE_LEAD_MS : GAME_LEAD_MS;
    const mixed = new Map<PlayerView, Uint8Array | undefined>();
    this.#mixedTick = session.ticks;
    for (const [client, player] of this.#room.audience()) {
      client.tellTime({ atMs, leadMs, epoch });
      if (speed !== 1 || !client.listening || !client.link.ready) continue;
      if (!mixed.has(player)) {
        const pcm = sound.mix(player.mixer);
        mixed.set(player, pcm && encodeUpdate({ kind: "sound", atMs, pcm }));
      }
      const update = mixed.get(player);
      if (update) client.link.send(update);
    }
  }

  /** After a seek or a change of speed, the clock and the movie's stream both start anew. */
  #jump(): void {
    this.#jumps = this.#driver.jumps;
    this.#clock.stop();
    this.#clock.speed = this.#room.timeline?.speed ?? 1;
    if (this.#movieStream?.movie === this.#driver.movie) this.#movieStream?.handOver();
    this.#endMovieStream();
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
    this.#startedAtMs = driver.session.nowMs;
    this.#movieStream = new MovieStream(driver, movie, this.#clock.speed, {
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

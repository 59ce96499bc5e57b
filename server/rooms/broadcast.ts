import { InputError } from "../../core/errors.ts";
import type { Player } from "../../core/session/player.ts";
import type { Host } from "../host/host.ts";
import type { Client } from "../stream/client.ts";
import { encodeUpdate } from "../stream/updates.ts";
import { RoomClock } from "./clock.ts";
import { MOVIE_LEAD_MS, Screening } from "./screening.ts";

/** Outside a movie a sound answers to a key, so it waits only long enough to hide a late tick. */
const GAME_LEAD_MS = 80;

/** What a broadcast needs of its room. */
export interface Stage {
  /** Each viewer, and through whose eyes it sees. */
  audience(): [Client, Player][];
  /** Whether a player is there, without whom no time passes. */
  attended(): boolean;
  mayPlayMovie(): boolean;
  /** Does some work, and then calls `update`. */
  act(work?: () => void): void;
  failed(error: unknown): void;
}

/** Runs a host on the real clock, and sends each viewer its frames, sound and movie. */
export class Broadcast implements AsyncDisposable {
  /** Lets time pass with no player there, until one has come. */
  unattended = false;

  readonly #host: Host;
  readonly #stage: Stage;
  readonly #clock: RoomClock;
  #screening?: Screening;
  #closing: Promise<unknown> = Promise.resolve();
  #mixedTick = -1;
  #stopped = false;

  constructor(host: Host, stage: Stage) {
    this.#host = host;
    this.#stage = stage;
    this.#clock = new RoomClock(this.#tick, () => stage.act());
  }

  get playsMovie(): boolean {
    return this.#screening !== undefined;
  }

  /** Brings the viewers, the movie's decoders and the clock into line with the session. */
  update(): void {
    const host = this.#host;
    if (this.#stage.attended()) this.unattended = false;
    if (this.#screening?.movie !== host.movie) this.#changeMovie();
    if (this.#stopped) return;

    const watching: Client[] = [];
    for (const [client, player] of this.#stage.audience()) {
      const frame = host.frameFor(player.name);
      client.show(frame, host.renderer);
      client.tellCaptions(player.settings.captions);
      if (frame.backdrop.kind === "movie") watching.push(client);
    }
    this.#screening?.update(watching, this.unattended);
    if (!this.#holds) this.#clock.start();
  }

  stop(): void {
    this.#stopped = true;
    this.#clock.stop();
    this.#endScreening();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.stop();
    await this.#closing;
  }

  get #holds(): boolean {
    return this.#stopped || this.#host.busy || this.#screening?.holds === true ||
      !(this.unattended || this.#stage.attended());
  }

  readonly #tick = (): boolean => {
    const host = this.#host;
    try {
      if (this.#holds || this.#screening?.movie !== host.movie) return false;
      if (this.#mixedTick !== host.session.ticks) this.#sendSound();
      if (this.#screening?.pauseAtEnd()) return false;
      host.tick();
    } catch (error) {
      this.#stage.failed(error);
    }
    return !this.#stopped;
  };

  /** Tells the time, and sends the sound of the tick about to run, mixed once for each player. */
  #sendSound(): void {
    const { session, sound } = this.#host;
    const atMs = session.nowMs;
    const leadMs = this.#screening ? MOVIE_LEAD_MS : GAME_LEAD_MS;
    const mixed = new Map<Player, Uint8Array | undefined>();
    this.#mixedTick = session.ticks;
    for (const [client, player] of this.#stage.audience()) {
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
    const host = this.#host;
    const { movie } = host;
    this.#endScreening();
    // Viewers must hear of the new lead, even if the clock never had to wait.
    this.#clock.stop();
    if (!movie) return;
    if (!this.#stage.mayPlayMovie()) {
      return host.failMovie(
        new InputError("The server is already playing as many movies as its limit allows", {
          cure: "Try again soon, or raise the limit with --limit movies=N",
        }),
      );
    }
    this.#screening = new Screening(host, movie, {
      changed: () => this.#stage.act(),
      failed: (error) => this.#stage.act(() => host.movie === movie && host.failMovie(error)),
    });
  }

  #endScreening(): void {
    const closing = this.#screening?.[Symbol.asyncDispose]();
    this.#screening = undefined;
    if (closing) this.#closing = this.#closing.then(() => closing);
  }
}

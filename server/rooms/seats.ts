import { LONE_PLAYER, MAX_PLAYERS } from "../../core/session/roster.ts";
import type { PlayerMessage } from "../../core/session/ports.ts";
import type { Size } from "../../core/frame/geometry.ts";
import type { SessionDriver } from "../driver/driver.ts";
import type { Client } from "../stream/client.ts";
import type { Farewell, Role } from "../stream/protocol.ts";
import type { Limits } from "./limits.ts";

/** A player's place in a room, which outlasts their connection. */
export interface Seat {
  readonly name: string;
  readonly role: Role;
  /** The secret of the tab that sat here last. */
  key?: string;
  client?: Client;
  /** When its viewer went. A seat that has never had one is kept for ever. */
  vacantSince?: number;
  /** Whether its viewer closed or reloaded the page, and did not just lose the connection. */
  leftPage?: boolean;
}

/** Turns a viewer away. */
export class Refusal extends Error {
  readonly reason: Farewell;

  constructor(reason: Farewell, message: string) {
    super(message);
    this.reason = reason;
  }
}

export interface SeatOptions {
  readonly multiplayer?: boolean;
  readonly limits: Limits;
  readonly keepsHostSeat: boolean;
  /** Passes on a message as if the player had sent it. */
  send(name: string, message: PlayerMessage): void;
}

/** Who sits where in one room, and what the session is told as they come and go. */
export class Seats {
  readonly all: Seat[] = [];
  readonly #driver: SessionDriver;
  readonly #options: SeatOptions;

  constructor(driver: SessionDriver, options: SeatOptions) {
    this.#driver = driver;
    this.#options = options;
  }

  /** Seats a player who has no viewer yet. */
  add(size: Size, name = LONE_PLAYER, role: Role = "host"): Seat {
    const { seated } = this.#driver.session;
    const kept = this.#options.keepsHostSeat && role === "guest" &&
      seated.every(({ guest }) => guest);
    if (seated.length + Number(kept) >= MAX_PLAYERS) {
      const holds = `${MAX_PLAYERS} players${kept ? ", and one seat is the host's" : ""}`;
      throw new Refusal("refused", `This room is full: it holds ${holds}.`);
    }
    const seat = { name, role };
    this.all.push(seat);
    this.#driver.send(name, { kind: "join", size, guest: role === "guest" });
    return seat;
  }

  /** Gives a viewer the seat that it had, or else a new one. Throws a Refusal if it can have neither. */
  take(client: Client, size: Size): Seat {
    const { greeting, role } = client;
    const former = this.former(client);
    if (!former && role === "host") this.#freeHostSeat();
    const seat = former ??
      this.add(size, this.#options.multiplayer ? this.#newName(client) : LONE_PLAYER, role);
    seat.client?.link.close("replaced", "This seat has been taken by another tab.");
    Object.assign(seat, { client, key: greeting.seat, vacantSince: undefined });
    if (former) this.#driver.send(seat.name, { kind: "resize", ...size });
    return seat;
  }

  /** Releases the keys of a viewer that has gone. The mission pauses only if nobody else plays. */
  vacate(seat: Seat, leftPage: boolean): void {
    Object.assign(seat, { client: undefined, vacantSince: performance.now(), leftPage });
    this.#options.send(seat.name, {
      kind: this.all.some(({ client }) => client) ? "away" : "blur",
    });
  }

  /** Frees a seat and its name. */
  remove(seat: Seat): void {
    this.all.splice(this.all.indexOf(seat), 1);
    this.#driver.send(seat.name, { kind: "leave" });
  }

  /** Only a change that the scoreboard would show is passed on, so that an idle room stays idle. */
  reportLag({ name }: Seat, ms: number): void {
    const changed = Math.round(ms / 10) !== this.#driver.session.player(name)?.lag;
    if (this.#options.multiplayer && changed) this.#driver.send(name, { kind: "lag", ms });
  }

  /**
   * Times out disconnected players: they lag, skip the movie, are lost, and at last lose their seat.
   * A movie waits for a lost connection as long as nobody else waits for the movie.
   */
  sweep(keepLast: boolean): void {
    const { movieWaitMs, silenceMs, seatMs } = this.#options.limits;
    const driver = this.#driver;
    for (const seat of this.all.filter(({ vacantSince }) => vacantSince !== undefined)) {
      const awayMs = performance.now() - seat.vacantSince!;
      const player = driver.session.player(seat.name);
      const others = this.all.some(({ client }) => client);
      if (awayMs > seatMs && !(keepLast && this.all.length === 1)) this.remove(seat);
      else if (player?.seat !== "playing" || driver.busy) continue;
      else if (awayMs > silenceMs && others) driver.send(seat.name, { kind: "lost" });
      else if (
        driver.movie && awayMs > movieWaitMs && !player.skipped && (others || seat.leftPage)
      ) {
        this.#options.send(seat.name, { kind: "pause" });
      } else if (others) this.reportLag(seat, awayMs / 2);
    }
  }

  /** Alone, the newest tab plays. In multiplayer a seat is known by its key or, if vacant, its name. */
  former({ greeting, role }: Client): Seat | undefined {
    if (!this.#options.multiplayer) return this.all.at(0);
    const own = this.all.filter((seat) => seat.role === role);
    return own.find(({ key }) => key === greeting.seat) ??
      own.find(({ name, client }) => !client && sameName(name, greeting.name));
  }

  /** In a full room, a host who comes back under another name gives up the seat that they left. */
  #freeHostSeat(): void {
    const left = this.all.find(({ role, client }) => role === "host" && !client);
    if (left && this.#driver.session.seated.length >= MAX_PLAYERS) this.remove(left);
  }

  #newName({ greeting: { name = LONE_PLAYER } }: Client): string {
    if (this.all.some((seat) => sameName(seat.name, name))) {
      throw new Refusal("name", `Somebody here is already called ${name}.`);
    }
    return name;
  }
}

function sameName(one: string, other?: string): boolean {
  return one.toLowerCase() === other?.toLowerCase();
}

import type { PlayerView } from "../../core/session/player.ts";
import type { Session } from "../../core/session/session.ts";
import type { Client } from "../stream/client.ts";
import type { Limits } from "./limits.ts";
import { Refusal, type Seats } from "./seats.ts";

/** All who are connected to a room: the players in its seats, and its spectators. */
export class Audience {
  readonly #session: Session;
  readonly #seats: Seats;
  readonly #limits: Limits;
  readonly #spectators = new Set<Client>();

  constructor(session: Session, seats: Seats, limits: Limits) {
    this.#session = session;
    this.#seats = seats;
    this.#limits = limits;
  }

  /** Throws a Refusal if there is no place. */
  addSpectator(client: Client): void {
    const { spectators } = this.#limits;
    if (this.#spectators.size >= spectators) {
      throw new Refusal("refused", `A room holds ${spectators} spectators.`);
    }
    this.#spectators.add(client);
  }

  removeSpectator(client: Client): void {
    this.#spectators.delete(client);
  }

  clients(): Client[] {
    return [...this.#seats.all.flatMap(({ client }) => client ?? []), ...this.#spectators];
  }

  /** Each viewer, and the player whose display it shows. Spectators follow the first who still plays. */
  displays(): [Client, PlayerView][] {
    const session = this.#session;
    const displays: [Client, PlayerView][] = [];
    for (const { client, name } of this.#seats.all) {
      const player = session.player(name);
      if (client && player) displays.push([client, player]);
    }
    const followed = session.seated.find(({ skipped }) => !skipped) ?? session.seated.at(0);
    if (followed) this.#spectators.forEach((client) => displays.push([client, followed]));
    return displays;
  }
}

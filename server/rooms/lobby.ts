// @ts-types="@types/ws"
import type { WebSocket } from "ws";
import { InputError, messageOf } from "../../core/errors.ts";
import type { LoadedGame } from "../games/loaded_game.ts";
import { Client } from "../stream/client.ts";
import { Link } from "../stream/link.ts";
import { DEFAULT_ROOM, type Farewell, type Greeting, type Role } from "../stream/protocol.ts";
import { parseGreeting } from "../stream/requests.ts";
import type { Log } from "./log.ts";
import { Room, type RoomOptions } from "./room.ts";
import { Refusal } from "./seats.ts";

const SWEEP_EVERY_MS = 250;

/** Only a shared mission needs to know the lag. Otherwise a ping just finds a dead socket. */
const PING_EVERY_MS = { shared: 250, alone: 10_000 };

export interface LobbyOptions
  extends Omit<RoomOptions, "keepsHostSeat" | "mayPlayMovie" | "onClosed"> {
  readonly log: Log;
  onRoomClosed?(reason: Farewell): void;
}

/**
 * A server's rooms: it opens them as players come, and keeps them all within the limits. Of each
 * limit, guests and spectators cannot take the last place, which is the host's.
 */
export class Lobby implements AsyncDisposable {
  /** What new rooms play. */
  game: LoadedGame;
  readonly rooms: Map<string, Room> = new Map();

  readonly #options: LobbyOptions;
  readonly #opening = new Map<string, Promise<Room>>();
  readonly #closing = new Set<Promise<void>>();
  readonly #sweeper: ReturnType<typeof setInterval>;
  #viewers = 0;
  /** The viewers that do not have the host's link. */
  #visitors = 0;
  #disposed = false;

  constructor(game: LoadedGame, options: LobbyOptions) {
    this.game = game;
    this.#options = options;
    this.#sweeper = setInterval(() => this.rooms.forEach((room) => room.sweep()), SWEEP_EVERY_MS);
  }

  get census(): { rooms: number; viewers: number; movies: number } {
    const movies = [...this.rooms.values()].filter(({ loop }) => loop.playsMovie).length;
    return { rooms: this.rooms.size, viewers: this.#viewers, movies };
  }

  /** Takes a socket whose token was good to its room, or tells it why not. */
  async admit(socket: WebSocket, role: Role, query: URLSearchParams, from: string): Promise<void> {
    const { limits, multiplayer, log } = this.#options;
    const pingEveryMs = multiplayer ? PING_EVERY_MS.shared : PING_EVERY_MS.alone;
    const link = new Link(socket, { ...limits, pingEveryMs });
    this.#viewers++;
    const visitor = Number(role !== "host");
    this.#visitors += visitor;
    socket.once("close", () => {
      this.#viewers--;
      this.#visitors -= visitor;
    });
    // What the viewer says while its room opens waits in the socket.
    socket.pause();
    try {
      const greeting = readGreeting(query);
      const client = new Client(link, role, greeting);
      if (!this.#hasPlaceFor(client)) {
        throw new Refusal("refused", `The server is full: it holds ${limits.viewers} viewers.`);
      }
      const who = { room: greeting.room, role, name: greeting.name, from };
      if (role === "spectator" && !this.rooms.has(greeting.room)) {
        throw new Refusal("empty", "The picture starts as soon as a player joins.");
      }
      if (role !== "spectator" && multiplayer && greeting.name === undefined) {
        throw new Refusal("name", "Give a name, which the others will see.");
      }
      const room = await this.open(greeting.room, role);
      room.admit(client, (why) => log("disconnect", { ...who, why }));
      log("connect", who);
    } catch (error) {
      const { reason, message } = this.#refusalFor(error, role);
      log("refuse", { role, from, why: message });
      link.close(reason, message);
    } finally {
      socket.resume();
    }
  }

  /** The room of this name, opened if need be. */
  async open(name: string, role: Role = "host"): Promise<Room> {
    const room = this.rooms.get(name) ?? this.#opening.get(name);
    if (room) return room;
    this.#makeSpace(role === "host" || name === DEFAULT_ROOM);
    const opening = this.#build(name).finally(() => this.#opening.delete(name));
    this.#opening.set(name, opening);
    return await opening;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#disposed = true;
    clearInterval(this.#sweeper);
    await Promise.allSettled(this.#opening.values());
    for (const room of this.rooms.values()) room.close("stopped", "The server has stopped.");
    await Promise.all(this.#closing);
  }

  /** The viewer is already counted. The host's first socket, or one that replaces theirs, always fits. */
  #hasPlaceFor(client: Client): boolean {
    const { viewers } = this.#options.limits;
    if (this.#viewers <= viewers && this.#visitors < viewers) return true;
    if (client.role !== "host") return false;
    const seats = this.rooms.get(client.greeting.room)?.seats;
    return this.#viewers - this.#visitors === 1 || seats?.former(client)?.client !== undefined;
  }

  /** At the limit, a room that only waits for its players to come back is closed. */
  #makeSpace(mayTakeHostRoom: boolean): void {
    const { limits } = this.#options;
    if (this.#disposed) throw new Refusal("stopped", "The server has stopped.");
    const names = new Set([...this.rooms.keys(), ...this.#opening.keys()]);
    if (!mayTakeHostRoom) names.add(DEFAULT_ROOM);
    if (names.size < limits.rooms) return;
    const [, spare] =
      [...this.rooms].find(([name, room]) =>
        room.abandoned && (mayTakeHostRoom || name !== DEFAULT_ROOM)
      ) ?? [];
    if (!spare) throw new Refusal("refused", `The server is full: it holds ${limits.rooms} rooms.`);
    spare.close("empty", "Every player has gone.");
  }

  async #build(name: string): Promise<Room> {
    const { limits, log, onRoomClosed } = this.#options;
    const hostRoom = name === DEFAULT_ROOM;
    const record = hostRoom ? this.#options.record : undefined;
    // The last session's recording must be complete before it is renamed.
    if (record !== undefined) await Promise.all(this.#closing);
    const room: Room = await Room.open(this.game, {
      ...this.#options,
      record,
      keepsHostSeat: hostRoom,
      mayPlayMovie: () => {
        const keptForHost = Number(!room.hosted && limits.movies > 1);
        return this.census.movies + keptForHost < limits.movies;
      },
      onClosed: (reason, why) => {
        this.rooms.delete(name);
        this.#closing.add(room.closed);
        room.closed.then(() => this.#closing.delete(room.closed));
        log("room-close", { room: name, why });
        onRoomClosed?.(reason);
      },
    });
    this.rooms.set(name, room);
    log("room-open", { room: name });
    return room;
  }

  /** Only the host is shown an error's message, which may name the server's files. */
  #refusalFor(error: unknown, role: Role): Refusal {
    if (error instanceof Refusal) return error;
    const isInput = error instanceof InputError;
    if (isInput && role === "host") return new Refusal("refused", error.message);
    this.game.options.warn?.(isInput ? error.message : String((error as Error).stack ?? error));
    return new Refusal("failed", "The game has met an error.");
  }
}

/** A mistake in a greeting is the viewer's own, so any viewer is told of it. */
function readGreeting(query: URLSearchParams): Greeting {
  try {
    return parseGreeting(query);
  } catch (error) {
    throw new Refusal("refused", messageOf(error));
  }
}
